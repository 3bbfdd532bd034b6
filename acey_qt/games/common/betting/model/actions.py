"""What a player can do in any poker game."""

from acey_qt.games.common.actions import Leave, NextHand
from acey_qt.games.common.cash import records
from acey_qt.model.steps import Action


class Fold(Action, frozen=True, tag="Fold"):
    """Give up the hand, when facing a bet."""


class Check(Action, frozen=True, tag="Check"):
    """Stay in, when there is nothing to pay."""


class Call(Action, frozen=True, tag="Call"):
    """Match the bet, or pay all one has."""


class RaiseTo(Action, frozen=True, tag="RaiseTo"):
    """Bet or raise. The amount is the player's new total stake in this round of bets."""

    amount: int


ACTIONS = (Fold, Check, Call, RaiseTo, NextHand, Leave, *records.ACTIONS)
