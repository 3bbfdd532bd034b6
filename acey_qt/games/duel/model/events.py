"""The events of the five-card duel.

When hands are hidden, an event is `secret`: only its own seat is given its cards, and no log names
them. Cards that save format 1 did not record are missing for every viewer.
"""

from typing import ClassVar, Literal

from acey_qt.model.cards import Card
from acey_qt.model.hands import HIGH_RANKS, PLACES, is_hand
from acey_qt.model.steps import Event, SeatEvent, Seats
from acey_qt.model.validation import Count, distinct, require

# A hand wins by its category (such as a flush), by a rank that it is named after (the kings in a
# pair of kings), or by a kicker, which is any other card. The last two reasons are for a tie.
ShowdownReason = Literal["category", "rank", "kicker", "equal", "same_category"]
_DRAW_REASONS = ("equal", "same_category")


class DuelHandBegan(Event, frozen=True, tag="HandBegan"):
    """A new hand began, in which the seat `first` goes first."""

    round: int
    first: int

    def check(self, seats: range) -> None:
        require(self.first in seats)


class HandsDealt(Event, frozen=True, tag="HandsDealt"):
    """Both hands were dealt face down."""

    hands: tuple[tuple[Card, ...], ...] = ()

    def seen_by(self, seats: Seats) -> "HandsDealt":
        return HandsDealt()  # Nobody has seen the cards yet, not even their owners.


class Revealed(SeatEvent, frozen=True, tag="Revealed"):
    """A player turned their hand face up."""

    secret: bool
    cards: tuple[Card, ...] = ()

    def seen_by(self, seats: Seats) -> "Revealed":
        return Revealed(self.seat, True) if self.secret and self.seat not in seats else self

    def check(self, seats: range) -> None:
        super().check(seats)
        require(is_hand(self.cards) or (self.secret and not self.cards))


class Swapped(SeatEvent, frozen=True, tag="Swapped"):
    """A player replaced the cards `old`, at `places`, with the cards `new`."""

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
        known_count = 0 if self.secret and not self.places else self.count
        require(
            self.count in PLACES and set(self.places) <= set(PLACES),
            len(self.places) == len(self.old) == len(self.new) == known_count,
            distinct(self.new),
        )


class Kept(SeatEvent, frozen=True, tag="Kept"):
    """A player ended their turn by keeping their hand."""

    is_reversible: ClassVar = True


class Concealed(SeatEvent, frozen=True, tag="Concealed"):
    """A hidden hand was turned face down again, before the other person's turn."""

    is_reversible: ClassVar = True


class TookTable(SeatEvent, frozen=True, tag="TookTable"):
    """The second player began their turn."""

    is_reversible: ClassVar = True


class Showdown(Event, frozen=True, tag="Showdown"):
    """The hands were compared. `wins` counts each seat's wins, including this hand."""

    hands: tuple[tuple[Card, ...], ...]
    winner: int  # This is a seat, or 0 for a tie.
    reason: ShowdownReason
    deciding_ranks: tuple[int, ...]  # If a rank decided, these are the winner's and the loser's.
    deciding_cards: tuple[Card, ...]
    wins: tuple[Count, ...]

    def check(self, seats: range) -> None:
        require(
            len(self.hands) == len(self.wins) == len(seats) and all(map(is_hand, self.hands)),
            self.winner in (0, *seats) and bool(self.winner) != (self.reason in _DRAW_REASONS),
            len(self.deciding_ranks) in (0, 2) and set(self.deciding_ranks) <= set(HIGH_RANKS),
        )


EVENTS = (DuelHandBegan, HandsDealt, Revealed, Swapped, Kept, Concealed, TookTable, Showdown)
