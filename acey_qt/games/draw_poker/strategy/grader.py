"""Grading each poker decision by the coach's estimate, on what its player could know."""

from acey_qt.games.common.actions import Keep, Swap
from acey_qt.games.common.betting.grader import BettingGrader
from acey_qt.games.common.betting.model.actions import Fold, RaiseTo
from acey_qt.games.common.five_card.holds import choice_for
from acey_qt.games.common.five_card.swaps import swap_habit
from acey_qt.games.common.review.grades import GradedMove, grade_for
from acey_qt.games.draw_poker.model.rules import PokerRules
from acey_qt.games.draw_poker.model.view import DrawPokerView
from acey_qt.games.draw_poker.strategy import situation as sit
from acey_qt.games.draw_poker.strategy.advice import (
    TO_BET,
    TO_RAISE,
    DrawPokerAdvice,
    advise,
    bets_follow,
)
from acey_qt.games.draw_poker.strategy.bots import weights_for
from acey_qt.model.steps import Action

# These are the most that a best move, a fine move and a mistake may lose, as fractions of the pot.
# The estimate cannot tell two choices apart if they differ by less than the middle limit.
_BETTING_LIMITS = (0.0, 0.05, 0.2)
_DRAW_LIMITS = (0.002, 0.02, 0.1)
_LEAST_BLUNDER = 2  # A blunder must cost this many big blinds.
_CALL_CHANCE = 0.5  # A bet is assumed to be called this often.
_DELIBERATE_SHARE = 0.15  # A move that Expert makes this often is a deliberate bluff or trap.


class DrawPokerGrader(BettingGrader[PokerRules, DrawPokerView]):
    """Grades bets and draws by the fraction of the pot that they give up."""

    def is_decision(self, view: DrawPokerView, action: Action) -> bool:
        return isinstance(action, Swap | Keep) or super().is_decision(view, action)

    def grade(self, view: DrawPokerView, action: Action) -> GradedMove[DrawPokerView]:
        advice = advise(self.rules, view, self.setup.levels)
        pot = view.to_win + view.to_call
        if advice.holds:  # This is the draw. `holds` has every choice of cards to keep, best first.
            played = choice_for(advice.holds, action.places if isinstance(action, Swap) else ())
            chance = played.share
            loss = advice.chance - chance
            grade = grade_for(loss, _DRAW_LIMITS)
            habit = swap_habit(view.hand, played.swap, advice.holds[0].swap)
        else:
            chance = advice.chance
            loss = _betting_cost(view, action, advice) / max(1, pot)
            if self._is_in_experts_mix(view, action):
                loss = min(loss, _BETTING_LIMITS[1])
            grade = grade_for(loss, _BETTING_LIMITS)
            if grade == "best" and action != advice.action:
                grade = "fine"
            habit = _betting_habit(view, action, advice)
        if grade == "blunder" and loss * pot < _LEAST_BLUNDER * view.big_blind:
            grade = "mistake"
        return GradedMove(view, action, advice.action, grade, loss * pot, habit, chance=chance)

    def _is_in_experts_mix(self, view: DrawPokerView, action: Action) -> bool:
        """Return whether the computer level Expert would often make this kind of move here."""
        weights = weights_for(self.rules, view, "expert")
        if isinstance(action, RaiseTo):
            levels = [self.setup.levels[seat] for seat, held in enumerate(view.in_hand, 1) if held]
            if "casual" in levels or action.amount > view.sized(2):  # Casual cannot be bluffed.
                return False
            weight = sum(weights[sit.SMALL_RAISE :])
        else:
            weight = weights[sit.FOLD if isinstance(action, Fold) else sit.CALL]
        faces_the_last_bet = view.to_call and not (bets_follow(view) or isinstance(action, RaiseTo))
        return not faces_the_last_bet and weight >= _DELIBERATE_SHARE * sum(weights)


def _betting_cost(view: DrawPokerView, action: Action, advice: DrawPokerAdvice) -> float:
    return max(
        0, _expected_value(view, advice.action, advice) - _expected_value(view, action, advice)
    )


def _expected_value(view: DrawPokerView, action: Action, advice: DrawPokerAdvice) -> float:
    """Return how much more money the action is expected to make than folding."""
    if isinstance(action, Fold):
        return 0
    staying = advice.chance * (view.to_win + view.to_call) - view.to_call
    if not isinstance(action, RaiseTo):
        return staying
    assert view.turn
    # A raise gains only if the chance to win is above `needed`.
    if bets_follow(view):
        needed = 1 / sum(view.in_hand)
    elif view.to_call:
        needed = TO_RAISE
    else:
        needed = TO_BET
    # This is the highest stake that any rival can match.
    matchable = max(
        stake + balance
        for seat, (stake, balance) in enumerate(zip(view.stakes, view.balances, strict=True), 1)
        if seat != view.turn and view.in_hand[seat - 1]
    )
    raised = min(action.amount, matchable) - view.stakes[view.turn - 1] - view.to_call
    ordinary = min(raised, max(view.to_win + view.to_call, view.big_blind * 2))
    # Only strong hands call a very large raise, so the part above `ordinary` can only lose money.
    return staying + _CALL_CHANCE * (
        ordinary * _edge(advice.chance, needed)
        + (raised - ordinary) * min(0, _edge(advice.chance, TO_RAISE))
    )


def _edge(chance: float, needed: float) -> float:
    """Return how far the chance is above what is needed, scaled to run from -1 to 1."""
    return (chance - needed) / (1 - needed if chance > needed else needed)


def _betting_habit(view: DrawPokerView, action: Action, advice: DrawPokerAdvice) -> str:
    """Return the kind of mistake that this move counts as, if it is graded as one."""
    if isinstance(action, Fold):
        return "folds"
    if not isinstance(action, RaiseTo):
        return "calls" if isinstance(advice.action, Fold) else "passive"
    if isinstance(advice.action, RaiseTo):
        return "oversized" if action.amount > advice.action.amount else "passive"
    return "bluffs"
