"""One player's skill over time, apart from luck."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import atanh, sqrt
from statistics import StatisticsError, correlation, fmean
from typing import Literal

from acey_qt.games.common.review.grades import PlayerGrades
from acey_qt.storage.statistics import PlayedGame, PlayerHistory

Trend = Literal["better", "worse", "unclear", "too few"]

RECENT_GAMES, FEWEST_FOR_A_TREND = 5, 8
# Chance passes this once in 200 looks. It is strict because a player looks after every game.
_BEYOND_CHANCE = 2.58


def trend(shares: Sequence[float]) -> Trend:
    """Whole games are compared, because the moves within one are not independent."""
    if len(shares) < FEWEST_FOR_A_TREND:
        return "too few"
    try:
        slope = correlation(range(len(shares)), shares)
    except StatisticsError:  # All are equal.
        return "unclear"
    if abs(atanh(slope * 0.9999)) * sqrt(len(shares) - 3) < _BEYOND_CHANCE:
        return "unclear"
    return "better" if slope > 0 else "worse"


class SkillHistory:
    """Over those of the career's games that have been gone through."""

    def __init__(
        self, career: PlayerHistory, grades: Mapping[int, Mapping[int, PlayerGrades]]
    ) -> None:
        found = ((game, grades.get(game.id, {}).get(game.standing.seat)) for game in career.games)
        self._games = [(game, marks) for game, marks in found if marks]
        graded = [(game, marks) for game, marks in self._games if marks.graded]
        self.dates = [game.date for game, _ in graded]
        self.shares = [marks.good / marks.graded for _, marks in graded]  # of good moves
        self.total = PlayerGrades(
            skill=sum(marks.skill for _, marks in self._games),
            luck=sum(marks.luck for _, marks in self._games),
            rest=sum(marks.rest for _, marks in self._games),
            variance=sum(marks.variance for _, marks in self._games),
        )
        self.habits: Counter[str] = Counter()
        for _, marks in graded:
            for key, habit in marks.habits.items():
                self.habits[key] += habit.count

    def averages(self) -> list[float]:
        """Of each game's share and those just before it. A long career needs a wider window."""
        ends = range(1, len(self.shares) + 1)
        return [fmean(self.shares[max(0, end - self.window) : end]) for end in ends]

    @property
    def window(self) -> int:
        return max(RECENT_GAMES, len(self.shares) // 100 * 5)

    def marks_in(self, game: PlayedGame) -> PlayerGrades | None:
        return next((marks for each, marks in self._games if each is game), None)

    def example_of(self, habit: str) -> tuple[PlayedGame, int]:
        """The latest game with that habit, and the step of its costliest case."""
        game, marks = next(each for each in reversed(self._games) if habit in each[1].habits)
        return game, marks.habits[habit].worst_step
