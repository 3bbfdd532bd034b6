"""Grading each choice of cards by the coach's figures."""

from collections.abc import Iterator

from acey_qt.games.common.actions import Keep, Swap
from acey_qt.games.common.grades import Highlight, Judge, Judgement, Marks, grade_for, hand_over
from acey_qt.games.common.holds import choice_for
from acey_qt.games.common.swaps import hand_size, swap_habit
from acey_qt.games.draw.model.actions import SwapAll, action_for, places_of
from acey_qt.games.draw.model.events import Showdown
from acey_qt.games.draw.model.rules import DrawRules
from acey_qt.games.draw.model.view import DrawView
from acey_qt.games.draw.strategy.moves import choices_in
from acey_qt.model.steps import Action, Step

_LIMITS = (0.002, 0.02, 0.1)  # of the hand's share


class DrawJudge(Judge[DrawRules, DrawView]):
    highlight_kinds = ("best hand", "bad beat", "weakest win")

    def is_decision(self, view: DrawView, action: Action) -> bool:
        return isinstance(action, Keep | Swap | SwapAll)

    def judge(self, view: DrawView, action: Action) -> Judgement[DrawView]:
        assert view.hand
        choices = choices_in(self.rules, view)
        chosen, best = choice_for(choices, places_of(action)), choices[0]
        cost = max(0, best.share - chosen.share)
        return Judgement(
            view,
            action,
            action_for(best.swap, together=view.together),
            grade_for(cost, _LIMITS),
            cost,
            swap_habit(view.hand, chosen.swap, best.swap),
            chance=chosen.share,
        )

    def account(
        self,
        view: DrawView,
        step: Step[DrawView],
        judgement: Judgement[DrawView] | None,
        marks: dict[int, Marks],
    ) -> None:
        if judgement and view.turn:  # A result is hands won less lost, so each counts twice.
            hand_over(2 * judgement.cost, marks[view.turn], [marks[3 - view.turn]])
        for event in step.events:
            if isinstance(event, Showdown) and event.winner:
                for seat, own in marks.items():
                    own.luck += 1 if seat == event.winner else -1
                    own.variance += 1

    def highlights(self, view: DrawView, step: Step[DrawView]) -> Iterator[Highlight]:
        for event in step.events:
            if not isinstance(event, Showdown):
                continue
            for seat, hand in enumerate(event.hands, 1):
                size, moment = hand_size(hand), (seat, view.round, hand)
                yield Highlight("best hand", size, *moment)
                if event.winner == seat:
                    yield Highlight("weakest win", -size, *moment)
                elif event.winner:
                    yield Highlight("bad beat", size, *moment)
