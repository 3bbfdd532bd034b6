"""How far a player's tally departs from balanced play."""

from math import copysign, sqrt
from typing import NamedTuple

from acey_qt.games.common.betting.model.tally import Tally

_PRIOR = 5  # Before any count, a player is taken to have made this many balanced moves.


class Habits(NamedTuple):
    """Each figure runs from -1 for "never", through 0 for a balanced player, to 1 for "always"."""

    huge_raises: float = 0
    opens: float = 0
    reraises: float = 0
    folds_to_raises: float = 0
    bets: float = 0
    raises: float = 0
    folds_to_bets: float = 0

    @classmethod
    def of(cls, tally: Tally, players: int) -> "Habits":
        """Judge the tally by what Expert does at a table of this many players."""
        rivals = players - 1
        usual_folds = 0.8 - 0.45 / rivals
        return cls(
            huge_raises=_departure(tally.huge_raises, tally.hands, usual=0.02),
            opens=_departure(tally.opens, tally.could_open, usual=0.8 / rivals**0.75),
            reraises=_departure(tally.reraises, tally.faced_raises, usual=0.2 / sqrt(rivals)),
            folds_to_raises=_departure(tally.folds_to_raises, tally.faced_raises, usual_folds),
            bets=_departure(tally.bets, tally.could_bet, usual=0.35),
            raises=_departure(tally.raises, tally.faced_bets, usual=0.12),
            folds_to_bets=_departure(tally.folds_to_bets, tally.faced_bets, usual=0.42),
        )


BALANCED = Habits()


def shifted(chance: float, habit: float) -> float:
    """Return the chance that a player of this habit does what a balanced one does by `chance`."""
    return chance + habit * (1 - chance if habit > 0 else chance)


def _departure(count: int, occasions: int, usual: float) -> float:
    excess = count - usual * occasions
    # One standard deviation is put down to the cards.
    unexplained = max(0, abs(excess) - sqrt(occasions * usual * (1 - usual)))
    room = 1 - usual if excess > 0 else usual
    return max(-1, min(1, copysign(unexplained, excess) / (occasions + _PRIOR) / room))
