"""The plan from the flop on: bet the strong hands, and bluffs in proportion to them."""

from functools import cached_property

from acey_qt.games.holdem.strategy.boards import groups_on
from acey_qt.games.holdem.strategy.groups import ByGroup, best_part, weighted_sum
from acey_qt.games.holdem.strategy.habits import shifted
from acey_qt.games.holdem.strategy.plan import Plan, Raising

# The keys are the cards to come. Sizes are fractions of the pot after a call.
_BET_SIZES = {2: (0.33, 0.5, 0.75), 1: (0.5, 0.7, 0.9), 0: (0.5, 0.75, 1.0)}
_RAISE_SIZES = (0.6, 0.9)
_COMMITTED = 0.7  # A bet of this much of the stack becomes all in.
# A hand bets for value if it is in this top part of the hands that would call. Early bets are
# thinner, because they also make draws pay.
_VALUE_PART = {2: 0.55, 1: 0.48, 0: 0.43}
# On the river, a balanced player's bluffs are to the value bets as the bet is to the pot with it.
# Earlier there are this many times more, because a bluff can still improve or give up.
_MORE_BLUFFS = {2: 2.0, 1: 1.4, 0: 0.85}
_BLUFFING_PART = 0.7  # A group bluffs at most this often, so that a check may be a draw too.
_AHEAD = 0.52  # Against one rival, a value bet needs this chance.
_MORE_THAN_ITS_SHARE = 1.3  # Against several rivals, a value bet needs this times an equal share.
_TOO_GOOD_TO_BLUFF = 0.45  # A hand with this chance as it stands would rather see a showdown.
_SHOWDOWN_VALUE = 1.1  # Above 1, so that of two hands that cannot improve, the weaker one bluffs.
_NO_BLUFFS = -0.4  # A rival whose habit of folding is this low is never bluffed.
_BETS_INTO_RAISER = 0.15  # This part of the bets is made before the last raiser has moved.
_SELDOM = -0.3  # Nobody waits for a bet from a player whose habit of betting is below this.
_DRAW = 0.13  # A hand is a draw if the cards to come add this much to its chance.
# A hand that is not a draw gives up this part of its chance, times its chance to lose.
_DISCOUNT = {2: 0.5, 1: 0.4, 0: 0}
_IN_POSITION = 0.7  # A player who moves last gives up only this much of that.
# For each card to come, a bluff that is called wins this often. All in, it sees every card.
_BLUFF_WINS, _ALL_IN_BLUFF_WINS = 0.02, 0.08
# With more than two at the table, both bets and checks are more often honest. So a call needs more
# worth, and there are more bluffs after a check and fewer after a bet, by these factors.
_WARINESS, _MORE_BETS, _FEWER_RAISES = 1.35, 1.2, 0.5
_ALWAYS_CALLS = 0.56  # No level folds a hand of this worth.
_RIVER_DOUBT = 0.2  # People bluff less than a balanced player, so a close call is not worth it.


class PostflopPlan(Plan):
    nearly_free = 0.04
    fuller_table_defence = 0.9

    def needed(self, group: int) -> float:
        spot, margin = self.spot, self.profile.margin
        if self.is_draw(group):
            return spot.price * min(1, margin)
        return min(_ALWAYS_CALLS, spot.price * margin * (1 if spot.is_heads_up else _WARINESS))

    @cached_property
    def chances_now(self) -> ByGroup:
        """Each group's chance if no more cards were dealt."""
        return groups_on(self.spot.board).chances_now(self.spot.rival)

    def is_draw(self, group: int) -> bool:
        return self.spot.chances[group] - self.chances_now[group] >= _DRAW

    @cached_property
    def unbeaten(self) -> list[bool]:
        values = groups_on(self.spot.board).values
        best = max(values)
        return [value == best for value in values]

    @property
    def chance_of_a_bluff(self) -> float:
        spot = self.spot
        return (_BLUFF_WINS if spot.later_bets else _ALL_IN_BLUFF_WINS) * spot.cards_to_come

    @cached_property
    def _discount(self) -> float:
        spot = self.spot
        discount = _DISCOUNT[spot.cards_to_come] * self.profile.caution * spot.later_bets
        return discount * (_IN_POSITION if spot.has_position else 1)

    def kept(self, group: int, chance: float) -> float:
        if self._discount and self.is_draw(group):  # A draw wins more when it comes in.
            return 1 - self._discount * (1 - chance) / 4
        return 1 - max(self._discount, _RIVER_DOUBT * self.profile.caution) * (1 - chance)

    def raising_habit(self, seat: int, amount: int | None = None) -> float:
        habits = self.spot.habits[seat]
        return habits.raises if self.raises_before(amount) else habits.bets

    def folding_habit(self, seat: int) -> float:
        return self.spot.habits[seat].folds_to_bets

    @cached_property
    def last_raiser_is_to_move(self) -> bool:
        """Whether the last round's raiser may bet next, so that it is usual to check to them."""
        betting = self.spot.betting
        return bool(
            not betting.raises
            and betting.last_raiser in self.spot.rivals
            and betting.last_raiser not in betting.round.moved_at
            and betting.stacks[betting.last_raiser]
            and self.spot.habits[betting.last_raiser].bets > _SELDOM
        )

    @cached_property
    def can_trap(self) -> bool:
        """Whether a rival can still put money in after a check or a call."""
        spot = self.spot
        waiting = set(spot.rivals).difference(spot.betting.round.moved_at)
        return bool(spot.later_bets or (waiting and not spot.to_call))

    def amounts(self) -> list[int]:
        spot = self.spot
        sizes = _RAISE_SIZES if spot.to_call else _BET_SIZES[spot.cards_to_come]
        return [spot.amount_for(size * self.profile.sizes, _COMMITTED) for size in sizes]

    def raising(self, amount: int) -> Raising:
        spot, profile = self.spot, self.profile
        folding = self.least_folding
        calling = 1 - shifted(1 - spot.betting.raise_of(spot.seat, amount).defence(), folding)
        part = _VALUE_PART[spot.cards_to_come] * profile.value_bets * calling
        strong = best_part(self.chances, spot.rival, part)
        usually = (
            _BETS_INTO_RAISER
            if self.last_raiser_is_to_move and not profile.bets_its_strength
            else 1
        )
        often = usually * (1 - profile.traps * self.can_trap)
        least, players = _AHEAD, len(spot.matched) + 1
        if players > 2:
            least = spot.against_one(_MORE_THAN_ITS_SHARE / players)
        value = [
            often * (part if chance > least else 0)
            for part, chance in zip(strong, self.chances, strict=True)
        ]
        wanted = self._bluffs_for_each_value_bet(amount, folding) * weighted_sum(value, spot.own)
        # A player who folds too often is worth bluffing whatever else the range holds.
        wanted += max(0, folding) * usually * profile.bluffs * spot.can_bluff * (not spot.to_call)
        able = [
            _BLUFFING_PART * usually * (1 - part) * (now < _TOO_GOOD_TO_BLUFF)
            for part, now in zip(strong, self.chances_now, strict=True)
        ]
        return Raising(value, self.best_bluffs(self._bluff_scores, able, wanted))

    def _bluffs_for_each_value_bet(self, amount: int, folding: float) -> float:
        spot = self.spot
        size = spot.size_of(amount)
        more = _MORE_BLUFFS[spot.cards_to_come if amount < spot.depth else 0]
        if not spot.is_heads_up:
            more *= _FEWER_RAISES if spot.to_call else _MORE_BETS
        against_habit = max(0, 1 - min(0, folding) / _NO_BLUFFS)
        balanced = more * size / (1 + size) / len(spot.matched)
        return balanced * self.profile.bluffs * against_habit * spot.can_bluff

    @cached_property
    def _bluff_scores(self) -> ByGroup:
        """The best bluffs can improve, and would lose a showdown as they are."""
        pairs = zip(self.spot.chances, self.chances_now, strict=True)
        return [chance - _SHOWDOWN_VALUE * now for chance, now in pairs]
