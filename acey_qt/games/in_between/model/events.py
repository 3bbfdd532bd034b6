"""The events of In-Between."""

from typing import ClassVar

from acey_qt.games.common.cash import records
from acey_qt.games.common.events import Reshuffled
from acey_qt.games.in_between.model.rules import Gap, Outcome, Side
from acey_qt.model.cards import Card
from acey_qt.model.steps import Event, SeatEvent
from acey_qt.model.validation import Money, MoneyChange, require


class AceDealt(Event, frozen=True, tag="AceDealt"):
    """The first card is an ace, which must be called low or high before the second is dealt."""

    round: int
    card: Card


class AceCalled(SeatEvent, frozen=True, tag="AceCalled"):
    """A player called the ace low or high."""

    high: bool


class CardsDealt(Event, frozen=True, tag="CardsDealt"):
    """Two cards were dealt to bet on."""

    round: int
    cards: tuple[Card, Card]
    gap: Gap
    after_call: bool  # The first card, an ace, was on the table already.
    put_aside: bool  # No card could win, so two more cards follow.


class BetSettled(SeatEvent, frozen=True, tag="BetSettled"):
    """A player bet and drew `card`, and their balance changed by `change`."""

    bet: Money
    call: Side | None
    card: Card
    outcome: Outcome
    change: MoneyChange


class Passed(SeatEvent, frozen=True, tag="Passed"):
    """A player gave up their turn without betting."""

    is_reversible: ClassVar = True


class Refilled(Event, frozen=True, tag="Refilled"):
    """The players refilled the empty pot. `paid` has one amount for each seat."""

    paid: tuple[Money, ...]

    def check(self, seats: range) -> None:
        require(len(self.paid) == len(seats))


class PotPutUp(Refilled, frozen=True, tag="PotPutUp"):
    """The players paid in the opening pot."""


class PotShared(Event, frozen=True, tag="PotShared"):
    """The game ended, and the players shared the pot. `shares` has one amount for each seat."""

    shares: tuple[Money, ...]

    def check(self, seats: range) -> None:
        require(len(self.shares) == len(seats))


EVENTS = (
    *(Reshuffled, AceDealt, AceCalled, CardsDealt, BetSettled, Passed),
    *(Refilled, PotPutUp, PotShared, *records.EVENTS),
)
