"""Going through a game with its judge."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import pairwise
from typing import Generic

from acey_qt.games.common.review.grades import GradedMove, Grader, Habit, Highlight, PlayerGrades
from acey_qt.model.options import R
from acey_qt.model.steps import SeatEvent, Step, V

_MISTAKES_EACH = 12


class Review(Generic[V]):
    """Figures alone, as they come from the worker. The window puts them into words."""

    def __init__(self, grader: Grader[R, V], steps: Iterable[Step[V]], *, grading: bool = True):
        self.marks = {seat: PlayerGrades() for seat in grader.setup.names}
        self.results: list[tuple[int, ...]] = []  # at the start, and after each round
        self.highlights: dict[str, Highlight] = {}
        # By seat: the indexes in `results` at which the chart has a ring.
        self.chart_marks: dict[int, list[int]] = {seat: [] for seat in self.marks}
        self.steps_read = 0
        found: dict[int, dict[int, GradedMove[V]]] = defaultdict(dict)
        for before, step in pairwise(self._charting(grader, steps)):
            if not step.answers(before):
                continue
            graded = self._grade(grader, before, step) if grading else None
            if graded and graded.is_mistake:
                found[step.seat or 0][before.number] = graded
            grader.account(before.view, step, graded, self.marks)
            for highlight in grader.highlights(before.view, step):
                self._note(highlight, personal=highlight.kind == grader.highlight_kinds[0])
        kinds = (kind for kind in grader.highlight_kinds if kind in self.highlights)
        self.highlights = {kind: self.highlights[kind] for kind in kinds}
        # By seat, and then by the step that shows the moment; the costliest first.
        self.mistakes = {seat: self._worst(seat, found[seat]) for seat in self.marks}

    def line(self, seat: int) -> list[int]:
        """A latecomer's begins later."""
        return [results[seat - 1] for results in self.results if seat <= len(results)] or [0]

    def chart_up_to(self, rounds: int) -> None:
        """A round that was only dealt has no point of its own."""
        last = len(self.results) - 1
        marked = any(last in indexes for indexes in self.chart_marks.values())
        if last > rounds and self.results[-1] == self.results[-2] and not marked:
            self.results.pop()

    def _charting(self, grader: Grader[R, V], steps: Iterable[Step[V]]) -> Iterable[Step[V]]:
        round_is_new, round_number = True, None
        for step in steps:
            self.steps_read += 1
            if not round_is_new:
                self.results.pop()
            self.results.append(grader.results(step.view))
            if not step.number:
                for seat, result in enumerate(self.results[0], 1):
                    self.marks[seat].rest += result
            for event in step.events:
                if isinstance(event, SeatEvent) and event.is_marked_on_chart:
                    self.chart_marks[event.seat].append(len(self.results) - 1)
            round_is_new, round_number = step.view.round != round_number, step.view.round
            yield step

    def _grade(self, grader: Grader[R, V], before: Step[V], step: Step[V]) -> GradedMove[V] | None:
        if not (step.seat and step.action and grader.is_decision(before.view, step.action)):
            return None
        marks, view = self.marks[step.seat], before.view.seen_by(frozenset([step.seat]))
        if view.hand_is_hidden:
            marks.ungraded += 1
            return None
        graded = grader.grade(view, step.action)
        marks.grades[graded.grade] += 1
        if graded.is_mistake:
            habit = marks.habits.setdefault(graded.habit, Habit())
            habit.count += 1
            habit.cost += graded.cost
            if graded.cost > habit.worst_cost:
                habit.worst_cost, habit.worst_step = graded.cost, before.number
        return graded

    def _note(self, highlight: Highlight, *, personal: bool) -> None:
        known, marks = self.highlights.get(highlight.kind), self.marks[highlight.seat]
        if not known or highlight.size > known.size:
            self.highlights[highlight.kind] = highlight
        if personal and (not marks.best or highlight.size > marks.best.size):
            marks.best = highlight

    def _worst(self, seat: int, found: dict[int, GradedMove[V]]) -> dict[int, GradedMove[V]]:
        ranked = sorted(found, key=lambda number: -found[number].cost)
        examples = {habit.worst_step for habit in self.marks[seat].habits.values()}
        kept = examples.union(ranked[:_MISTAKES_EACH])
        return {number: found[number] for number in ranked if number in kept}
