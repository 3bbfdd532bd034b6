"""The computer players of Texas hold'em."""

from random import Random

from acey_qt.games.common.actions import NextHand
from acey_qt.games.common.betting.model.actions import Call, Check, Fold, RaiseTo
from acey_qt.games.common.cash.records import Rebuy
from acey_qt.games.holdem.model.view import HoldemView
from acey_qt.games.holdem.strategy.plan import Plan
from acey_qt.games.holdem.strategy.profiles import Profile
from acey_qt.games.holdem.strategy.ranges import habits_in, plan_for, spot_in
from acey_qt.model.steps import Action


def choose(view: HoldemView, profile: Profile, rng: Random) -> Action:
    if view.awards:
        return Rebuy() if view.rebuy else NextHand()
    plan = plan_in(view, profile)
    mix = mix_of(plan, plan.spot.groups.number_of(view.hand))
    [action] = rng.choices(list(mix), list(mix.values()))
    return allowed(view, action)


def allowed(view: HoldemView, action: Action) -> Action:
    """Return the nearest legal move. In a damaged save, the stakes may disagree with the moves."""
    if isinstance(action, RaiseTo) and view.raise_to:
        least, most = view.raise_to
        return RaiseTo(max(least, min(most, action.amount)))
    if not view.to_call:
        return Check()
    return action if action == Fold() else Call()


def plan_in(view: HoldemView, profile: Profile) -> Plan:
    """Return the plan of the player whose turn it is. It does not look at their cards."""
    return plan_for(spot_in(view, habits_in(view) if profile.adapts else ()), profile)


def mix_of(plan: Plan, group: int) -> dict[Action, float]:
    """Return how often the plan makes each move with this group."""
    mix: dict[Action, float] = {RaiseTo(a): often[group] for a, often in plan.raises.items()}
    if not plan.spot.to_call:
        return mix | {Check(): plan.calls[group]}
    mix[Call()] = plan.calls[group]
    return mix | {Fold(): max(0, 1 - sum(mix.values()))}


def usual_move(plan: Plan, group: int) -> Action:
    """Return the kind of move that the plan makes most often. A raise is of its middle size."""
    mix = mix_of(plan, group)
    raises = [move for move, often in mix.items() if isinstance(move, RaiseTo) and often]
    if sum(mix[move] for move in raises) > 0.5:
        return raises[len(raises) // 2]
    return passive_move(plan, group)


def passive_move(plan: Plan, group: int) -> Action:
    """Return the plan's usual move when it does not raise."""
    if not plan.spot.to_call:
        return Check()
    return Call() if plan.stays[group] > 0.5 else Fold()
