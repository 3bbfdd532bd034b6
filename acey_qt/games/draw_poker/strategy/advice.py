"""The coach's advice in draw poker, as figures and a reason that the window puts into words."""

from typing import Literal, NamedTuple

from msgspec import structs

from acey_qt.games.common.actions import Keep, Swap
from acey_qt.games.common.betting.advice import (
    Levels,
    bets_follow,
    call_price,
)
from acey_qt.games.common.five_card.holds import Hold
from acey_qt.games.draw_poker.model.rules import PokerRules
from acey_qt.games.draw_poker.model.view import DrawPokerView
from acey_qt.games.draw_poker.strategy import situation as sit
from acey_qt.games.draw_poker.strategy.adapting import HabitReason, adapted
from acey_qt.games.draw_poker.strategy.bots import betting_action
from acey_qt.games.draw_poker.strategy.estimate import Rivals
from acey_qt.games.draw_poker.strategy.policies import weights_for
from acey_qt.model.steps import Action

DrawPokerReason = Literal[
    "strong",
    "good",
    "position",
    "value",
    "free",
    "showdown",
    "priced",
    "can improve",
    "too dear",
    "more to come",
    "best draw",
    HabitReason,
]

# A bet wins money only from worse hands that call it, so it needs well over an even chance.
TO_BET = 0.72
TO_RAISE = 0.85
# The bets still to come can outweigh this much of a gap between the chance and the price.
_LEEWAY = 0.12


class DrawPokerAdvice(NamedTuple):
    """The coach's estimate of the chance to win, its choice of move, and the reason."""

    chance: float
    price: float  # A call needs this chance to break even.
    action: Action
    reason: DrawPokerReason
    holds: list[Hold]  # This is empty except in the draw.


def advise(rules: PokerRules, view: DrawPokerView, levels: Levels) -> DrawPokerAdvice:
    """Return advice for the player whose turn it is, from only what that player may know."""
    view = view.seen_by(frozenset([view.turn or 0]))
    rivals = Rivals(rules, view, levels)
    if view.stage == "draw":
        holds = rivals.holds()
        action = Swap(holds[0].swap) if holds[0].swap else Keep()
        return DrawPokerAdvice(holds[0].share, 0, action, "best draw", holds)
    chance = rivals.chance()
    choice, reason = _usual_choice(rules, view, levels, chance)
    if reply := adapted(view, rivals, choice):
        # The chance allows for the habit too, so the habit may already have changed the choice.
        first_hand = structs.replace(view, tallies=())
        first_chance = Rivals(rules, first_hand, levels).chance()
        first_choice, _ = _usual_choice(rules, first_hand, levels, first_chance)
        if len({min(each, sit.SMALL_RAISE) for each in (first_choice, choice, reply.choice)}) > 1:
            reason = reply.reason
        choice = reply.choice
    return DrawPokerAdvice(chance, call_price(view), betting_action(view, choice), reason, [])


def _usual_choice(
    rules: PokerRules, view: DrawPokerView, levels: Levels, chance: float
) -> tuple[int, DrawPokerReason]:
    if bets_follow(view):
        return _choice_before_more_bets(rules, view, levels, chance, call_price(view))
    return _choice_in_last_round(view, chance, call_price(view))


def _choice_before_more_bets(
    rules: PokerRules, view: DrawPokerView, levels: Levels, chance: float, price: float
) -> tuple[int, DrawPokerReason]:
    """Return Expert's usual choice, unless the chance and the price clearly contradict it."""
    assert view.turn
    weights = weights_for(rules, view, "expert")
    fold, call, raises = weights[sit.FOLD], weights[sit.CALL], weights[sit.SMALL_RAISE :]
    if view.raise_to and sum(raises) >= max(fold, call):
        size = sit.POT_RAISE if sum(raises[1:]) > raises[0] else sit.SMALL_RAISE
        if chance * sum(view.in_hand) > 1:  # The chance is above the average of those in the hand.
            return size, "strong" if chance > 0.5 else "good"
        levels_in_hand = [levels[seat] for seat, held in enumerate(view.in_hand, 1) if held]
        if "casual" not in levels_in_hand:  # Casual cannot be bluffed.
            return size, "position"
    if not view.to_call:  # With nothing to call, CALL is a check.
        return sit.CALL, "free"
    expert_stays = call + sum(raises) >= fold
    if chance >= price:
        if expert_stays or chance > price + _LEEWAY:
            return sit.CALL, "priced"
        return sit.FOLD, "more to come"
    more_to_win = view.balances[view.turn - 1] >= 3 * view.to_call
    if expert_stays and more_to_win and chance > price - _LEEWAY:
        return sit.CALL, "can improve"
    return sit.FOLD, "too dear"


def _choice_in_last_round(
    view: DrawPokerView, chance: float, price: float
) -> tuple[int, DrawPokerReason]:
    if view.raise_to and chance >= (TO_RAISE if view.to_call else TO_BET):
        return sit.SMALL_RAISE, "value"
    if not view.to_call:
        return sit.CALL, "showdown"
    return (sit.CALL, "priced") if chance >= price else (sit.FOLD, "too dear")
