"""Grading each poker decision by the coach's estimate, on what its player could know."""

from msgspec import structs

from acey_qt.games.common.actions import Keep, Swap
from acey_qt.games.common.betting.advice import bets_follow, raised_by
from acey_qt.games.common.betting.grader import (
    DELIBERATE_SHARE,
    LEAST_FOR_A_MONSTER,
    MONSTER,
    MOST_IF_CLOSE,
    BettingGrader,
    later_winnings,
)
from acey_qt.games.common.betting.model.actions import Fold, RaiseTo
from acey_qt.games.common.five_card.holds import choice_for
from acey_qt.games.common.five_card.swaps import swap_habit
from acey_qt.games.common.review.grades import GradedMove
from acey_qt.games.draw_poker.model.rules import PokerRules
from acey_qt.games.draw_poker.model.view import DrawPokerView
from acey_qt.games.draw_poker.strategy import situation as sit
from acey_qt.games.draw_poker.strategy.adapting import never_folding
from acey_qt.games.draw_poker.strategy.advice import (
    TO_BET,
    TO_RAISE,
    DrawPokerAdvice,
    advise,
)
from acey_qt.games.draw_poker.strategy.classes import places_to_swap
from acey_qt.games.draw_poker.strategy.policies import weights_for
from acey_qt.model.steps import Action

_AS_GOOD = 0.002  # A draw that gives up no more of a chance than this is as good as the best.
_RUINED = 0.15  # A draw that gives up this much of a chance throws the hand away.
_CALL_CHANCE = 0.5  # A bet is assumed to be called this often.


class DrawPokerGrader(BettingGrader[PokerRules, DrawPokerView]):
    """Grades bets and draws by the money that they give up."""

    def is_decision(self, view: DrawPokerView, action: Action) -> bool:
        return isinstance(action, Swap | Keep) or super().is_decision(view, action)

    def grade(self, view: DrawPokerView, action: Action) -> GradedMove[DrawPokerView]:
        advice = advise(self.rules, view, self.setup.levels)
        strength = _against_one(advice.chance, sum(view.in_hand))
        if not advice.holds:
            best, played = (_expected_value(view, each, advice) for each in (advice.action, action))
            weights = weights_for(self.rules, view, "expert")
            if isinstance(action, RaiseTo):
                # Expert does not bluff a rival who never folds.
                can_bluff = not never_folding(view)
                weight = sum(weights[sit.SMALL_RAISE :]) if can_bluff else 0
            else:
                weight = weights[sit.FOLD if isinstance(action, Fold) else sit.CALL]
            share = weight / sum(weights)
            return self.grade_bet(view, action, advice, best - played, share, strength)
        # This is the draw. `holds` has every choice of cards to keep, best first.
        hold = choice_for(advice.holds, action.places if isinstance(action, Swap) else ())
        loss = advice.chance - hold.share
        left = _against_one(hold.share, sum(view.in_hand))
        later = later_winnings(view, strength) - later_winnings(view, left)
        cost = loss * view.to_win + later if loss > _AS_GOOD else 0
        if strength >= MONSTER and loss >= _RUINED:
            cost = max(cost, LEAST_FOR_A_MONSTER * view.big_blind)
        elif cost and self._is_disguise(view, hold.swap):
            cost = min(cost, MOST_IF_CLOSE * view.big_blind)
        habit = swap_habit(view.hand, hold.swap, advice.holds[0].swap)
        return structs.replace(self.graded(view, action, advice, cost, habit), chance=hold.share)

    def _is_disguise(self, view: DrawPokerView, swap: tuple[int, ...]) -> bool:
        """Return whether Expert often makes this draw, to hide what it holds."""
        weights = weights_for(self.rules, view, "expert")
        is_often = sum(weights[len(swap) : len(swap) + 1]) >= DELIBERATE_SHARE * sum(weights)
        return is_often and swap == places_to_swap(view.hand, len(swap)) and not never_folding(view)


def _against_one(chance: float, players: int) -> float:
    """Return a rough chance against one rival: an average hand has 0.5, and a sure one 1."""
    return (1 + _edge(chance, 1 / players)) / 2


def _expected_value(view: DrawPokerView, action: Action, advice: DrawPokerAdvice) -> float:
    """Return how much more money the action is expected to make than folding."""
    if isinstance(action, Fold):
        return 0
    staying = advice.chance * (view.to_win + view.to_call) - view.to_call
    if not isinstance(action, RaiseTo):
        return staying
    # A raise gains only if the chance to win is above `needed`.
    if bets_follow(view):
        needed = 1 / sum(view.in_hand)
    elif view.to_call:
        needed = TO_RAISE
    else:
        needed = TO_BET
    raised = raised_by(view, action.amount)
    ordinary = min(raised, max(view.to_win + view.to_call, view.big_blind * 2))
    # Only strong hands call a very large raise, so the part above `ordinary` can only lose money.
    return staying + _CALL_CHANCE * (
        ordinary * _edge(advice.chance, needed)
        + (raised - ordinary) * min(0, _edge(advice.chance, TO_RAISE))
    )


def _edge(chance: float, needed: float) -> float:
    """Return how far the chance is above what is needed, scaled to run from -1 to 1."""
    return (chance - needed) / (1 - needed if chance > needed else needed)
