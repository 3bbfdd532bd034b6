"""The part of a review that all poker games share: luck, skill and the notable hands."""

from collections.abc import Iterator

from acey_qt.games.common.betting.advice import (
    BettingAdvice,
    bets_follow,
    raised_by,
    rival_seats,
)
from acey_qt.games.common.betting.model.actions import Call, Check, Fold, RaiseTo
from acey_qt.games.common.betting.model.events import face_up
from acey_qt.games.common.betting.model.rules import BettingRulesT
from acey_qt.games.common.betting.model.view import BettingView, BettingViewT
from acey_qt.games.common.five_card.swaps import hand_sort_key
from acey_qt.games.common.review.grades import (
    GradedMove,
    Grader,
    Highlight,
    PlayerGrades,
    grade_for,
    transfer_cost,
)
from acey_qt.model.hands import making_cards
from acey_qt.model.steps import Action, Step

IN_BIG_BLINDS = "big blinds"  # This is the `GradedMove.goal` of a game whose blinds rise.

# These are the most that a best move, a fine move and a mistake may cost, in big blinds.
_LIMITS = (0.0, 0.2, 3.0)
LEAST_FOR_A_MONSTER = 3.5  # Throwing one away is a blunder, however little is in the pot.
MOST_IF_CLOSE = 0.15  # A close or mixed choice is worth about as much as the best one.
_MARGIN = 0.05  # An estimate cannot tell apart choices that differ by this fraction of the pot.
DELIBERATE_SHARE = 0.1  # A move that Expert makes this often is part of a mixed strategy.
# From these chances against one rival, a hand is a monster, and is as good as unbeatable.
MONSTER, _UNBEATABLE = 0.8, 0.95
_USUAL_BET = 2 / 3  # This is a fraction of the pot.
_CALL_CHANCE = 0.5  # A later bet is assumed to be called this often.


class BettingGrader(Grader[BettingRulesT, BettingViewT]):
    """A game subclasses this to `grade` each decision by its own strategy."""

    highlight_kinds = ("pot", "best hand", "bad beat")

    def round_of(self, before: BettingViewT, after: BettingViewT) -> int:
        return after.round  # A hand can end in its deal, if the blinds put a player all in.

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
        strength: float,
    ) -> GradedMove[BettingViewT]:
        """Grade a betting move that is expected to make `cost` less money than the advice.

        `experts_share` is how often the computer level Expert makes that kind of move here, and
        `strength` is the hand's chance against one rival.
        """
        if action == advice.action:
            return self.graded(view, action, advice, 0, "")
        is_fold = isinstance(action, Fold)
        missed_a_bet = isinstance(advice.action, RaiseTo) and isinstance(action, Call | Check)
        is_last_chance = missed_a_bet and not bets_follow(view) and _ends_the_round(view)
        if is_fold:
            staying = advice.chance * (view.to_win + view.to_call) - view.to_call
            cost = max(cost, staying) if strength >= MONSTER else cost
            cost = max(0, cost) + later_winnings(view, strength)
        if is_fold and strength >= MONSTER:
            cost = max(cost, LEAST_FOR_A_MONSTER * view.big_blind)
        elif is_last_chance and strength >= _UNBEATABLE:
            cost = max(cost, later_winnings(view, strength))
        elif cost <= _MARGIN * (view.to_win + view.to_call) or (
            experts_share >= DELIBERATE_SHARE and self._can_deceive(view, action)
        ):
            cost = min(cost, MOST_IF_CLOSE * view.big_blind)
        return self.graded(view, action, advice, cost, _betting_habit(action, advice))

    def graded(
        self, view: BettingViewT, action: Action, advice: BettingAdvice, cost: float, habit: str
    ) -> GradedMove[BettingViewT]:
        """Grade a move by its cost in money alone.

        Where the blinds rise, the cost is recorded in big blinds, so that a dearer move never has
        the better grade.
        """
        blinds = max(0, cost) / view.big_blind
        grade = grade_for(blinds, _LIMITS)
        if grade == "best" and action != advice.action and view.betting:
            grade = "fine"
        cost, unit = (blinds, IN_BIG_BLINDS) if view.level else (max(0, cost), "")
        return GradedMove(
            view, action, advice.action, grade, cost, habit, unit, advice.chance, advice.reason
        )

    def _can_deceive(self, view: BettingViewT, action: Action) -> bool:
        """Return whether a move may be mixed in. A huge bet may not, nor a bluff of Casual."""
        if not isinstance(action, RaiseTo):
            return True
        levels = [self.setup.levels[seat] for seat, held in enumerate(view.in_hand, 1) if held]
        return "casual" not in levels and action.amount <= view.sized(2)

    def affects(self, view: BettingViewT, seat: int) -> bool:
        return seat == view.turn or seat in rival_seats(view)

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
            cost = graded.cost * (view.big_blind if graded.goal == IN_BIG_BLINDS else 1)
            transfer_cost(cost, grades[view.turn], [grades[seat] for seat in rivals])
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


def later_winnings(view: BettingView, strength: float) -> float:
    """Return what a hand would gain by betting in this round and in each one that is left.

    `strength` is its chance against one rival. It gains only if it beats most hands that call.
    """
    assert view.turn
    streets = [street for street in view.variant.streets_after(view.stage) if not street.is_draw]
    if view.raise_to and (current := view.variant.street(view.stage)):
        streets.insert(0, current)
    pot, total = float(view.to_win + view.to_call), 0.0
    left = float(max(0, raised_by(view, view.all_in_at)))
    for street in streets:
        least = street.full_raise(view.limit, view.big_blind)
        bet = min(left, least if view.limit == "limit" else max(least, _USUAL_BET * pot))
        total, left, pot = total + bet, left - bet, pot + 2 * bet * _CALL_CHANCE
    # The rival calls with their better hands, and the hand beats fewer of those.
    when_called = 1 - (1 - strength) / _CALL_CHANCE
    return total * _CALL_CHANCE * max(0, 2 * when_called - 1)


def _ends_the_round(view: BettingView) -> bool:
    """Return whether a call or a check now gives up the chance to raise in this round."""
    checked = {move.seat for move in view.moves if move.stage == view.stage}
    waiting = (seat for seat in rival_seats(view) if view.balances[seat - 1])
    return bool(view.to_call) or checked.issuperset(waiting)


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
