"""What can happen in five-card draw.

An event holds only cards that the shared screen may show. Under hidden hands those are a person's
own; the event is then `secret`, and the log must not name them.
"""

from typing import Literal

from acey_qt.model.cards import Card
from acey_qt.model.game import Event

# What settled a hand: its kind, a rank it is named for, a kicker; or else why it is drawn.
Reason = Literal["category", "rank", "kicker", "equal", "same_category"]


class HandBegan(Event, frozen=True):
    round: int
    first: int


class HandsDealt(Event, frozen=True):
    pass


class Revealed(Event, frozen=True):
    seat: int
    secret: bool
    cards: tuple[Card, ...] = ()

    def masked(self) -> "Revealed":
        return Revealed(self.seat, True) if self.secret else self


class Swapped(Event, frozen=True):
    seat: int
    secret: bool
    count: int
    places: tuple[int, ...] = ()
    old: tuple[Card, ...] = ()
    new: tuple[Card, ...] = ()

    def masked(self) -> "Swapped":
        return Swapped(self.seat, True, self.count) if self.secret else self


class Kept(Event, frozen=True):
    seat: int


class Concealed(Event, frozen=True):
    """A hidden hand goes face down again, before the other person looks."""

    seat: int


class TookTable(Event, frozen=True):
    seat: int


class Showdown(Event, frozen=True):
    hands: tuple[tuple[Card, ...], ...]
    winner: int  # a seat, or 0 for a draw
    reason: Reason
    deciding_ranks: tuple[int, ...]  # the winner's and the loser's, where a rank decided
    deciding_cards: tuple[Card, ...]
    wins: tuple[int, ...]


DrawEvent = HandBegan | HandsDealt | Revealed | Swapped | Kept | Concealed | TookTable | Showdown
