"""Grading each decision of hold'em by the coach's estimate, on what its player could know."""

from acey_qt.games.common.betting.advice import bets_follow
from acey_qt.games.common.betting.grader import MONSTER, BettingGrader
from acey_qt.games.common.betting.model.actions import Call, Check, Fold, RaiseTo
from acey_qt.games.common.review.grades import GradedMove
from acey_qt.games.holdem.model.rules import HoldemRules
from acey_qt.games.holdem.model.view import HoldemView
from acey_qt.games.holdem.strategy.advice import DEALS, Adviser
from acey_qt.games.holdem.strategy.bots import mix_of
from acey_qt.model.steps import Action

# A person's grade must agree with the coach. A rougher estimate for the others saves most time.
_DEALS_FOR_COMPUTERS = 200
_MADE_UP_LATER = 0.5  # A later bet makes up for this much of one that was missed.
_SIMILAR = 1.5  # The estimate cannot tell apart raises whose amounts are within this factor.


class HoldemGrader(BettingGrader[HoldemRules, HoldemView]):
    def grade(self, view: HoldemView, action: Action) -> GradedMove[HoldemView]:
        deals = DEALS if view.turn in self.setup.people else _DEALS_FOR_COMPUTERS
        adviser = Adviser(view, self.setup.levels, self.setup.styles, deals)
        advice, value = adviser.advice, adviser.value
        cost = 0 if action == advice.action else value(advice.action) - value(action)
        if _are_similar_raises(action, advice.action):
            cost = 0
        missed_a_bet = isinstance(advice.action, RaiseTo) and isinstance(action, Call | Check)
        if missed_a_bet and bets_follow(view):
            cost *= 1 - _MADE_UP_LATER
        mix = mix_of(adviser.plan, adviser.group)
        experts_share = sum(often for move, often in mix.items() if type(move) is type(action))
        strength = 0.0 if action == advice.action else adviser.strength
        if isinstance(action, Fold) and adviser.plan.unbeaten[adviser.group]:
            strength = max(strength, MONSTER)  # The best hand so far may only be able to tie.
        return self.grade_bet(view, action, advice, cost, experts_share, strength)


def _are_similar_raises(one: Action, other: Action) -> bool:
    if not (isinstance(one, RaiseTo) and isinstance(other, RaiseTo)):
        return False
    return max(one.amount, other.amount) <= _SIMILAR * min(one.amount, other.amount)
