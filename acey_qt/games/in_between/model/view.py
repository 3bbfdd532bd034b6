"""What everyone at an In-Between table can know, and which moves that allows."""

from collections.abc import Hashable

from acey_qt.games.common.cash.view import CashView
from acey_qt.games.in_between.model.actions import Bet, CallAce, Pass
from acey_qt.games.in_between.model.rules import SIDES, Gap
from acey_qt.i18n.amounts import money
from acey_qt.i18n.translation import tr
from acey_qt.model.cards import RANKS, SUITS, Card
from acey_qt.model.steps import Action
from acey_qt.model.validation import Count, Money, MoneyChange, distinct, require


class InBetweenView(CashView, frozen=True, kw_only=True, tag="InBetweenView"):
    cards: tuple[Card, ...]
    gap: Gap | None  # None while an ace waits for its call
    pot: Money
    last_changes: tuple[MoneyChange | None, ...]  # by seat; 0 is a pass
    unseen: tuple[int, ...]  # how many of each rank the deck holds, ace first
    min_bet: Money
    max_bet: Money
    may_pass: bool
    rounds_left: Count | None  # after this one, if nobody leaves; None without a limit
    orbit: tuple[Count, Count] | None = None  # under a limit: this one's number, and the last's

    @property
    def decision(self) -> Hashable:
        return self.actor, self.round, self.rebuy, self.gap, self.min_bet, self.max_bet

    @property
    def rivals(self) -> list[int]:
        """Of the player whose turn it is, in the rounds to come."""
        funded = (s for s, has in enumerate(self.balances, 1) if has and self.active[s - 1])
        return [seat for seat in funded if seat != self.turn and seat not in self.away]

    @property
    def balance(self) -> int:
        """The balance of the player whose turn it is."""
        return self.balances[self.turn - 1] if self.turn else 0

    def check(self, seats: range) -> None:
        super().check(seats)
        require(
            len(self.last_changes) == len(seats),
            len(self.cards) == (2 if self.gap else 1) and distinct(self.cards),
            len(self.unseen) == len(RANKS) and sum(self.unseen) == self.deck,
            all(0 <= count <= len(SUITS) for count in self.unseen),
            self.turn == self.actor,
        )
        if self.turn and not self.rebuy:
            require(self.active[self.turn - 1], self.pot, self.deck)
            require(1 <= self.min_bet <= self.max_bet <= self.balance)

    def _play_refusal(self, action: Action) -> str | None:
        match action:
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
            return None if bet.call in SIDES else tr("On a pair, say higher or lower with the bet.")
        return None if bet.call is None else tr("Higher or lower is called only on a pair.")
