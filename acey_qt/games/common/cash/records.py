"""The actions and events of the games for money.

`Rebuy` is played in turn. The other actions can be played at any time.
"""

from typing import ClassVar

from acey_qt.games.common.events import KnockedOut, Left
from acey_qt.model.player import CharacterKey, Colour, Level
from acey_qt.model.steps import Action, SeatEvent, TableAction
from acey_qt.model.validation import Money


class Rebuy(Action, frozen=True, tag="Rebuy"):
    """Take the starting balance again after losing everything. To decline, play `Leave`."""


class Join(TableAction, frozen=True, tag="Join"):
    """Add a player, who is a computer player if `level` is given."""

    name: str
    level: Level | None = None
    character: CharacterKey | None = None
    colour: Colour | None = None


class ForSeat(TableAction, frozen=True):
    """The base of the actions that name the seat they apply to."""

    seat: int


class SitOut(ForSeat, frozen=True, tag="SitOut"):
    """Keep the seat, but play no rounds from the next deal on."""


class ComeBack(ForSeat, frozen=True, tag="ComeBack"):
    """Stop sitting out."""


class Depart(ForSeat, frozen=True, tag="Depart"):
    """Make this seat's player leave the table, whether or not it is their turn."""


class Joined(SeatEvent, frozen=True, tag="Joined"):
    """A player joined the game with `balance`, and added `share` to the pot."""

    balance: Money
    share: Money


class SatOut(SeatEvent, frozen=True, tag="SatOut"):
    """A player will sit out from the next deal."""


class CameBack(SeatEvent, frozen=True, tag="CameBack"):
    """A player stopped sitting out."""

    is_reversible: ClassVar = True


class Rebought(SeatEvent, frozen=True, tag="Rebought"):
    """A player bought back in."""

    is_reversible: ClassVar = True

    is_marked_on_chart: ClassVar = True

    amount: Money


ACTIONS = (Rebuy, Join, SitOut, ComeBack, Depart)
EVENTS = (Joined, SatOut, CameBack, Rebought, Left, KnockedOut)
