"""All the two-card hands in order of promise, before the flop or on a board."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations

from acey_qt.games.holdem.model.draws import has_flush_draw, straight_ranks
from acey_qt.games.holdem.strategy.evaluator import OWN_CARDS, evaluator
from acey_qt.model.cards import ALL_CARDS, HIGH_ACE, SUITS, Card

Board = tuple[Card, ...]
HOLDINGS = list(combinations(ALL_CARDS, OWN_CARDS))  # These are the 1,326 two-card hands.

_FLUSH_OUTS = 9
# An out is a card that completes a draw. By the size of the board, each one moves a hand this part
# of the way to the top, so that a flush draw on the flop ranks with a middle pair.
_OUT_WORTH = {3: 0.06, 4: 0.04}

# These points put the starting hands in about the order of the usual charts.
_PAIR_POINTS, _SUITED_POINTS = 29, 4
_WIDEST_GAP = 4  # Cards that are closer in rank than this get a point for each step closer.


@lru_cache(maxsize=8)
def ranking(board: Board) -> list[int]:
    """Return the indexes in `HOLDINGS` of the hands that this board allows, best first."""
    if not board:
        return sorted(range(len(HOLDINGS)), key=lambda index: -_points(HOLDINGS[index]))
    values = _values(board)
    ascending = sorted(values.values())
    out_worth = _OUT_WORTH.get(len(board), 0)

    def promise(index: int) -> float:
        beaten = bisect_left(ascending, values[index]) / len(ascending)
        return beaten + (out_worth and (1 - beaten) * out_worth * outs(HOLDINGS[index], board))

    return sorted(values, key=promise, reverse=True)


def starting_place(hand: Sequence[Card]) -> float:
    """Return the fraction of starting hands that are better than this one."""
    return bisect_left(_starting_points(), -_points(hand)) / len(HOLDINGS)


def is_unbeaten(hand: Sequence[Card], board: Board) -> bool:
    """Return whether no other two cards make a better hand now."""
    if not board:
        return starting_place(hand) == 0
    own = evaluator(board)(*hand)
    better = (HOLDINGS[index] for index, value in _values(board).items() if value > own)
    return not any(map(set(hand).isdisjoint, better))


def outs(hand: Sequence[Card], board: Board) -> int:
    """Return about how many cards would complete a straight or a flush."""
    to_straight = _straight_draws(hand[0].rank, hand[1].rank, board)
    if has_flush_draw(hand, board):
        return _FLUSH_OUTS + to_straight * (len(SUITS) - 1)
    return to_straight * len(SUITS)


@lru_cache(maxsize=512)
def _straight_draws(first: int, second: int, board: Board) -> int:
    """Return how many ranks complete a straight. Its cache spares a count for every suit."""
    if first > second:
        return _straight_draws(second, first, board)
    return min(2, len(straight_ranks([Card(first, "s"), Card(second, "h")], board)))


@lru_cache(maxsize=8)
def _values(board: Board) -> dict[int, int]:
    value_of, shared = evaluator(board), set(board)
    return {i: value_of(*hand) for i, hand in enumerate(HOLDINGS) if shared.isdisjoint(hand)}


@cache
def _starting_points() -> list[int]:
    """Return every starting hand's points, negated so that the best come first."""
    return sorted(-_points(hand) for hand in HOLDINGS)


def _points(hand: Sequence[Card]) -> int:
    low, high = sorted(card.high_rank for card in hand)
    points = 2 * (high + 1 if high == HIGH_ACE else high)
    if low == high:
        return points + _PAIR_POINTS
    suited = _SUITED_POINTS if hand[0].suit == hand[1].suit else 0
    return points + low + suited + max(0, _WIDEST_GAP - (high - low))
