"""Grading each poker decision by the coach's estimate, on what its player could know."""

from collections.abc import Iterator

from acey_qt.games.common.actions import Keep, Swap
from acey_qt.games.common.betting.model.actions import Call, Check, Fold, RaiseTo
from acey_qt.games.common.betting.model.events import face_up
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
from acey_qt.games.draw_poker.model.rules import PokerRules
from acey_qt.games.draw_poker.model.view import DrawPokerView
from acey_qt.games.draw_poker.strategy import situation as sit
from acey_qt.games.draw_poker.strategy.advice import (
    TO_BET,
    TO_RAISE,
    DrawPokerAdvice,
    advise,
    bets_follow,
)
from acey_qt.games.draw_poker.strategy.bots import weights_for
from acey_qt.model.steps import Action, Step

# Of the pot. Within the second, the estimate cannot tell two choices apart.
_BETTING_LIMITS, _DRAW_LIMITS = (0.0, 0.05, 0.2), (0.002, 0.02, 0.1)
_LEAST_BLUNDER = 2  # big blinds
_CALLED = 0.5  # how often a bet is taken to be called
_PART_OF_THE_MIX = 0.15  # Expert makes a move this often on purpose: a bluff, or a trap.


class DrawPokerGrader(Grader[PokerRules, DrawPokerView]):
    highlight_kinds = ("pot", "best hand", "bad beat")

    def is_decision(self, view: DrawPokerView, action: Action) -> bool:
        if isinstance(action, Check):
            return view.raise_to is not None
        return isinstance(action, Call | Fold | RaiseTo | Swap | Keep)

    def grade(self, view: DrawPokerView, action: Action) -> GradedMove[DrawPokerView]:
        advice, pot = advise(self.rules, view, self.setup.levels), view.to_win + view.to_call
        if advice.holds:
            played = choice_for(advice.holds, action.places if isinstance(action, Swap) else ())
            chance, loss = played.share, advice.chance - played.share
            grade = grade_for(loss, _DRAW_LIMITS)
            habit = swap_habit(view.hand, played.swap, advice.holds[0].swap)
        else:
            chance, loss = advice.chance, _betting_cost(view, action, advice) / max(1, pot)
            if self._is_in_experts_mix(view, action):
                loss = min(loss, _BETTING_LIMITS[1])
            grade = "best" if action == advice.action else grade_for(loss or 1e-9, _BETTING_LIMITS)
            habit = _betting_habit(view, action, advice)
        if grade == "blunder" and loss * pot < _LEAST_BLUNDER * view.big_blind:
            grade = "mistake"
        return GradedMove(view, action, advice.action, grade, loss * pot, habit, chance=chance)

    def account(
        self,
        view: DrawPokerView,
        step: Step[DrawPokerView],
        graded: GradedMove[DrawPokerView] | None,
        marks: dict[int, PlayerGrades],
    ) -> None:
        if graded and graded.is_mistake and view.turn:
            rivals = [s for s, held in enumerate(view.in_hand, 1) if held and s != view.turn]
            transfer_cost(graded.cost, marks[view.turn], [marks[seat] for seat in rivals])
        for seat, net in enumerate(_settled(view, step), 1):
            marks[seat].luck += net
            marks[seat].variance += net**2

    def highlights(self, view: DrawPokerView, step: Step[DrawPokerView]) -> Iterator[Highlight]:
        after = step.view
        for seat, net in enumerate(_settled(view, step), 1):
            cards = face_up(after.hands[seat - 1]) if after.shown_down else ()
            moment = (seat, after.round, cards, net)
            if after.won and (won := after.won[seat - 1]):
                yield Highlight("pot", won, *moment)
            elif cards:
                yield Highlight("bad beat", hand_sort_key(cards), *moment)
            if cards:
                yield Highlight("best hand", hand_sort_key(cards), *moment)

    def _is_in_experts_mix(self, view: DrawPokerView, action: Action) -> bool:
        weights = weights_for(self.rules, view, "expert")
        if isinstance(action, RaiseTo):
            levels = [self.setup.levels[seat] for seat, held in enumerate(view.in_hand, 1) if held]
            if "casual" in levels or action.amount > view.sized(2):  # Casual cannot be bluffed.
                return False
            weight = sum(weights[sit.SMALL_RAISE :])
        else:
            weight = weights[sit.FOLD if isinstance(action, Fold) else sit.CALL]
        faces_the_last_bet = view.to_call and not (bets_follow(view) or isinstance(action, RaiseTo))
        return not faces_the_last_bet and weight >= _PART_OF_THE_MIX * sum(weights)


def _settled(view: DrawPokerView, step: Step[DrawPokerView]) -> list[int]:
    """What each seat gained by the hand, if this step ended it."""
    after = step.view
    if not after.won or (view.awards and view.round == after.round):
        return []
    return [won - paid for won, paid in zip(after.won, after.paid, strict=True)]


def _betting_cost(view: DrawPokerView, action: Action, advice: DrawPokerAdvice) -> float:
    return max(0, _worth(view, advice.action, advice) - _worth(view, action, advice))


def _worth(view: DrawPokerView, action: Action, advice: DrawPokerAdvice) -> float:
    """In dollars, beside folding. Each dollar raised gains only with a chance above `needed`."""
    if isinstance(action, Fold):
        return 0
    staying = advice.chance * (view.to_win + view.to_call) - view.to_call
    if not isinstance(action, RaiseTo):
        return staying
    assert view.turn
    needed = 1 / sum(view.in_hand) if bets_follow(view) else TO_RAISE if view.to_call else TO_BET
    matchable = max(
        stake + balance
        for seat, (stake, balance) in enumerate(zip(view.stakes, view.balances, strict=True), 1)
        if seat != view.turn and view.in_hand[seat - 1]
    )
    raised = min(action.amount, matchable) - view.stakes[view.turn - 1] - view.to_call
    usual = min(raised, max(view.to_win + view.to_call, view.big_blind * 2))
    # Beyond the size of the pot, only strong hands call.
    return staying + _CALLED * (
        usual * _edge(advice.chance, needed)
        + (raised - usual) * min(0, _edge(advice.chance, TO_RAISE))
    )


def _edge(chance: float, needed: float) -> float:
    """From -1 to 1."""
    return (chance - needed) / (1 - needed if chance > needed else needed)


def _betting_habit(view: DrawPokerView, action: Action, advice: DrawPokerAdvice) -> str:
    if isinstance(action, Fold):
        return "folds"
    if not isinstance(action, RaiseTo):
        return "calls" if isinstance(advice.action, Fold) else "passive"
    if isinstance(advice.action, RaiseTo):
        return "oversized" if action.amount > advice.action.amount else "passive"
    return "bluffs"
