"""The computer players of Texas hold'em."""

from random import Random

from acey_qt.games.common.actions import NextHand
from acey_qt.games.common.betting.model.actions import Call, Check, Fold, RaiseTo
from acey_qt.games.common.cash.records import Rebuy
from acey_qt.games.holdem.model.rules import HoldemRules
from acey_qt.games.holdem.model.view import HoldemView
from acey_qt.model.player import Level
from acey_qt.model.steps import Action


def choose(rules: HoldemRules, view: HoldemView, level: Level, rng: Random) -> Action:
    if view.awards:
        return Rebuy() if view.rebuy else NextHand()
    if view.raise_to and rng.random() < 0.15:
        return RaiseTo(view.sized(1))
    return rng.choice([Call(), Fold()]) if view.to_call else Check()
