"""One player's decision as everybody sees it, with the chance of each hand that they may hold."""

from collections.abc import Mapping
from functools import cached_property

from acey_qt.games.holdem.model.streets import HOLDEM
from acey_qt.games.holdem.strategy.betting import Betting
from acey_qt.games.holdem.strategy.boards import Board, groups_on
from acey_qt.games.holdem.strategy.groups import ByGroup, Groups, Range
from acey_qt.games.holdem.strategy.habits import Habits
from acey_qt.games.holdem.strategy.starts import starts

_DEEP_POTS = 2  # With this many pots left to bet, more would make little difference.
_LIMIT_BETS_TO_COME = 3  # in big blinds


class Spot:
    """The facts of a decision. It knows nobody's cards, not even those of the seat that decides."""

    def __init__(
        self,
        betting: Betting,
        board: Board,
        ranges: Mapping[int, Range],
        habits: Mapping[int, Habits],
        seat: int,
    ) -> None:
        self.betting, self.board, self.seat = betting, board, seat
        self.ranges, self.habits = ranges, habits
        self.groups: Groups = groups_on(board) if board else starts()
        bets, stacks = betting.round, betting.stacks
        self.rivals = betting.rivals(seat)
        self.depth = betting.depth(seat)
        self.to_call = bets.to_call(seat, stacks)
        self.raise_to = bets.raises(seat, stacks, betting.deal.limit, betting.pot)
        paid_after_call = betting.paid[seat] + self.to_call
        to_win = sum(min(paid, paid_after_call) for paid in betting.paid.values())
        self.pot_after_call = to_win + self.to_call
        self.price = self.to_call / max(1, self.pot_after_call)
        # The rivals who have matched the bet or are all in. The others may yet fold.
        self.matched = [
            each for each in self.rivals if bets.stake(each) >= bets.bet or not stacks[each]
        ] or self.rivals
        self.behind = len(self.rivals) - len(self.matched)

    @property
    def cards_to_come(self) -> int:
        return HOLDEM.board_size - len(self.board)

    @property
    def is_heads_up(self) -> bool:
        """Whether only two players were dealt in."""
        return len(self.betting.paid) == 2

    @property
    def can_bluff(self) -> bool:
        """Whether every rival who has matched the bet could still fold."""
        return all(self.betting.stacks[seat] for seat in self.matched)

    @cached_property
    def later_bets(self) -> float:
        """How much betting can follow this round, from 0 for none to 1 for plenty."""
        betting = self.betting
        matchable = min(betting.total(self.seat), max(map(betting.total, self.matched)))
        left = max(0, matchable - betting.round.bet) if self.cards_to_come else 0
        if betting.deal.limit == "limit":
            left = min(left, _LIMIT_BETS_TO_COME * betting.deal.big_blind)
            return min(0.5, left / (_DEEP_POTS * self.pot_after_call))
        return min(1, left / (_DEEP_POTS * self.pot_after_call))

    @cached_property
    def has_position(self) -> bool:
        """Whether the seat moves after every rival who has matched the bet, from the flop on."""
        deal = self.betting.deal
        seats = [self.seat, *self.matched]
        return self.seat == min(seats, key=lambda s: (deal.button - s) % len(deal.began_with))

    @cached_property
    def own(self) -> ByGroup:
        """The seat's own range, as the others read it."""
        return self.groups.weights(self.ranges[self.seat])

    @cached_property
    def rival(self) -> ByGroup:
        """The average range of the rivals who have matched the bet."""
        each = [self.groups.weights(self.ranges[seat]) for seat in self.matched]
        return [sum(column) / len(each) for column in zip(*each, strict=True)]

    @cached_property
    def chances(self) -> ByGroup:
        """Each group's chance against one such rival."""
        return self.groups.chances(self.rival)

    def against_all(self, chance: float) -> float:
        """Return the chance against all who have matched the bet, given that against one."""
        rivals = len(self.matched)
        if self.cards_to_come > 1:  # A hand that improves often beats them all at once.
            return chance / (chance + rivals * (1 - chance))
        return chance**rivals

    def against_one(self, chance: float) -> float:
        """Return the inverse of `against_all`."""
        rivals = len(self.matched)
        if self.cards_to_come > 1:
            return rivals * chance / (1 + (rivals - 1) * chance)
        return float(chance ** (1 / rivals))

    def size_of(self, amount: int) -> float:
        """Return the part of a raise that can be called, as a fraction of the pot after a call."""
        return max(0, min(amount, self.depth) - self.betting.round.bet) / self.pot_after_call

    def amount_for(self, size: float, committed: float) -> int:
        """Return the legal raise nearest to this size.

        It is all in if it would stake the fraction `committed` of what can be called.
        """
        assert self.raise_to
        amount = self.betting.round.bet + round(size * self.pot_after_call)
        amount = _rounded(amount, self.betting.deal.big_blind)
        least, most = self.raise_to
        return max(least, min(most, self.depth if amount >= committed * self.depth else amount))


def _rounded(amount: int, big_blind: int) -> int:
    """Round a bet as people do: to a tenth of the big blind's size, or to two figures."""
    unit: int = max(1, 10 ** (len(str(amount)) - 2), 10 ** (len(str(big_blind)) - 1) // 10)
    return round(amount / unit) * unit
