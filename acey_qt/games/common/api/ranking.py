"""The kinds of poker hands in order of strength, with an example of each."""

from typing import NamedTuple

from acey_qt.i18n.translation import QT_TR_NOOP, tr
from acey_qt.model.card_names import category_name
from acey_qt.model.cards import Card, parse_cards
from acey_qt.model.hands import Category, making_cards, rank_hand

_EXAMPLES = {
    "Th Jh Qh Kh Ah": QT_TR_NOOP("Ten to ace, one suit"),
    "5c 6c 7c 8c 9c": QT_TR_NOOP("Five in a row, one suit"),
    "8s 8h 8d 8c 3h": QT_TR_NOOP("Four of one rank"),
    "Ks Kh Kd 5c 5h": QT_TR_NOOP("Three and a pair"),
    "2d 6d 9d Jd Kd": QT_TR_NOOP("Five of one suit"),
    "4s 5h 6c 7d 8s": QT_TR_NOOP("Five in a row"),
    "Qs Qh Qc 9d 2s": QT_TR_NOOP("Three of one rank"),
    "Js Jd 4c 4h As": QT_TR_NOOP("Two different pairs"),
    "9h 9c Ks 7d 3c": QT_TR_NOOP("Two of one rank"),
    "As Jd 8c 5h 2s": QT_TR_NOOP("None of the above"),
}


class RankedHand(NamedTuple):
    """One kind of hand."""

    place: int  # 1 for the strongest
    name: str
    description: str
    cards: tuple[Card, ...]
    making: tuple[Card, ...]  # the cards of the example that are not kickers
    is_own: bool


def ranked_hands(own: Category | None = None) -> list[RankedHand]:
    """List the kinds, strongest first, and mark `own`, which `Words.hand_category` provides."""
    hands = []
    for place, (codes, description) in enumerate(_EXAMPLES.items(), 1):
        cards = tuple(parse_cards(codes))
        category = rank_hand(cards).category
        name, is_own = category_name(category), category == own
        hands.append(RankedHand(place, name, tr(description), cards, making_cards(cards), is_own))
    return hands
