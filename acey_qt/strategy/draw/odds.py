"""What each way to keep cards is worth: exact against a finished hand, else an estimate."""

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterable, Sequence
from functools import cache, cached_property
from itertools import combinations, compress, groupby
from operator import mul

from acey_qt.model.cards import ALL_CARDS, Card
from acey_qt.model.draw.rules import HAND_SIZE, PLACES, DrawRules
from acey_qt.model.draw.view import DrawView
from acey_qt.model.hands import Category, rank_hand
from acey_qt.strategy.draw.counting import Draws, ladder

# The unknown opponent: of 10,000 hands, how many Steady ends in each category, weakest first.
_OPPONENT = {
    "together": (2500, 5000, 1350, 790, 130, 110, 100, 18, 1, 1),
    "one-by-one": (1000, 5000, 2000, 1200, 300, 300, 170, 28, 1, 1),
}
_CERTAIN = 2**20  # Points are whole numbers, so that equal holds compare as equal.


class Hold:
    """One way to keep cards, and every draw to it."""

    def __init__(
        self, hand: Sequence[Card], swap: tuple[int, ...], draws: Draws, points: Sequence[int]
    ) -> None:
        self.swap = swap
        self.keep = tuple(card for place, card in enumerate(hand, 1) if place not in swap)
        self._rungs, self._ways = draws.outcomes(self.keep)
        self._points = [points[rung] for rung in self._rungs]
        self.draws = sum(self._ways)
        # The share of wins plus half the ties.
        self.share: float = sum(map(mul, self._ways, self._points)) / (self.draws * _CERTAIN)

    @cached_property
    def categories(self) -> list[int]:
        """How many draws end in each category, weakest first."""
        category_of, counts = _categories(), [0] * len(Category)
        for rung, ways in zip(self._rungs, self._ways, strict=True):
            counts[category_of[rung]] += ways
        return counts

    @property
    def wins(self) -> int:
        """Meaningful only against a finished hand, as is `ties`."""
        return self._draws_worth(_CERTAIN)

    @property
    def ties(self) -> int:
        return self._draws_worth(_CERTAIN // 2)

    def _draws_worth(self, points: int) -> int:
        return sum(compress(self._ways, map(points.__eq__, self._points)))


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
    points = _points_against(rules, against) if against else _estimated_points(rules)
    holds = [
        Hold(hand, swap, draws, points)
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
    seen = [*view.discards, *(card for hand in view.hands for card in hand or ())]
    return rank_holds(
        rules, view.hand, seen=seen, against=finished_rival(view), most_swaps=view.swaps_left
    )


def hold_for(holds: Iterable[Hold], swap: Collection[int]) -> Hold:
    return next(hold for hold in holds if set(hold.swap) == set(swap))


@cache
def _categories() -> list[int]:
    return [int(strength.category) for strength in ladder().strengths]


def _points_against(rules: DrawRules, rival: Sequence[Card]) -> list[int]:
    strengths, merit = ladder().strengths, rules.merit(rank_hand(rival))
    ties_from = bisect_left(strengths, merit, key=rules.merit)
    wins_from = bisect_right(strengths, merit, key=rules.merit)
    ties, wins = wins_from - ties_from, len(strengths) - wins_from
    return [0] * ties_from + [_CERTAIN // 2] * ties + [_CERTAIN] * wins


@cache
def _estimated_points(rules: DrawRules) -> list[int]:
    """Within a category, the opponent's hands are spread as dealt hands are."""
    strengths, deals, *_ = ladder()
    dealt = [0] * len(Category)
    for strength, count in zip(strengths, deals, strict=True):
        dealt[strength.category] += count
    shares = _OPPONENT[rules.swaps]

    points: list[int] = []
    weaker = 0.0
    for merit, group in groupby(range(len(strengths)), lambda rung: rules.merit(strengths[rung])):
        counts = [deals[rung] for rung in group]
        equal = shares[merit.category] / sum(shares) * sum(counts) / dealt[merit.category]
        points += [round((weaker + equal / 2) * _CERTAIN)] * len(counts)
        weaker += equal
    return points
