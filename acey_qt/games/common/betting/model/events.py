"""What can happen in any poker game. `game.py` and `blinds.py` define the poker terms.

Cards are checked by `BettingView.check_event`, which knows how many the game deals.
"""

from typing import ClassVar, Literal, NamedTuple

from acey_qt.games.common.betting.model.rules import Blinds
from acey_qt.games.common.cash import records
from acey_qt.model.cards import Card
from acey_qt.model.steps import Event, SeatEvent, Seats
from acey_qt.model.validation import Count, Money, require

Hand = tuple[Card | None, ...]  # None is face down; empty for a seat that is not in the hand


def face_up(hand: Hand) -> tuple[Card, ...]:
    """Return the hand's cards, or none if it is face down."""
    return tuple(filter(None, hand))


def hands_seen_by(seats: Seats, hands: tuple[Hand, ...]) -> tuple[Hand, ...]:
    """Turn every hand face down but those of these seats."""
    return tuple(
        [hand if seat in seats else (None,) * len(hand) for seat, hand in enumerate(hands, 1)]
    )


class HandBegan(Event, frozen=True, tag="HandBegan"):
    round: Count
    button: int
    blinds: tuple[tuple[int, Money], tuple[int, Money]]  # small and big: the seat, and what it paid
    raised_to: Money  # the big blind, if it has just risen; else 0
    antes: tuple[Money, ...] = ()  # what each seat paid before the blinds; empty without an ante

    def check(self, seats: range) -> None:
        require(self.button in seats, *(seat in seats for seat, _ in self.blinds))
        require(len(self.antes) in (0, len(seats)))


class Dealt(Event, frozen=True, tag="Dealt"):
    hands: tuple[Hand, ...]

    def seen_by(self, seats: Seats) -> "Dealt":
        return Dealt(hands_seen_by(seats, self.hands))


class PlayedMove(NamedTuple):
    """A move in the betting, or a draw, as everyone saw it. A view lists those of its hand."""

    seat: int
    stage: str
    kind: Literal["fold", "check", "call", "bet", "raise", "draw"]
    amount: Money = 0  # what a call cost, the new stake of a bet or raise, or the cards drawn
    all_in: bool = False


class Moved(Event, frozen=True, tag="Moved"):
    is_reversible: ClassVar = True

    move: PlayedMove

    def check(self, seats: range) -> None:
        require(self.move.seat in seats, self.move.kind != "draw")  # A draw has its own event.


class BoardDealt(Event, frozen=True, tag="BoardDealt"):
    board: tuple[Card, ...]  # with the cards of earlier streets


class Returned(SeatEvent, frozen=True, tag="Returned"):
    """The part of a stake that nobody matched."""

    is_reversible: ClassVar = True

    amount: Money


class StageBegan(Event, frozen=True, tag="StageBegan"):
    """The stakes have been gathered into these pots."""

    is_reversible: ClassVar = True

    stage: str
    pots: tuple[Money, ...]


class Shown(Event, frozen=True, tag="Shown"):
    """Hands are turned up for everyone. A seat that shows nothing has an empty one."""

    hands: tuple[Hand, ...]
    board: tuple[Card, ...] = ()
    # These seats show or muck, in this order. Save formats 1 and 2 did not record it.
    order: tuple[int, ...] = ()
    by_choice: bool = False  # One player shows after the pots have been paid.

    @property
    def in_order(self) -> list[tuple[int, tuple[Card, ...]]]:
        """Each seat that shows or mucks, with its cards. One that mucks has none."""
        showing = [seat for seat, hand in enumerate(self.hands, 1) if hand]
        return [(seat, face_up(self.hands[seat - 1])) for seat in self.order or showing]

    def check(self, seats: range) -> None:
        require(set(self.order) <= set(seats), all(map(all, self.hands)))


class PotWon(Event, frozen=True, tag="PotWon"):
    """A pot is paid out. It names only cards that everyone has been shown."""

    number: Count  # 0 for the only pot, 1 for the main one of several, and side pots from 2
    shares: tuple[Money, ...]  # what each seat receives
    best: tuple[Card, ...] = ()  # the winning cards, if hands were compared
    beaten: tuple[Card, ...] = ()  # the best of the losing hands
    board_plays: bool = False  # The winning cards are the board, with none from a player's hand.

    @property
    def winners(self) -> list[int]:
        return [seat for seat, share in enumerate(self.shares, 1) if share]

    def check(self, seats: range) -> None:
        require(len(self.shares) == len(seats), self.winners, self.best or not self.beaten)


class TopUpAsked(SeatEvent, frozen=True, tag="TopUpAsked"):
    """A player has asked to top up before the next deal."""


class ToppedUp(SeatEvent, frozen=True, tag="ToppedUp"):
    """A player has brought `amount` more money to the table."""

    amount: Money


class LevelCalled(Event, frozen=True, tag="LevelCalled"):
    """A level's time is up, and the next deal has these blinds."""

    level: Count
    blinds: Blinds


# A game with a board has `BoardDealt` as well.
EVENTS = (
    *(HandBegan, Dealt, Moved, Returned, StageBegan, Shown, PotWon),
    *(TopUpAsked, ToppedUp, LevelCalled, *records.EVENTS),
)
