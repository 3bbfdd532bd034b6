"""One round of bets: who must move, and what they may bet."""

from collections.abc import Mapping

from msgspec import Struct, field

from acey_qt.model.validation import Money

_MOST_LIMIT_RAISES = 4  # Under limit rules, a stake is at most this many fixed bets.

Stacks = Mapping[int, int]  # the balance of each seat that is still in the hand


class BettingRound(Struct):
    """The stakes of one round of bets. A stake is what a seat has put in during this round."""

    bet: Money  # the stake to match
    full_raise: Money  # the least that a raise must add, unless it takes all of a player's money
    stakes: dict[int, Money] = field(default_factory=dict)  # folded seats' too
    # For each seat that has moved, this is what `bet` was just after its latest move.
    moved_at: dict[int, Money] = field(default_factory=dict)

    def stake(self, seat: int) -> int:
        return self.stakes.get(seat, 0)

    def to_call(self, seat: int, stacks: Stacks) -> int:
        return min(self.bet - self.stake(seat), stacks[seat])

    def must_move(self, seat: int, stacks: Stacks) -> bool:
        if not stacks.get(seat):
            return False
        if not any(balance for other, balance in stacks.items() if other != seat):
            return self.stake(seat) < max(map(self.stake, stacks))  # Nobody is left to bet against.
        return seat not in self.moved_at or self.stake(seat) < self.bet

    def raises(self, seat: int, stacks: Stacks, betting: str, pot: int) -> tuple[int, int] | None:
        """Return the least and the most that this seat may raise to, or None if it may not."""
        all_in = self.stake(seat) + stacks[seat]
        # A player who has moved may raise only if the bet has since grown by a full raise.
        may_raise = seat not in self.moved_at or self.bet - self.moved_at[seat] >= self.full_raise
        # A raise needs a rival who can pay more than the current bet.
        answerable = any(self.stake(s) + left > self.bet for s, left in stacks.items() if s != seat)
        least = most = self.bet + self.full_raise
        if betting == "limit":
            least = most = min(least, _MOST_LIMIT_RAISES * self.full_raise)
        elif betting == "pot-limit":
            # A raise may add as much as the pot would hold after calling.
            most = max(least, self.bet + pot + self.bet - self.stake(seat))
        else:
            most = all_in
        if not (may_raise and answerable and min(least, all_in) > self.bet):
            return None
        return min(least, all_in), min(most, all_in)

    def move(self, seat: int, stake: int) -> None:
        """Record a check, a call or a raise that leaves the seat with this stake."""
        self.full_raise = max(self.full_raise, stake - self.bet)
        self.stakes[seat], self.bet = stake, max(self.bet, stake)
        self.moved_at[seat] = self.bet

    def unmatched(self) -> tuple[int, int]:
        """Return the seat with the highest stake, and by how much that exceeds the next."""
        ranked = sorted([(stake, seat) for seat, stake in self.stakes.items()], reverse=True)
        (highest, seat), (second, _), *_ = [*ranked, (0, 0), (0, 0)]
        return seat, highest - second
