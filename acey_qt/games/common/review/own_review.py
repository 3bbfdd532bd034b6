"""One player's grades and costliest hand, worked out from only what that player saw."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import pairwise
from typing import Generic

from msgspec import Struct

from acey_qt.games.common.review.grades import GradedMove, Grader, PlayerGrades
from acey_qt.model.options import RulesT
from acey_qt.model.steps import Step, ViewT, without_undone


class OwnReview(Struct, Generic[ViewT], frozen=True):
    grades: PlayerGrades  # This has no figures for luck.
    costliest: GradedMove[ViewT] | None  # This is the costliest move of the costliest hand.


def own_review(
    grader: Grader[RulesT, ViewT], steps: Iterable[Step[ViewT]], seat: int
) -> OwnReview[ViewT]:
    """Grade one seat. If it made no mistake, its costliest hand is the one that lost most."""
    grades = PlayerGrades()
    moves: dict[int, list[GradedMove[ViewT]]] = defaultdict(list)  # The key is the round.
    losses: dict[int, int] = defaultdict(int)
    seen = (step.seen_by(frozenset([seat])) for step in without_undone(steps))
    for before, step in pairwise(seen):
        view = before.view
        if not step.answers(before):  # A damaged record can have gaps.
            continue
        if seat <= len(results := grader.results(view)):
            loss = results[seat - 1] - grader.results(step.view)[seat - 1]
            losses[grader.round_of(view, step.view)] += loss
        action = step.action if step.seat == seat and not step.is_automatic else None
        if action and grader.is_decision(view, action) and not view.hand_is_hidden:
            moves[view.round].append(graded := grader.grade(view, action))
            grades.add(graded, before.number)

    def costs(number: int) -> tuple[float, int]:
        return sum(move.cost for move in moves[number] if move.is_mistake), losses[number]

    worst = max((number for number in moves if costs(number) > (0, 0)), key=costs, default=None)
    if worst is None:
        return OwnReview(grades, None)
    return OwnReview(grades, max(reversed(moves[worst]), key=lambda move: move.cost))
