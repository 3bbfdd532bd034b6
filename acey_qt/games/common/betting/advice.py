"""What the strategies of all poker games share: the form of advice, and facts about a decision."""

from collections.abc import Mapping
from typing import Protocol

from acey_qt.games.common.betting.model.view import BettingView
from acey_qt.model.player import Level
from acey_qt.model.steps import Action

Levels = Mapping[int, Level | None]  # The key is the seat. A person's level is None.


class BettingAdvice(Protocol):
    """What any poker game's strategy tells the coach.

    `chance` is the chance to win the hand. `price` is the chance at which a call breaks even.
    """

    @property
    def chance(self) -> float: ...
    @property
    def price(self) -> float: ...
    @property
    def action(self) -> Action: ...
    @property
    def reason(self) -> str: ...


def call_price(view: BettingView) -> float:
    """Return the chance to win at which a call breaks even."""
    return view.to_call / max(1, view.to_win + view.to_call)


def rival_seats(view: BettingView) -> list[int]:
    """Return the seats that are still in the hand against the player whose turn it is."""
    return [seat for seat, is_in in enumerate(view.in_hand, 1) if is_in and seat != view.turn]


def matchable(view: BettingView) -> int:
    """Return the highest stake that any rival can match."""
    return max(view.stakes[seat - 1] + view.balances[seat - 1] for seat in rival_seats(view))


def raised_by(view: BettingView, amount: int) -> int:
    """Return how much a raise to this stake risks, beyond the cost of a call."""
    assert view.turn
    return min(amount, matchable(view)) - view.stakes[view.turn - 1] - view.to_call


def bets_follow(view: BettingView) -> bool:
    """Return whether the player can still face a later round of betting in this hand."""
    assert view.turn
    return (
        any(not street.is_draw for street in view.variant.streets_after(view.stage))
        and any(view.balances[seat - 1] for seat in rival_seats(view))
        and view.to_call < view.balances[view.turn - 1]
    )
