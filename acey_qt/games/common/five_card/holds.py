"""The choices of which cards to keep from a poker hand, and how well each turns out."""

from collections.abc import Collection, Iterable, Sequence
from itertools import combinations
from typing import NamedTuple, Protocol, TypeVar

from acey_qt.games.common.five_card.counting import Draws, Scores
from acey_qt.model.cards import ALL_CARDS, Card
from acey_qt.model.hands import HAND_SIZE, PLACES, Category

# A sure win is worth this many points. Points are whole, so that equal holds compare as equal.
WIN = 2**20
TIE = WIN // 2

# A hand's score is one integer with bit fields for its points, for a tie and for each category,
# so that a single sum over the draws fills in every count. A hold has fewer than 2**22 draws, so
# a count needs 22 bits, and the sum of the points, which comes lowest, needs 20 more.
_COUNT_BITS = 22
_TIES_AT = 42
_CATEGORY_AT = [_TIES_AT + _COUNT_BITS * (1 + category) for category in Category]


class Hold(NamedTuple):
    """One choice of cards to keep, with totals over every way to replace the others.

    A "draw" is one set of replacement cards, and never a tie.
    """

    swap: tuple[int, ...]  # These are the places, from 1, of the cards to throw away.
    keep: tuple[Card, ...]
    categories: list[int]  # This is how many draws end in each category, weakest first.
    ties: int
    points: int  # This is the sum over the draws, each of which scores from 0 to `WIN`.

    @classmethod
    def of(
        cls, hand: Sequence[Card], swap: tuple[int, ...], draws: Draws, scores: Scores
    ) -> "Hold":
        keep = tuple(card for place, card in enumerate(hand, 1) if place not in swap)
        total = draws.total(keep, scores)
        ties, *categories = ((total >> at) % 2**_COUNT_BITS for at in (_TIES_AT, *_CATEGORY_AT))
        return cls(swap, keep, categories, ties, points=total % 2**_TIES_AT)

    @property
    def draws(self) -> int:
        return sum(self.categories)

    @property
    def share(self) -> float:
        """Return the share of the draws that win, plus half the share that tie."""
        return self.points / (self.draws * WIN)

    @property
    def wins(self) -> int:
        """Return how many draws win. This and `ties` are valid only against one known hand."""
        return (self.points - self.ties * TIE) // WIN


def every_hold(
    hand: Sequence[Card], seen: Iterable[Card], scores: Scores, most_swaps: int = HAND_SIZE
) -> list[Hold]:
    """Return every hold, the best first. Among equals, those that swap fewer cards come first."""
    draws = Draws(unseen_cards(*hand, *seen))
    holds = [
        Hold.of(hand, swap, draws, scores)
        for count in range(most_swaps + 1)
        for swap in combinations(PLACES, count)
    ]
    return sorted(holds, key=lambda hold: -hold.share)


class SwapChoice(Protocol):
    """Any choice that names the places of the cards to swap."""

    @property
    def swap(self) -> tuple[int, ...]: ...


ChoiceT = TypeVar("ChoiceT", bound=SwapChoice)


def choice_for(choices: Iterable[ChoiceT], swap: Collection[int]) -> ChoiceT:
    return next(choice for choice in choices if set(choice.swap) == set(swap))


def unseen_cards(*seen: Card) -> list[Card]:
    return [card for card in ALL_CARDS if card not in seen]


def packed_score(category: Category, points: int, tie: bool = False) -> int:
    """Return one hand's score, in the bit fields that `Hold.of` unpacks."""
    tie_field = 1 << _TIES_AT if tie else 0
    return points + tie_field + (1 << _CATEGORY_AT[category])


def share_in(score: int) -> float:
    """Return what one hand with that packed score is worth, from 0 to 1."""
    return score % (1 << _TIES_AT) / WIN
