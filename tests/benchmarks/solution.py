"""Classic In-Between for two, solved by backward induction with a fresh deck's odds.

A state is the rounds left and both balances, which fix the pot. The solved player counts the
cards for its present bet, which can only help it.
"""

import numpy as np

from acey_qt import Bet, InBetweenRules
from acey_qt.games.in_between.strategy.odds import BetOdds

RULES = InBetweenRules(orbits=10)
TOTAL, ROUNDS = 2 * RULES.balance + RULES.pot, 2 * RULES.orbits
MINE, THEIRS = np.indices((TOTAL + 1, TOTAL + 1))
POT = TOTAL - MINE - THEIRS
# Each number of ranks between the two cards has a chance to win, and a chance to be dealt.
GAPS = [(4 * ranks / 50, (12 - ranks) / 66) for ranks in range(1, 12)]


def _outcomes(values):
    """Return the values, with a loss for whoever has no money."""
    return np.where(MINE == 0, 0.5 * (THEIRS == 0), np.where(THEIRS == 0, 1, values)).astype("f4")


def _refilled(values):
    mine, theirs = (np.maximum(0, each - RULES.refill) for each in (MINE, THEIRS))
    return np.where(POT <= 0, values[mine, theirs], values)


def _best(chance, won, lost):
    """Return the best bet's value in every state, given the values after a win and a loss."""
    won, lost, best = chance * _refilled(won), (1 - chance) * lost, np.zeros_like(won)
    for bet in range(1, TOTAL // 2 + 1):
        span = slice(bet, TOTAL + 1 - bet)
        value = (won[2 * bet :] + lost[: TOTAL + 1 - 2 * bet]) * (POT[span] >= bet)
        np.maximum(best[span], value, out=best[span])
    return _outcomes(best)


class Solution:
    """A player that knows the value of every state."""

    def __init__(self):
        # For each number of rounds left, this has the values for the player who does not open.
        self.waiting = [_outcomes((np.sign(MINE - THEIRS) + 1) / 2)]
        for _ in range(ROUNDS):
            opening = sum(
                often * _best(chance, self.waiting[-1], self._answered(chance, -1))
                for chance, often in GAPS
            )
            self.waiting.append(_outcomes(1 - opening.T))

    def _answered(self, chance, rounds):
        """Return the values for an opener who has lost, whose rival now bets on the same cards."""
        next_opener = 1 - self.waiting[rounds].T
        return _outcomes(1 - _best(chance, next_opener, next_opener).T)

    def choose(self, view):
        return Bet(int(self.values(view).argmax()) + 1) if all(view.balances) else Bet(1)

    def values(self, view):
        """Return the value of each bet from $1 up."""
        chance, rounds = BetOdds.at(RULES, view).odds.chance, view.rounds_left
        mine, theirs = view.balance, view.balances[2 - view.turn]
        next_opener = 1 - self.waiting[rounds].T
        if view.turn != 2 - rounds % 2:
            return self._values(chance, mine, theirs, next_opener)
        bets = np.arange(1, min(mine, view.pot) + 1)
        lost = [
            1 - self._values(chance, theirs, mine - bet, next_opener).max() if bet < mine else 0
            for bet in bets
        ]
        won = self._won(mine, theirs, bets, self.waiting[rounds])
        return chance * won + (1 - chance) * np.array(lost)

    def _won(self, mine, theirs, bets, values):
        refill = RULES.refill * (mine + theirs + bets == TOTAL)
        return values[np.maximum(0, mine + bets - refill), np.maximum(0, theirs - refill)]

    def _values(self, chance, mine, theirs, values):
        """Return the value of each bet for the second player of a round."""
        bets = np.arange(1, min(mine, TOTAL - mine - theirs) + 1)
        lost = values[mine - bets, theirs]
        return chance * self._won(mine, theirs, bets, values) + (1 - chance) * lost
