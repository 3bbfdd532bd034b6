"""What each way to keep cards is worth: exact against a finished hand, else an estimate."""

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterable, Sequence
from functools import cache
from itertools import combinations, groupby
from typing import NamedTuple

from acey_qt.games.draw.model.rules import DrawRules
from acey_qt.games.draw.model.view import DrawView
from acey_qt.games.draw.strategy.counting import Draws, Scores, ladder
from acey_qt.model.cards import ALL_CARDS, Card
from acey_qt.model.hands import HAND_SIZE, PLACES, Category, rank_hand

# The unknown opponent: of 5,000 hands that Steady played blind, how many ended in each category.
_OPPONENT = {
    "together": (1230, 2572, 689, 396, 37, 17, 50, 9, 0, 0),
    "one-by-one": (471, 1895, 1481, 547, 81, 102, 387, 34, 2, 0),
}
_WIN = 2**20  # Points are whole numbers, so that equal holds compare as equal.
_TIE = _WIN // 2

# A hand's score is one long number with fields for its points, for a tie and for each category,
# so that a single sum over the draws fills in every count.
_COUNT_BITS = 22
_TIES_AT = 42
_CATEGORY_AT = [_TIES_AT + _COUNT_BITS * (1 + category) for category in Category]


class Hold(NamedTuple):
    """One way to keep cards, and every draw to it."""

    swap: tuple[int, ...]  # places
    keep: tuple[Card, ...]
    categories: list[int]  # how many draws end in each, weakest first
    ties: int
    points: int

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
        """The share of wins, plus half the ties."""
        return self.points / (self.draws * _WIN)

    @property
    def wins(self) -> int:
        """Meaningful only against a finished hand, as is `ties`."""
        return (self.points - self.ties * _TIE) // _WIN


def rank_holds(
    rules: DrawRules,
    hand: Sequence[Card],
    *,
    seen: Iterable[Card] = (),
    against: Sequence[Card] | None = None,
    most_swaps: int = HAND_SIZE,
) -> list[Hold]:
    """Best first; of equals, the one that swaps least."""
    out = {*hand, *seen, *(against or ())}
    draws = Draws([card for card in ALL_CARDS if card not in out])
    scores = _exact_scores(rules, against) if against else _estimated_scores(rules)
    holds = [
        Hold.of(hand, swap, draws, scores)
        for count in range(most_swaps + 1)
        for swap in combinations(PLACES, count)
    ]
    return sorted(holds, key=lambda hold: -hold.share)


def finished_rival(view: DrawView) -> tuple[Card, ...] | None:
    """The hand to beat, if it is face up and will not change."""
    rival = 2 - (view.turn or 1)
    return view.hands[rival] if view.finished[rival] else None


def holds_in(rules: DrawRules, view: DrawView) -> list[Hold]:
    """The choices of the player who is changing cards."""
    assert view.hand
    seen = [card for cards in (*view.hands, *view.discards) for card in cards or ()]
    return rank_holds(
        rules, view.hand, seen=seen, against=finished_rival(view), most_swaps=view.swaps_left
    )


def hold_for(holds: Iterable[Hold], swap: Collection[int]) -> Hold:
    return next(hold for hold in holds if set(hold.swap) == set(swap))


@cache
def _score(category: Category, points: int, tie: bool = False) -> int:
    return points + (tie << _TIES_AT) + (1 << _CATEGORY_AT[category])


def _exact_scores(rules: DrawRules, rival: Sequence[Card]) -> Scores:
    strengths, merit = ladder().strengths, rules.merit(rank_hand(rival))
    ties_from = bisect_left(strengths, merit, key=rules.merit)
    wins_from = bisect_right(strengths, merit, key=rules.merit)
    ties = [_score(merit.category, _TIE, True)] * (wins_from - ties_from)
    return Scores.of(_all_worth(0)[:ties_from] + ties + _all_worth(_WIN)[wins_from:])


@cache
def _all_worth(points: int) -> list[int]:
    return [_score(strength.category, points) for strength in ladder().strengths]


@cache
def _estimated_scores(rules: DrawRules) -> Scores:
    """Within a category, the opponent's hands are spread as dealt hands are."""
    strengths, deals, *_ = ladder()
    dealt = [0] * len(Category)
    for strength, count in zip(strengths, deals, strict=True):
        dealt[strength.category] += count
    shares = _OPPONENT[rules.swaps]

    scores: list[int] = []
    weaker = 0.0
    for merit, group in groupby(range(len(strengths)), lambda rung: rules.merit(strengths[rung])):
        counts = [deals[rung] for rung in group]
        equal = shares[merit.category] / sum(shares) * sum(counts) / dealt[merit.category]
        scores += [_score(merit.category, round((weaker + equal / 2) * _WIN))] * len(counts)
        weaker += equal
    return Scores.of(scores)
