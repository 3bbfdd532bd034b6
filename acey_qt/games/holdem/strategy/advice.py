"""The coach's advice in hold'em, as figures and a reason that the window puts into words."""

from random import Random
from typing import NamedTuple

from acey_qt.games.common.betting.advice import Levels, call_price, rival_seats
from acey_qt.games.holdem.model.view import HoldemView
from acey_qt.games.holdem.strategy.decision import Decision, HoldemReason
from acey_qt.games.holdem.strategy.styles import KNOWN_TENDENCIES, STYLES
from acey_qt.model.steps import Action

_DEALS = 2000  # The chance then has a standard error of about one point.


class HoldemAdvice(NamedTuple):
    """The coach's estimate of the chance to win, its choice of move, and the reason."""

    chance: float
    price: float  # A call needs this chance to break even.
    action: Action
    reason: HoldemReason


class Adviser:
    """Decides as Expert does, but knows the rivals' levels and leaves nothing to chance."""

    def __init__(self, view: HoldemView, levels: Levels) -> None:
        rivals = {seat: levels[seat] for seat in rival_seats(view)}
        tendencies = {seat: KNOWN_TENDENCIES[level] for seat, level in rivals.items()}
        self.decision = Decision(view, STYLES["expert"], tendencies, _DEALS, Random(0))
        self.plan = plan = self.decision.plan()
        is_futile = plan.is_bluff and "casual" in rivals.values()  # Casual cannot be bluffed.
        usual_raise = plan.raising if plan.raise_chance > 0.5 and not is_futile else None
        self.advice = HoldemAdvice(
            self.decision.estimate.chance, call_price(view), *(usual_raise or plan.passive)
        )


def advise(view: HoldemView, levels: Levels) -> HoldemAdvice:
    """Return advice for the player whose turn it is, from only what that player may know."""
    return Adviser(view, levels).advice
