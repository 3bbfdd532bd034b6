"""What may be seen of a hand of draw poker, and which moves that allows."""

from collections.abc import Hashable
from operator import add

from msgspec import structs

from acey_qt.games.common.actions import Keep, NextHand, Swap
from acey_qt.games.common.cash.view import CashView
from acey_qt.games.draw_poker.model.actions import Call, Check, Fold, RaiseTo
from acey_qt.games.draw_poker.model.events import (
    Hand,
    PlayedMove,
    PotWon,
    Stage,
    check_hands,
    face_up,
    hands_seen_by,
)
from acey_qt.games.draw_poker.model.pots import pots_of
from acey_qt.games.draw_poker.model.rules import BETTING
from acey_qt.i18n.amounts import money
from acey_qt.i18n.translation import tr
from acey_qt.model.cards import Card
from acey_qt.model.steps import Action, Seats
from acey_qt.model.validation import Count, Money, require


class DrawPokerView(CashView, frozen=True, kw_only=True, tag="PokerView"):
    stage: Stage
    button: int
    limit: str  # the rules' `betting`
    big_blind: Money
    last_round: Count  # 0 if the game has no set length
    began_with: tuple[Money, ...]  # at this hand's deal; 0 for a seat that was not dealt in
    paid: tuple[Money, ...]  # in this hand, stakes included
    stakes: tuple[Money, ...]
    hands: tuple[Hand, ...]
    moves: tuple[PlayedMove, ...]
    to_call: Money
    raise_to: tuple[Money, Money] | None  # the least and the most
    awards: tuple[PotWon, ...]

    @property
    def decision(self) -> Hashable:
        return self.actor, self.round, self.rebuy, self.stage, self.to_call, self.raise_to

    @property
    def worth(self) -> tuple[int, ...]:
        return (
            self.balances if self.awards or self.over else tuple(map(add, self.balances, self.paid))
        )

    @property
    def next_deal(self) -> Action | None:
        return NextHand() if self.allows(NextHand()) else None

    @property
    def in_hand(self) -> tuple[bool, ...]:
        return tuple(map(bool, self.hands))

    @property
    def pot(self) -> int:
        """With the stakes."""
        return 0 if self.awards else sum(self.paid)

    @property
    def pots(self) -> list[int]:
        """The main pot and any side pots, without the stakes."""
        gathered = [paid - stake for paid, stake in zip(self.paid, self.stakes, strict=True)]
        return [] if self.awards else [pot.amount for pot in pots_of(gathered, self.in_hand)]

    @property
    def won(self) -> tuple[int, ...] | None:
        shares = [award.shares for award in self.awards]
        return tuple(map(sum, zip(*shares, strict=True))) if shares else None

    @property
    def shown_down(self) -> bool:
        return bool(self.awards) and sum(self.in_hand) > 1

    @property
    def betting(self) -> bool:
        return self.stage in ("first_bets", "last_bets") and not self.over

    @property
    def hand(self) -> tuple[Card, ...]:
        """That of the player whose turn it is, if it can be seen."""
        return face_up(self.hands[self.turn - 1]) if self.turn and not self.rebuy else ()

    @property
    def all_in_at(self) -> int:
        """The stake at which the player whose turn it is would have nothing left."""
        return self.stakes[self.turn - 1] + self.balances[self.turn - 1] if self.turn else 0

    @property
    def to_win(self) -> int:
        """What a call could win, besides itself. A short stack cannot win all of the pot."""
        reach = self.paid[self.turn - 1] + self.to_call if self.turn else 0
        return sum(min(paid, reach) for paid in self.paid)

    @property
    def opens(self) -> bool:
        """A raise now would be the round's first bet."""
        return self.stage == "last_bets" and not any(self.stakes)

    @property
    def secrets(self) -> frozenset[Card]:
        hands = () if self.shown_down else self.hands
        return frozenset(card for hand in hands for card in face_up(hand))

    @property
    def hand_is_hidden(self) -> bool:
        return self.turn is not None and not (self.hand or self.rebuy)

    def sized(self, share: float) -> int:
        """The legal raise nearest to this share of the pot, as it would be after calling."""
        assert self.raise_to and self.turn
        least, most = self.raise_to
        bet = self.stakes[self.turn - 1] + self.to_call
        return max(least, min(most, bet + int(share * (self.pot + self.to_call))))

    def drawn_by(self, seat: int) -> int | None:
        draws = (move.amount for move in self.moves if move.seat == seat and move.kind == "draw")
        return next(draws, None)

    def seen_by(self, seats: Seats) -> "DrawPokerView":
        if self.shown_down:
            return self
        return structs.replace(self, hands=hands_seen_by(seats, self.hands))

    def as_others_see(self, action: Action) -> Action:
        return Swap(()) if isinstance(action, Swap) else action

    def check(self, seats: range) -> None:
        super().check(seats)
        check_hands(self.hands, seats)
        by_seat = (self.began_with, self.paid, self.stakes)
        require(all(len(each) == len(seats) for each in by_seat), self.button in seats)
        require(
            self.limit in BETTING,
            self.big_blind >= 2 and any(self.hands) and self.began_with[self.button - 1],
            sum(map(bool, self.began_with)) >= 2,
            all(stake <= paid for stake, paid in zip(self.stakes, self.paid, strict=True)),
            all(began for began, hand in zip(self.began_with, self.hands, strict=True) if hand),
            bool(self.awards) == (self.stage == "result"),
            self.turn == (None if self.awards and not self.rebuy else self.actor),
            self.awards or not self.rebuy,
        )
        if self.turn and not self.rebuy:
            require(self.hands[self.turn - 1], sum(self.in_hand) > 1, self.pot)
            require(self.to_call <= self.balances[self.turn - 1])
        if self.raise_to:
            require(self.betting, 0 < self.raise_to[0] <= self.raise_to[1] <= self.all_in_at)
        for move in self.moves:
            move.check(seats)
            require(self.began_with[move.seat - 1])
        for award in self.awards:
            award.check(seats)

    def _play_refusal(self, action: Action) -> str | None:
        match action:
            case Fold() | Call() if self.betting:
                return None if self.to_call else tr("There is no bet to match, so check or bet.")
            case Check() if self.betting:
                facing = tr("It costs {amount} to stay in, so call or fold.")
                return facing.format(amount=money(self.to_call)) if self.to_call else None
            case RaiseTo(amount) if self.betting:
                return self._raise_refusal(amount)
            case Swap() if self.stage == "draw":
                return action.refusal()
            case Keep() if self.stage == "draw":
                return None
            case NextHand() if self.stage == "result":
                return None
        return tr("That is not possible now.")

    def _raise_refusal(self, amount: int) -> str | None:
        if not self.raise_to:
            return tr("No raise is allowed now.")
        least, most = self.raise_to
        if type(amount) is int and least <= amount <= most:
            return None
        words = (
            tr("The amount must be {least}.")
            if least == most
            else tr("The amount must be a whole number from {least} to {most}.")
        )
        return words.format(least=money(least), most=money(most))
