"""The part of a review that all poker games share: luck, skill and the notable hands."""

from collections.abc import Iterator

from acey_qt.games.common.betting.model.actions import Call, Check, Fold, RaiseTo
from acey_qt.games.common.betting.model.events import face_up
from acey_qt.games.common.betting.model.rules import BettingRulesT
from acey_qt.games.common.betting.model.view import BettingViewT
from acey_qt.games.common.five_card.swaps import hand_sort_key
from acey_qt.games.common.review.grades import (
    GradedMove,
    Grader,
    Highlight,
    PlayerGrades,
    transfer_cost,
)
from acey_qt.model.steps import Action, Step


class BettingGrader(Grader[BettingRulesT, BettingViewT]):
    """A game subclasses this to `grade` each decision by its own strategy."""

    highlight_kinds = ("pot", "best hand", "bad beat")

    def is_decision(self, view: BettingViewT, action: Action) -> bool:
        """Return whether this is a betting move. A check counts only if a raise was possible."""
        if isinstance(action, Check):
            return view.raise_to is not None
        return isinstance(action, Call | Fold | RaiseTo)

    def account(
        self,
        view: BettingViewT,
        step: Step[BettingViewT],
        graded: GradedMove[BettingViewT] | None,
        grades: dict[int, PlayerGrades],
    ) -> None:
        """Count each hand's result as luck, apart from the cost of mistakes."""
        if graded and graded.is_mistake and view.turn:
            rivals = [s for s, is_in in enumerate(view.in_hand, 1) if is_in and s != view.turn]
            transfer_cost(graded.cost, grades[view.turn], [grades[seat] for seat in rivals])
        for seat, net in enumerate(_hand_results(view, step), 1):
            grades[seat].luck += net
            grades[seat].variance += net**2

    def highlights(self, view: BettingViewT, step: Step[BettingViewT]) -> Iterator[Highlight]:
        """Yield the candidates from a finished hand. A "bad beat" is a shown hand that lost."""
        after = step.view
        for seat, net in enumerate(_hand_results(view, step), 1):
            shown = face_up(after.hands[seat - 1]) if seat in after.shown_seats else ()
            cards = after.variant.best_cards(shown, after.board)
            moment = (seat, after.round, cards, net)
            if after.won and (won := after.won[seat - 1]):
                yield Highlight("pot", won, *moment)
            elif cards:
                yield Highlight("bad beat", hand_sort_key(cards), *moment)
            if cards:
                yield Highlight("best hand", hand_sort_key(cards), *moment)


def _hand_results(view: BettingViewT, step: Step[BettingViewT]) -> list[int]:
    """Return what each seat gained by the hand, or nothing unless this step ended the hand."""
    after = step.view
    if not after.won or (view.awards and view.round == after.round):
        return []
    return [won - paid for won, paid in zip(after.won, after.paid, strict=True)]
