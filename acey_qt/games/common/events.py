"""Events that several games have."""

from acey_qt.model.steps import Event, SeatEvent
from acey_qt.model.validation import Count, Money


class Reshuffled(Event, frozen=True, tag="Reshuffled"):
    deck: Count


class Left(SeatEvent, frozen=True, tag="Left"):
    balance: Money


class KnockedOut(SeatEvent, frozen=True, tag="KnockedOut"):
    pass
