"""The names of cards and of poker hands."""

from acey_qt.i18n.locale import cached_by_locale
from acey_qt.i18n.translation import QT_TR_NOOP, inflected, tr
from acey_qt.model.cards import Card
from acey_qt.model.hands import Category, Strength

_RANKS = {
    2: (QT_TR_NOOP("two"), QT_TR_NOOP("twos")),
    3: (QT_TR_NOOP("three"), QT_TR_NOOP("threes")),
    4: (QT_TR_NOOP("four"), QT_TR_NOOP("fours")),
    5: (QT_TR_NOOP("five"), QT_TR_NOOP("fives")),
    6: (QT_TR_NOOP("six"), QT_TR_NOOP("sixes")),
    7: (QT_TR_NOOP("seven"), QT_TR_NOOP("sevens")),
    8: (QT_TR_NOOP("eight"), QT_TR_NOOP("eights")),
    9: (QT_TR_NOOP("nine"), QT_TR_NOOP("nines")),
    10: (QT_TR_NOOP("ten"), QT_TR_NOOP("tens")),
    11: (QT_TR_NOOP("jack"), QT_TR_NOOP("jacks")),
    12: (QT_TR_NOOP("queen"), QT_TR_NOOP("queens")),
    13: (QT_TR_NOOP("king"), QT_TR_NOOP("kings")),
    14: (QT_TR_NOOP("ace"), QT_TR_NOOP("aces")),
}
_SUITS = {
    "s": QT_TR_NOOP("{rank} of spades"),
    "h": QT_TR_NOOP("{rank} of hearts"),
    "d": QT_TR_NOOP("{rank} of diamonds"),
    "c": QT_TR_NOOP("{rank} of clubs"),
}
# Each category, weakest first, has a name, a title for a hand, and a phrase for use in a sentence.
_HANDS = (
    (QT_TR_NOOP("High card"), QT_TR_NOOP("{top} high"), QT_TR_NOOP("{top} high")),
    (QT_TR_NOOP("Pair"), QT_TR_NOOP("Pair of {firsts}"), QT_TR_NOOP("a pair of {firsts}")),
    (
        QT_TR_NOOP("Two pair"),
        QT_TR_NOOP("Two pair, {firsts} and {seconds}"),
        QT_TR_NOOP("two pair, {firsts} and {seconds}"),
    ),
    (QT_TR_NOOP("Three of a kind"), QT_TR_NOOP("Three {firsts}"), QT_TR_NOOP("three {firsts}")),
    (
        QT_TR_NOOP("Straight"),
        QT_TR_NOOP("Straight, {top} high"),
        QT_TR_NOOP("a straight to the {top}"),
    ),
    (QT_TR_NOOP("Flush"), QT_TR_NOOP("Flush, {top} high"), QT_TR_NOOP("a flush to the {top}")),
    (
        QT_TR_NOOP("Full house"),
        QT_TR_NOOP("Full house, {firsts} over {seconds}"),
        QT_TR_NOOP("a full house of {firsts} over {seconds}"),
    ),
    (QT_TR_NOOP("Four of a kind"), QT_TR_NOOP("Four {firsts}"), QT_TR_NOOP("four {firsts}")),
    (
        QT_TR_NOOP("Straight flush"),
        QT_TR_NOOP("Straight flush, {top} high"),
        QT_TR_NOOP("a straight flush to the {top}"),
    ),
    (QT_TR_NOOP("Royal flush"), QT_TR_NOOP("Royal flush"), QT_TR_NOOP("a royal flush")),
)


def rank_name(rank: int, *, plural: bool = False) -> str:
    one, many = _RANKS[rank]
    return inflected(tr(many if plural else one))


@cached_by_locale
def card_name(card: Card | None) -> str:
    if card is None:
        return tr("Face-down card")
    rank = rank_name(card.high_rank) if card.high_rank > 10 else card.rank
    return _capitalised(tr(_SUITS[card.suit]).format(rank=rank))


def category_name(category: Category) -> str:
    return tr(_HANDS[category][0])


def hand_title(strength: Strength) -> str:
    """Return a hand's name for a heading, such as "Pair of kings"."""
    return _capitalised(_fill(_HANDS[strength.category][1], strength))


def hand_phrase(strength: Strength) -> str:
    """Return a hand's name for use in a sentence, such as "a pair of kings"."""
    return _fill(_HANDS[strength.category][2], strength)


def two_pair_phrase(strength: Strength) -> str:
    """Name two pair by its ranks alone, which keeps a sentence short."""
    return _fill(QT_TR_NOOP("{firsts} and {seconds}"), strength)


@cached_by_locale
def _fill(template: str, strength: Strength) -> str:
    """Translate a template and fill in the hand's ranks.

    `top` is the most significant rank and `firsts` its plural. `seconds` is the next rank's plural.
    """
    first = strength.ranks[0]
    second = strength.ranks[1] if len(strength.ranks) > 1 else first
    return inflected(
        tr(template),
        top=rank_name(first),
        firsts=rank_name(first, plural=True),
        seconds=rank_name(second, plural=True),
    )


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
