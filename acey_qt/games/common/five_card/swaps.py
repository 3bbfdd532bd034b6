"""Functions that describe and classify a swap, for the games with a hand of five cards."""

from collections.abc import Collection, Sequence

from acey_qt.i18n.translation import QT_TR_NOOP, inflected, join_with_and, tr
from acey_qt.model.cards import HIGH_ACE, Card
from acey_qt.model.hands import HAND_SIZE, Category, making_cards, rank_hand

# Each kind of mistake has a title and a tip, which the review shows.
SWAP_HABITS = {
    "breaks": (
        QT_TR_NOOP("Breaking up a made hand"),
        QT_TR_NOOP("Keep the cards that match, and swap the others."),
    ),
    "stands": (
        QT_TR_NOOP("Standing too soon"),
        QT_TR_NOOP("Swapping a card that does not count costs nothing."),
    ),
    "too few": (
        QT_TR_NOOP("Holding on to spare cards"),
        QT_TR_NOOP("Each card that you keep is one chance fewer to improve."),
    ),
    "too many": (
        QT_TR_NOOP("Throwing away a good start"),
        QT_TR_NOOP("High cards, and four to a straight or a flush, can be worth keeping."),
    ),
    "wrong cards": (
        QT_TR_NOOP("Swapping the wrong cards"),
        QT_TR_NOOP("Think of the hand that you need, and keep the cards that lead to it."),
    ),
}
SWAP_HABIT_CLAUSES = {
    "breaks": QT_TR_NOOP("you broke up hands that were already made"),
    "stands": QT_TR_NOOP("you kept hands that a swap could have improved"),
    "too few": QT_TR_NOOP("you held on to cards that did not help"),
    "too many": QT_TR_NOOP("you threw away cards that were worth keeping"),
    "wrong cards": QT_TR_NOOP("you swapped the wrong cards"),
}


def swap_habit(hand: Sequence[Card], played: Collection[int], best: Collection[int]) -> str:
    """Return the key in `SWAP_HABITS` for swapping the places `played` instead of `best`."""
    # These are the cards that form a pair or any better hand.
    made = set(making_cards(hand) if rank_hand(hand).category > Category.HIGH_CARD else ())
    if made.intersection(cards_at(hand, played)) and made.isdisjoint(cards_at(hand, best)):
        return "breaks"
    if not played:
        return "stands"
    if len(played) == len(best):
        return "wrong cards"
    return "too few" if len(played) < len(best) else "too many"


def cards_at(hand: Sequence[Card], places: Collection[int]) -> list[Card]:
    """Return the cards at these places, which count from 1."""
    return [card for place, card in enumerate(hand, 1) if place in places]


def swap_label(hand: Sequence[Card], places: Collection[int]) -> str:
    """Return the label of a button that swaps the cards at these places."""
    if len(places) in (0, HAND_SIZE):
        return tr("Swap all") if places else tr("Keep hand")
    cards = " ".join(map(str, cards_at(hand, places)))
    return tr("Swap {cards}").format(cards=cards)


def hand_sort_key(hand: Sequence[Card]) -> float:
    """Return a number that orders hands by their strength."""
    category, ranks = rank_hand(hand)
    # The ranks are the digits of a fraction, in a base that is above the highest rank.
    return category + sum(rank / (HIGH_ACE + 1) ** place for place, rank in enumerate(ranks, 1))


def choice_words(swapped: Sequence[Card]) -> str:
    """Return a phrase such as "keeping all five", for the middle of a sentence."""
    if len(swapped) in (0, HAND_SIZE):
        return inflected(tr("swapping all five") if swapped else tr("keeping all five"))
    return inflected(tr("swapping {cards}"), cards=join_with_and(swapped))
