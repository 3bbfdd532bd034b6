"""What can happen in In-Between."""

from acey_qt.games.common.cash import records
from acey_qt.games.common.events import Reshuffled
from acey_qt.games.in_between.model.rules import Gap, Outcome, Side
from acey_qt.model.cards import Card
from acey_qt.model.steps import Event, SeatEvent
from acey_qt.model.validation import Money, MoneyChange, require


class AceDealt(Event, frozen=True, tag="AceDealt"):
    """The first card is an ace, and the second waits for the call."""

    round: int
    card: Card


class AceCalled(SeatEvent, frozen=True, tag="AceCalled"):
    high: bool


class CardsDealt(Event, frozen=True, tag="CardsDealt"):
    round: int
    cards: tuple[Card, Card]
    gap: Gap
    after_call: bool  # the first card was on the table already
    put_aside: bool  # nobody could win, so two more follow


class BetSettled(SeatEvent, frozen=True, tag="BetSettled"):
    bet: Money
    call: Side | None
    card: Card
    outcome: Outcome
    change: MoneyChange


class Passed(SeatEvent, frozen=True, tag="Passed"):
    pass


class Refilled(Event, frozen=True, tag="Refilled"):
    paid: tuple[Money, ...]  # by seat

    def check(self, seats: range) -> None:
        require(len(self.paid) == len(seats))


class PotPutUp(Refilled, frozen=True, tag="PotPutUp"):
    """The players have paid in the opening pot."""


class PotShared(Event, frozen=True, tag="PotShared"):
    """At the end, among the players who put it up."""

    shares: tuple[Money, ...]  # by seat

    def check(self, seats: range) -> None:
        require(len(self.shares) == len(seats))


EVENTS = (
    *(Reshuffled, AceDealt, AceCalled, CardsDealt, BetSettled, Passed),
    *(Refilled, PotPutUp, PotShared, *records.EVENTS),
)
