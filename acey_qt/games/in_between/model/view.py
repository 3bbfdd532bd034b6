"""The view of In-Between, which also decides which actions are allowed."""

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
    """What everyone can see of a game of In-Between at one moment."""

    cards: tuple[Card, ...]
    gap: Gap | None  # This is None while an ace waits to be called.
    pot: Money
    # This is each seat's last win or loss. It is 0 for a pass, and None before the first turn.
    last_changes: tuple[MoneyChange | None, ...]
    unseen: tuple[int, ...]  # The deck holds this many cards of each rank, from the ace up.
    min_bet: Money
    max_bet: Money
    may_pass: bool
    # These two are None unless the game has a set length.
    rounds_left: Count | None  # This many rounds follow the current one, if nobody leaves.
    # These are the numbers of the current orbit and the final one. In one orbit, every player has
    # the first turn of one round.
    orbit: tuple[Count, Count] | None = None

    @property
    def decision(self) -> Hashable:
        return self.actor, self.round, self.rebuy, self.gap, self.min_bet, self.max_bet

    @property
    def is_between_hands(self) -> bool:
        return True  # A bet is settled by the move that makes it.

    @property
    def rivals(self) -> list[int]:
        """Return the seats that will play the coming rounds against the seat whose turn it is."""
        funded = (s for s, balance in enumerate(self.balances, 1) if balance and self.active[s - 1])
        return [seat for seat in funded if seat != self.turn and seat not in self.away]

    @property
    def balance(self) -> int:
        """Return the balance of the player whose turn it is."""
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
