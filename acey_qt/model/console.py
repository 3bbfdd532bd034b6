"""GameConsole: runs one game and tells its listeners what happens."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QObject, Signal

from acey_qt.language import tr
from acey_qt.model.deck import Deck, new_seed, parse_arrangement
from acey_qt.model.errors import IllegalActionError
from acey_qt.model.game import Action, Game, Step, View
from acey_qt.model.games import game_for
from acey_qt.model.options import Rules
from acey_qt.model.player import Player


class GameConsole(QObject):
    """Owns the Deck and the Players, and takes their actions one at a time.

    Signals:
        stepped(Step): an action, its events and the view after them, once that is saved.
        finished(): after the step that ends the game.
    """

    stepped = Signal(object)
    finished = Signal()

    def __init__(
        self,
        rules: Rules,
        players: Sequence[Player | str],
        *,
        seed: int | None = None,
        deck: str = "",
    ) -> None:
        super().__init__()
        cards = Deck(new_seed() if seed is None else seed, parse_arrangement(deck))
        self.game = game_for(rules).create(rules, players, cards)
        self.last_step = Step(0, None, None, self.game.begin(), self.game.view())
        # Called directly, because an exception in a slot would never get back here.
        self.save: Callable[[Step], None] = lambda step: None
        self._unannounced = deque([self.last_step])
        self._announcing = False

    @property
    def players(self) -> Sequence[Player]:
        return self.game.players

    @property
    def deck(self) -> Deck:
        return self.game.deck

    @property
    def actor(self) -> Player | None:
        """The player whose action is awaited."""
        seat = self.game.actor
        return None if seat is None else self.players[seat - 1]

    def view(self, seat: int | None = None) -> View:
        """What that seat knows, or without a seat, what the shared screen shows."""
        return self.game.view(seat)

    def good(self) -> bool:
        """Whether there is more to play."""
        return not self.game.over

    def play_one_round(self, choose: Callable[[Any], Action]) -> None:
        """Ask `choose` for each action of this round, giving it the acting seat's view."""
        self.announce()
        this_round = self.game.round
        while self.good() and self.game.round == this_round:
            self.submit(choose(self.view(self.game.actor)))

    def submit(self, action: Action, step: int | None = None) -> None:
        """Take the awaited action, or raise IllegalActionError and change nothing.

        `step` is the number of the step that the player was looking at. If the game has moved on
        since, the action is refused, so that a double click never plays for the next player.
        """
        if step is not None and step != self.last_step.number:
            raise IllegalActionError(tr("That turn has already been played."))
        seat = self.game.actor
        events = self.game.apply(action)
        self.last_step = Step(self.last_step.number + 1, seat, action, events, self.game.view())
        self.save(self.last_step)
        self._unannounced.append(self.last_step)
        self.announce()

    def restore(self, game: Game, last_step: Step) -> None:
        """Go on from a saved game instead."""
        self.game, self.last_step = game, last_step
        self._unannounced.clear()

    def announce(self) -> None:
        """Emit the steps that listeners have not had yet; at first, the opening deal."""
        if self._announcing:
            return  # A slot has submitted. Its step waits until every listener has had this one.
        self._announcing = True
        try:
            while self._unannounced:
                step = self._unannounced.popleft()
                self.stepped.emit(step)
                if step.view.over:
                    self.finished.emit()
        finally:
            self._announcing = False
