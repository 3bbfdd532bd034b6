"""The GameConsole, which runs one game and tells its listeners what happens."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from numbers import Integral
from typing import Self, cast

from msgspec import structs
from PySide6.QtCore import QObject, Signal

from acey_qt.i18n.translation import tr
from acey_qt.model.deck import Deck
from acey_qt.model.errors import IllegalActionError, MalformedActionError, require_type
from acey_qt.model.game import AnyGame
from acey_qt.model.options import Rules
from acey_qt.model.player import Player
from acey_qt.model.screen import SharedScreen
from acey_qt.model.setup import set_up, setup_of
from acey_qt.model.steps import Action, Step, TableAction, TakeBack, TakenBack, View, ViewT


class GameConsole(QObject):
    """Owns the Deck and the Players, and takes their actions one at a time.

    A step is one action with its events and the resulting view. The awaited seat is the one that
    must act next. To announce a step is to emit the signals for it.

    Signals:
        stepped(Step): A step was played. It holds only what everyone at the screen may see.
        recorded(Step): A step was played. It holds every card, so filter it with `seen_by`.
        finished(): The step that ends the game has been emitted.
    """

    stepped = Signal(object)
    recorded = Signal(object)
    finished = Signal()

    def __init__(
        self,
        rules: Rules,
        players: Iterable[Player | str],
        *,
        seed: int | None = None,
        deck: str = "",
    ) -> None:
        self._start(set_up(rules, players, seed, deck).new_game(), None)

    @classmethod
    def running(cls, game: AnyGame, step: int | None = None) -> Self:
        """Return a console for an existing game: a new one, or one that was saved at `step`."""
        console = cls.__new__(cls)
        console._start(game, step)
        return console

    def _start(self, game: AnyGame, step: int | None) -> None:
        super().__init__()
        self.screen = SharedScreen(setup_of(game).people)
        # Each step is queued with the seat that was awaited when it was played.
        self._unannounced: deque[tuple[Step[View], int | None]] = deque()
        self._announcing = False
        self.asked_at = 0  # This is the number of the step since which the same decision is open.
        if step is None:
            self.game = game
            self.last_step = Step(0, None, None, game.begin(), game.view())
            self._unannounced.append((self.last_step, None))
        else:
            self.restore(game, step)

    @property
    def players(self) -> Sequence[Player]:
        return self.game.players

    @property
    def deck(self) -> Deck:
        return self.game.deck

    def view(self, seat: int | None = None) -> View:
        """Return what that seat knows or, without a seat, what the shared screen shows."""
        require_type("seat", seat, Integral | None, tr("a seat’s number"))
        full_view = self.game.view()
        return self.screen.view(full_view) if seat is None else full_view.seen_by(frozenset([seat]))

    def good(self) -> bool:
        """Return whether there is more to play."""
        return not self.game.over

    def play_one_round(self, choose: Callable[[ViewT], Action]) -> None:
        """Ask `choose` for each action of this round, giving it the acting seat's view."""
        require_type("choose", choose, cast(type, Callable), tr("a function"))
        self.announce()
        this_round = self.game.round
        while self.good() and self.game.round == this_round:
            self.submit(choose(cast(ViewT, self.view(self.game.actor))))

    def submit(self, action: Action, step: int | None = None) -> None:
        """Play for whichever seat is awaited, or raise IllegalActionError and change nothing."""
        self.take(action, self.game.actor, step)
        self.announce()

    def check_turn(self, action: Action, seat: int | None, step: int | None) -> None:
        """Raise IllegalActionError unless that seat may answer that step.

        `step` is the number of the step that the player was looking at. If the game has moved on
        since, the action is refused, so that a double click never plays for the next player.
        """
        if not isinstance(step, Integral | None):
            raise MalformedActionError(tr("step must be the number of a step."))
        if step is not None and not self.asked_at <= step <= self.last_step.number:
            raise IllegalActionError(tr("That turn has already been played."))
        if not isinstance(action, TableAction) and self.game.actor not in (None, seat):
            raise IllegalActionError(tr("It is another player’s turn."))

    def take(
        self, action: Action, seat: int | None, step: int | None, *, is_automatic: bool = False
    ) -> Step[View]:
        """Play that seat's move without announcing it, so that it can be saved first."""
        self.check_turn(action, seat, step)
        if isinstance(action, TableAction):
            seat = None
        actor = self.game.actor
        before = self.last_step.view
        events = self.game.apply(action)
        number = self.last_step.number + 1
        self.last_step = Step(number, seat, action, events, self.game.view(), is_automatic)
        if seat or self.last_step.view.decision != before.decision:
            self.asked_at = self.last_step.number
        if len(self.last_step.view.scores) > len(before.scores):  # A player has joined.
            self.screen = SharedScreen(setup_of(self.game).people)
        self._unannounced.append((self.last_step, actor))
        return self.last_step

    def go_back_to(self, earlier: AnyGame) -> Step[View]:
        """Go back to the game as it was before the last move, in a new and unannounced step."""
        actor, self.game = self.game.actor, earlier
        assert earlier.actor
        self.asked_at = self.last_step.number + 1
        events = (TakenBack(earlier.actor),)
        self.last_step = Step(self.asked_at, None, TakeBack(), events, earlier.view())
        self._unannounced.append((self.last_step, actor))
        return self.last_step

    def restore(self, game: AnyGame, step: int) -> None:
        """Go on from this game, as it was saved at that step."""
        self.game = game
        self.last_step = Step(step, None, None, (), game.view())
        self.screen = SharedScreen(setup_of(game).people)
        self.asked_at = step
        self._unannounced.clear()

    def announce(self) -> None:
        """Emit the steps that listeners have not had yet. The first is the opening deal."""
        if self._announcing:
            return  # A listener has called `submit`. The loop below will emit its step in order.
        self._announcing = True
        try:
            while self._unannounced:
                step, actor = self._unannounced.popleft()
                self.recorded.emit(step)
                # The API promises the action as given, and the awaited seat even for EndGame.
                shown = structs.replace(self.screen.step(step), seat=actor, action=step.action)
                self.stepped.emit(shown)
                if step.view.over:
                    self.finished.emit()
        finally:
            self._announcing = False
