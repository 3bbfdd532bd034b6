"""What can happen in draw poker."""

from typing import Literal, NamedTuple

from msgspec import structs

from acey_qt.games.common.cash import records
from acey_qt.games.common.events import Reshuffled
from acey_qt.model.cards import Card
from acey_qt.model.hands import HAND_SIZE, PLACES, is_hand, rank_hand
from acey_qt.model.steps import Event, SeatEvent, Seats
from acey_qt.model.validation import Count, Money, distinct, require

Stage = Literal["first_bets", "draw", "last_bets", "result"]
Hand = tuple[Card | None, ...]  # None is face down; empty for a seat that is not in the hand
FACE_DOWN: Hand = (None,) * HAND_SIZE


def face_up(hand: Hand) -> tuple[Card, ...]:
    """All of its cards, or none."""
    return tuple(filter(None, hand))


def hands_seen_by(seats: Seats, hands: tuple[Hand, ...]) -> tuple[Hand, ...]:
    return tuple(
        [FACE_DOWN if hand and seat not in seats else hand for seat, hand in enumerate(hands, 1)]
    )


def check_hands(hands: tuple[Hand, ...], seats: range) -> None:
    require(
        len(hands) == len(seats),
        all(hand in ((), FACE_DOWN) or (all(hand) and is_hand(face_up(hand))) for hand in hands),
        distinct(card for hand in hands for card in face_up(hand)),
    )


class HandBegan(Event, frozen=True, tag="HandBegan"):
    round: Count
    button: int
    blinds: tuple[tuple[int, Money], tuple[int, Money]]  # small and big: the seat, and what it paid
    raised_to: Money  # the big blind, if it has just doubled; else 0

    def check(self, seats: range) -> None:
        require(self.button in seats, *(seat in seats for seat, _ in self.blinds))


class Dealt(Event, frozen=True, tag="Dealt"):
    hands: tuple[Hand, ...]

    def seen_by(self, seats: Seats) -> "Dealt":
        return Dealt(hands_seen_by(seats, self.hands))

    def check(self, seats: range) -> None:
        check_hands(self.hands, seats)


class PlayedMove(NamedTuple):
    """A move in the betting, or a draw, as everyone saw it. A view lists those of its hand."""

    seat: int
    stage: Stage
    kind: Literal["fold", "check", "call", "bet", "raise", "draw"]
    amount: Money = 0  # what a call cost, the new stake of a bet or raise, or the cards drawn
    all_in: bool = False

    def check(self, seats: range) -> None:
        require(self.seat in seats, self.kind != "draw" or self.amount <= HAND_SIZE)


class Moved(Event, frozen=True, tag="Moved"):
    move: PlayedMove

    def check(self, seats: range) -> None:
        self.move.check(seats)
        require(self.move.kind != "draw")  # That is told by `Drew`.


class Drew(SeatEvent, frozen=True, tag="Drew"):
    count: int
    places: tuple[int, ...] = ()
    old: tuple[Card, ...] = ()
    new: tuple[Card, ...] = ()

    def seen_by(self, seats: Seats) -> "Drew":
        return self if self.seat in seats else structs.replace(self, places=(), old=(), new=())

    def check(self, seats: range) -> None:
        super().check(seats)
        require(
            len(self.places) == len(self.old) == len(self.new) == self.count,
            set(self.places) <= set(PLACES) and distinct(self.places),
        )


class Returned(SeatEvent, frozen=True, tag="Returned"):
    """The part of a stake that nobody matched."""

    amount: Money


class StageBegan(Event, frozen=True, tag="StageBegan"):
    """The stakes have been gathered into these pots."""

    stage: Stage
    pots: tuple[Money, ...]


class Shown(Event, frozen=True, tag="Shown"):
    hands: tuple[Hand, ...]

    def check(self, seats: range) -> None:
        check_hands(self.hands, seats)
        require(FACE_DOWN not in self.hands)


class PotWon(Event, frozen=True, tag="PotWon"):
    number: Count  # 0 for the only pot, 1 for the main one of several, and side pots from 2
    shares: tuple[Money, ...]  # by seat
    best: tuple[Card, ...] = ()  # with the next best, if hands were compared
    beaten: tuple[Card, ...] = ()

    @property
    def winners(self) -> list[int]:
        return [seat for seat, share in enumerate(self.shares, 1) if share]

    def check(self, seats: range) -> None:
        require(len(self.shares) == len(seats), self.winners, self.best or not self.beaten)
        require(*(is_hand(hand) for hand in (self.best, self.beaten) if hand))
        require(not self.beaten or rank_hand(self.best) > rank_hand(self.beaten))


EVENTS = (
    *(HandBegan, Dealt, Moved, Drew, Reshuffled, Returned, StageBegan, Shown, PotWon),
    *records.EVENTS,
)
