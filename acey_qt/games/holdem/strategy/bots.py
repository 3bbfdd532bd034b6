"""The computer players of Texas hold'em."""

from random import Random

from acey_qt.games.common.actions import NextHand
from acey_qt.games.common.betting.advice import rival_seats
from acey_qt.games.common.cash.records import Rebuy
from acey_qt.games.holdem.model.view import HoldemView
from acey_qt.games.holdem.strategy.decision import Decision
from acey_qt.games.holdem.strategy.styles import STYLES
from acey_qt.model.player import Level
from acey_qt.model.steps import Action

_DEALS = 300  # The chance then has a standard error of under three points.


def choose(view: HoldemView, level: Level, rng: Random) -> Action:
    if view.awards:
        return Rebuy() if view.rebuy else NextHand()
    style = STYLES[level]
    tendencies = dict.fromkeys(rival_seats(view), style.expects)
    plan = Decision(view, style, tendencies, _DEALS, rng).plan()
    if plan.raising and rng.random() < plan.raise_chance:
        return plan.raising.action
    return plan.passive.action
