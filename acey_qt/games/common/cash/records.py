"""Its actions and events. Only the buy-back waits for its player."""

from typing import ClassVar

from acey_qt.games.common.events import KnockedOut, Left
from acey_qt.model.player import Level
from acey_qt.model.steps import Action, SeatEvent, TableAction
from acey_qt.model.validation import Money


class Rebuy(Action, frozen=True, tag="Rebuy"):
    """With no money left, take the starting balance again. `Leave` stays out."""


class Join(TableAction, frozen=True, tag="Join"):
    name: str
    level: Level | None = None


class ForSeat(TableAction, frozen=True):
    seat: int


class SitOut(ForSeat, frozen=True, tag="SitOut"):
    pass


class ComeBack(ForSeat, frozen=True, tag="ComeBack"):
    pass


class Depart(ForSeat, frozen=True, tag="Depart"):
    """`Leave`, in turn or not."""


class Joined(SeatEvent, frozen=True, tag="Joined"):
    balance: Money
    share: Money  # for the pot


class SatOut(SeatEvent, frozen=True, tag="SatOut"):
    pass


class CameBack(SeatEvent, frozen=True, tag="CameBack"):
    pass


class Rebought(SeatEvent, frozen=True, tag="Rebought"):
    is_marked_on_chart: ClassVar = True

    amount: Money


ACTIONS = (Rebuy, Join, SitOut, ComeBack, Depart)
EVENTS = (Joined, SatOut, CameBack, Rebought, Left, KnockedOut)
