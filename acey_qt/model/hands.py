"""Ranking five-card hands, by counting their ranks in one array."""

from collections import Counter
from collections.abc import Sequence
from enum import IntEnum
from functools import cache
from typing import NamedTuple

from acey_qt.model.cards import HIGH_ACE, Card

HAND_SIZE = 5
PLACES = range(1, HAND_SIZE + 1)  # These are the positions of the cards in a hand.
HIGH_RANKS = range(2, HIGH_ACE + 1)  # These are all the ranks, with the ace counted as 14.


class Category(IntEnum):
    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIR = 2
    THREE_OF_A_KIND = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7
    STRAIGHT_FLUSH = 8
    ROYAL_FLUSH = 9

    @property
    def key(self) -> str:
        return self.name.lower()


class Strength(NamedTuple):
    """Compares as hands do in poker: by category, then rank by rank."""

    category: Category
    # These are the distinct ranks, most significant first. A straight has only its top rank.
    ranks: tuple[int, ...]


_BY_GROUP_SIZES = {
    (4, 1): Category.FOUR_OF_A_KIND,
    (3, 2): Category.FULL_HOUSE,
    (3, 1, 1): Category.THREE_OF_A_KIND,
    (2, 2, 1): Category.TWO_PAIR,
    (2, 1, 1, 1): Category.PAIR,
}
_ACE_TO_FIVE = (HIGH_ACE, 5, 4, 3, 2)


def is_hand(cards: Sequence[Card]) -> bool:
    return len(cards) == len(set(cards)) == HAND_SIZE


def rank_hand(cards: Sequence[Card]) -> Strength:
    if len(cards) != HAND_SIZE:
        raise ValueError(f"a hand has {HAND_SIZE} cards, not {len(cards)}")
    ranks = sorted([card.high_rank for card in cards])
    return _cached_rank_ranks(tuple(ranks), len({card.suit for card in cards}) == 1)


def rank_ranks(hand: tuple[int, ...], one_suit: bool) -> Strength:
    """Return the strength of five sorted ranks from 2 to 14."""
    counts = [0] * (HIGH_ACE + 1)
    for rank in hand:
        counts[rank] += 1

    # Larger groups come first, then higher ranks: J J 4 4 A reads as (J, 4, A).
    ranks = tuple(sorted(set(hand), key=lambda rank: (counts[rank], rank), reverse=True))
    if len(ranks) < HAND_SIZE:
        return Strength(_BY_GROUP_SIZES[tuple(counts[rank] for rank in ranks)], ranks)

    if ranks[0] - ranks[4] != 4 and ranks != _ACE_TO_FIVE:
        return Strength(Category.FLUSH if one_suit else Category.HIGH_CARD, ranks)

    top = 5 if ranks == _ACE_TO_FIVE else ranks[0]
    if not one_suit:
        return Strength(Category.STRAIGHT, (top,))
    return Strength(Category.ROYAL_FLUSH if top == HIGH_ACE else Category.STRAIGHT_FLUSH, (top,))


_cached_rank_ranks = cache(rank_ranks)  # It stays small, as poker has only 7,462 strengths.


def significant_ranks(strength: Strength) -> tuple[int, ...]:
    """Return the ranks that a hand is named after. The others, the kickers, only break ties."""
    has_two_groups = strength.category in (Category.TWO_PAIR, Category.FULL_HOUSE)
    return strength.ranks[: 2 if has_two_groups else 1]


def in_order(cards: Sequence[Card]) -> list[Card]:
    """Sort matching cards first and then the higher ones, with the ace last in A-2-3-4-5."""
    copies = Counter(card.rank for card in cards)
    ace_is_low = {card.rank for card in cards} == {1, 2, 3, 4, 5}
    return sorted(
        cards, key=lambda c: (-copies[c.rank], -(c.rank if ace_is_low else c.high_rank), c.suit)
    )


def making_cards(cards: Sequence[Card], strength: Strength | None = None) -> tuple[Card, ...]:
    """Return the cards that are not kickers. Passing `strength` saves ranking the hand again."""
    strength = strength or rank_hand(cards)
    if strength.category >= Category.STRAIGHT and strength.category != Category.FOUR_OF_A_KIND:
        return tuple(cards)
    return tuple(card for card in cards if card.high_rank in significant_ranks(strength))
