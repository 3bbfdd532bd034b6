"""What a game shows on a phone. The page knows no rules, so this is all of it, in words."""

from collections.abc import Callable, Sequence
from typing import Generic, Literal, TypeVar, cast

from msgspec import Struct, field

from acey_qt.games.common.api.words import Words, swap_title
from acey_qt.i18n.translation import tr
from acey_qt.model.card_names import card_name
from acey_qt.model.cards import Card
from acey_qt.model.options import R
from acey_qt.model.setup import Setup
from acey_qt.model.steps import Event, V

T = TypeVar("T")


class PhoneCard(Struct, frozen=True):
    code: str  # a card's, or "back", or "slot" for an empty place
    label: str


def phone_cards(cards: Sequence[Card | None]) -> list[PhoneCard]:
    return [PhoneCard(card.code if card else "back", card_name(card)) for card in cards]


class CardRow(Struct, frozen=True):
    cards: list[PhoneCard]
    caption: str = ""
    secret: bool = False  # A neighbour must not see it.


class Key(Struct, frozen=True):
    """A button. Its `line` is what would be typed in the terminal.

    In both, the page fills in `{amount}`; in the line, also `{marked}` with the marked places.
    """

    label: str
    line: str
    main: bool = False
    confirm: str = ""  # a question to ask first
    when: Literal["always", "marked", "unmarked"] = "always"
    counted: Sequence[str] = ()  # its labels for one marked card, for two, and so on


class Sizing(Struct, frozen=True):
    least: int
    most: int
    quick: list[tuple[str, int]]
    all_in: int  # the amount at which to ask `confirm` first
    confirm: str
    # Each fills a place in the hint with the amount times the first, but at most the second.
    figures: dict[str, tuple[int, int]] = field(default_factory=dict)


class Offer(Struct, frozen=True):
    hint: str
    keys: list[Key]
    sizing: Sizing | None = None
    most_marks: int = 0


class PhoneLayout(Struct, frozen=True):
    tags: list[tuple[str, str]]  # by seat: the words under its name, and their tone
    own: CardRow | None
    rival: CardRow | None = None
    pot: int | None = None
    news: str = ""  # in place of the log's latest sentences


class PhonePresenter(Generic[R, V]):
    """For one seat, from whose viewpoint `words` speak and every view is taken."""

    def __init__(self, setup: Setup[R], words: Words[V], seat: int) -> None:
        self.setup, self.rules, self.words, self.seat = setup, setup.rules, words, seat

    def layout(self, view: V) -> PhoneLayout:
        raise NotImplementedError

    def outcome(self, before: V, events: Sequence[Event]) -> CardRow | None:
        """What came of this seat's move, where the table has cleared it away at once."""
        return None

    def offer(self, view: V) -> Offer:
        """When this seat is the actor."""
        raise NotImplementedError

    def coaching(self, view: V) -> "PhoneAdvice | None":
        raise NotImplementedError


class PhoneAdvice(Struct, frozen=True):
    work: Callable[[], object]  # for the worker
    words: Callable[[object], str]  # for its result

    @classmethod
    def of(cls, work: Callable[[], T], words: Callable[[T], str]) -> "PhoneAdvice":
        return cls(work, lambda result: words(cast(T, result)))


def swap_keys(*, most: int) -> list[Key]:
    titles = [swap_title(count) for count in range(1, most + 1)]
    return [
        Key(tr("Keep hand"), "s", main=True, when="unmarked"),
        Key("", "{marked}", main=True, when="marked", counted=titles),
    ]
