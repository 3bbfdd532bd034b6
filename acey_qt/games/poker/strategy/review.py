"""What each call, fold and draw cost, judged on what its player could know."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec import Struct, field

from acey_qt.games.common.actions import Keep, Swap
from acey_qt.games.common.holds import hold_for
from acey_qt.games.poker.model.actions import Call, Fold
from acey_qt.games.poker.model.rules import PokerRules
from acey_qt.games.poker.model.view import PokerView
from acey_qt.games.poker.strategy.advice import Advice, advise
from acey_qt.model.setup import Setup
from acey_qt.model.steps import Action, Step, decisions

# Within this much, the estimate cannot tell two choices apart.
_BETTING_TOLERANCE, _DRAW_TOLERANCE = 0.05, 0.02


class Slip(NamedTuple):
    step: int  # the step that shows the moment before it
    view: PokerView
    played: Action
    advice: Advice
    chance: float  # as it was played
    cost: float  # in dollars


class Account(Struct):
    judged: int = 0
    slips: list[Slip] = field(default_factory=list)  # the costliest first


def review(setup: Setup[PokerRules], steps: Iterable[Step[PokerView]]) -> dict[int, Account]:
    accounts = {seat: Account() for seat in setup.names}
    for before, step in decisions(steps):
        view, action = before.view, step.action
        if not (view.turn and view.hand and isinstance(action, Call | Fold | Swap | Keep)):
            continue
        advice = advise(setup.rules, view, setup.levels)
        chance, given_up = _judge(action, advice)
        accounts[view.turn].judged += 1
        if given_up:
            cost = given_up * (view.to_win + view.to_call)
            slip = Slip(before.number, view, action, advice._replace(holds=[]), chance, cost)
            accounts[view.turn].slips.append(slip)
    for account in accounts.values():
        account.slips.sort(key=lambda slip: -slip.cost)
    return accounts


def _judge(action: Action, advice: Advice) -> tuple[float, float]:
    """The chance as played, and the share of the pot that was given up."""
    if advice.holds:
        chance = hold_for(advice.holds, action.places if isinstance(action, Swap) else ()).share
        return chance, _beyond(advice.chance - chance, _DRAW_TOLERANCE)
    folded = isinstance(action, Fold)
    if folded == isinstance(advice.action, Fold):
        return advice.chance, 0
    edge = advice.chance - advice.price
    return advice.chance, _beyond(edge if folded else -edge, _BETTING_TOLERANCE)


def _beyond(loss: float, tolerance: float) -> float:
    return loss if loss > tolerance else 0
