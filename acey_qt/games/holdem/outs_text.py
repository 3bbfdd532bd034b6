"""A hand's outs in words, for the window and for a phone."""

from collections.abc import Callable, Sequence

from acey_qt.games.holdem.model.outs import Outs
from acey_qt.i18n.translation import QT_TR_NOOP, counted, labelled, tr
from acey_qt.model.card_names import card_name
from acey_qt.model.cards import Card
from acey_qt.model.hands import Category

_HANDS = {
    Category.PAIR: QT_TR_NOOP("top pair"),
    Category.TWO_PAIR: QT_TR_NOOP("two pair"),
    Category.THREE_OF_A_KIND: QT_TR_NOOP("three of a kind"),
    Category.STRAIGHT: QT_TR_NOOP("a straight"),
    Category.FLUSH: QT_TR_NOOP("a flush"),
    Category.FULL_HOUSE: QT_TR_NOOP("a full house"),
    Category.FOUR_OF_A_KIND: QT_TR_NOOP("four of a kind"),
}


def outs_count(outs: Outs) -> str:
    return tr("{count} of {unseen} unseen cards").format(count=outs.total, unseen=outs.unseen)


def group_title(made: Category, cards: Sequence[Card]) -> str:
    return counted("{count} makes {hand}", "{count} make {hand}", len(cards), hand=tr(_HANDS[made]))


def why_no_outs(outs: Outs | None) -> str:
    if outs is None:
        return tr(
            "Cards that would improve your hand appear here at your move on the flop and the turn."
        )
    if outs.is_strong:
        return tr("Your hand is strong already, and needs no outs.")
    return tr("No single card would clearly improve your hand.")


def outs_spoken(outs: Outs) -> str:
    """Name every card, for a screen reader."""
    return _listed(outs, lambda cards: tr(", ", "in a list").join(map(card_name, cards)))


def outs_in_brief(outs: Outs) -> str:
    """Name the outs in the little room that a phone has."""
    return labelled(tr("Your outs"), _listed(outs, lambda cards: " ".join(map(str, cards))))


def _listed(outs: Outs, name_cards: Callable[[Sequence[Card]], str]) -> str:
    return " ".join(
        tr("{group} ({cards}).").format(group=group_title(made, cards), cards=name_cards(cards))
        for made, cards in outs.groups.items()
    )
