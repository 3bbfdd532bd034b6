"""What each final hand is worth: its share of wins, plus half the draws."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from functools import cache
from itertools import groupby

from acey_qt.games.common.five_card.counting import Scores, ladder
from acey_qt.games.common.five_card.holds import TIE, WIN, packed_score
from acey_qt.games.duel.model.rules import DrawRules
from acey_qt.model.cards import Card
from acey_qt.model.hands import Category, rank_hand

# The unknown opponent: of 5,000 hands that Steady played blind, how many ended in each category.
_OPPONENT = {
    "together": (1230, 2572, 689, 396, 37, 17, 50, 9, 0, 0),
    "one-by-one": (471, 1895, 1481, 547, 81, 102, 387, 34, 2, 0),
}
# By category: the opener's share against a rival who sees the hand and plays best. The `lookahead`
# benchmark measures these, up to four of a kind.
_LEADING = (0.013, 0.21, 0.51, 0.63, 0.74, 0.82, 0.94, 0.993, 0.999, 1)


def exact_scores(rules: DrawRules, rival: Sequence[Card]) -> Scores:
    strengths, merit = ladder().strengths, rules.merit(rank_hand(rival))
    ties_from = bisect_left(strengths, merit, key=rules.merit)
    wins_from = bisect_right(strengths, merit, key=rules.merit)
    ties = [packed_score(merit.category, TIE, True)] * (wins_from - ties_from)
    return Scores.of(_all_worth(0)[:ties_from] + ties + _all_worth(WIN)[wins_from:])


@cache
def _all_worth(points: int) -> list[int]:
    return [packed_score(strength.category, points) for strength in ladder().strengths]


@cache
def estimated_scores(rules: DrawRules) -> Scores:
    """Against a rival who plays blind."""
    counts = _OPPONENT[rules.swaps]
    return _scores(
        rules, lambda kind, place: (sum(counts[:kind]) + place * counts[kind]) / sum(counts)
    )


@cache
def leading_scores(rules: DrawRules) -> Scores:
    """Against a rival who will see the hand, and swap one by one to beat it."""

    def share(kind: Category, place: float) -> float:
        below, own, above = (0, *_LEADING, 1)[kind : kind + 3]
        return own + (place - 0.5) * min(own - below, above - own)

    return _scores(rules, share)


def _scores(rules: DrawRules, share: Callable[[Category, float], float]) -> Scores:
    """`share` gets a category, and a place from 0 to 1 among the dealt hands of that category."""
    strengths, deals, *_ = ladder()
    dealt, weaker = [0] * len(Category), [0] * len(Category)
    for strength, count in zip(strengths, deals, strict=True):
        dealt[strength.category] += count
    scores: list[int] = []
    for merit, group in groupby(range(len(strengths)), lambda rung: rules.merit(strengths[rung])):
        kind, counts = merit.category, [deals[rung] for rung in group]
        place = (weaker[kind] + sum(counts) / 2) / dealt[kind]
        scores += [packed_score(kind, round(share(kind, place) * WIN))] * len(counts)
        weaker[kind] += sum(counts)
    return Scores.of(scores)
