"""What each final hand is worth: its chance of a win, plus half its chance of a tie.

That worth is called its share. `Scores` stores it in points, from 0 to `WIN`, for each strength in
`ladder()`, which lists every strength of hand from the weakest. A rung is an index into that list.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from functools import cache
from itertools import groupby

from acey_qt.games.common.five_card.counting import Scores, ladder
from acey_qt.games.common.five_card.holds import TIE, WIN, packed_score
from acey_qt.games.duel.model.rules import DrawRules
from acey_qt.model.cards import Card
from acey_qt.model.hands import Category, rank_hand

# The computer level Steady played 5,000 hands under each swap rule without seeing its rival's.
# This many ended in each category, from high card to royal flush.
_RIVAL_COUNTS = {
    "together": (1230, 2572, 689, 396, 37, 17, 50, 9, 0, 0),
    "one-by-one": (471, 1895, 1481, 547, 81, 102, 387, 34, 2, 0),
}
# For each category, this is the first player's share against a rival who sees the hand and plays
# best. The `lookahead` benchmark measures these, up to four of a kind.
_FIRST_PLAYER_SHARES = (0.013, 0.21, 0.51, 0.63, 0.74, 0.82, 0.94, 0.993, 0.999, 1)


def exact_scores(rules: DrawRules, rival: Sequence[Card]) -> Scores:
    """Return the scores against a rival's finished hand."""
    strengths = ladder().strengths
    merit = rules.merit(rank_hand(rival))
    ties_from = bisect_left(strengths, merit, key=rules.merit)
    wins_from = bisect_right(strengths, merit, key=rules.merit)
    ties = [packed_score(merit.category, TIE, True)] * (wins_from - ties_from)
    return Scores.of(_all_worth(0)[:ties_from] + ties + _all_worth(WIN)[wins_from:])


@cache
def _all_worth(points: int) -> list[int]:
    return [packed_score(strength.category, points) for strength in ladder().strengths]


@cache
def estimated_scores(rules: DrawRules) -> Scores:
    """Return the scores against a rival who cannot see the hand."""
    counts = _RIVAL_COUNTS[rules.swaps]
    return _scores(
        rules,
        lambda category, place: (sum(counts[:category]) + place * counts[category]) / sum(counts),
    )


@cache
def leading_scores(rules: DrawRules) -> Scores:
    """Return the scores against a rival who will see the hand, and swap one by one to beat it."""

    def share(category: Category, place: float) -> float:
        # Vary the share within the category, by at most half the gap to the nearer neighbour.
        below, own, above = (0, *_FIRST_PLAYER_SHARES, 1)[category : category + 3]
        return own + (place - 0.5) * min(own - below, above - own)

    return _scores(rules, share)


def _scores(rules: DrawRules, share: Callable[[Category, float], float]) -> Scores:
    """Score every strength with `share`.

    `share` takes a category, and a place among the dealt hands of that category, from 0 for the
    weakest to 1 for the strongest.
    """
    strengths, deals, *_ = ladder()
    dealt, weaker = [0] * len(Category), [0] * len(Category)
    for strength, count in zip(strengths, deals, strict=True):
        dealt[strength.category] += count
    scores: list[int] = []
    # Strengths that tie under these rules form one group, and get the same score.
    for merit, group in groupby(range(len(strengths)), lambda rung: rules.merit(strengths[rung])):
        category = merit.category
        counts = [deals[rung] for rung in group]
        place = (weaker[category] + sum(counts) / 2) / dealt[category]
        scores += [packed_score(category, round(share(category, place) * WIN))] * len(counts)
        weaker[category] += sum(counts)
    return Scores.of(scores)
