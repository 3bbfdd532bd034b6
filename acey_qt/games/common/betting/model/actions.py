"""What a player can do in any poker game."""

from acey_qt.games.common.actions import Leave, NextHand
from acey_qt.games.common.cash import records
from acey_qt.model.steps import Action, TableAction


class Fold(Action, frozen=True, tag="Fold"):
    """Give up the hand, when facing a bet."""


class Check(Action, frozen=True, tag="Check"):
    """Stay in, when there is nothing to pay."""


class Call(Action, frozen=True, tag="Call"):
    """Match the bet, or pay all one has."""


class RaiseTo(Action, frozen=True, tag="RaiseTo"):
    """Bet or raise. The amount is the player's new total stake in this round of bets."""

    amount: int


class ShowHand(records.ForSeat, frozen=True, tag="ShowHand"):
    """At the result of a hand, turn up cards that did not have to be shown."""


class TopUp(records.ForSeat, frozen=True, tag="TopUp"):
    """Have the seat's money brought back up to the starting balance, before the next deal."""


class NextLevel(TableAction, frozen=True, tag="NextLevel"):
    """Raise the blinds by one level from the next deal, because the level's time is up."""


ACTIONS = (
    *(Fold, Check, Call, RaiseTo, NextHand, Leave),
    *(ShowHand, TopUp, NextLevel, *records.ACTIONS),
)
