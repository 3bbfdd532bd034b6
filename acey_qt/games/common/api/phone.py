"""What a game shows on a phone, apart from its moves. The web page knows no game's rules."""

from collections.abc import Callable, Collection, Sequence
from typing import ClassVar, Generic, Literal, TypeVar, cast

from msgspec import Struct, structs

from acey_qt.games.common.api.words import Words
from acey_qt.i18n.amounts import signed_money
from acey_qt.i18n.translation import SeatStatus, tr
from acey_qt.model.card_names import card_name
from acey_qt.model.cards import Card
from acey_qt.model.hands import in_order
from acey_qt.model.options import RulesT
from acey_qt.model.setup import Setup
from acey_qt.model.steps import Event, Step, ViewT

T = TypeVar("T")

NO_SEAT = 0  # This stands for the seat of a guest who only watches.


class PhoneCard(Struct, frozen=True):
    code: str  # such as "Ah"; or "back" if face down; or "slot" for an empty place
    label: str  # for screen readers
    look: Literal["plain", "lit", "shaded"] = "plain"
    place: int = 0  # A move names the card by this position, which sorting does not change.


def phone_cards(cards: Sequence[Card | None]) -> list[PhoneCard]:
    return [PhoneCard(card.code if card else "back", card_name(card)) for card in cards]


def lit_cards(cards: Sequence[Card], winning: Collection[Card]) -> list[PhoneCard]:
    """Light the winning cards and shade the rest. Without any winning cards, all are plain."""
    if not winning:
        return phone_cards(cards)
    return [PhoneCard(c.code, card_name(c), "lit" if c in winning else "shaded") for c in cards]


def sorted_hand(hand: Sequence[Card], winning: Collection[Card] = ()) -> list[PhoneCard]:
    """Return a hand as a player would hold it, with each card's place in the game's order."""
    cards = in_order(hand)
    return [
        structs.replace(face, place=hand.index(card) + 1)
        for card, face in zip(cards, lit_cards(cards, winning), strict=True)
    ]


def result_status(change: int) -> SeatStatus | None:
    """Give a player's net result, unless that is nothing. "Won" would be read as the pot."""
    words = tr("net {amount}").format(amount=signed_money(change))
    return (words, "good" if change > 0 else "bad") if change else None


class CardRow(Struct, frozen=True):
    cards: list[PhoneCard]
    caption: str = ""
    secret: bool = False  # True if the phone's privacy setting should cover these cards


class SeatMarker(Struct, frozen=True):
    """A small disc beside a player's name."""

    seat: int
    text: str  # one or two letters
    label: str  # for screen readers
    is_prominent: bool = False


class ShownHand(Struct, frozen=True):
    player: str
    title: str
    cards: list[PhoneCard]


class Payout(Struct, frozen=True):
    """One thing that has been won or lost, with the hands that decided it."""

    title: str
    amount: int | None
    text: str  # says who won, and why
    hands: list[ShownHand]


class Showdown(Struct, frozen=True):
    """The end of a round in which hands are shown. It takes the place of the list of players."""

    payouts: list[Payout]
    beaten: list[ShownHand]


class PastRound(Struct, frozen=True):
    """A finished round, as one seat saw it."""

    title: str
    result: SeatStatus | None
    board: list[PhoneCard]
    showdown: Showdown


class PhoneLayout(Struct, frozen=True):
    """The table as one phone shows it."""

    statuses: list[SeatStatus]  # by seat
    own: CardRow | None
    upper: CardRow | None = None  # a second row, such as a rival's hand or the shared cards
    pot: int | None = None
    news: str = ""  # If set, it is shown in place of the log's latest sentences.
    pot_parts: Sequence[str] = ()  # a phrase for each, if the pot is divided
    terms: Sequence[str] = ()  # phrases for a line at the top of the table
    markers: Sequence[SeatMarker] = ()
    idle: Sequence[int] = ()  # These seats take no part in this round, and are drawn faintly.
    showdown: Showdown | None = None
    result: SeatStatus | None = None  # what this seat has won or lost in the finished round
    is_finished: bool = False  # True while the table shows how a round came out


class PhonePresenter(Generic[RulesT, ViewT]):
    """Describes the table for one seat, or NO_SEAT. `words` and every view are that seat's own."""

    lists_moves: ClassVar[bool] = True  # False if a past round's log would only repeat its summary

    def __init__(self, setup: Setup[RulesT], words: Words[ViewT], seat: int) -> None:
        self.setup, self.rules, self.words, self.seat = setup, setup.rules, words, seat

    def layout(self, view: ViewT) -> PhoneLayout:
        raise NotImplementedError

    def is_shown_midway(self, told: Sequence[Event]) -> bool:
        """Return whether the last of these events changes what `midway` returns."""
        return False

    def midway(self, layout: PhoneLayout, told: Sequence[Event]) -> PhoneLayout:
        """Add what the window has shown so far of a long step, such as the cards of an all-in."""
        return layout

    def outcome(self, before: ViewT, events: Sequence[Event]) -> Payout | None:
        """Return the cards that settled the last move, if the table has already cleared them."""
        return None

    def past_round(self, steps: Sequence[Step[ViewT]]) -> PastRound | None:
        """Sum up a round, or return None if nothing has been decided in it yet.

        `steps` are those that left the table in that round, and then the one after them, if any.
        """
        raise NotImplementedError

    def coaching(self, view: ViewT) -> "PhoneAdvice | None":
        """Return the advice for this seat's decision, or None if the coach has none."""
        raise NotImplementedError


class PhoneAdvice(Struct, frozen=True):
    """Advice for a phone. `work` runs in the background; `words` describes the result."""

    work: Callable[[], object]
    words: Callable[[object], str]

    @classmethod
    def of(cls, work: Callable[[], T], words: Callable[[T], str]) -> "PhoneAdvice":
        return cls(work, lambda result: words(cast(T, result)))
