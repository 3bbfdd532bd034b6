"""GameConsole: runs one game and tells its listeners what happens."""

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
from acey_qt.model.steps import Action, Step, TableAction, V, View


class GameConsole(QObject):
    """Owns the Deck and the Players, and takes their actions one at a time.

    Signals:
        stepped(Step): an action, and the table after it as the shared screen shows it.
        recorded(Step): the same step with the whole truth, for each viewer to take its own from.
        finished(): after the step that ends the game.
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
        self._run(set_up(rules, players, seed, deck).new_game(), None)

    @classmethod
    def running(cls, game: AnyGame, step: int | None = None) -> Self:
        """A console for a game that is set up already: a new one, or one saved at `step`."""
        console = cls.__new__(cls)
        console._run(game, step)
        return console

    def _run(self, game: AnyGame, step: int | None) -> None:
        super().__init__()
        self.screen = SharedScreen(setup_of(game).people)
        self._unannounced: deque[tuple[Step[View], int | None]] = deque()  # with its actor
        self._announcing = False
        self.asked_at = 0  # the step that brought the awaited decision
        if step is None:
            self.game, self.last_step = game, Step(0, None, None, game.begin(), game.view())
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
        """What that seat knows, or without a seat, what the shared screen shows."""
        require_type("seat", seat, Integral | None, tr("a seat’s number"))
        truth = self.game.view()
        return self.screen.view(truth) if seat is None else truth.seen_by(frozenset([seat]))

    def good(self) -> bool:
        """Whether there is more to play."""
        return not self.game.over

    def play_one_round(self, choose: Callable[[V], Action]) -> None:
        """Ask `choose` for each action of this round, giving it the acting seat's view."""
        require_type("choose", choose, cast(type, Callable), tr("a function"))
        self.announce()
        this_round = self.game.round
        while self.good() and self.game.round == this_round:
            self.submit(choose(cast(V, self.view(self.game.actor))))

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

    def take(self, action: Action, seat: int | None, step: int | None) -> Step[View]:
        """Play that seat's move without announcing it, so that it can be saved first."""
        self.check_turn(action, seat, step)
        actor, seat = self.game.actor, None if isinstance(action, TableAction) else seat
        events, before = self.game.apply(action), self.last_step.view
        self.last_step = Step(self.last_step.number + 1, seat, action, events, self.game.view())
        if seat or self.last_step.view.decision != before.decision:
            self.asked_at = self.last_step.number
        if len(self.last_step.view.scores) > len(before.scores):
            self.screen = SharedScreen(setup_of(self.game).people)
        self._unannounced.append((self.last_step, actor))
        return self.last_step

    def restore(self, game: AnyGame, step: int) -> None:
        """Go on from this game, as it was saved at that step."""
        self.game, self.last_step = game, Step(step, None, None, (), game.view())
        self.screen, self.asked_at = SharedScreen(setup_of(game).people), step
        self._unannounced.clear()

    def announce(self) -> None:
        """Emit the steps that listeners have not had yet; at first, the opening deal."""
        if self._announcing:
            return  # A slot has submitted. Its step waits until every listener has had this one.
        self._announcing = True
        try:
            while self._unannounced:
                step, actor = self._unannounced.popleft()
                self.recorded.emit(step)
                # As offered, a step has the action as given, and the awaited seat even for EndGame.
                shown = structs.replace(self.screen.step(step), seat=actor, action=step.action)
                self.stepped.emit(shown)
                if step.view.over:
                    self.finished.emit()
        finally:
            self._announcing = False
