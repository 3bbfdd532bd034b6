"""The Review, which grades every decision of a game and collects its results and highlights."""

from collections.abc import Iterable, Mapping
from itertools import pairwise
from typing import Generic

from acey_qt.games.common.review.grades import GradedMove, Grader, Highlight, PlayerGrades
from acey_qt.model.options import RulesT
from acey_qt.model.steps import SeatEvent, Step, ViewT, without_undone


class Review(Generic[ViewT]):
    """The figures of one game's review, computed in the worker process. It has no text."""

    def __init__(
        self,
        grader: Grader[RulesT, ViewT],
        steps: Iterable[Step[ViewT]],
        rounds_played: int | None = None,
        *,
        grading: bool = True,
        only_for: int | None = None,
        known: Mapping[int, GradedMove[ViewT]] | None = None,
    ) -> None:
        """Read all the steps of a game. With `grading` false, no move is graded.

        Given `rounds_played`, the chart leaves out a last round that was dealt but not played.
        With `only_for`, only the moves that affect that seat's figures are graded.
        `known` has the moves that are graded already, by the step before each.
        """
        self.player_grades = {seat: PlayerGrades() for seat in grader.setup.names}
        # This has each seat's result at the start, and after each round.
        self.results: list[tuple[int, ...]] = []
        self.highlights: dict[str, Highlight] = {}
        # For each seat, this has the indexes in `results` of events such as a buy-back, which the
        # chart marks with a ring.
        self.chart_marks: dict[int, list[int]] = {seat: [] for seat in self.player_grades}
        self.steps_read = 0
        for before, step in pairwise(self._charting(grader, steps, rounds_played)):
            if not step.answers(before):  # A damaged record can have gaps.
                continue
            graded = None
            is_wanted = only_for is None or grader.affects(before.view, only_for)
            if grading and is_wanted and not step.is_automatic:
                graded = self._grade(grader, before, step, (known or {}).get(before.number))
            grader.account(before.view, step, graded, self.player_grades)
            for highlight in grader.highlights(before.view, step):
                self._keep_if_greatest(
                    highlight, personal=highlight.kind == grader.highlight_kinds[0]
                )
        kinds = (kind for kind in grader.highlight_kinds if kind in self.highlights)
        self.highlights = {kind: self.highlights[kind] for kind in kinds}

    def line(self, seat: int) -> list[int]:
        """Return one seat's results for the chart. A latecomer has fewer than the others."""
        return [results[seat - 1] for results in self.results if seat <= len(results)] or [0]

    def _charting(
        self, grader: Grader[RulesT, ViewT], steps: Iterable[Step[ViewT]], rounds_played: int | None
    ) -> Iterable[Step[ViewT]]:
        """Yield the steps, and fill in `results` and `chart_marks` from them on the way."""
        before: ViewT | None = None
        charted = 0  # The last entry of `results` is for this round, or is the start if this is 0.
        for step in without_undone(steps):
            self.steps_read += 2 if step.takes_back else 1
            results = grader.results(step.view)
            if not step.number:  # A result before the first move is neither skill nor luck.
                for seat, result in enumerate(results, 1):
                    self.player_grades[seat].rest += result
            if before:
                number = grader.round_of(before, step.view)
                if number == charted:  # These results replace those from earlier in the round.
                    self.results.pop()
                charted = number
            elif not step.number and step.view.has_result:
                self.results.append((0,) * len(results))  # The first hand ended in its deal.
                charted = step.view.round
            self.results.append(results)
            for event in step.events:
                if isinstance(event, SeatEvent) and event.is_marked_on_chart:
                    self.chart_marks[event.seat].append(len(self.results) - 1)
            before = step.view
            yield step
        last = len(self.results) - 1
        only_dealt = rounds_played is not None and last > rounds_played
        has_ring = any(last in indexes for indexes in self.chart_marks.values())
        if only_dealt and self.results[-1] == self.results[-2] and not has_ring:
            self.results.pop()

    def _grade(
        self,
        grader: Grader[RulesT, ViewT],
        before: Step[ViewT],
        step: Step[ViewT],
        known: GradedMove[ViewT] | None,
    ) -> GradedMove[ViewT] | None:
        if not (step.seat and step.action and grader.is_decision(before.view, step.action)):
            return None
        player = self.player_grades[step.seat]
        view = before.view.seen_by(frozenset([step.seat]))
        if view.hand_is_hidden:
            player.ungraded += 1
            return None
        graded = known or grader.grade(view, step.action)
        player.add(graded, before.number)
        return graded

    def _keep_if_greatest(self, highlight: Highlight, *, personal: bool) -> None:
        """Keep the greatest highlight of each kind and, if `personal`, of each player."""
        known = self.highlights.get(highlight.kind)
        player = self.player_grades[highlight.seat]
        if not known or highlight.size > known.size:
            self.highlights[highlight.kind] = highlight
        if personal and (not player.best or highlight.size > player.best.size):
            player.best = highlight
