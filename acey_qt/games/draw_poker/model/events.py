"""The event of the draw."""

from typing import ClassVar

from msgspec import structs

from acey_qt.model.cards import Card
from acey_qt.model.hands import PLACES
from acey_qt.model.steps import SeatEvent, Seats
from acey_qt.model.validation import distinct, require


class Drew(SeatEvent, frozen=True, tag="Drew"):
    """A player has swapped `count` cards. Only that player sees which.

    The cards `old`, at the positions `places` in the hand (from 1), were replaced by `new`.
    """

    is_reversible: ClassVar = True  # This holds only for keeping all five cards.

    count: int
    places: tuple[int, ...] = ()
    old: tuple[Card, ...] = ()
    new: tuple[Card, ...] = ()

    def seen_by(self, seats: Seats) -> "Drew":
        return self if self.seat in seats else structs.replace(self, places=(), old=(), new=())

    def check(self, seats: range) -> None:
        super().check(seats)
        require(
            len(self.places) == len(self.old) == len(self.new) == self.count,
            set(self.places) <= set(PLACES) and distinct(self.places),
        )
