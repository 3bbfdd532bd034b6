"""What a game shows on a phone, apart from its moves. The web page knows no game's rules."""

from collections.abc import Callable, Sequence
from typing import Generic, Literal, TypeVar, cast

from msgspec import Struct

from acey_qt.games.common.api.words import Words
from acey_qt.i18n.translation import SeatStatus
from acey_qt.model.card_names import card_name
from acey_qt.model.cards import Card
from acey_qt.model.options import RulesT
from acey_qt.model.setup import Setup
from acey_qt.model.steps import Event, ViewT

T = TypeVar("T")

NO_SEAT = 0  # This stands for the seat of a guest who only watches.


class PhoneCard(Struct, frozen=True):
    code: str  # such as "Ah"; or "back" if face down; or "slot" for an empty place
    label: str  # for screen readers
    look: Literal["plain", "lit", "shaded"] = "plain"


def phone_cards(cards: Sequence[Card | None]) -> list[PhoneCard]:
    return [PhoneCard(card.code if card else "back", card_name(card)) for card in cards]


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


class Payout(Struct, frozen=True):
    """One sum that has been won, with the hands that won it."""

    title: str
    amount: int
    text: str  # says who won, and why
    hands: list[list[PhoneCard]]


class BeatenHand(Struct, frozen=True):
    player: str
    title: str
    cards: list[PhoneCard]


class Showdown(Struct, frozen=True):
    """The end of a round in which hands are shown. It takes the place of the list of players."""

    payouts: list[Payout]
    beaten: list[BeatenHand]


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


class PhonePresenter(Generic[RulesT, ViewT]):
    """Describes the table for one seat, or NO_SEAT. `words` and every view are that seat's own."""

    def __init__(self, setup: Setup[RulesT], words: Words[ViewT], seat: int) -> None:
        self.setup, self.rules, self.words, self.seat = setup, setup.rules, words, seat

    def layout(self, view: ViewT) -> PhoneLayout:
        raise NotImplementedError

    def outcome(self, before: ViewT, events: Sequence[Event]) -> CardRow | None:
        """Return the cards that settled this seat's move, if the table has already cleared them."""
        return None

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
