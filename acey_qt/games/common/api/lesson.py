"""How a game describes its first hand, which is a guided hand with arranged cards."""

from collections.abc import Sequence
from typing import Generic, NamedTuple

from acey_qt.i18n.translation import YOU
from acey_qt.model.options import Rules, RulesT
from acey_qt.model.player import Player
from acey_qt.model.setup import Setup, set_up
from acey_qt.model.steps import Action, Step, ViewT

MIRA = Player("Mira", "steady", character="mira")
OTTO = Player("Otto", "casual", character="otto")


class Note(NamedTuple):
    """What the guide says at one moment."""

    title: str
    paragraphs: Sequence[str]


class Lesson(Generic[RulesT, ViewT]):
    """The script of a first hand. What it says must be true after any legal moves.

    Its methods are given only what the player in question may see.
    """

    rules: RulesT
    opponents: Sequence[Player]
    seat = 1  # of the learner
    deck: str  # the cards on top of the deck, in the order of the deal

    def setup(self) -> Setup[Rules]:
        rules: Rules = self.rules
        players: list[Player | str] = [*self.opponents]
        players.insert(self.seat - 1, YOU)
        return set_up(rules, players, seed=1, deck=self.deck)

    def introduction(self) -> list[Note]:
        """Return the notes to read before the first move."""
        raise NotImplementedError

    def explain(self, view: ViewT) -> Note:
        """Explain the learner's decision, and give the reason for the `advised` move."""
        raise NotImplementedError

    def advised(self, view: ViewT) -> Action:
        raise NotImplementedError

    def objection(self, view: ViewT, action: Action) -> str:
        """Say why the learner's move is a poor one, or return "" if it is not."""
        raise NotImplementedError

    def news(self, step: Step[ViewT]) -> list[str]:
        """Explain what came of the learner's last move, if the table no longer shows it."""
        return []

    def opponents_move(self, view: ViewT) -> Action:
        raise NotImplementedError

    def is_finished(self, view: ViewT) -> bool:
        return view.has_result

    def outcome(self, view: ViewT) -> list[str]:
        """Explain how the hand has ended."""
        raise NotImplementedError

    def summary(self) -> list[str]:
        """Return the points to remember."""
        raise NotImplementedError
