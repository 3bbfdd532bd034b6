"""What anyone at the table could have counted about a player, over the finished hands of a game."""

from typing import NamedTuple

from acey_qt.model.hands import Category
from acey_qt.model.validation import Count


class Tally(NamedTuple):
    """One player's counts. The first round of bets is counted apart from the later ones."""

    hands: Count = 0  # dealt in
    played: Count = 0  # hands in which they called or raised in the first round
    raised: Count = 0  # hands in which they raised in the first round
    huge_raises: Count = 0  # hands in which such a raise was huge
    # These count moves in the first round: before anybody has raised, and after.
    could_open: Count = 0
    opens: Count = 0
    faced_raises: Count = 0
    folds_to_raises: Count = 0
    reraises: Count = 0
    # These count moves in the later rounds: before anybody has bet, and after.
    could_bet: Count = 0
    bets: Count = 0
    faced_bets: Count = 0
    folds_to_bets: Count = 0
    raises: Count = 0
    showdowns: Count = 0
    showdowns_won: Count = 0
    shown: tuple[Category, ...] = ()  # the latest few hands that they turned up, oldest first
