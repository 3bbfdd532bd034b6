"""What a player can do in In-Between."""

from acey_qt.games.common.actions import Leave
from acey_qt.games.common.cash import records
from acey_qt.games.in_between.model.rules import Side
from acey_qt.model.steps import Action


class Bet(Action, frozen=True, tag="Bet"):
    """Bet and draw a card. On a pair that needs a call, `call` is "higher" or "lower"."""

    amount: int
    call: Side | None = None


class Pass(Action, frozen=True, tag="Pass"):
    """Give up the turn without drawing."""


class CallAce(Action, frozen=True, tag="CallAce"):
    """Say whether an ace dealt first is high or low."""

    high: bool


ACTIONS = (Bet, Pass, CallAce, Leave, *records.ACTIONS)
