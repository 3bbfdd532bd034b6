"""The draws of a hand: the straights and flushes that one more card would make.

A draw counts only if it uses one of the player's own cards, and only while a card is to come.
"""

from collections.abc import Iterable, Sequence

from acey_qt.model.cards import ACE, HIGH_ACE, Card
from acey_qt.model.hands import HAND_SIZE, HIGH_RANKS


def has_flush_draw(hand: Sequence[Card], board: Sequence[Card]) -> bool:
    suits = [card.suit for card in (*hand, *board)]
    return any(suits.count(card.suit) == HAND_SIZE - 1 for card in hand)


def straight_ranks(hand: Sequence[Card], board: Sequence[Card]) -> list[int]:
    """Return the ranks that would give the player a higher straight than the board alone has."""
    shared = {card.high_rank for card in board}
    held = shared.union(card.high_rank for card in hand)
    return [
        rank for rank in HIGH_RANKS if straight_top({*held, rank}) > straight_top({*shared, rank})
    ]


def straight_top(ranks: Iterable[int]) -> int:
    """Return the top rank of the highest straight among these ranks, or 0 if there is none."""
    held = set(ranks)
    if HIGH_ACE in held:
        held.add(ACE)
    tops = (top for top in held if held.issuperset(range(top - HAND_SIZE + 1, top)))
    return max(tops, default=0)
