"""Groups of similar hands, called classes, which the strategy treats alike.

A class is a number. The first 32 are for made hands, which are judged by what they are already,
weakest first. The last two are for hands that lack one card of a straight or of a flush.
"""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence

from acey_qt.model.cards import HIGH_ACE, Card
from acey_qt.model.hands import HAND_SIZE, Category, Strength, rank_hand

# Each class begins at this category and leading rank. An ace is 14, and 0 means the lowest rank.
_STARTS = [
    (category, rank)
    for category, ranks in {
        Category.HIGH_CARD: (0, 12, 14),
        Category.PAIR: range(2, 15),
        Category.TWO_PAIR: (0, 8, 11, 13, 14),
        Category.THREE_OF_A_KIND: (0, 6, 10, 13),
        Category.STRAIGHT: (0, 11),
        Category.FLUSH: (0, 14),
        Category.FULL_HOUSE: (0, 10),
        Category.FOUR_OF_A_KIND: (0,),
    }.items()
    for rank in ranks
]
MADE_CLASSES = len(_STARTS)
STRAIGHT_DRAW, FLUSH_DRAW = MADE_CLASSES, MADE_CLASSES + 1
CLASSES = MADE_CLASSES + 2


def first_class(category: Category, rank: int = 0) -> int:
    """Return the class of the weakest hand with that category and leading rank."""
    return bisect_right(_STARTS, (category, max(rank, 2))) - 1


ACE_HIGH = first_class(Category.HIGH_CARD, HIGH_ACE)
# The index is the pair's rank, so PAIR[13] is a pair of kings.
PAIR = tuple(first_class(Category.PAIR, rank) for rank in range(HIGH_ACE + 1))
# "Jacks up" is two pair of which jacks are the higher. "Trips" is three of a kind.
TWO_PAIR, JACKS_UP, ACES_UP = (first_class(Category.TWO_PAIR, rank) for rank in (0, 11, 14))
TRIPS, HIGH_TRIPS = (first_class(Category.THREE_OF_A_KIND, rank) for rank in (0, 10))
STRAIGHT, FLUSH = first_class(Category.STRAIGHT), first_class(Category.FLUSH)
FULL_HOUSE = first_class(Category.FULL_HOUSE)


def made_class(strength: Strength) -> int:
    return first_class(strength.category, strength.ranks[0])


def dealt_class(hand: Sequence[Card]) -> int:
    """Return a hand's class before the draw. Flushes and better are rare, so share one class."""
    made = made_class(rank_hand(hand))
    if made > ACE_HIGH:
        return min(made, FLUSH)
    if _four_of_a_suit(hand):
        return FLUSH_DRAW
    return STRAIGHT_DRAW if _four_in_a_row(hand) else made


def usual_draw(dealt: int) -> int:
    """Return how many cards the computer level Steady draws to a hand of that class."""
    if dealt >= MADE_CLASSES or TWO_PAIR <= dealt < TRIPS:
        return 1
    if dealt >= TRIPS:
        return 2 if dealt < STRAIGHT else 0
    return 3 if dealt > ACE_HIGH else 4


def places_to_swap(hand: Sequence[Card], count: int) -> tuple[int, ...]:
    """Return the places, from 1, of the `count` cards that the hand needs least."""
    copies = Counter(card.rank for card in hand)
    drawing = (_four_of_a_suit(hand) or _four_in_a_row(hand)) if len(copies) == HAND_SIZE else []
    by_worth = sorted(hand, key=lambda card: (card in drawing, copies[card.rank], card.high_rank))
    return tuple(sorted(hand.index(card) + 1 for card in by_worth[:count]))


def _four_of_a_suit(hand: Sequence[Card]) -> list[Card]:
    suit = sorted([card.suit for card in hand])[2]  # A suit held four times is in the middle.
    same = [card for card in hand if card.suit == suit]
    return same if len(same) == 4 else []


def _four_in_a_row(hand: Sequence[Card]) -> list[Card]:
    """Return the open-ended straight draw, if any, in a hand of five different ranks."""
    cards = sorted(hand, key=lambda card: card.high_rank)
    for run in (cards[1:], cards[:4]):
        if run[3].high_rank - run[0].high_rank == 3 and run[3].high_rank < HIGH_ACE:
            return run
    return []
