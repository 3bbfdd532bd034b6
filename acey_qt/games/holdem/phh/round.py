"""A round of bets as a reader of PHH plays it. pokerkit, the format's own reader, is the model."""

from collections import deque
from collections.abc import Mapping, Sequence

_MOST_LIMIT_RAISES = 4  # An all-in for less than a full raise counts as one.


class NotInPhhError(Exception):
    """A reader would refuse the hand as it has been written, or would reach another result."""


class ReaderRound:
    """Knows whose move a reader awaits, and which raises it accepts.

    `stacks` holds the seats that are still in, and is changed by their moves. `order` has the seat
    that opens first. `bet_size` is the smallest bet, and under limit rules the only one.
    """

    def __init__(
        self,
        stacks: dict[int, int],
        order: Sequence[int],
        blinds: Mapping[int, int],
        bet_size: int,
        *,
        is_limit: bool,
    ) -> None:
        self._stacks, self._order = stacks, order
        self._bet_size, self._is_limit = bet_size, is_limit
        self.stakes = dict.fromkeys(order, 0)
        for seat, blind in blinds.items():
            self._pay_up_to(seat, blind)
        self._raises: list[int] = []  # what each bet or raise has added
        self._short_raises = 0  # what all-ins have added since they last made up a full raise
        self._moved: set[int] = set()  # These seats have moved since the last full raise.
        # Unlike in Acey, a seat that is waiting still moves after its last rival with money folds.
        second_most = sorted(map(self._all_in_at, stacks))[-2]
        self.waiting = deque(s for s in order if stacks.get(s) and self.stakes[s] < second_most)
        if len(self.waiting) == 1 and self.stakes[self.waiting[0]] == self._bet:
            self.waiting.clear()

    def fold(self) -> None:
        del self._stacks[self.waiting.popleft()]
        if len(self._stacks) == 1:
            self.waiting.clear()

    def check_or_call(self) -> int:
        """Return what the move costs."""
        self._moved.add(seat := self.waiting.popleft())
        return self._pay_up_to(seat, self._bet)

    def raise_to(self, stake: int) -> None:
        seat, added = self.waiting[0], stake - self._bet
        if not self._accepts_raise(seat, stake):
            raise NotInPhhError
        if added >= max(self._raises, default=0):
            self._moved.clear()
        self._moved.add(seat)
        self._raises.append(added)
        self._pay_up_to(seat, stake)
        self._short_raises += added
        if self._stacks[seat] or self._short_raises >= max(self._raises):
            self._short_raises = 0
        index = self._order.index(seat)
        others = (*self._order[index + 1 :], *self._order[:index])
        self.waiting = deque(other for other in others if self._stacks.get(other))

    def return_unmatched(self) -> None:
        """Give back the part of the highest stake that nobody matched."""
        *_, second, highest = sorted(self.stakes, key=self.stakes.__getitem__)
        if highest in self._stacks:
            self._pay_up_to(highest, self.stakes[second])
        elif self.stakes[highest] > self.stakes[second]:
            raise NotInPhhError  # A reader would pay a seat that has left.

    @property
    def _bet(self) -> int:
        return max(self.stakes.values())

    def _all_in_at(self, seat: int) -> int:
        return self.stakes[seat] + self._stacks[seat]

    def _pay_up_to(self, seat: int, stake: int) -> int:
        cost = min(stake - self.stakes[seat], self._stacks[seat])
        self.stakes[seat] += cost
        self._stacks[seat] -= cost
        return cost

    def _accepts_raise(self, seat: int, stake: int) -> bool:
        bet, largest, all_in = self._bet, max(self._raises, default=0), self._all_in_at(seat)
        least = min(bet + max(largest, self._bet_size), all_in)
        return (
            bet < least <= stake <= (least if self._is_limit else all_in)
            and bet - self.stakes[seat] >= largest
            and not (self._short_raises and seat in self._moved)
            and not (self._is_limit and len(self._raises) == _MOST_LIMIT_RAISES)
            and any(self._all_in_at(other) > bet for other in self._stacks if other != seat)
        )
