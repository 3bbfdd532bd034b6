"""What a game says of a review's figures."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, Generic, NamedTuple

from acey_qt.games.common.review.grades import GradedMove, Highlight
from acey_qt.i18n.translation import QT_TR_NOOP, tr
from acey_qt.model.cards import Card
from acey_qt.model.steps import Action, V

Titled = tuple[str, str]  # a title, and a line about it


class CardScene(NamedTuple):
    """A moment as a picture."""

    cards: Sequence[Card | str]  # Words stand in an empty place.
    caption: str


class HighlightText(NamedTuple):
    """A highlight in words."""

    title: str
    figure: str
    sentence: str


class ReviewText(Generic[V]):
    habits: ClassVar[Mapping[str, Titled]]
    # The names of skill, luck and the rest.
    parts: ClassVar[tuple[Titled, Titled, Titled]] = (
        (QT_TR_NOOP("Own errors"), QT_TR_NOOP("What they cost")),
        (QT_TR_NOOP("Luck"), QT_TR_NOOP("How the cards fell")),
        (QT_TR_NOOP("Rivals’ errors"), QT_TR_NOOP("What they gave")),
    )
    unit: ClassVar[str] = ""  # of `amount`, where that does not show it
    decimals: ClassVar[int] = 0  # of `amount`
    round_name: ClassVar[str] = QT_TR_NOOP("Hand {round:,}")
    round_axis: ClassVar[str] = QT_TR_NOOP("Hand")
    result_axis: ClassVar[str] = QT_TR_NOOP("Won or lost")

    def method(self, goal: str) -> str:
        """What the grades go by, in a sentence."""
        raise NotImplementedError

    def amount(self, part: float) -> str:
        """Skill, luck, the rest or their sum."""
        raise NotImplementedError

    def cost(self, cost: float, goal: str) -> str:
        raise NotImplementedError

    def move(self, view: V, action: Action) -> str:
        """As a button would say it."""
        raise NotImplementedError

    def moment(self, graded: GradedMove[V]) -> str:
        """When it was, and what the player was looking at."""
        raise NotImplementedError

    def scene(self, graded: GradedMove[V]) -> CardScene:
        raise NotImplementedError

    def story(self, highlight: Highlight, name: str) -> HighlightText:
        raise NotImplementedError


def points(share: float) -> str:
    """A difference between two chances."""
    return tr("{points:.1f} points").format(points=100 * share)
