"""Grading one decision, and what the grades of a game add up to."""

from bisect import bisect_left
from collections.abc import Iterator
from typing import Annotated, ClassVar, Generic, Literal, get_args

from msgspec import Meta, Struct, field

from acey_qt.model.cards import Card
from acey_qt.model.game import game_for
from acey_qt.model.options import RulesT
from acey_qt.model.setup import Setup
from acey_qt.model.steps import Action, Step, ViewT
from acey_qt.model.validation import Count, MoneyChange

Grade = Literal["best", "fine", "mistake", "blunder"]
GRADES: tuple[Grade, ...] = get_args(Grade)


def grade_for(loss: float, limits: tuple[float, float, float]) -> Grade:
    """Grade a loss. `limits` are the most that a best move, a fine one and a mistake may lose."""
    return GRADES[bisect_left(limits, loss)]


class GradedMove(Struct, Generic[ViewT], frozen=True):
    """One decision, the coach's choice in its place, and what the difference cost."""

    view: ViewT  # This is the table as the player saw it.
    played: Action
    best: Action
    grade: Grade
    cost: float  # Word it, or a sum of costs, with `ReviewText.cost` and this move's `goal`.
    habit: str  # This names the kind of mistake, if the move is one.
    goal: str = ""  # This gives the unit of `cost`, and is the same throughout a review.
    chance: float = 0  # This is the chance of winning the bet or the hand, as it was played.
    reason: str = ""  # This is a key for why the coach chose `best`. See `ReviewText.reason`.

    @property
    def is_mistake(self) -> bool:
        return self.grade in ("mistake", "blunder")


# Grades are stored, and these bounds keep a damaged number from reaching a chart.
_BoundedFloat = Annotated[float, Meta(ge=-1e30, le=1e30)]


class Highlight(Struct, frozen=True):
    """A notable moment. A review keeps the highlight of the greatest `size` for each kind."""

    kind: str
    size: _BoundedFloat
    seat: int
    round: Count
    cards: tuple[Card, ...]
    change: MoneyChange = 0


class Habit(Struct):
    """The totals for one kind of mistake that a player has made."""

    count: Count = 0
    cost: _BoundedFloat = 0
    worst_cost: _BoundedFloat = -1
    worst_step: Count = 0  # This is the step just before the costliest such mistake.
    rounds: Count = 0  # This counts the hands, or rounds, that have such a mistake.
    last_round: Count = 0


class PlayerGrades(Struct):
    """How one player did in one game.

    The result is split into three parts that add up to it. `skill` comes from the player's own
    decisions, `luck` from the cards, and `rest` from anything else, such as rivals' mistakes.
    """

    grades: dict[Grade, Count] = field(default_factory=lambda: dict.fromkeys(GRADES, 0))
    ungraded: Count = 0  # This counts the decisions for which the hand is not known.
    skill: _BoundedFloat = 0
    luck: _BoundedFloat = 0
    rest: _BoundedFloat = 0
    variance: _BoundedFloat = 0  # This is the variance of `luck`.
    habits: dict[str, Habit] = field(default_factory=dict)
    best: Highlight | None = None

    def add(self, graded: GradedMove[ViewT], step: int) -> None:
        """Count a move, which answered that step. Moves must be added in the order of play."""
        self.grades[graded.grade] += 1
        if not graded.is_mistake:
            return
        habit = self.habits.setdefault(graded.habit, Habit())
        habit.count += 1
        habit.cost += graded.cost
        habit.rounds += not habit.rounds or habit.last_round != graded.view.round
        habit.last_round = graded.view.round
        if graded.cost > habit.worst_cost:
            habit.worst_cost, habit.worst_step = graded.cost, step

    @property
    def graded(self) -> int:
        return sum(self.grades.values())

    @property
    def good(self) -> int:
        return self.grades.get("best", 0) + self.grades.get("fine", 0)

    @property
    def luckiness(self) -> float:
        """Return the luck in standard deviations."""
        return self.luck / self.variance**0.5 if self.variance > 0 else 0


class Grader(Generic[RulesT, ViewT]):
    """The base of each game's grader. It makes no text, so that the worker process can run it."""

    highlight_kinds: ClassVar[tuple[str, ...]]  # The first kind is used for `PlayerGrades.best`.

    def __init__(self, setup: Setup[RulesT], goal: str) -> None:
        self.setup = setup
        self.rules = setup.rules
        self.goal = goal

    def results(self, view: ViewT) -> tuple[int, ...]:
        return game_for(self.rules).results_in(self.rules, view)

    def round_of(self, before: ViewT, after: ViewT) -> int:
        """Return the round that a step's wins and losses belong to, given the views around it."""
        return before.round

    def is_decision(self, view: ViewT, action: Action) -> bool:
        """Return whether the player had a choice to make."""
        raise NotImplementedError

    def grade(self, view: ViewT, action: Action) -> GradedMove[ViewT]:
        """Grade a move. `view` is the player's own, and shows their cards."""
        raise NotImplementedError

    def affects(self, view: ViewT, seat: int) -> bool:
        """Return whether the grade of the awaited move can change that seat's `PlayerGrades`."""
        return True

    def account(
        self,
        view: ViewT,
        step: Step[ViewT],
        graded: GradedMove[ViewT] | None,
        grades: dict[int, PlayerGrades],
    ) -> None:
        """Add what this step won or lost to each seat's skill, luck and rest.

        `view` is the table before the step.
        """
        raise NotImplementedError

    def highlights(self, view: ViewT, step: Step[ViewT]) -> Iterator[Highlight]:
        raise NotImplementedError


def transfer_cost(cost: float, player: PlayerGrades, rivals: list[PlayerGrades]) -> None:
    """Move a mistake's cost out of `luck`, into the player's `skill` and the rivals' `rest`.

    Nobody's total changes.
    """
    player.skill -= cost
    player.luck += cost
    for rival in rivals:
        rival.rest += cost / len(rivals)
        rival.luck -= cost / len(rivals)
