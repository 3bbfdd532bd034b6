"""Events that several games have."""

from acey_qt.model.sense import Count, Money
from acey_qt.model.steps import Event, SeatEvent


class Reshuffled(Event, frozen=True, tag="Reshuffled"):
    deck: Count


class Left(SeatEvent, frozen=True, tag="Left"):
    balance: Money


class KnockedOut(SeatEvent, frozen=True, tag="KnockedOut"):
    pass
