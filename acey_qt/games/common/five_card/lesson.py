"""What the first hands of the games with a swap share."""

from collections.abc import Sequence

from acey_qt.i18n.translation import tr
from acey_qt.model.card_names import hand_phrase
from acey_qt.model.cards import Card
from acey_qt.model.hands import Category, making_cards, rank_hand


def spare_places(hand: Sequence[Card]) -> tuple[int, ...]:
    """Return the places of the cards that add nothing to the hand, from the lowest card up."""
    spare = sorted(set(hand) - set(making_cards(hand)), key=lambda card: card.high_rank)
    return tuple(hand.index(card) + 1 for card in spare)


def describe_hand(hand: Sequence[Card]) -> str:
    """Name the hand, and say what its name means."""
    strength = rank_hand(hand)
    texts = {
        Category.HIGH_CARD: tr("You have only {hand}: no two cards match."),
        Category.PAIR: tr("You have {hand}: two cards that match."),
        Category.TWO_PAIR: tr("You have {hand}. That beats any single pair."),
        Category.THREE_OF_A_KIND: tr("You have {hand}. Three of a kind beats even two pair."),
        Category.FULL_HOUSE: tr("You have {hand}: three that match, and a pair."),
    }
    return texts.get(strength.category, tr("You have {hand}.")).format(hand=hand_phrase(strength))


def objection_to_swap(hand: Sequence[Card], places: Sequence[int]) -> str:
    """Say why it is poor to swap the cards at these places, or to keep all five."""
    spare = spare_places(hand)
    if rank_hand(hand).category > Category.HIGH_CARD and not set(places) <= set(spare):
        return tr("That breaks up cards that match, and they are what makes your hand strong.")
    if spare and not places:
        return tr("A card that matches nothing is free to swap, and the new one may match.")
    return ""
