"""Exact odds for In-Between, and the suggested bet.

A "post" is a drawn card that matches one of the two on the table. A "call" is the choice of higher
or lower on a pair, or of high or low for an ace. A sequence named `unseen` counts the cards of each
rank that can still be drawn, from the ace up.
"""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from math import exp, log
from typing import NamedTuple

from msgspec import Struct

from acey_qt.games.in_between.model.actions import Bet, CallAce, Pass
from acey_qt.games.in_between.model.rules import SIDES, Gap, InBetweenRules, Outcome, Side
from acey_qt.games.in_between.model.view import InBetweenView
from acey_qt.model.cards import ACE, ALL_CARDS, RANKS, Card
from acey_qt.model.steps import Action

OUTCOMES: tuple[Outcome, ...] = ("win", "post", "lose")


class Odds(NamedTuple):
    """How many of the unseen cards have each outcome."""

    win: int
    post: int
    lose: int

    @property
    def unseen(self) -> int:
        return self.win + self.post + self.lose

    @property
    def chance(self) -> float:
        return self.win / self.unseen if self.win else 0.0


def count_odds(gap: Gap, unseen: Sequence[int], call: Side | None = None) -> Odds:
    counts = dict.fromkeys(OUTCOMES, 0)
    for rank, count in zip(RANKS, unseen, strict=True):
        counts[gap.outcome(rank, call)] += count
    return Odds(*counts.values())


def better_call(gap: Gap, unseen: Sequence[int]) -> Side | None:
    """Return the side of a pair on which more cards win, or None if no call is needed."""
    if not gap.needs_call:
        return None
    return max(SIDES, key=lambda call: count_odds(gap, unseen, call).win)


def unseen_ranks(seen: Iterable[Card]) -> list[int]:
    left = set(ALL_CARDS).difference(seen)
    return [sum(card.rank == rank for card in left) for rank in RANKS]


class BetOdds(Struct, frozen=True):
    """The odds and the money of one turn to bet, after any call. A bet of 0 is a pass."""

    rules: InBetweenRules
    gap: Gap
    call: Side | None
    odds: Odds
    balance: int
    pot: int

    @classmethod
    def at(cls, rules: InBetweenRules, view: InBetweenView, call: Side | None = None) -> "BetOdds":
        """Return the turn in `view`. On a pair with no `call` given, the better call is taken."""
        assert view.gap
        call = call or better_call(view.gap, view.unseen)
        odds = count_odds(view.gap, view.unseen, call)
        return cls(rules, view.gap, call, odds, view.balance, view.pot)

    def changes(self, bet: int) -> list[int]:
        """Return what a win, a post and a loss would each add to the balance."""
        return [self.rules.change(self.gap, end, bet, self.balance, self.pot) for end in OUTCOMES]

    def average(self, bet: int) -> float:
        """Return the mean of `changes` over the unseen cards."""
        total = sum(n * change for n, change in zip(self.odds, self.changes(bet), strict=True))
        return total / self.odds.unseen

    def balances_after(self, bet: int) -> tuple[int, int, int]:
        """Return the balance after a win, a post and a loss."""
        won, posted, lost = (self.balance + change for change in self.changes(bet))
        if bet >= self.pot:  # A player who takes the whole pot must help to refill it.
            won = max(0, won - self.rules.refill)
        return won, posted, lost

    def growth(self, bet: int) -> int:
        """Return the product of the balances that the unseen cards lead to.

        The product orders bets as the expected logarithm does, but is an integer, so ties are
        exact.
        """
        won, posted, lost = self.balances_after(bet)
        return int(won**self.odds.win * posted**self.odds.post * lost**self.odds.lose)

    def certainty_equivalent(self, bet: int) -> float:
        """Return the certain balance whose logarithm equals this bet's expected logarithm."""
        growth = self.growth(bet)  # The product can be far too large for a float.
        return exp(log(growth) / self.odds.unseen) if growth else 0

    def suggestion(self) -> int:
        """Return the smallest legal bet with the highest `growth`, which is Kelly's criterion."""
        least, most = self.rules.bet_limits(self.balance, self.pot)
        bets = [0] if self.rules.may_pass else []
        # Below the pot, growth rises to one peak and falls, so bisection finds it.
        if below := range(least, min(most, self.pot - 1) + 1):
            peak = bisect_left(below[:-1], True, key=lambda b: self.growth(b + 1) <= self.growth(b))
            bets.append(below[peak])
        # From the pot up, a larger bet risks more and wins no more.
        if most >= self.pot:
            bets.append(max(least, self.pot))
        return max(bets, key=self.growth)

    def action(self, bet: int) -> Action:
        return Bet(bet, self.call) if bet else Pass()


def wagers_after_call(
    rules: InBetweenRules, view: InBetweenView, *, high: bool
) -> Iterator[tuple[int, BetOdds]]:
    """Yield the bets that can follow calling an ace high or low.

    Each item is for one rank of the second card: how many such cards are unseen, and the odds that
    it leads to. Ranks that would have both cards dealt again are left out.
    """
    ace = Card(ACE, "s")  # Suits do not count.
    for rank, count in zip(RANKS, view.unseen, strict=True):
        gap = rules.gap(ace, Card(rank, "h"), first_ace_high=high)
        if not count or (not gap.winnable and rules.no_gap == "redeal"):
            continue
        reshuffled = view.deck - 1 <= rules.reshuffle_at
        left = unseen_ranks([ace]) if reshuffled else list(view.unseen)
        left[rank - 1] -= 1
        call = better_call(gap, left)
        yield count, BetOdds(rules, gap, call, count_odds(gap, left, call), view.balance, view.pot)


def ace_odds(rules: InBetweenRules, view: InBetweenView, *, high: bool) -> Odds:
    """Return the odds of a call, over every way to deal the second card and draw a third."""
    totals = [0, 0, 0]
    for count, wager in wagers_after_call(rules, view, high=high):
        totals = [total + count * ways for total, ways in zip(totals, wager.odds, strict=True)]
    return Odds(*totals)


def suggest(rules: InBetweenRules, view: InBetweenView) -> Action:
    """Return the move that is best for growing the balance."""
    if view.gap is None:
        low, high = (ace_odds(rules, view, high=call).chance for call in (False, True))
        return CallAce(high > low)
    wager = BetOdds.at(rules, view)
    return wager.action(wager.suggestion())
