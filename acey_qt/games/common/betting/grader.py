"""The part of a review that all poker games share: luck, skill and the notable hands."""

from collections.abc import Iterator

from acey_qt.games.common.betting.advice import (
    BettingAdvice,
    bets_follow,
    rival_seats,
)
from acey_qt.games.common.betting.model.actions import Call, Check, Fold, RaiseTo
from acey_qt.games.common.betting.model.events import face_up
from acey_qt.games.common.betting.model.rules import BettingRulesT
from acey_qt.games.common.betting.model.view import BettingView, BettingViewT
from acey_qt.games.common.five_card.swaps import hand_sort_key
from acey_qt.games.common.review.grades import (
    Grade,
    GradedMove,
    Grader,
    Highlight,
    PlayerGrades,
    grade_for,
    transfer_cost,
)
from acey_qt.model.hands import making_cards
from acey_qt.model.steps import Action, Step

# These are the most that a best move, a fine move and a mistake may lose, as fractions of the pot.
# An estimate cannot tell two choices apart if they differ by less than the middle limit.
_LIMITS = (0.0, 0.05, 0.2)
_LEAST_BLUNDER = 2  # A blunder must cost this many big blinds.
_DELIBERATE_SHARE = 0.15  # A move that Expert makes this often is a deliberate bluff or trap.


class BettingGrader(Grader[BettingRulesT, BettingViewT]):
    """A game subclasses this to `grade` each decision by its own strategy."""

    highlight_kinds = ("pot", "best hand", "bad beat")

    def is_decision(self, view: BettingViewT, action: Action) -> bool:
        """Return whether this is a betting move. A check counts only if a raise was possible."""
        if isinstance(action, Check):
            return view.raise_to is not None
        return isinstance(action, Call | Fold | RaiseTo)

    def grade_bet(
        self,
        view: BettingViewT,
        action: Action,
        advice: BettingAdvice,
        cost: float,
        experts_share: float,
    ) -> GradedMove[BettingViewT]:
        """Grade a betting move that is expected to make `cost` less money than the advice.

        `experts_share` is how often the computer level Expert makes that kind of move here.
        """
        pot = view.to_win + view.to_call
        loss = max(0, cost) / max(1, pot)
        if experts_share >= _DELIBERATE_SHARE and self._can_deceive(view, action):
            loss = min(loss, _LIMITS[1])
        grade = capped_grade(view, grade_for(loss, _LIMITS), loss * pot)
        if grade == "best" and action != advice.action:
            grade = "fine"
        habit = _betting_habit(action, advice)
        return GradedMove(
            view, action, advice.action, grade, loss * pot, habit, "", advice.chance, advice.reason
        )

    def _can_deceive(self, view: BettingViewT, action: Action) -> bool:
        """Return whether this move could be a bluff or a trap. Casual cannot be bluffed."""
        if not isinstance(action, RaiseTo):
            return not view.to_call or bets_follow(view)
        levels = [self.setup.levels[seat] for seat, held in enumerate(view.in_hand, 1) if held]
        return "casual" not in levels and action.amount <= view.sized(2)

    def account(
        self,
        view: BettingViewT,
        step: Step[BettingViewT],
        graded: GradedMove[BettingViewT] | None,
        grades: dict[int, PlayerGrades],
    ) -> None:
        """Count each hand's result as luck, apart from the cost of mistakes."""
        if graded and graded.is_mistake and view.turn:
            rivals = rival_seats(view)
            transfer_cost(graded.cost, grades[view.turn], [grades[seat] for seat in rivals])
        for seat, net in enumerate(_hand_results(view, step), 1):
            grades[seat].luck += net
            grades[seat].variance += net**2

    def highlights(self, view: BettingViewT, step: Step[BettingViewT]) -> Iterator[Highlight]:
        """Yield the candidates from a finished hand. A "bad beat" is a shown hand that lost.

        A hand that the board makes by itself is everyone's, and so is nobody's highlight.
        """
        after = step.view
        for seat, net in enumerate(_hand_results(view, step), 1):
            shown = face_up(after.hands[seat - 1]) if seat in after.shown_seats else ()
            cards = after.variant.best_cards(shown, after.board)
            is_own = bool(cards) and not set(shown).isdisjoint(making_cards(cards))
            moment = (seat, after.round, cards, net)
            if after.won and (won := after.won[seat - 1]):
                yield Highlight("pot", won, *moment)
            elif is_own:
                yield Highlight("bad beat", hand_sort_key(cards), *moment)
            if is_own:
                yield Highlight("best hand", hand_sort_key(cards), *moment)


def capped_grade(view: BettingView, grade: Grade, cost: float) -> Grade:
    """Return the grade, but count a blunder that costs very little money as a mistake."""
    return "mistake" if grade == "blunder" and cost < _LEAST_BLUNDER * view.big_blind else grade


def _betting_habit(action: Action, advice: BettingAdvice) -> str:
    """Return the kind of mistake that this move counts as, if it is graded as one."""
    if isinstance(action, Fold):
        return "folds"
    if not isinstance(action, RaiseTo):
        return "calls" if isinstance(advice.action, Fold) else "passive"
    if isinstance(advice.action, RaiseTo):
        return "oversized" if action.amount > advice.action.amount else "passive"
    return "bluffs"


def _hand_results(view: BettingViewT, step: Step[BettingViewT]) -> list[int]:
    """Return what each seat gained by the hand, or nothing unless this step ended the hand."""
    after = step.view
    if not after.won or (view.awards and view.round == after.round):
        return []
    return [won - paid for won, paid in zip(after.won, after.paid, strict=True)]
