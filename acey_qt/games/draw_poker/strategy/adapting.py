"""How Expert and the coach answer a rival's habits. The thresholds are rules of thumb."""

from math import prod
from typing import Literal, NamedTuple

from acey_qt.games.common.betting.advice import bets_follow, call_price, rival_seats
from acey_qt.games.draw_poker.model.view import DrawPokerView
from acey_qt.games.draw_poker.strategy.estimate import Rivals
from acey_qt.games.draw_poker.strategy.habits import habits_of
from acey_qt.games.draw_poker.strategy.situation import CALL, FOLD, POT_RAISE, SMALL_RAISE

HabitReason = Literal["call down", "raise back", "raise coming", "steal", "no bluff", "thin value"]

# A call needs a chance this far above its price. It needs as much again if more bets can follow,
# and for each rival who has yet to answer the bet.
_MARGIN = 0.04
_TO_RAISE_BACK = 0.75  # This is a chance to win, and so is the next.
_TO_BET_THIN = 0.56
_TO_STEAL = 0.6  # This is the chance that all rivals fold.


class Reply(NamedTuple):
    """The choice that a habit calls for."""

    choice: int
    reason: HabitReason


def adapted(view: DrawPokerView, rivals: Rivals, usual: int) -> Reply | None:
    """Return the answer to a rival's habit, or None if no habit bears on the `usual` choice."""
    return (
        _against_wild_raise(view, rivals, usual)
        or _before_wild_raise(view, rivals, usual)
        or _against_calling(view, rivals, usual)
        or _against_folding(view, rivals, usual)
    )


def never_folding(view: DrawPokerView) -> list[int]:
    """Return the rivals who hardly ever fold in this round of bets or, in the draw, the next."""
    before_draw = view.stage == "first_bets"
    seats = rival_seats(view)
    return [seat for seat in seats if habits_of(view, seat).never_folds(before_draw=before_draw)]


def _against_wild_raise(view: DrawPokerView, rivals: Rivals, usual: int) -> Reply | None:
    if not (rivals.wild_raiser and view.to_call):
        return None
    spare, chance = _spare_chance(view, rivals)
    if spare < 0:
        return None
    # After the draw, a raise gains only if worse hands call it.
    is_paid = bets_follow(view) or rivals.wild_raiser in never_folding(view)
    if view.raise_to and is_paid and chance >= _TO_RAISE_BACK:
        return Reply(POT_RAISE, "raise back")
    return None if usual > CALL and chance >= _TO_RAISE_BACK else Reply(CALL, "call down")


def _before_wild_raise(view: DrawPokerView, rivals: Rivals, usual: int) -> Reply | None:
    """Put no money in before the draw with a hand that is behind a rival who is about to raise."""
    if view.stage != "first_bets" or usual == FOLD or not view.to_call:
        return None
    raisers = [
        seat
        for seat in _yet_to_answer(view)
        if rivals.habits[seat].raises_back(before_draw=True)
        or (rivals.habits[seat].huge_raises or 0) > 0.5
    ]
    if raisers and min(rivals.chance([seat]) for seat in raisers) < 0.5:
        is_cheap = call_price(view) < 0.2
        return None if is_cheap else Reply(FOLD, "raise coming")
    return None


def _against_calling(view: DrawPokerView, rivals: Rivals, usual: int) -> Reply | None:
    if not (view.raise_to and (callers := never_folding(view))):
        return None
    if usual > CALL and min(rivals.chance([seat]) for seat in callers) < 0.5:
        stays = not view.to_call or _spare_chance(view, rivals)[0] >= 0
        return Reply(CALL if stays else FOLD, "no bluff")
    if len(callers) == len(rivals.habits) and _is_unraised(view):
        return (
            Reply(max(usual, POT_RAISE), "thin value") if rivals.chance() >= _TO_BET_THIN else None
        )
    return None


def _against_folding(view: DrawPokerView, rivals: Rivals, usual: int) -> Reply | None:
    if usual > CALL or not (view.raise_to and _is_unraised(view)):
        return None
    all_fold = prod(_fold_chance(view, rivals, seat) for seat in rivals.habits)
    # After the draw, a hand that is more likely than that to be the best does better to check.
    is_needed = bets_follow(view) or rivals.chance() < all_fold
    return Reply(SMALL_RAISE, "steal") if all_fold >= _TO_STEAL and is_needed else None


def _fold_chance(view: DrawPokerView, rivals: Rivals, seat: int) -> float:
    """Return how likely a habit makes this rival to fold to a bet, or 0 without one."""
    before_draw, tally = view.stage == "first_bets", view.tally(seat)
    has_called = any(move.seat == seat and move.kind == "call" for move in view.moves)
    # A player who plays few hands has a good one when they call the blind.
    is_strong = before_draw and has_called and 2 * tally.played < tally.hands
    if is_strong or not view.balances[seat - 1]:
        return 0
    return rivals.habits[seat].folds(before_draw=before_draw) or 0


def _spare_chance(view: DrawPokerView, rivals: Rivals) -> tuple[float, float]:
    """Return how far the chance is above what a call needs, and that chance.

    It is the chance against the rivals who have matched the bet, as the others may yet fold.
    """
    waiting = _yet_to_answer(view)
    chance = rivals.chance([seat for seat in rivals.habits if seat not in waiting] or waiting)
    needed = call_price(view) + _MARGIN * (1 + bets_follow(view) + len(waiting))
    return chance - needed, chance


def _yet_to_answer(view: DrawPokerView) -> list[int]:
    """Return the rivals who will move again in this round, even if nobody raises."""
    moved = {move.seat for move in view.moves if move.stage == view.stage}
    return [
        seat
        for seat in rival_seats(view)
        if view.balances[seat - 1]
        and (seat not in moved or view.stakes[seat - 1] < max(view.stakes))
    ]


def _is_unraised(view: DrawPokerView) -> bool:
    return not any(m.stage == view.stage and m.kind in ("bet", "raise") for m in view.moves)
