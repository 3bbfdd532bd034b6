"""What may be seen of a hand of poker, and which moves that allows.

`game.py` and `blinds.py` define the poker terms. The tuples of money and of hands have one entry
for each seat.
"""

from collections.abc import Hashable, Iterable
from operator import add
from typing import ClassVar, Self, TypeVar

from msgspec import structs

from acey_qt.games.common.actions import NextHand
from acey_qt.games.common.betting.model import events
from acey_qt.games.common.betting.model.actions import Call, Check, Fold, RaiseTo
from acey_qt.games.common.betting.model.events import (
    Hand,
    PlayedMove,
    PotWon,
    face_up,
    hands_seen_by,
)
from acey_qt.games.common.betting.model.pots import pots_of
from acey_qt.games.common.betting.model.rules import BETTING, Blinds
from acey_qt.games.common.betting.model.showdown import shown_seats
from acey_qt.games.common.betting.model.tally import Tally
from acey_qt.games.common.betting.model.variant import RESULT, Variant
from acey_qt.games.common.cash.view import CashView
from acey_qt.i18n.amounts import money
from acey_qt.i18n.translation import tr
from acey_qt.model.cards import Card
from acey_qt.model.hands import Strength
from acey_qt.model.steps import Action, Event, Seats, Step
from acey_qt.model.validation import Count, Money, distinct, require


class BettingView(CashView, frozen=True, kw_only=True):
    """A poker table. A game subclasses it to give it a tag and a `variant`."""

    variant: ClassVar[Variant]

    stage: str  # a street's, or RESULT
    button: int
    limit: str  # the rules' `betting`
    big_blind: Money
    last_round: Count  # 0 if the game has no set length
    began_with: tuple[Money, ...]  # at this hand's deal; 0 for a seat that was not dealt in
    paid: tuple[Money, ...]  # in this hand, stakes included
    stakes: tuple[Money, ...]  # in this round of bets
    hands: tuple[Hand, ...]
    moves: tuple[PlayedMove, ...]
    to_call: Money  # what it costs the player whose turn it is to stay in
    raise_to: tuple[Money, Money] | None  # the least and the most; None if no raise is allowed
    awards: tuple[PotWon, ...]  # the pots paid out; empty until the hand is over
    board: tuple[Card, ...] = ()
    mucked: tuple[int, ...] = ()  # the seats that reached the showdown and did not show
    showed: tuple[int, ...] = ()  # the seats that have since turned their cards up by choice
    ante: Money = 0
    blind_seats: tuple[int, ...] = ()  # small and big; save formats 1 and 2 did not record them
    topping_up: tuple[int, ...] = ()  # the seats that have asked to top up at the next deal
    level: Count = 0  # 0 if the blinds never rise, and then the next three are not set
    next_blinds: Blinds | None = None
    level_hands_left: Count = 0  # including this hand; 0 if levels go by the clock
    clock_level: Count = 0  # It is above `level` from when the time is up until the next deal.
    tallies: tuple[Tally, ...] = ()  # Read them with `tally`, as the last seats may have none.
    prizes: tuple[Money, ...] = ()  # in cents, for first place, second place and so on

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
    def has_result(self) -> bool:
        return bool(self.awards)

    @property
    def in_hand(self) -> tuple[bool, ...]:
        return tuple(map(bool, self.hands))

    @property
    def pot(self) -> int:
        """All the money in the middle, the stakes included."""
        return 0 if self.awards else sum(self.paid)

    @property
    def pots(self) -> list[int]:
        """The main pot and any side pots, without the stakes."""
        gathered = [paid - stake for paid, stake in zip(self.paid, self.stakes, strict=True)]
        return [] if self.awards else [pot.amount for pot in pots_of(gathered, self.in_hand)]

    @property
    def won(self) -> tuple[int, ...] | None:
        """What each seat received from all the pots, or None until the hand is over."""
        shares = [award.shares for award in self.awards]
        return tuple(map(sum, zip(*shares, strict=True))) if shares else None

    @property
    def shown_seats(self) -> Seats:
        return shown_seats(self.in_hand, self.mucked, self.showed) if self.awards else frozenset()

    @property
    def shown_down(self) -> bool:
        """Whether the hand has ended in a showdown."""
        return bool(self.awards) and sum(self.in_hand) > 1

    def tally(self, seat: int) -> Tally:
        """Return the seat's counts. Save formats 1 and 2 did not record them."""
        return self.tallies[seat - 1] if seat <= len(self.tallies) else Tally()

    def hand_of(self, seat: int) -> Hand:
        """Return the seat's cards. A seat that joins after this view has none."""
        return self.hands[seat - 1] if seat <= len(self.hands) else ()

    def is_out_of_hand(self, seat: int) -> bool:
        return not self.hand_of(seat)

    def contested_pots_won(self, seat: int) -> list[PotWon]:
        """Return the pots that the seat has won or split by comparing hands."""
        return [award for award in self.awards if award.best and seat in award.winners]

    def may_show(self, seat: int) -> bool:
        """Return whether the hand is over, and that seat still has cards that are face down."""
        return bool(self.awards) and self.in_hand[seat - 1] and seat not in self.shown_seats

    @property
    def betting(self) -> bool:
        """Whether a round of bets is in progress."""
        street = self.variant.street(self.stage)
        return street is not None and not street.is_draw and not self.over

    @property
    def hand(self) -> tuple[Card, ...]:
        """The cards of the player whose turn it is, if they can be seen."""
        return face_up(self.hands[self.turn - 1]) if self.turn and not self.rebuy else ()

    @property
    def all_in_at(self) -> int:
        """The stake at which the player whose turn it is would have nothing left."""
        return self.stakes[self.turn - 1] + self.balances[self.turn - 1] if self.turn else 0

    @property
    def to_win(self) -> int:
        """What a call could win, besides itself. A short stack cannot win all of the pot."""
        paid_after_call = self.paid[self.turn - 1] + self.to_call if self.turn else 0
        return sum(min(paid, paid_after_call) for paid in self.paid)

    @property
    def opens(self) -> bool:
        """Whether a raise now would be the first bet of its round."""
        return self.betting and not any(self.stakes)

    @property
    def secrets(self) -> frozenset[Card]:
        shown = self.shown_seats
        hands = (hand for seat, hand in enumerate(self.hands, 1) if seat not in shown)
        return frozenset(card for hand in hands for card in face_up(hand))

    @property
    def hand_is_hidden(self) -> bool:
        return self.turn is not None and not (self.hand or self.rebuy)

    def sized(self, share: float) -> int:
        """Return the legal stake nearest to a raise by the fraction `share` of the pot.

        The pot is counted as it would be after calling.
        """
        assert self.raise_to and self.turn
        least, most = self.raise_to
        bet = self.stakes[self.turn - 1] + self.to_call
        return max(least, min(most, bet + int(share * (self.pot + self.to_call))))

    def strength_of(self, seat: int) -> Strength | None:
        """Return None for a hand that is face down, or has too few cards to be ranked yet."""
        return self.variant.strength(face_up(self.hand_of(seat)), self.board)

    def seen_by(self, seats: Seats) -> Self:
        return structs.replace(self, hands=hands_seen_by(seats | self.shown_seats, self.hands))

    def check(self, seats: range) -> None:
        super().check(seats)
        self._check_cards(self.hands, self.board, seats)
        require(self.stage == RESULT or self.variant.street(self.stage))
        require({*self.mucked, *self.showed, *self.blind_seats, *self.topping_up} <= set(seats))
        board_sizes = self.variant.board_sizes
        require(len(self.board) in board_sizes.values())
        require(self.stage == RESULT or len(self.board) == board_sizes[self.stage])
        require(len(self.tallies) <= len(seats))
        by_seat = (self.began_with, self.paid, self.stakes)
        require(all(len(each) == len(seats) for each in by_seat), self.button in seats)
        require(
            self.limit in BETTING,
            self.big_blind >= 2 and any(self.hands) and self.began_with[self.button - 1],
            sum(map(bool, self.began_with)) >= 2,
            all(stake <= paid for stake, paid in zip(self.stakes, self.paid, strict=True)),
            all(began for began, hand in zip(self.began_with, self.hands, strict=True) if hand),
            bool(self.awards) == (self.stage == RESULT),
            self.turn == (None if self.awards and not self.rebuy else self.actor),
            self.awards or not self.rebuy,
        )
        if self.turn and not self.rebuy:
            require(self.hands[self.turn - 1], sum(self.in_hand) > 1, self.pot)
            require(self.to_call <= self.balances[self.turn - 1])
        if self.raise_to:
            require(self.betting, 0 < self.raise_to[0] <= self.raise_to[1] <= self.all_in_at)
        self._check_moves(seats)
        for award in self.awards:
            self.check_event(award, seats)

    def check_event(self, event: Event, seats: range) -> None:
        super().check_event(event, seats)
        variant = self.variant
        match event:
            case events.Dealt(hands):
                self._check_cards(hands, (), seats)
            case events.Shown(hands, board):
                self._check_cards(hands, board, seats)
            case events.BoardDealt(board):
                require(len(board) <= variant.board_size, distinct(board))
            case events.StageBegan(stage) | events.Moved(PlayedMove(stage=stage)):
                require(stage == RESULT or variant.street(stage))
            case PotWon(best=best, beaten=beaten):
                named = [cards for cards in (best, beaten) if cards]
                require(*(len(cards) == len(set(cards)) == variant.ranked_cards for cards in named))
                require(not beaten or variant.rank(best) > variant.rank(beaten))

    def _check_moves(self, seats: range) -> None:
        """Check what the strategies rely on when they play the moves through again."""
        folded = set()
        for move in self.moves:
            require(move.seat in seats and self.began_with[move.seat - 1])
            require(self.variant.street(move.stage), move.seat not in folded)
            require(self.variant.board_sizes[move.stage] <= len(self.board))
            if move.kind == "fold":
                require(not self.hands[move.seat - 1])
                folded.add(move.seat)

    def _check_cards(self, hands: tuple[Hand, ...], board: tuple[Card, ...], seats: range) -> None:
        sizes = {0, *self.variant.hand_sizes}
        require(
            len(hands) == len(seats) and len(board) <= self.variant.board_size,
            all(len(hand) in sizes and (all(hand) or not any(hand)) for hand in hands),
            distinct([*board, *(card for hand in hands for card in face_up(hand))]),
        )

    def _play_refusal(self, action: Action) -> str | None:
        match action:
            case Fold() | Call() if self.betting:
                return None if self.to_call else tr("There is no bet to match, so check or bet.")
            case Check() if self.betting:
                facing = tr("It costs {amount} to stay in, so call or fold.")
                return facing.format(amount=money(self.to_call)) if self.to_call else None
            case RaiseTo(amount) if self.betting:
                return self._raise_refusal(amount)
            case NextHand() if self.stage == RESULT:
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


BettingViewT = TypeVar("BettingViewT", bound=BettingView)


def cards_held(steps: Iterable[Step[BettingViewT]]) -> dict[int, tuple[Card, ...]]:
    """Return the last cards that each seat held face up in these steps of one hand.

    A folded hand is only in the earlier views, or only in the deal if it was folded in that step.
    """
    held: dict[int, tuple[Card, ...]] = {}
    for step in steps:
        deals = [event.hands for event in step.events if isinstance(event, events.Dealt)]
        for hands in (*deals, step.view.hands):
            held |= {seat: cards for seat, hand in enumerate(hands, 1) if (cards := face_up(hand))}
    return held
