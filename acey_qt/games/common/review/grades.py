"""Grading one decision, and what the grades of a game add up to."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Generic, Literal, get_args

from msgspec import Meta, Struct, field

from acey_qt.model.cards import Card
from acey_qt.model.game import game_for
from acey_qt.model.options import R
from acey_qt.model.setup import Setup
from acey_qt.model.steps import Action, Step, V
from acey_qt.model.validation import Count, MoneyChange

Grade = Literal["best", "fine", "mistake", "blunder"]
GRADES: tuple[Grade, ...] = get_args(Grade)


def grade_for(loss: float, limits: tuple[float, float, float]) -> Grade:
    """`limits` are the most that a best move, a fine one and a mistake give up."""
    return GRADES[sum(loss > limit for limit in limits)]


class GradedMove(Struct, Generic[V], frozen=True):
    view: V  # as its player saw it
    played: Action
    best: Action
    grade: Grade
    cost: float  # in the goal's unit
    habit: str  # the kind of mistake, if it is one
    goal: str = ""
    chance: float = 0  # to win the bet or the hand, as played

    @property
    def is_mistake(self) -> bool:
        return self.grade in ("mistake", "blunder")


# Marks are stored, and these bounds keep a damaged number from a chart.
_Sum = Annotated[float, Meta(ge=-1e30, le=1e30)]


class Highlight(Struct, frozen=True):
    """A moment to remember. Of each kind, a game keeps the one of the greatest `size`."""

    kind: str
    size: _Sum
    seat: int
    round: Count
    cards: tuple[Card, ...]
    change: MoneyChange = 0


class Habit(Struct):
    count: Count = 0
    cost: _Sum = 0
    worst_cost: _Sum = -1
    worst_step: Count = 0  # the step that shows the moment before it


class PlayerGrades(Struct):
    """How one player did. Skill, luck and the rest add up to their result."""

    grades: dict[Grade, Count] = field(default_factory=lambda: dict.fromkeys(GRADES, 0))
    ungraded: Count = 0
    skill: _Sum = 0
    luck: _Sum = 0
    rest: _Sum = 0
    variance: _Sum = 0  # of the luck
    habits: dict[str, Habit] = field(default_factory=dict)
    best: Highlight | None = None

    @property
    def graded(self) -> int:
        return sum(self.grades.values())

    @property
    def good(self) -> int:
        return self.grades.get("best", 0) + self.grades.get("fine", 0)

    @property
    def luckiness(self) -> float:
        """In standard deviations."""
        return self.luck / self.variance**0.5 if self.variance > 0 else 0


class Grader(Generic[R, V]):
    """What a game provides for its review. It uses no words, so that the worker can run it."""

    highlight_kinds: ClassVar[tuple[str, ...]]  # The first is a player's best moment.

    def __init__(self, setup: Setup[R], goal: str) -> None:
        self.setup, self.rules, self.goal = setup, setup.rules, goal

    def results(self, view: V) -> tuple[int, ...]:
        return game_for(self.rules).results_in(self.rules, view)

    def is_decision(self, view: V, action: Action) -> bool:
        """False where there was nothing to choose."""
        raise NotImplementedError

    def grade(self, view: V, action: Action) -> GradedMove[V]:
        """`view` is the player's own, and is not blind."""
        raise NotImplementedError

    def account(
        self, view: V, step: Step[V], graded: GradedMove[V] | None, marks: dict[int, PlayerGrades]
    ) -> None:
        """Split whatever this answer to `view` won or lost into skill, luck and the rest."""
        raise NotImplementedError

    def highlights(self, view: V, step: Step[V]) -> Iterator[Highlight]:
        raise NotImplementedError


def transfer_cost(cost: float, giver: PlayerGrades, takers: list[PlayerGrades]) -> None:
    """Between players, what a mistake costs is its rivals' gain, and is nobody's luck."""
    giver.skill -= cost
    giver.luck += cost
    for taker in takers:
        taker.rest += cost / len(takers)
        taker.luck -= cost / len(takers)
