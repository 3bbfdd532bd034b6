"""Going through a game with its judge."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import pairwise
from typing import Generic

from acey_qt.games.common.grades import Habit, Highlight, Judge, Judgement, Marks
from acey_qt.games.common.night.moves import Rebought
from acey_qt.model.options import R
from acey_qt.model.steps import Step, V

_MISTAKES_EACH = 12


class Review(Generic[V]):
    """Figures alone, as they come from the worker. The window puts them into words."""

    def __init__(self, judge: Judge[R, V], steps: Iterable[Step[V]], *, grading: bool = True):
        self.marks = {seat: Marks() for seat in judge.setup.names}
        self.results: list[tuple[int, ...]] = []  # at the start, and after each round
        self.highlights: dict[str, Highlight] = {}
        self.rebuys: dict[int, list[int]] = {seat: [] for seat in self.marks}  # indexes of those
        self.steps_read = 0
        found: dict[int, dict[int, Judgement[V]]] = defaultdict(dict)
        for before, step in pairwise(self._charting(judge, steps)):
            if not step.answers(before):
                continue
            judgement = self._grade(judge, before, step) if grading else None
            if judgement and judgement.is_mistake:
                found[step.seat or 0][before.number] = judgement
            judge.account(before.view, step, judgement, self.marks)
            for highlight in judge.highlights(before.view, step):
                self._note(highlight, personal=highlight.kind == judge.highlight_kinds[0])
        kinds = (kind for kind in judge.highlight_kinds if kind in self.highlights)
        self.highlights = {kind: self.highlights[kind] for kind in kinds}
        # By seat, and then by the step that shows the moment; the costliest first.
        self.mistakes = {seat: self._worst(seat, found[seat]) for seat in self.marks}

    def line(self, seat: int) -> list[int]:
        """A latecomer's begins later."""
        return [results[seat - 1] for results in self.results if seat <= len(results)] or [0]

    def chart_up_to(self, rounds: int) -> None:
        """A round that was only dealt has no point of its own."""
        last = len(self.results) - 1
        marked = any(last in indexes for indexes in self.rebuys.values())
        if last > rounds and self.results[-1] == self.results[-2] and not marked:
            self.results.pop()

    def _charting(self, judge: Judge[R, V], steps: Iterable[Step[V]]) -> Iterable[Step[V]]:
        round_is_new, round_number = True, None
        for step in steps:
            self.steps_read += 1
            if not round_is_new:
                self.results.pop()
            self.results.append(judge.results(step.view))
            if not step.number:
                for seat, result in enumerate(self.results[0], 1):
                    self.marks[seat].rest += result
            for event in step.events:
                if isinstance(event, Rebought):
                    self.rebuys[event.seat].append(len(self.results) - 1)
            round_is_new, round_number = step.view.round != round_number, step.view.round
            yield step

    def _grade(self, judge: Judge[R, V], before: Step[V], step: Step[V]) -> Judgement[V] | None:
        if not (step.seat and step.action and judge.is_decision(before.view, step.action)):
            return None
        marks, view = self.marks[step.seat], before.view.seen_by(frozenset([step.seat]))
        if view.is_blind:
            marks.ungraded += 1
            return None
        judgement = judge.judge(view, step.action)
        marks.grades[judgement.grade] += 1
        if judgement.is_mistake:
            habit = marks.habits.setdefault(judgement.habit, Habit())
            habit.count += 1
            habit.cost += judgement.cost
            if judgement.cost > habit.worst_cost:
                habit.worst_cost, habit.worst_step = judgement.cost, before.number
        return judgement

    def _note(self, highlight: Highlight, *, personal: bool) -> None:
        known, marks = self.highlights.get(highlight.kind), self.marks[highlight.seat]
        if not known or highlight.size > known.size:
            self.highlights[highlight.kind] = highlight
        if personal and (not marks.best or highlight.size > marks.best.size):
            marks.best = highlight

    def _worst(self, seat: int, found: dict[int, Judgement[V]]) -> dict[int, Judgement[V]]:
        ranked = sorted(found, key=lambda number: -found[number].cost)
        examples = {habit.worst_step for habit in self.marks[seat].habits.values()}
        kept = examples.union(ranked[:_MISTAKES_EACH])
        return {number: found[number] for number in ranked if number in kept}
