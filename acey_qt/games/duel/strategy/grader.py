"""Grading each choice of cards by the coach's figures."""

from collections.abc import Iterator

from acey_qt.games.common.actions import Keep, Swap
from acey_qt.games.common.five_card.holds import choice_for
from acey_qt.games.common.five_card.swaps import hand_sort_key, swap_habit
from acey_qt.games.common.review.grades import (
    GradedMove,
    Grader,
    Highlight,
    PlayerGrades,
    grade_for,
    transfer_cost,
)
from acey_qt.games.duel.model.actions import SwapAll, action_for, places_of
from acey_qt.games.duel.model.events import Showdown
from acey_qt.games.duel.model.rules import DrawRules
from acey_qt.games.duel.model.view import DuelView, other_seat
from acey_qt.games.duel.strategy.explanation import reason_key
from acey_qt.games.duel.strategy.swaps import choices_in
from acey_qt.model.steps import Action, Step

# These are the most `share` that a best move, a fine move and a mistake may give up.
_LIMITS = (0.002, 0.02, 0.1)


class DuelGrader(Grader[DrawRules, DuelView]):
    """Grades each choice of cards by its `share`: the chance of a win plus half that of a tie."""

    # A "bad beat" is a strong hand that lost.
    highlight_kinds = ("best hand", "bad beat", "weakest win")

    def is_decision(self, view: DuelView, action: Action) -> bool:
        return isinstance(action, Keep | Swap | SwapAll)

    def grade(self, view: DuelView, action: Action) -> GradedMove[DuelView]:
        assert view.hand
        choices = choices_in(self.rules, view)
        chosen, best = choice_for(choices, places_of(action)), choices[0]
        cost = max(0, best.share - chosen.share)
        return GradedMove(
            view,
            action,
            action_for(best.swap, together=view.together),
            grade_for(cost, _LIMITS),
            cost,
            swap_habit(view.hand, chosen.swap, best.swap),
            chance=chosen.share,
            reason=reason_key(self.rules, view, best.swap, best.share),
        )

    def account(
        self,
        view: DuelView,
        step: Step[DuelView],
        graded: GradedMove[DuelView] | None,
        grades: dict[int, PlayerGrades],
    ) -> None:
        if graded and view.turn:
            # A result is hands won less hands lost, so a win that becomes a loss costs two.
            transfer_cost(2 * graded.cost, grades[view.turn], [grades[other_seat(view.turn)]])
        for event in step.events:
            if isinstance(event, Showdown) and event.winner:
                for seat, player in grades.items():
                    player.luck += 1 if seat == event.winner else -1
                    player.variance += 1

    def highlights(self, view: DuelView, step: Step[DuelView]) -> Iterator[Highlight]:
        for event in step.events:
            if not isinstance(event, Showdown):
                continue
            for seat, hand in enumerate(event.hands, 1):
                strength = hand_sort_key(hand)
                moment = (seat, view.round, hand)
                yield Highlight("best hand", strength, *moment)
                if event.winner == seat:
                    yield Highlight("weakest win", -strength, *moment)
                elif event.winner:
                    yield Highlight("bad beat", strength, *moment)
