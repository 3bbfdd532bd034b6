"""The moves that swap cards, for every game with a hand of five.

KEEP and SWAP use the same button, which keeps the hand until a card is marked.
"""

from msgspec import structs

from acey_qt.games.common.actions import Keep, Swap
from acey_qt.games.common.api.moves import CardChoice, Move, Offer
from acey_qt.i18n.translation import QT_TR_NOOP, counted, tr
from acey_qt.model.hands import PLACES

KEEP = Move("keep", QT_TR_NOOP("Keep hand"), Keep, ("s",), key="S", place="main", is_primary=True)
SWAP = Move(
    "swap",
    QT_TR_NOOP("Swap those cards"),
    Swap,
    ("{}",),
    "cards",
    key="S",
    place="main",
    is_primary=True,
    takes_enter=True,
)
SWAP_ONE = structs.replace(SWAP, title=QT_TR_NOOP("Swap that card"), key="", takes_enter=False)


def swap_together() -> Offer:
    """Offer to mark any number of cards, and swap them all in one move."""
    cards = CardChoice(
        labels=[_swap_label(count) for count in PLACES],
        mark=tr("Swap"),
        click_hint=tr("Click cards, or press 1 to 5, to mark them. You swap only once."),
        tap_hint=tr("Tap the cards to swap. You swap only once."),
    )
    return Offer(SWAP, tr(SWAP.title), cards=cards)


def swap_one(swaps_left: int) -> Offer:
    """Offer to swap a single card, which a click on it does at once."""
    cards = CardChoice(
        labels=[_swap_label(1)],
        mark=tr("Swap"),
        click_hint=tr("Click a card, or press 1 to 5, to swap it for the top of the deck."),
        tap_hint=tr("Tap a card to swap it. Swaps left: {count}.").format(count=swaps_left),
    )
    return Offer(SWAP_ONE, tr(SWAP_ONE.title), cards=cards)


def _swap_label(count: int) -> str:
    return counted("Swap {count} card", "Swap {count} cards", count)
