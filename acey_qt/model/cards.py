"""A playing card, and how cards are read from text."""

import re
from typing import Annotated, Literal, NamedTuple, Self

from msgspec import Meta

from acey_qt.i18n.translation import quoted, tr
from acey_qt.model.errors import SetupError, require_type

Suit = Literal["s", "h", "d", "c"]
SUITS: tuple[Suit, ...] = ("s", "h", "d", "c")
RANKS = range(1, 14)
ACE, JACK, QUEEN, KING, HIGH_ACE = 1, 11, 12, 13, 14

_RANK_CODES = "A23456789TJQK"
_SUIT_SIGNS = dict(zip(SUITS, "♠♥♦♣", strict=True))


def rank_mark(rank: int) -> str:
    """Return the rank as it is printed in a card's corner. Both 1 and 14 are the ace."""
    return "10" if rank == 10 else _RANK_CODES[(rank - 1) % 13]


class _CardFields(NamedTuple):
    rank: Annotated[int, Meta(ge=ACE, le=KING)]
    suit: Suit


class Card(_CardFields):
    """A playing card, with a rank from 1 (ace) to 13 (king) and a suit's letter."""

    __slots__ = ()

    def __new__(cls, rank: int, suit: Suit) -> Self:
        if isinstance(rank, bool | float) or rank not in RANKS:
            problem = tr("rank must be a whole number from 1 to 13, not {value}.")
            raise SetupError(problem.format(value=quoted(repr(rank))))
        if suit not in SUITS:
            problem = tr("suit must be one of s, h, d, c, not {value}.")
            raise SetupError(problem.format(value=quoted(repr(suit))))
        return super().__new__(cls, rank, suit)

    @classmethod
    def parse(cls, text: str) -> "Card":
        """Read `Td`, `10d` or `10♦`, in any letter case."""
        require_type("text", text, str, tr("text"))
        # Phones and chat programs add a variation selector to the suit signs.
        spelling = text.strip().lower().replace("\N{VARIATION SELECTOR-16}", "")
        if spelling not in _SPELLINGS:
            problem = tr(
                "{text} is not a card. Write a rank (A, 2 to 10, T, J, Q, K) "
                "and a suit (s, h, d, c), such as Qs."
            )
            raise SetupError(problem.format(text=quoted(text)))
        return _SPELLINGS[spelling]

    @property
    def code(self) -> str:
        """Return the card as two ASCII characters, such as `Td`."""
        return _RANK_CODES[self.rank - 1] + self.suit

    @property
    def high_rank(self) -> int:
        """Return the rank with the ace on top, from 2 to 14."""
        return HIGH_ACE if self.rank == ACE else self.rank

    def __str__(self) -> str:
        return rank_mark(self.rank) + _SUIT_SIGNS[self.suit]


ALL_CARDS = tuple(Card(rank, suit) for suit in SUITS for rank in RANKS)

_SPELLINGS = {
    (rank + suit).lower(): card
    for card in ALL_CARDS
    for rank in (card.code[0], rank_mark(card.rank))
    for suit in (card.suit, _SUIT_SIGNS[card.suit])
}


def parse_cards(text: str) -> tuple[Card, ...]:
    """Read distinct cards separated by spaces or commas."""
    cards: list[Card] = []
    for word in re.finditer(r"[^\s,]+", text):
        card = Card.parse(word[0])
        if card in cards:
            raise SetupError(tr("{card} is named twice.").format(card=card.code))
        cards.append(card)
    return tuple(cards)
