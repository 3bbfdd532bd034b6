"""The JSON in the database's columns."""

from typing import NamedTuple

from msgspec import Struct, json

from acey_qt.model.game import Game, Standing, Step
from acey_qt.model.games import GAMES, AnyAction, AnyEvent, AnyGame, AnyView
from acey_qt.model.player import Level


class Summary(Struct, frozen=True):
    """What the history and the statistics need, so that they never open a whole game."""

    game: str
    names: tuple[str, ...]
    levels: tuple[Level | None, ...]
    arranged: bool
    round: int
    standings: tuple[Standing, ...]

    def __post_init__(self) -> None:
        seats = sorted(standing.seat for standing in self.standings)
        count = len(self.names)
        if self.game not in GAMES or seats != [*range(1, count + 1)] or len(self.levels) != count:
            raise ValueError("not the summary of a game")

    @classmethod
    def of(cls, game: Game) -> "Summary":
        names = tuple(player.name for player in game.players)
        levels = tuple(player.level for player in game.players)
        return cls(game.key, names, levels, game.deck.arranged, game.round, game.standings())


class Entry(NamedTuple):
    """One line of the history."""

    id: int
    played: float
    finished: bool
    summary: Summary | None  # None if it cannot be read


class _StoredStep(Struct):
    number: int
    seat: int | None
    action: AnyAction | None
    events: tuple[AnyEvent, ...]
    view: AnyView


def encode(record: object) -> str:
    return json.encode(record).decode()


def decode_summary(data: bytes) -> Summary | None:
    try:
        return json.decode(data, type=Summary)
    except (ValueError, TypeError):
        return None


def decode_game(data: bytes) -> Game:
    """Raises ValueError or TypeError for a damaged record, as does `decode_step`."""
    game: Game = json.decode(data, type=AnyGame)
    try:
        game.view(game.actor)
    except LookupError as error:
        raise ValueError("the parts of the game do not fit together") from error
    return game


def decode_step(data: bytes) -> Step:
    step = json.decode(data, type=_StoredStep)
    return Step(step.number, step.seat, step.action, step.events, step.view)
