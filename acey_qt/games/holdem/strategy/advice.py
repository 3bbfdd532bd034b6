"""The coach's advice in hold'em, as figures and a reason that the window puts into words."""

from functools import cached_property
from typing import NamedTuple

from acey_qt.games.common.betting.advice import Levels
from acey_qt.games.common.betting.model.actions import Call, Fold, RaiseTo
from acey_qt.games.holdem.model.view import HoldemView
from acey_qt.games.holdem.strategy.bots import allowed, passive_move, usual_move
from acey_qt.games.holdem.strategy.estimate import Estimate
from acey_qt.games.holdem.strategy.explanation import Explanation, HoldemReason
from acey_qt.games.holdem.strategy.habits import shifted
from acey_qt.games.holdem.strategy.known_rivals import Styles, known_spot
from acey_qt.games.holdem.strategy.profiles import EXPERT
from acey_qt.games.holdem.strategy.ranges import plan_for, spot_in
from acey_qt.model.steps import Action

DEALS = 2000  # The chance then has a standard error of about one point.
# With a chance below these fractions of the price, the coach advises no call to stop bluffs, and
# no call at all.
_CLOSE, _HOPELESS = 0.8, 0.4
_MOST_IMPLIED = 0.3  # The bets that a strong draw wins later make up for this much of the price.
_FEWEST_CALLING = 0.08  # However large a raise, this share of a rival's range calls it.


class HoldemAdvice(NamedTuple):
    """The coach's estimate of the chance to win, its choice of move, and the reason."""

    chance: float  # against every rival who is still in the hand
    price: float  # A call needs this chance to break even.
    action: Action
    reason: HoldemReason


class Adviser:
    """Decides as Expert does, but knows the rivals' levels and leaves nothing to chance."""

    def __init__(
        self, view: HoldemView, levels: Levels, styles: Styles | None = None, deals: int = DEALS
    ) -> None:
        self._view, self._spot = view, known_spot(view, levels, styles or {})
        self._estimate = Estimate(self._spot, view.hand, deals)
        self.group = self._spot.groups.number_of(view.hand)
        self._against_matched = self._estimate.chance(self._spot.matched)
        # The spot's own figure is rougher, and the advice must agree with the chance shown.
        self._spot.chances[self.group] = self._spot.against_one(self._against_matched)
        self.plan = plan_for(self._spot, EXPERT)
        if self._against_matched < _CLOSE * self._spot.price:
            self.plan.defending[self.group] = 0

    @cached_property
    def advice(self) -> HoldemAdvice:
        chance = self._estimate.chance(self._spot.rivals)
        explanation = Explanation(self.plan, self._view.hand, chance, self._against_matched)
        action = usual_move(self.plan, self.group)
        if isinstance(action, RaiseTo) and self._is_rash(action, chance, explanation):
            action = passive_move(self.plan, self.group)
        if action == Call() and self._against_matched < _HOPELESS * self._spot.price:
            action = Fold()
        implied_price = self._spot.price * (1 - min(_MOST_IMPLIED, self._spot.later_bets))
        if action == Fold() and explanation.is_strong_draw and self._spot.later_bets:
            action = Call() if self._against_matched >= implied_price else Fold()
        reason = explanation.of(action, against_strangers=plan_for(spot_in(self._view), EXPERT))
        return HoldemAdvice(chance, self._spot.price, allowed(self._view, action), reason)

    @property
    def strength(self) -> float:
        """The chance against the strongest rival who has matched the bet, without the others."""
        return min(self._estimate.chance([seat]) for seat in self._spot.matched)

    def _is_rash(self, action: RaiseTo, chance: float, explanation: Explanation) -> bool:
        """Return whether this is a re-raise with nothing, or into a crowd that has better."""
        spot = self._spot
        if not spot.betting.raises or explanation.is_draw:
            return False
        return explanation.is_bluff(self.plan, action.amount) or chance * len(spot.ranges) < 1

    def value(self, action: Action) -> float:
        """Return how much more money the action is expected to make than folding."""
        if isinstance(action, RaiseTo):
            return self._value_of_raise(action.amount)
        spot = self._spot
        staying = self.plan.worths[self.group] * spot.pot_after_call - spot.to_call
        return 0 if isinstance(action, Fold) else staying

    def _value_of_raise(self, amount: int) -> float:
        """Each rival calls as often as their habits say, and the hand is then checked down."""
        spot, betting = self._spot, self._spot.betting
        folding = 1 - max(_FEWEST_CALLING, betting.raise_of(spot.seat, amount).defence())
        calling = {
            seat: 1 - shifted(folding, self.plan.folding_habit(seat)) if betting.stacks[seat] else 1
            for seat in spot.rivals
        }
        outcomes, stake = self._estimate.outcomes(calling), betting.round.stake
        won = contested = 0.0
        for callers, share in outcomes:
            stakes = {seat: min(amount, betting.total(seat)) for seat in callers}
            own = max([stake(spot.seat) + spot.to_call, *stakes.values()]) - stake(spot.seat)
            pot = betting.pot + own + sum(paid - stake(seat) for seat, paid in stakes.items())
            won += share * pot - own
            contested += share * pot * bool(callers)
        # A pot that is contested loses the same part to later bets as it would after a call.
        kept = self.plan.kept(self.group, self._against_matched) if amount < spot.depth else 1
        return (won - contested * (1 - kept) * bool(spot.later_bets)) / len(outcomes)


def advise(view: HoldemView, levels: Levels, styles: Styles | None = None) -> HoldemAdvice:
    """Return advice for the player whose turn it is, from only what that player may know."""
    return Adviser(view, levels, styles).advice
