"""What each way to keep cards is worth: exact against a finished hand, else an estimate."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import groupby

from acey_qt.games.common.counting import Scores, ladder
from acey_qt.games.common.holds import TIE, WIN, Hold, every_hold, packed_score
from acey_qt.games.draw.model.rules import DrawRules
from acey_qt.games.draw.model.view import DrawView
from acey_qt.model.cards import Card
from acey_qt.model.hands import HAND_SIZE, Category, rank_hand

# The unknown opponent: of 5,000 hands that Steady played blind, how many ended in each category.
_OPPONENT = {
    "together": (1230, 2572, 689, 396, 37, 17, 50, 9, 0, 0),
    "one-by-one": (471, 1895, 1481, 547, 81, 102, 387, 34, 2, 0),
}


def rank_holds(
    rules: DrawRules,
    hand: Sequence[Card],
    *,
    seen: Iterable[Card] = (),
    against: Sequence[Card] | None = None,
    most_swaps: int = HAND_SIZE,
) -> list[Hold]:
    scores = _exact_scores(rules, against) if against else _estimated_scores(rules)
    return every_hold(hand, [*seen, *(against or ())], scores, most_swaps)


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


def _exact_scores(rules: DrawRules, rival: Sequence[Card]) -> Scores:
    strengths, merit = ladder().strengths, rules.merit(rank_hand(rival))
    ties_from = bisect_left(strengths, merit, key=rules.merit)
    wins_from = bisect_right(strengths, merit, key=rules.merit)
    ties = [packed_score(merit.category, TIE, True)] * (wins_from - ties_from)
    return Scores.of(_all_worth(0)[:ties_from] + ties + _all_worth(WIN)[wins_from:])


@cache
def _all_worth(points: int) -> list[int]:
    return [packed_score(strength.category, points) for strength in ladder().strengths]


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
        scores += [packed_score(merit.category, round((weaker + equal / 2) * WIN))] * len(counts)
        weaker += equal
    return Scores.of(scores)
