"""What a phone may say, and what it is told. Page and server ship together, so these may change."""

from typing import Annotated

from msgspec import Meta, Struct, json

from acey_qt.games.common.api.moves import AmountChoice, CardChoice, Confirmation, Offer
from acey_qt.games.common.api.phone import CardRow

NO_INVITATION = 4001  # the closing code for a wrong secret

_Short = Annotated[str, Meta(max_length=200)]


class Hello(Struct, tag="hello"):
    secret: _Short
    token: _Short = ""
    language: _Short = "en"


class SeatRequest(Struct, tag="ask"):
    """For a person's seat, by its name; or else to join under a new one."""

    name: _Short
    new: bool = False


class Release(Struct, tag="release"):
    """Give up the seat, or the request for one."""


class MoveRequest(Struct, tag="move"):
    """Makes one of the moves that the phone was offered, in answer to that step."""

    game: int
    step: int
    name: _Short
    argument: int | tuple[int, ...] | None = None  # an amount, or the places of cards


PhoneRequest = Hello | SeatRequest | Release | MoveRequest
decode = json.Decoder(PhoneRequest).decode


class TokenMessage(Struct, tag="ticket"):
    """It is good for a seat once the host admits its holder. Empty if it has died."""

    token: str
    text: str = ""


class Refusal(Struct, tag="refusal"):
    text: str


class LobbySeat(Struct):
    seat: int
    name: str
    label: str
    note: str


class Lobby(Struct, tag="lobby"):
    title: str
    subtitle: str
    chairs: list[LobbySeat]
    may_join: bool
    note: str


class Waiting(Struct, tag="waiting"):
    title: str
    subtitle: str
    text: str
    leave: str  # the label of the button that releases


class PlayerSummary(Struct):
    seat: int
    name: str
    score: str
    tag: str
    tone: str
    turn: bool


class PhoneMove(Struct):
    """An `Offer` as the page gets it."""

    name: str
    label: str
    place: str = ""
    is_primary: bool = False
    question: Confirmation | None = None
    amount: AmountChoice | None = None
    cards: CardChoice | None = None

    @classmethod
    def of(cls, offer: Offer) -> "PhoneMove":
        move = offer.move
        choices = offer.question, offer.amount, offer.cards
        return cls(move.name, offer.label, move.place, move.is_primary, *choices)


class Decision(Struct):
    hint: str
    moves: list[PhoneMove]


class Results(Struct):
    verdict: str
    places: list[PlayerSummary]
    payments: list[str]


class TableMessage(Struct, tag="table"):
    """All that one seat may see, so that any of these repairs a missed one."""

    game: int
    step: int
    money: tuple[str, str]  # how 7 is written, and what separates thousands
    title: str
    progress: str
    me: PlayerSummary
    others: list[PlayerSummary]
    pot: int | None
    own: CardRow | None
    rival: CardRow | None
    news: str
    question: str
    offer: Decision | None
    coach: str
    menu: list[PhoneMove]
    log: list[str]
    results: Results | None
