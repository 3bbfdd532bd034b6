"""The figures that a game adds to the statistics, in its own words."""

from collections.abc import Iterable, Sequence
from typing import Generic, NamedTuple

from acey_qt.model.steps import Step, ViewT

# These are one player's sums over one game. Only the game knows what the keys mean.
Sums = dict[str, float]


class Headline(NamedTuple):
    """A large figure, with up to two lines beside it."""

    title: str
    figure: str
    lines: Sequence[str]
    tone: str = "text"  # This names a colour of the scheme.


class Rate(NamedTuple):
    """How often a player does something, beside how often a good player does."""

    share: float | None  # This is None if there is too little to tell by.
    interval: tuple[float, float]  # The true share lies in this with 95% confidence.
    reference: float


class RateRow(NamedTuple):
    title: str
    note: str
    rates: Sequence[Rate]


class RateTable(NamedTuple):
    title: str
    columns: Sequence[str]
    rows: Sequence[RateRow]  # The last row is the total of the others.
    reference_name: str
    too_few: str  # This stands in place of a rate that has no share.
    note: str


class Course(NamedTuple):
    """Running totals, each of which starts at 0 and has a further value for each game."""

    title: str
    unit: str
    lines: dict[str, list[float]]  # The key is the line's name. The first line is the main one.
    note: str


class FigureReport(NamedTuple):
    verdict: str
    detail: str
    headlines: tuple[Headline, Headline, Headline]
    table: RateTable
    course: Course


class GameFigures(Generic[ViewT]):
    """Counts a game's own figures from its steps, and puts them into words."""

    def title(self) -> str:
        raise NotImplementedError

    def count(self, steps: Iterable[Step[ViewT]]) -> dict[int, Sums]:
        """Return each seat's sums for one finished game. This may be slow."""
        raise NotImplementedError

    def report(self, games: Sequence[Sums]) -> FigureReport:
        """Describe one player's games, which are given with the earliest first."""
        raise NotImplementedError
