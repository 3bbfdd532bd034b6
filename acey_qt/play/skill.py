"""One player's skill over time, apart from luck."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import atanh, sqrt
from statistics import StatisticsError, correlation, fmean
from typing import Literal

from acey_qt.games.common.review.grades import PlayerGrades
from acey_qt.storage.statistics import PlayedGame, PlayerHistory

Trend = Literal["better", "worse", "unclear", "too few"]

RECENT_GAMES = 5
FEWEST_FOR_A_TREND = 8
# Chance alone exceeds this z-score once in 200 times, in each direction. The limit is strict
# because a player may look at the trend after every game.
_SIGNIFICANT_Z = 2.58


def trend(shares: Sequence[float]) -> Trend:
    """Return whether the shares of good moves rise or fall over time by more than chance.

    There is one share for each game, because the moves within a game are not independent.
    """
    if len(shares) < FEWEST_FOR_A_TREND:
        return "too few"
    try:
        coefficient = correlation(range(len(shares)), shares)
    except StatisticsError:  # All the shares are equal.
        return "unclear"
    # This is Fisher's z-test. The factor keeps a perfect correlation within the domain of atanh.
    z_score = atanh(coefficient * 0.9999) * sqrt(len(shares) - 3)
    if abs(z_score) < _SIGNIFICANT_Z:
        return "unclear"
    return "better" if coefficient > 0 else "worse"


def _rest(game: PlayedGame, grades: PlayerGrades) -> float:
    """Return `rest` in dollars, with whatever prizes have added to the worth of the chips."""
    return game.net + (grades.rest - game.standing.net) * game.chip_value


class SkillHistory:
    """The totals and the shares of good moves in those of a player's games that are graded."""

    def __init__(
        self, history: PlayerHistory, grades_by_game: Mapping[int, Mapping[int, PlayerGrades]]
    ) -> None:
        found = (
            (game, grades_by_game.get(game.id, {}).get(game.standing.seat))
            for game in history.games
        )
        self._games = [(game, grades) for game, grades in found if grades]
        graded = [(game, grades) for game, grades in self._games if grades.graded]
        self.dates = [game.date for game, _ in graded]
        self.shares = [grades.good / grades.graded for _, grades in graded]
        self.total = PlayerGrades(
            skill=sum(grades.skill * game.chip_value for game, grades in self._games),
            luck=sum(grades.luck * game.chip_value for game, grades in self._games),
            rest=sum(_rest(game, grades) for game, grades in self._games),
            variance=sum(grades.variance * game.chip_value**2 for game, grades in self._games),
        )
        self.habits: Counter[str] = Counter()
        for _, grades in graded:
            for key, habit in grades.habits.items():
                self.habits[key] += habit.count

    def averages(self) -> list[float]:
        """Return the moving average of the shares of good moves, over `window` games."""
        ends = range(1, len(self.shares) + 1)
        return [fmean(self.shares[max(0, end - self.window) : end]) for end in ends]

    @property
    def window(self) -> int:
        """Return how many games are averaged: five for each hundred played, and at least five."""
        return max(RECENT_GAMES, len(self.shares) // 100 * 5)

    def grades_in(self, game: PlayedGame) -> PlayerGrades | None:
        return next((grades for each, grades in self._games if each is game), None)

    def example_of(self, habit: str) -> tuple[PlayedGame, int]:
        """Return the latest game with that habit, and the step at which the habit cost most."""
        game, grades = next(each for each in reversed(self._games) if habit in each[1].habits)
        return game, grades.habits[habit].worst_step
