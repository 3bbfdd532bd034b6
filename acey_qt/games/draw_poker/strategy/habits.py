"""A rival's habits: the moves that they make far more or less often than ordinary players do.

A rate counts as a habit only on strong evidence, so that a run of good or bad cards is not one.
"""

from math import log
from typing import NamedTuple

from acey_qt.games.common.betting.model.counting import is_huge
from acey_qt.games.common.betting.model.events import PlayedMove
from acey_qt.games.common.betting.model.view import BettingView
from acey_qt.games.draw_poker.strategy import situation as sit
from acey_qt.games.draw_poker.strategy.situation import State

# Evidence is the logarithm of a likelihood ratio, so 4.5 is odds of 90 to 1. If related moves
# together give clear evidence, each of them needs less.
_CLEAR, _CLEAR_OVERALL, _LIKELY = 4.5, 5.5, 1.2
# These are the limits of ordinary play, a little beyond Expert's own rates.
_MOST_HUGE_RAISES, _MOST_RERAISES, _MOST_BETS, _MOST_RAISES = 0.08, 0.33, 0.65, 0.33
_MOST_FOLDS_TO_BETS = 0.8
# These are before the draw and after it. Calls are cheap under a fixed limit.
_FEWEST_FOLDS, _FEWEST_FOLDS_IN_LIMIT = (0.27, 0.35), (0.12, 0.23)
# These depend on the number of players: two, three, and four or more.
_MOST_OPENS = (0.78, 0.75, 0.5)
_MOST_FOLDS_TO_RAISES = (0.72, 0.8, 0.85)
_MOST_UNPLAYED = (0.75, 0.82, 0.88)
_OVERBET = 2  # A raise of more than this many times the pot may differ from the player's habit.


class Habits(NamedTuple):
    """The rate of each move that is a habit, named as in `Tally`. The others are None."""

    huge_raises: float | None = None
    opens: float | None = None
    reraises: float | None = None
    bets: float | None = None
    raises: float | None = None
    # Only these two can be unusually low, as well as unusually high.
    folds_to_raises: float | None = None
    folds_to_bets: float | None = None

    def folds(self, *, before_draw: bool) -> float | None:
        return self.folds_to_raises if before_draw else self.folds_to_bets

    def raises_back(self, *, before_draw: bool) -> bool:
        """Return whether the player answers most bets with a raise."""
        return ((self.reraises if before_draw else self.raises) or 0) > 0.5

    def never_folds(self, *, before_draw: bool) -> bool:
        folds = self.folds(before_draw=before_draw)
        is_low = folds is not None and folds < 0.5
        return is_low or self.raises_back(before_draw=before_draw)

    def rate_of(self, move: PlayedMove, state: State) -> float | None:
        """Return the part of the player's hands that make this move, if a habit says so."""
        before_draw = state[sit.STAGE] == sit.FIRST_BETS
        if move.kind in ("bet", "raise"):
            return self._raise_rate(move.amount, state, before_draw=before_draw)
        folds = self.folds(before_draw=before_draw)
        if move.kind == "draw" or folds is None:
            return None
        if state[sit.RAISES]:
            return 1 - folds
        return 1.0 if folds < 0.5 else None  # Such a player may check any hand.

    def _raise_rate(self, amount: int, state: State, *, before_draw: bool) -> float | None:
        raised_to = state[sit.BET] if state[sit.RAISES] else 0
        if before_draw and is_huge(amount, raised_to, state[sit.BLIND]):
            return self.huge_raises
        first, later = (self.opens, self.reraises) if before_draw else (self.bets, self.raises)
        rate = later if raised_to else first
        # A tally has no sizes, and a player who often bets a little may bet much only when strong.
        is_overbet = amount - state[sit.BET] > _OVERBET * state[sit.POT]
        return rate / 2 if rate and is_overbet and not self.huge_raises else rate


ORDINARY = Habits()


class _Count(NamedTuple):
    """How often a player made a move, and the limit of ordinary play for its rate."""

    made: int
    chances: int
    limit: float

    @property
    def rate(self) -> float:
        """The rate, with one more chance counted at the limit so that it is never 0 or 1."""
        return (self.made + self.limit) / (self.chances + 1)

    @property
    def evidence(self) -> float:
        """How much better the player's own rate explains the count than the limit, if above it."""
        if self.made <= self.limit * self.chances:
            return 0
        outcomes = ((self.made, self.limit), (self.chances - self.made, 1 - self.limit))
        return sum(n * log(n / (self.chances * usual)) for n, usual in outcomes if n > 0)


def habits_of(view: BettingView, seat: int) -> Habits:
    tally = view.tally(seat)
    # A player who is given the pot in the big blind makes no move in that hand.
    hands = min(tally.hands, tally.could_open + tally.faced_raises)
    # The table may have shrunk since the tally began, so each limit is for the safer size.
    now, at_most = (min(n, 4) - 2 for n in (sum(map(bool, view.began_with)), len(view.began_with)))
    raising = _unusual_rates(
        _Count(tally.huge_raises, hands, _MOST_HUGE_RAISES),
        _Count(tally.opens, tally.could_open, _MOST_OPENS[now]),
        _Count(tally.reraises, tally.faced_raises, _MOST_RERAISES),
        _Count(tally.bets, tally.could_bet, _MOST_BETS),
        _Count(tally.raises, tally.faced_bets, _MOST_RAISES),
    )
    *folding, _ = _unusual_rates(
        _Count(tally.folds_to_raises, tally.faced_raises, _MOST_FOLDS_TO_RAISES[at_most]),
        _Count(tally.folds_to_bets, tally.faced_bets, _MOST_FOLDS_TO_BETS),
        _Count(hands - tally.played, hands, _MOST_UNPLAYED[at_most]),
    )
    before, after = _FEWEST_FOLDS_IN_LIMIT if view.limit == "limit" else _FEWEST_FOLDS
    staying = _unusual_rates(
        _Count(tally.faced_raises - tally.folds_to_raises, tally.faced_raises, 1 - before),
        _Count(tally.faced_bets - tally.folds_to_bets, tally.faced_bets, 1 - after),
    )
    folds = (1 - stays if stays else high for high, stays in zip(folding, staying, strict=True))
    return Habits(*raising, *folds)


def _unusual_rates(*related: _Count) -> list[float | None]:
    """Return each rate that is clearly above its limit, and None for the others."""
    needed = _LIKELY if sum(each.evidence for each in related) >= _CLEAR_OVERALL else _CLEAR
    return [each.rate if each.evidence >= needed else None for each in related]
