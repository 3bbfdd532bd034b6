"""Ranking the best five of five, six or seven cards, quickly.

A hand's value is its rung on the ladder of five-card hands. It is looked up by a key that sums the
cards' ranks, as in `five_card.counting`. Each key is worked out when it is first met, so there is
no table to build or to ship.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache

from acey_qt.games.common.five_card.counting import DIGIT, ladder
from acey_qt.model.cards import ALL_CARDS, SUITS, Card
from acey_qt.model.hands import HAND_SIZE

OWN_CARDS = 2
CARD_KEYS = {card: DIGIT[card.high_rank] for card in ALL_CARDS}


def key_of(cards: Iterable[Card]) -> int:
    return sum(map(CARD_KEYS.__getitem__, cards))


@cache
def plain_value(key: int) -> int:
    """Return the value of five to seven ranks, when they make no flush."""
    rung = ladder().plain.get(key)
    return max(map(plain_value, _without_one(key))) if rung is None else rung


@cache
def flush_value(key: int) -> int:
    """Return the value of five to seven ranks of one suit."""
    rung = ladder().suited.get(key)
    return max(map(flush_value, _without_one(key))) if rung is None else rung


def _without_one(key: int) -> list[int]:
    return [key - digit for digit in DIGIT.values() if key // digit % 5]


def evaluator(board: Sequence[Card]) -> Callable[[Card, Card], int]:
    """Return a function that gives the value of two cards with this board of three to five."""
    board_key = key_of(board)
    suits = [card.suit for card in board]
    suit = max(SUITS, key=suits.count)  # No other suit can make a flush.
    missing = HAND_SIZE - suits.count(suit)

    def without_flush(first: Card, second: Card) -> int:
        return plain_value(board_key + CARD_KEYS[first] + CARD_KEYS[second])

    if missing > OWN_CARDS:
        return without_flush
    suited_key = key_of(card for card in board if card.suit == suit)

    def with_flush(first: Card, second: Card) -> int:
        if (first.suit == suit) + (second.suit == suit) < missing:
            return without_flush(first, second)
        # Seven cards that hold a flush cannot also hold a full house or four of a kind.
        return flush_value(suited_key + key_of(c for c in (first, second) if c.suit == suit))

    return with_flush
