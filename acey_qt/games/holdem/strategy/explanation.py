"""Finding the reason that decided a piece of advice."""

from collections.abc import Sequence
from typing import Literal

from acey_qt.games.common.betting.model.actions import Call, Check, Fold, RaiseTo
from acey_qt.games.holdem.model.draws import has_flush_draw, straight_ranks
from acey_qt.games.holdem.strategy.bots import usual_move
from acey_qt.games.holdem.strategy.plan import Plan
from acey_qt.games.holdem.strategy.postflop import PostflopPlan
from acey_qt.games.holdem.strategy.preflop import OpeningPlan
from acey_qt.games.holdem.strategy.starts import starts
from acey_qt.model.cards import Card
from acey_qt.model.steps import Action

HoldemReason = Literal[
    "good start",
    "position",
    "late seat",
    "only called",
    "short stack",
    "early seat",
    "weak start",
    "cheap flop",
    "free flop",
    "value",
    "good",
    "draw",
    "keep betting",
    "bluff",
    "trap",
    "wait",
    "free card",
    "showdown",
    "give up",
    "priced",
    "priced draw",
    "can improve",
    "others may fold",
    "defend",
    "unbeaten",
    "nearly free",
    "too dear",
    "dear draw",
    "out of position",
    "more to come",
    "others to move",
    "too close",
    "often raises",
    "seldom raises",
    "often folds",
    "seldom folds",
    "calls light",
]

_GOOD_START = 0.12  # This share of the starting hands is worth a raise from any seat.
_FEW_RIVALS = 3
_BUTTON_START = 0.42  # This share is worth a raise from the button.
_VERY_LIKELY = 0.7  # With this chance, a hand is said to be very likely ahead.
_WEAK = 0.6  # A hand is weak with less than this fraction of an equal share of the pot.


class Explanation:
    """Names what decided the move of one hand in a plan. Each reason is true of its figures."""

    def __init__(
        self, plan: Plan, hand: Sequence[Card], chance: float, against_matched: float
    ) -> None:
        """`chance` is the one that the coach shows, which counts the rivals who may yet fold."""
        self._plan, self._spot = plan, plan.spot
        self._group = plan.spot.groups.number_of(hand)
        self._chance, self._against_matched = chance, against_matched
        board = plan.spot.board
        can_draw = bool(board and plan.spot.cards_to_come and plan.is_draw(self._group))
        to_flush = can_draw and has_flush_draw(hand, board)
        to_straight = len(straight_ranks(hand, board)) if can_draw else 0
        self.is_draw = to_flush or to_straight > 0
        self.is_strong_draw = to_flush or to_straight > 1

    def of(self, action: Action, against_strangers: Plan) -> HoldemReason:
        """`against_strangers` is the plan for the same decision if nobody had any habits."""
        return self._deciding_habit(action, against_strangers) or self._without_habits(action)

    def _without_habits(self, action: Action) -> HoldemReason:
        if isinstance(self._plan, OpeningPlan) and self._spot.raise_to:
            return self._opening_reason(self._plan, action)
        match action:
            case RaiseTo(amount):
                return self._raising_reason(amount)
            case Check():
                return self._checking_reason()
            case Call():
                return self._calling_reason()
        return self._folding_reason()

    def _deciding_habit(self, action: Action, against_strangers: Plan) -> HoldemReason | None:
        plan, raises = self._plan, self._spot.betting.raises
        otherwise = usual_move(against_strangers, self._group)
        raising = plan.raising_habit(raises[-1].seat) if raises else 0
        if isinstance(otherwise, Fold) != isinstance(action, Fold) and raising:
            if isinstance(action, Fold):
                return "seldom raises" if raising < 0 else None
            return "often raises" if raising > 0 else None
        folding = plan.least_folding
        if isinstance(action, RaiseTo) and not isinstance(otherwise, RaiseTo):
            if self.is_bluff(plan, action.amount):
                return "often folds" if folding > 0 else None
            if raising > 0:
                return "often raises"
            is_thin = self._against_matched < _VERY_LIKELY and not self.is_draw
            return "calls light" if folding < 0 and self._spot.board and is_thin else None
        if isinstance(otherwise, RaiseTo) and not isinstance(action, RaiseTo):
            is_futile = folding < 0 and self.is_bluff(against_strangers, otherwise.amount)
            return "seldom folds" if is_futile and isinstance(action, Check) else None
        return None

    def is_bluff(self, plan: Plan, amount: int) -> bool:
        value, bluffs = plan.raising(amount)
        return bluffs[self._group] > value[self._group]

    def _opening_reason(self, plan: OpeningPlan, action: Action) -> HoldemReason:
        if isinstance(action, RaiseTo):
            if action.amount >= self._spot.depth:
                return "short stack"
            if starts().best(_GOOD_START)[self._group]:
                return "good start"
            if len(self._spot.rivals) > _FEW_RIVALS and not plan.limpers:
                return "position"
            return "only called" if plan.limpers else "late seat"
        if isinstance(action, Fold):
            is_early = len(self._spot.rivals) > 2 and not (plan.limpers or plan.is_short)
            plays_later = is_early and starts().best(_BUTTON_START)[self._group] == 1
            return "early seat" if plays_later else "weak start"
        return "cheap flop" if self._spot.to_call else "free flop"

    def _raising_reason(self, amount: int) -> HoldemReason:
        spot = self._spot
        if self.is_draw:
            return "draw"
        if not self.is_bluff(self._plan, amount):
            return "value" if self._chance >= _VERY_LIKELY else "good"
        is_flop = spot.cards_to_come == 2
        keeps_betting = is_flop and spot.betting.last_raiser == spot.seat and not spot.to_call
        return "keep betting" if keeps_betting else "bluff"

    def _checking_reason(self) -> HoldemReason:
        if isinstance(self._plan, PostflopPlan) and self._plan.last_raiser_is_to_move:
            return "trap" if self._chance >= _VERY_LIKELY else "wait"
        if self.is_draw:
            return "free card"
        return "give up" if self._chance * (len(self._spot.rivals) + 1) < _WEAK else "showdown"

    def _calling_reason(self) -> HoldemReason:
        price = self._spot.price
        if self._plan.unbeaten[self._group]:
            return "unbeaten"
        if self._chance >= price:
            return "priced draw" if self.is_draw else "priced"
        if self._against_matched >= price:
            return "others may fold"
        if self.is_strong_draw and self._spot.later_bets:
            return "can improve"
        return "nearly free" if price <= self._plan.nearly_free else "defend"

    def _folding_reason(self) -> HoldemReason:
        spot = self._spot
        if self._chance < spot.price:
            return "dear draw" if self.is_draw else "too dear"
        if spot.later_bets:
            return "more to come" if spot.has_position else "out of position"
        return "others to move" if spot.behind else "too close"
