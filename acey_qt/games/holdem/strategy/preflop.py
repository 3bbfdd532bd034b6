"""The plans before the flop: for a pot that nobody has raised, and against a raise."""

from functools import cached_property
from math import log2, sqrt

from acey_qt.games.common.betting.model.counting import is_huge
from acey_qt.games.holdem.strategy.groups import ByGroup, weighted_sum
from acey_qt.games.holdem.strategy.habits import shifted
from acey_qt.games.holdem.strategy.plan import Plan, Raising
from acey_qt.games.holdem.strategy.starts import DEEPEST_ALL_IN, starts

_BLINDS = 1.5  # The two blinds add up to this many big blinds.
_SHORT_STACK = 12  # With at most this many big blinds, the first raise is all in.
_COMMITTED = 0.38  # A raise of this much of the stack becomes all in.

# This share of hands opens on the button against one rival. It falls by a power of the rivals.
_OPENS, _CROWD_POWER = 0.82, 0.9
_SMALL_BLIND_OPENS = 0.4  # It must play the rest of the hand out of position.
_USUAL_SIZE, _SIZE_POWER = 1.5, 0.55  # A larger raise is made with fewer hands, by this power.
_CHEAP_LIMPS = 1.5  # A pot that is cheap to join is played with this many times the opening hands.

# Sizes are fractions of the pot after a call.
_OPEN_SIZES, _SIZES_AFTER_LIMP = (0.6, 0.8), (1.0, 1.25)
_RERAISE_SIZES, _SIZES_OUT_OF_POSITION, _LATER_SIZES = (0.8, 1.0), (1.05, 1.3), (0.5, 0.65)

# Two unrelated cards keep this part of their chance, and more in position.
_KEPT, _POSITION_WORTH = 0.64, 0.1
_WEAK = 0.41  # A hand with more chance than this keeps more of it.
_FULL_MARGIN, _NO_MARGIN = 0.3, 0.55  # These are prices.
_HALF_A_BLIND = 0.25  # This is the small blind's price when nobody has called.
# A re-raise needs this chance against the raiser, and more for each doubling of its size. All in
# needs less, as the hand cannot be made to fold.
_TO_RERAISE, _TO_GO_ALL_IN, _PER_DOUBLING = 0.575, 0.49, 0.03
_PER_OTHER_RIVAL = 0.006
_BLUFFS, _BLUFFING_PART = 0.5, 0.4  # for each value raise; of each group that bluffs


class _PreflopPlan(Plan):
    nearly_free = 0.12
    fuller_table_defence = 0.55

    def needed(self, group: int) -> float:
        # Nobody takes an all-in lightly, so the margin fades as the price nears one half.
        price = self.spot.price
        fading = min(1, (_NO_MARGIN - price) / (_NO_MARGIN - _FULL_MARGIN))
        return price * (1 + (self.profile.preflop_margin - 1) * fading)

    def kept(self, group: int, chance: float) -> float:
        spot = self.spot
        kept = _KEPT + starts().playability[group] + _POSITION_WORTH * spot.has_position
        weakness = min(1, (1 - chance) / (1 - _WEAK))
        return 1 - (1 - kept) * self.profile.caution * spot.later_bets * weakness

    def raising_habit(self, seat: int, amount: int | None = None) -> float:
        betting, habits = self.spot.betting, self.spot.habits[seat]
        earlier = self.raises_before(amount)
        if is_huge(amount or betting.round.bet, 0, betting.deal.big_blind) and earlier < 2:
            return max(0, habits.huge_raises)
        return habits.reraises if earlier else habits.opens

    def folding_habit(self, seat: int) -> float:
        return self.spot.habits[seat].folds_to_raises

    @cached_property
    def unbeaten(self) -> list[bool]:
        best = max(starts().scores)
        return [score == best for score in starts().scores]


class OpeningPlan(_PreflopPlan):
    """Plays a pot that nobody has raised, by the order of the starting hands."""

    @cached_property
    def limpers(self) -> int:
        return sum(seat in self.spot.betting.round.moved_at for seat in self.spot.rivals)

    @cached_property
    def _blinds_worth(self) -> float:
        """How many times the blinds the pot began with. Antes make it more worth taking."""
        deal = self.spot.betting.deal
        antes = sum(min(deal.ante, money) for money in deal.began_with)
        return 1 + antes / (_BLINDS * deal.big_blind)

    @cached_property
    def stack(self) -> float:
        """The stack in big blinds, counted as smaller where there are antes."""
        return self.spot.depth / self.spot.betting.deal.big_blind / self._blinds_worth

    @property
    def is_short(self) -> bool:
        spot = self.spot
        return self.stack <= _SHORT_STACK and bool(spot.raise_to and spot.raise_to[1] >= spot.depth)

    @cached_property
    def usual_share(self) -> float:
        """The share of hands that a balanced player raises with."""
        spot = self.spot
        share = _OPENS / float((len(spot.rivals) + self.limpers) ** _CROWD_POWER)
        if len(spot.rivals) == 1 and not spot.has_position:
            share = min(share, _SMALL_BLIND_OPENS)
        return min(0.9, share * sqrt(self._blinds_worth))

    def amounts(self) -> list[int]:
        if self.is_short:
            return [self.spot.amount_for(0, committed=0)]
        sizes = _SIZES_AFTER_LIMP if self.limpers else _OPEN_SIZES
        return [self.spot.amount_for(size, committed=0.6) for size in sizes]

    def raising(self, amount: int) -> Raising:
        spot = self.spot
        if amount >= spot.depth and self.stack <= DEEPEST_ALL_IN:
            chart = starts().all_ins(len(spot.rivals) + self.limpers, self.stack)
            share = weighted_sum(chart, starts().dealt) * sqrt(self.profile.opens)
            value = chart if self.profile.opens == 1 else starts().best(share)
        else:
            size_factor = (_USUAL_SIZE / max(_USUAL_SIZE, spot.size_of(amount))) ** _SIZE_POWER
            share = self.usual_share * self.profile.opens * size_factor
            value = starts().best(share)
        # More hands steal the blinds when every rival folds too often.
        folding = max(0, min(map(self.folding_habit, spot.rivals)))
        stealing = starts().best(shifted(share, min(1, 2 * folding))) if folding else value
        return Raising(value, [max(0, a - b) for a, b in zip(stealing, value, strict=True)])

    @cached_property
    def stays(self) -> ByGroup:
        spot, profile = self.spot, self.profile
        if spot.price <= self.nearly_free or not spot.raise_to:
            return super().stays
        is_cheap = self.limpers or (
            spot.to_call < spot.betting.deal.big_blind and not spot.has_position
        )
        share = _CHEAP_LIMPS * self.usual_share * sqrt(profile.opens) if is_cheap else 0
        share *= max(1, _HALF_A_BLIND / spot.price) * (not self.is_short)
        limps = profile.limps * (_CHEAP_LIMPS if spot.price <= _HALF_A_BLIND else 1)
        return starts().best(max(share, limps))


class RaisedPlan(_PreflopPlan):
    """Answers a raise, by each hand's chance against the raiser's range."""

    def amounts(self) -> list[int]:
        spot = self.spot
        sizes = _RERAISE_SIZES if spot.has_position else _SIZES_OUT_OF_POSITION
        if len(spot.betting.raises) > 1:
            sizes = _LATER_SIZES
        return [spot.amount_for(size, _COMMITTED) for size in sizes]

    def raising(self, amount: int) -> Raising:
        spot, profile = self.spot, self.profile
        is_all_in = amount >= spot.depth
        needed = _TO_GO_ALL_IN if is_all_in else _TO_RERAISE
        needed += _PER_DOUBLING * log2(max(1, spot.size_of(amount)))
        needed += _PER_OTHER_RIVAL * (spot.behind + 3 * (len(spot.matched) - 1))
        needed += (1 - profile.value_bets) / 4 + (1 - profile.reading) / 12
        often = 1 if is_all_in else 1 - profile.traps / 2
        value = [often * (chance >= needed) for chance in self.chances]
        folding = self.least_folding
        if is_all_in or not spot.can_bluff or spot.betting.deal.limit == "limit":
            return Raising(value, [0.0] * len(value))
        wanted = _BLUFFS * profile.bluffs * max(0, 1 + 3 * folding) * weighted_sum(value, spot.own)
        # The best suited hands that are not raised for value can still flop well.
        able = [
            _BLUFFING_PART * (not raises and first.suit == second.suit)
            for raises, (first, second) in zip(value, starts().examples, strict=True)
        ]
        return Raising(value, self.best_bluffs(starts().scores, able, wanted))
