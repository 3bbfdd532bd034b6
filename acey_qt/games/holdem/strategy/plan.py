"""What a computer player does in one spot with every hand that it could hold."""

from functools import cached_property
from operator import add, mul
from typing import NamedTuple

from acey_qt.games.holdem.strategy.groups import ByGroup, best_part
from acey_qt.games.holdem.strategy.profiles import Profile
from acey_qt.games.holdem.strategy.spot import Spot

# Each rival who may yet call or raise takes this part of a chance, times the chance to lose.
_PER_RIVAL_BEHIND = 0.07
_HOPELESS = 0.3  # No hand defends with a chance of less than this fraction of the price.
_VERY_STRONG = 0.85  # A player who bets its strength bets more with this chance against any hand.
_BELIEF_BY_COST = 1.5  # A beginner believes a bet fully when it costs two fifths of the stack.


class Raising(NamedTuple):
    """How often each group raises by one amount, once that amount has been chosen."""

    value: ByGroup
    bluffs: ByGroup

    @property
    def either(self) -> ByGroup:
        return list(map(add, self.value, self.bluffs))


class Plan:
    """The mix of fold, call and raise for each group. A subclass plays one kind of street.

    A size of raise is chosen first, whatever the cards, and the cards then decide whether to raise.
    """

    nearly_free: float  # At this price nobody folds.
    # With more than two at the table, bets are more often honest and this much defence is enough.
    fuller_table_defence: float

    def __init__(self, spot: Spot, profile: Profile) -> None:
        self.spot, self.profile = spot, profile

    def amounts(self) -> list[int]:
        """Return the stakes to raise to, each as likely as another, smallest first."""
        raise NotImplementedError

    def raising(self, amount: int) -> Raising:
        raise NotImplementedError

    def kept(self, group: int, chance: float) -> float:
        """Return the part of its chance that a hand keeps, as later bets may make it fold.

        Poker players call this equity realisation.
        """
        raise NotImplementedError

    def needed(self, group: int) -> float:
        """Return the worth that a hand needs to call."""
        raise NotImplementedError

    def is_draw(self, group: int) -> bool:
        """Return whether much of the group's chance lies in the cards to come."""
        return False

    def raising_habit(self, seat: int, amount: int | None = None) -> float:
        """Return the seat's habit of making the latest raise or, given `amount`, one to that."""
        raise NotImplementedError

    def raises_before(self, amount: int | None) -> int:
        """Count this round's raises before a new one to `amount` or, given None, the latest."""
        made = len(self.spot.betting.raises)
        return made if amount else made - 1

    def folding_habit(self, seat: int) -> float:
        raise NotImplementedError

    @property
    def least_folding(self) -> float:
        """The lowest habit of folding among the rivals who have matched the bet."""
        return min(map(self.folding_habit, self.spot.matched))

    def best_bluffs(self, scores: ByGroup, able: ByGroup, wanted: float) -> ByGroup:
        """Return how often each group bluffs: at most `able`, and `wanted` of the range in all."""
        chosen = best_part(scores, list(map(mul, able, self.spot.own)), wanted)
        return list(map(mul, able, chosen))

    @cached_property
    def chances(self) -> ByGroup:
        """Each group's chance against one rival, as this player believes it."""
        spot = self.spot
        belief = self.profile.reading + _BELIEF_BY_COST * spot.to_call / max(1, spot.depth)
        if belief >= 1:
            return spot.chances
        pairs = zip(spot.chances, spot.groups.plain_chances, strict=True)
        return [belief * read + (1 - belief) * plain for read, plain in pairs]

    def usable(self, group: int, chance: float) -> float:
        """Return what a chance against all who have matched is worth, as a share of the pot."""
        behind = 1 - _PER_RIVAL_BEHIND * self.spot.behind * (1 - chance)
        return chance * self.kept(group, chance) * behind

    @cached_property
    def worths(self) -> ByGroup:
        against_all = map(self.spot.against_all, self.chances)
        return [self.usable(group, chance) for group, chance in enumerate(against_all)]

    @cached_property
    def unbeaten(self) -> list[bool]:
        """Whether no other hand is better than each group now."""
        raise NotImplementedError

    @property
    def chance_of_a_bluff(self) -> float:
        """How often a rival's bluff goes on to win after it is called."""
        return 0

    @cached_property
    def defending(self) -> ByGroup:
        """The best of the player's own range, which goes on so that a bet with any cards fails."""
        spot = self.spot
        if not spot.betting.raises or len(spot.matched) > 1:
            return [0.0] * len(self.worths)
        latest = spot.betting.raises[-1]
        # There is no need to defend against a player who seldom bets.
        need = max(0, 1 + 2 * min(0, self.raising_habit(latest.seat)))
        share = latest.defence(self.chance_of_a_bluff) * self.profile.defends * need
        if not spot.is_heads_up:
            share *= self.fuller_table_defence
        best = best_part(self.worths, spot.own, share)
        least = _HOPELESS * spot.price
        return [part * (chance >= least) for part, chance in zip(best, self.chances, strict=True)]

    @cached_property
    def stays(self) -> ByGroup:
        """How often each group checks or calls, of the times that it does not raise."""
        spot = self.spot
        if spot.price <= self.nearly_free:
            return [1.0] * len(spot.groups.keys)
        columns = enumerate(zip(self.worths, self.unbeaten, self.defending, strict=True))
        return [
            1.0 if unbeaten or worth >= self.needed(group) else defending
            for group, (worth, unbeaten, defending) in columns
        ]

    @cached_property
    def raises(self) -> dict[int, ByGroup]:
        """How often each group raises to each amount."""
        amounts = self.amounts() if self.spot.raise_to else []
        if not (self.profile.bets_its_strength and self.spot.board and len(set(amounts)) > 1):
            return {
                amount: [
                    p * amounts.count(amount) / len(amounts) for p in self.raising(amount).either
                ]
                for amount in dict.fromkeys(amounts)
            }
        small, *_, large = amounts
        pairs = list(zip(self.raising(small).either, self.spot.groups.plain_chances, strict=True))
        return {
            small: [often * (chance < _VERY_STRONG) for often, chance in pairs],
            large: [often * (chance >= _VERY_STRONG) for often, chance in pairs],
        }

    @cached_property
    def calls(self) -> ByGroup:
        """How often each group checks or calls."""
        columns = zip(self.stays, *self.raises.values(), strict=True)
        return [stays * max(0, 1 - sum(raises)) for stays, *raises in columns]
