"""What can happen in the five-card duel.

Under hidden hands an event is `secret`: only its own seat is given its cards, and no log names
them. Cards that format 1 never recorded are missing for every viewer.
"""

from typing import Literal

from acey_qt.model.cards import Card
from acey_qt.model.hands import HIGH_RANKS, PLACES, is_hand
from acey_qt.model.steps import Event, SeatEvent, Seats
from acey_qt.model.validation import Count, distinct, require

# What settled a hand: its kind, a rank it is named for, a kicker; or else why it is drawn.
ShowdownReason = Literal["category", "rank", "kicker", "equal", "same_category"]
_DRAWN = ("equal", "same_category")


class DuelHandBegan(Event, frozen=True, tag="HandBegan"):
    round: int
    first: int

    def check(self, seats: range) -> None:
        require(self.first in seats)


class HandsDealt(Event, frozen=True, tag="HandsDealt"):
    hands: tuple[tuple[Card, ...], ...] = ()

    def seen_by(self, seats: Seats) -> "HandsDealt":
        return HandsDealt()  # Not even their owners have looked yet.


class Revealed(SeatEvent, frozen=True, tag="Revealed"):
    secret: bool
    cards: tuple[Card, ...] = ()

    def seen_by(self, seats: Seats) -> "Revealed":
        return Revealed(self.seat, True) if self.secret and self.seat not in seats else self

    def check(self, seats: range) -> None:
        super().check(seats)
        require(is_hand(self.cards) or (self.secret and not self.cards))


class Swapped(SeatEvent, frozen=True, tag="Swapped"):
    secret: bool
    count: int
    places: tuple[int, ...] = ()
    old: tuple[Card, ...] = ()
    new: tuple[Card, ...] = ()

    def seen_by(self, seats: Seats) -> "Swapped":
        hidden = self.secret and self.seat not in seats
        return Swapped(self.seat, True, self.count) if hidden else self

    def check(self, seats: range) -> None:
        super().check(seats)
        named = 0 if self.secret and not self.places else self.count
        require(
            self.count in PLACES and set(self.places) <= set(PLACES),
            len(self.places) == len(self.old) == len(self.new) == named,
            distinct(self.new),
        )


class Kept(SeatEvent, frozen=True, tag="Kept"):
    pass


class Concealed(SeatEvent, frozen=True, tag="Concealed"):
    """A hidden hand goes face down again, before the other person looks."""


class TookTable(SeatEvent, frozen=True, tag="TookTable"):
    pass


class Showdown(Event, frozen=True, tag="Showdown"):
    hands: tuple[tuple[Card, ...], ...]
    winner: int  # a seat, or 0 for a draw
    reason: ShowdownReason
    deciding_ranks: tuple[int, ...]  # the winner's and the loser's, where a rank decided
    deciding_cards: tuple[Card, ...]
    wins: tuple[Count, ...]

    def check(self, seats: range) -> None:
        require(
            len(self.hands) == len(self.wins) == len(seats) and all(map(is_hand, self.hands)),
            self.winner in (0, *seats) and bool(self.winner) != (self.reason in _DRAWN),
            len(self.deciding_ranks) in (0, 2) and set(self.deciding_ranks) <= set(HIGH_RANKS),
        )


EVENTS = (DuelHandBegan, HandsDealt, Revealed, Swapped, Kept, Concealed, TookTable, Showdown)
