"""What everyone at an In-Between table can know, and which moves that allows."""

from acey_qt.amounts import money
from acey_qt.games.in_between.model.actions import Bet, CallAce, Leave, Pass
from acey_qt.games.in_between.model.rules import CALLS, Gap
from acey_qt.language import tr
from acey_qt.model.cards import Card
from acey_qt.model.game import Action, View


class InBetweenView(View, frozen=True, kw_only=True):
    cards: tuple[Card, ...]
    gap: Gap | None  # None while an ace waits for its call
    pot: int
    balances: tuple[int, ...]
    active: tuple[bool, ...]
    last_changes: tuple[int | None, ...]  # by seat; 0 is a pass
    unseen: tuple[int, ...]  # how many of each rank the deck holds, ace first
    min_bet: int
    max_bet: int
    may_pass: bool
    rounds_left: int | None  # after this one, if nobody leaves; None without a limit

    @property
    def scores(self) -> tuple[int, ...]:
        return self.balances

    @property
    def balance(self) -> int:
        """The balance of the player whose turn it is."""
        return self.balances[self.turn - 1] if self.turn else 0

    def _refusal(self, action: Action) -> str | None:
        match action:
            case Leave():
                return None
            case CallAce(high=bool()):
                return tr("There is no ace to call.") if self.gap else None
            case Bet() | Pass() if not self.gap:
                return tr("Call the ace low or high first.")
            case Pass():
                return None if self.may_pass else tr("These rules do not allow passing.")
            case Bet():
                return self._bet_refusal(action)
        return tr("That is not a move in In-Between.")

    def _bet_refusal(self, bet: Bet) -> str | None:
        if type(bet.amount) is not int or not self.min_bet <= bet.amount <= self.max_bet:
            return tr("A bet is a whole amount from {least} to {most}.").format(
                least=money(self.min_bet), most=money(self.max_bet)
            )
        if self.gap and self.gap.needs_call:
            return None if bet.call in CALLS else tr("On a pair, say higher or lower with the bet.")
        return None if bet.call is None else tr("Higher or lower is called only on a pair.")
