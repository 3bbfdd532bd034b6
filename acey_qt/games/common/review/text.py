"""The base class with which each game puts its review's figures into words."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, Generic, NamedTuple

from acey_qt.games.common.review.grades import Grade, GradedMove, Highlight
from acey_qt.i18n.amounts import signed_money
from acey_qt.i18n.translation import QT_TR_NOOP, tr
from acey_qt.model.cards import Card
from acey_qt.model.steps import Action, ViewT

Titled = tuple[str, str]  # This is a title and a line of explanation.

GRADE_TITLES: dict[Grade, str] = {
    "best": QT_TR_NOOP("Best"),
    "fine": QT_TR_NOOP("Fine"),
    "mistake": QT_TR_NOOP("Mistake"),
    "blunder": QT_TR_NOOP("Blunder"),
}
# Each value names a colour of the colour scheme.
GRADE_TONES: dict[Grade, str] = {
    "best": "good",
    "fine": "notice",
    "mistake": "accent",
    "blunder": "bad",
}


class CardScene(NamedTuple):
    """The cards and the caption that illustrate a decision."""

    cards: Sequence[Card | str]  # A string is shown in place of a card.
    caption: str
    shared: Sequence[Card] = ()  # These belong to every player.


class HighlightText(NamedTuple):
    """A highlight in words."""

    title: str
    figure: str
    sentence: str


class ReviewText(Generic[ViewT]):
    """One game's wording of its review."""

    habits: ClassVar[Mapping[str, Titled]]  # The key is a kind of mistake, `GradedMove.habit`.
    # This has a clause for each kind of mistake, with which a verdict ends.
    habit_clauses: ClassVar[Mapping[str, str]]
    # These are the titles of `PlayerGrades.skill`, `luck` and `rest`.
    parts: ClassVar[tuple[Titled, Titled, Titled]] = (
        (QT_TR_NOOP("Own errors"), QT_TR_NOOP("What they cost")),
        (QT_TR_NOOP("Luck"), QT_TR_NOOP("How the cards fell")),
        (QT_TR_NOOP("Rivals’ errors"), QT_TR_NOOP("What they gave")),
    )
    decimals: ClassVar[int] = 0  # The text from `amount` has this many decimals.
    round_name: ClassVar[str] = QT_TR_NOOP("Hand {round:,}")
    round_axis: ClassVar[str] = QT_TR_NOOP("Hand")
    result_axis: ClassVar[str] = QT_TR_NOOP("Won or lost")

    def method(self, goal: str) -> str:
        """Return a sentence that says what the grades are based on."""
        raise NotImplementedError

    def amount(self, part: float) -> str:
        """Return the text for an amount of skill, luck or the rest, or for their sum."""
        return signed_money(part)

    def cost(self, cost: float, goal: str) -> str:
        """Return the text for a `GradedMove.cost`, whose unit may depend on the goal."""
        raise NotImplementedError

    def move(self, view: ViewT, action: Action) -> str:
        """Return the move as its button would word it."""
        raise NotImplementedError

    def comparison(self, graded: GradedMove[ViewT]) -> dict[str, str]:
        """Return the text for the move `played`, for the coach's `best` move and for the `cost`."""
        return {
            "played": self.move(graded.view, graded.played),
            "best": self.move(graded.view, graded.best),
            "cost": self.cost(graded.cost, graded.goal),
        }

    def reason(self, graded: GradedMove[ViewT]) -> str:
        """Return one sentence on why the move was good, or on what was better and why."""
        raise NotImplementedError

    def preferred(self, graded: GradedMove[ViewT]) -> str:
        """Return the coach's move, and how it compares with the one played, to open a `reason`."""
        best = self.move(graded.view, graded.best)
        if graded.played == graded.best:
            return best
        if graded.is_mistake:
            return tr("“{move}” was better").format(move=best)
        if graded.grade == "best":
            return tr("That is as good as the coach’s “{move}”").format(move=best)
        return tr("That works, though the coach prefers “{move}”").format(move=best)

    def with_preferred(self, graded: GradedMove[ViewT], reason: str) -> str:
        """Put the coach's move before a whole sentence that explains it, unless it was played."""
        if graded.played == graded.best:
            return reason
        return tr("{move}. {reason}").format(move=self.preferred(graded), reason=reason)

    def scene(self, graded: GradedMove[ViewT]) -> CardScene:
        raise NotImplementedError

    def story(self, highlight: Highlight, name: str) -> HighlightText:
        """Return the text for a highlight of the player called `name`."""
        raise NotImplementedError


def points(share: float) -> str:
    """Return a difference between two chances, in percentage points."""
    return tr("{points:.1f} points").format(points=100 * share)
