"""What can happen in In-Between."""

from acey_qt.games.in_between.model.rules import Call, Gap, Outcome
from acey_qt.model.cards import Card
from acey_qt.model.game import Event


class Reshuffled(Event, frozen=True):
    deck: int


class AceDealt(Event, frozen=True):
    """The first card is an ace, and the second waits for the call."""

    round: int
    card: Card


class AceCalled(Event, frozen=True):
    seat: int
    high: bool


class CardsDealt(Event, frozen=True):
    round: int
    cards: tuple[Card, Card]
    gap: Gap
    after_call: bool  # the first card was on the table already
    put_aside: bool  # nobody could win, so two more follow


class BetSettled(Event, frozen=True):
    seat: int
    bet: int
    call: Call | None
    card: Card
    outcome: Outcome
    change: int


class Passed(Event, frozen=True):
    seat: int


class Left(Event, frozen=True):
    seat: int
    balance: int


class KnockedOut(Event, frozen=True):
    seat: int


class Refilled(Event, frozen=True):
    paid: tuple[int, ...]  # by seat


InBetweenEvent = (
    Reshuffled
    | AceDealt
    | AceCalled
    | CardsDealt
    | BetSettled
    | Passed
    | Left
    | KnockedOut
    | Refilled
)
