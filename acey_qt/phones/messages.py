"""The messages to and from phones. They may change, because the page ships with the server."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct, json

from acey_qt.games.common.api.moves import AmountChoice, CardChoice, Confirmation, Offer
from acey_qt.games.common.api.phone import (
    CardRow,
    PastRound,
    Payout,
    PhoneCard,
    SeatMarker,
    Showdown,
)
from acey_qt.i18n.translation import SeatStatus, tr

NO_INVITATION = 4001  # the WebSocket close code for a wrong secret

_Short = Annotated[str, Meta(max_length=200)]


class Hello(Struct, tag="hello"):
    """A connection's first message.

    `secret` comes from the invitation link. `token` reclaims a seat after a reconnection.
    """

    secret: _Short
    token: _Short = ""
    language: _Short = "en"


class SeatRequest(Struct, tag="ask"):
    """Asks for the seat of the person with this name or, if `new`, to join under this name."""

    name: _Short
    new: bool = False


class Release(Struct, tag="release"):
    """Gives up the seat or the request for one, or says that the final payments have come."""


class NewSeatRequest(Struct, tag="sit"):
    """Asks for a seat for a watcher."""


class MoveRequest(Struct, tag="move"):
    """Makes one of the moves that the phone was offered at `step`."""

    game: int  # copied from the TableMessage, so that the move cannot reach a later game
    step: int
    name: _Short
    argument: int | tuple[int, ...] | None = None  # an amount, or cards' positions in the hand
    round: int | None = None  # copied too, so that no move turns up the hand of a later round


class AheadRequest(Struct, tag="ahead"):
    """Sets a move before the seat's turn, or clears it."""

    game: int
    meaning: _Short  # copied from an AheadSwitch, or empty to clear


class ChoiceRequest(Struct, tag="choose"):
    """Chooses the next game, and perhaps starts it."""

    game: int  # copied from the EveningMessage, so that the request cannot start a later game
    key: _Short
    starts: bool = False


class HomeRequest(Struct, tag="home"):
    """Leaves the game, if the guest is in it, and the evening."""

    game: int


class ReturnRequest(Struct, tag="return"):
    """Puts a guest who has gone home on the guest list again."""

    game: int


SheetName = Literal["help", "ranking", "standings", "history"]


class SheetRequest(Struct, tag="sheet"):
    """Asks for a sheet of the menu, which no table message includes."""

    name: SheetName


EveningRequest = ChoiceRequest | HomeRequest | ReturnRequest
PhoneRequest = (
    Hello
    | SeatRequest
    | NewSeatRequest
    | Release
    | SheetRequest
    | MoveRequest
    | AheadRequest
    | EveningRequest
)
decode = json.Decoder(PhoneRequest).decode


class TokenMessage(Struct, tag="token"):
    """Gives a phone the token that identifies its guest. An empty token revokes the last one."""

    token: str
    text: str = ""


class Refusal(Struct, tag="refusal"):
    """Says why a request was refused."""

    text: str


class LobbySeat(Struct):
    seat: int  # 0 for a watcher
    colour: int
    name: str
    label: str  # the text of the button that asks for this seat
    note: str  # says that the seat is taken or has been asked for, or is empty


class Lobby(Struct, tag="lobby"):
    """Lists the seats that a phone can ask for."""

    title: str
    subtitle: str
    seats: list[LobbySeat]
    may_join: bool
    note: str


class Waiting(Struct, tag="waiting"):
    """Tells a guest to wait for the host's answer, or for the game to start."""

    title: str
    subtitle: str
    text: str
    leave: str  # the label of the button that sends `Release`


class PlayerSummary(Struct):
    """One player's line in the list of players, or in the results."""

    seat: int  # 0 for a watcher
    colour: int  # the number of the player's colour, or 0 if they have none
    name: str
    score: str
    tag: str  # the player's status or, in the results, their place
    tone: str  # the name of the tag's colour, such as "good" or "bad"
    turn: bool  # whether it is their turn or, in the results, whether this is the phone's seat
    markers: Sequence[SeatMarker] = ()
    is_idle: bool = False
    character: str | None = None  # names the player's portrait


class PhoneMove(Struct):
    """The parts of an `Offer` that the page needs."""

    name: str
    label: str
    place: str = ""  # Moves with the same place share one button.
    is_primary: bool = False
    question: Confirmation | None = None
    amount: AmountChoice | None = None
    cards: CardChoice | None = None

    @classmethod
    def of(cls, offer: Offer) -> "PhoneMove":
        move = offer.move
        choices = offer.question, offer.amount, offer.cards
        return cls(move.name, offer.label, move.place, move.is_primary, *choices)

    @classmethod
    def release(cls, *, is_seated: bool) -> "PhoneMove":
        """Return the menu's entry that gives up this phone's admission."""
        title = tr("Stop using this phone")
        text = (
            tr("Your seat, with your cards, will be played at the computer.")
            if is_seated
            else tr("To watch again, you will need the host to let you in.")
        )
        return cls("release", title, question=Confirmation(title, text, title))


class Decision(Struct):
    """The moves of the seat whose turn it is."""

    hint: str
    moves: list[PhoneMove]


class Waits(Struct):
    """Says who the table is waiting for, and for how long."""

    notices: Sequence[str] = ()
    buttons: Sequence[PhoneMove] = ()  # They end an absence or shorten a wait.
    ms_left: int | None = None  # The page counts down from this.
    countdown: str = ""  # has a {seconds} placeholder
    is_own: bool = False  # The countdown is for this phone's move.


class AheadSwitch(Struct):
    """A move that the seat can set before its turn."""

    label: str
    note: str
    meaning: str
    is_set: bool


class CostliestHand(Struct):
    title: str
    cards: list[PhoneCard]
    board: list[PhoneCard]
    caption: str
    grade: str
    tone: str
    rows: list[tuple[str, str]]  # a name and a value each
    reason: str


class ReviewMessage(Struct):
    """How this guest played. The verdict is in two parts, and has no opening until it is ready."""

    title: str
    opening: str
    rest: str
    summary: str = ""
    hand: CostliestHand | None = None


class Results(Struct):
    verdict: str
    places: list[PlayerSummary]
    payments: list[str]
    follows_hand: bool = False  # The last move also ended a hand, which the page shows first.
    review: ReviewMessage | None = None


class LevelClock(Struct):
    """The time until the stakes rise. The page counts it down while it is running."""

    caption: str  # has a place for the {time}
    seconds: int
    is_running: bool


class Example(Struct):
    """Some cards in the help."""

    cards: list[PhoneCard]
    title: str
    text: str = ""
    is_own: bool = False


class Topic(Struct):
    title: str
    paragraphs: Sequence[str]
    examples: list[Example]


class RoundReport(Struct):
    round: PastRound
    log: list[str]


class SheetMessage(Struct, tag="sheet"):
    """Answers a SheetRequest."""

    name: SheetName
    topics: Sequence[Topic] = ()
    places: Sequence[PlayerSummary] = ()
    rounds: Sequence[RoundReport] = ()  # the latest first


class TableMessage(Struct, tag="table"):
    """Holds everything that one seat may see, so that a missed message does no harm."""

    game: int  # a counter that changes with each new game
    step: int  # the number of the step that brought the awaited decision
    round: int
    # The first part is the sample amount 7 written as money, such as "$7". The page puts other
    # amounts in place of the 7. The second part is the thousands separator.
    money: tuple[str, str]
    title: str
    progress: str
    terms: Sequence[str]
    me: PlayerSummary
    others: list[PlayerSummary]
    pot: int | None
    pot_parts: Sequence[str]
    own: CardRow | None
    upper: CardRow | None
    showdown: Showdown | None
    news: str  # what has just happened
    question: str
    offer: Decision | None
    coach: str  # advice on the move, or empty
    buttons: list[PhoneMove]  # moves that need no turn, and that are shown outside the menu
    menu: list[PhoneMove]
    log: list[str]
    results: Results | None
    waits: Waits
    note: str = ""  # tells a watcher when they play, or a leaver their total
    ahead: Sequence[AheadSwitch] = ()
    outcome: Payout | None = None  # the cards that settled the last move
    result: SeatStatus | None = None  # what this seat has won or lost in the finished round
    level_clock: LevelClock | None = None
    sheets: Sequence[tuple[SheetName, str]] = ()  # Each has its name and its title.


class GameResult(Struct):
    title: str
    text: str  # the guest's result, or why there is none
    tone: str


class GameTile(Struct):
    key: str
    title: str
    summary: str
    note: str  # says that the game would be for fun, or is empty
    cloth: str
    cards: list[PhoneCard]
    shared: list[PhoneCard]


class GameChoice(Struct):
    title: str
    text: str
    tiles: list[GameTile]
    chosen: str
    play: str  # the label of the button that starts the game, which only the chooser has


class CourseLine(Struct):
    colour: int
    cents: list[int]  # a person's total at the start, and after each counted game
    is_own: bool


class EveningMessage(Struct, tag="evening"):
    """Holds the evening as one guest sees it."""

    game: int
    title: str
    progress: str
    me: PlayerSummary
    heading: str
    games: list[GameResult]
    note: str
    choice: GameChoice | None
    ledger: list[PlayerSummary]
    course: list[CourseLine]
    payments_title: str
    own_payments: list[str]
    other_payments: list[str]
    final_text: str  # the text to copy, once the evening is settled and no message will follow
    menu: list[PhoneMove]
    review: ReviewMessage | None = None
