"""The events that several games share."""

from typing import ClassVar

from acey_qt.model.steps import Event, SeatEvent
from acey_qt.model.validation import Count, Money


class Reshuffled(Event, frozen=True, tag="Reshuffled"):
    """The deck was reshuffled, and now holds `deck` cards."""

    deck: Count


class Left(SeatEvent, frozen=True, tag="Left"):
    """A player left the table, keeping their balance."""

    is_reversible: ClassVar = True

    balance: Money


class KnockedOut(SeatEvent, frozen=True, tag="KnockedOut"):
    """A player is out of the game because they have no money left."""

    is_reversible: ClassVar = True
