"""One game exactly as it is stored. A game in play keeps this in memory, to outlive the file."""

import time
from contextlib import suppress
from random import SystemRandom
from sqlite3 import Connection
from typing import Literal, NamedTuple

from msgspec import Struct, json, structs

from acey_qt.model.game import AnyGame
from acey_qt.model.steps import Step, View
from acey_qt.storage import codec, schema
from acey_qt.storage.errors import StorageError, unreadable
from acey_qt.version import __version__

_LATEST_DATE = 253_402_128_000  # The year 9999 has not ended anywhere.
_MOST_STEPS = 2**31 - 2

SELECT_ROWS = """SELECT id, CAST(app_version AS BLOB), CAST(played AS REAL), CAST(step AS INTEGER),
    finished IS NOT 0, CAST(summary AS BLOB), CAST(snapshot AS BLOB) FROM games"""

# How the file stood before a write: as we left it, short of moves that it once had, or played on
# by another copy of the program.
Found = Literal["as left", "short", "played on"]


def new_id() -> int:
    """A random id needs no working database, and two copies never pick the same one."""
    return SystemRandom().getrandbits(62)


class GameRow(NamedTuple):
    """A line of the `games` table."""

    id: int
    app_version: bytes
    played: float
    step: int
    finished: bool
    summary: bytes
    snapshot: bytes

    @classmethod
    def of(cls, game_id: int, game: AnyGame, step: int, summary: codec.Summary) -> "GameRow":
        written = (json.encode(summary), json.encode(game))
        return cls(game_id, __version__.encode(), time.time(), step, game.over, *written)

    @property
    def date(self) -> float | None:
        return self.played if self.played and 0 < self.played < _LATEST_DATE else None

    @property
    def readable(self) -> bool:
        try:
            self.read_game()
        except StorageError:
            return False
        return self.read_summary() is not None

    def read_summary(self) -> codec.Summary | None:
        try:
            return codec.decode_summary(self.summary) if self.date else None
        except StorageError:
            return None

    def read_game(self) -> AnyGame:
        game = codec.decode_game(self.snapshot)
        numbered = isinstance(self.step, int) and 0 <= self.step <= _MOST_STEPS
        if not (self.date and numbered and game.over == self.finished):
            raise unreadable()
        return game


class StoredGame(Struct, eq=False):
    row: GameRow
    steps: dict[int, bytes]  # by number; damage may have left gaps
    stored: GameRow | None = None  # what the file held when we last looked

    @classmethod
    def begin(cls, game: AnyGame, opening: Step[View], *, rerun: bool) -> "StoredGame":
        summary = structs.replace(codec.Summary.of(game, opening, None), rerun=rerun)
        return cls(
            GameRow.of(new_id(), game, opening.number, summary),
            {opening.number: json.encode(opening)},
        )

    @classmethod
    def read(cls, connection: Connection, game_id: int) -> "StoredGame | None":
        if not (row := _read_row(connection, game_id)):
            return None
        query = """SELECT number, CAST(record AS BLOB) FROM steps
            WHERE game = ? AND number BETWEEN 0 AND ? AND typeof(number) = 'integer'"""
        return cls(row, dict(connection.execute(query, (game_id, row.step))), row)

    def add(self, game: AnyGame, step: Step[View]) -> None:
        self.steps[step.number] = json.encode(step)
        summary = codec.Summary.of(game, step, self.row.read_summary())
        self.row = GameRow.of(self.row.id, game, step.number, summary)

    def readable_steps(self) -> dict[int, bytes]:
        """This decodes every step. Raises StorageError if the game itself cannot be read."""
        game, readable = self.row.read_game(), {}
        for number, record in self.steps.items():
            with suppress(StorageError):
                codec.decode_step(game, number, record)
                readable[number] = record
        return readable

    def copy(self) -> "StoredGame":
        return StoredGame(self.row, dict(self.steps), self.stored)

    def branch_off(self) -> None:
        """Become a game of its own, which the file does not have yet."""
        self.row, self.stored = self.row._replace(id=new_id()), None

    def is_within(self, other: "StoredGame", step: int) -> bool:
        """Whether the other has this game's moves, up to that step."""
        ours = self.steps.get(step)
        return other.row.step >= step and (ours is None or other.steps.get(step, ours) == ours)

    def write(self, connection: Connection, *, whole: bool) -> Found:
        """Bring the file up to date, unless another copy has played on in it."""
        game_id, stored, there = self.row.id, self.stored, _read_row(connection, self.row.id)
        as_left = there == stored
        if not as_left and there and not self._grew_from(connection, there):
            return "played on"
        newest = range(stored.step + 1, self.row.step + 1) if stored else ()
        numbers = newest if stored and as_left and not whole else sorted(self.steps)
        connection.execute(schema.PUT_GAME, self.row)
        connection.executemany(schema.PUT_STEP, ((game_id, n, self.steps[n]) for n in numbers))
        return "short" if stored and (not there or there.step < stored.step) else "as left"

    def _grew_from(self, connection: Connection, there: GameRow) -> bool:
        try:
            there.read_game()
        except StorageError:
            return True  # Ours is all that is left of it.
        theirs = StoredGame.read(connection, there.id)
        return theirs is not None and theirs.is_within(self, there.step)


def game_ids(connection: Connection) -> list[int]:
    return [game_id for (game_id,) in connection.execute("SELECT id FROM games")]


def _read_row(connection: Connection, game_id: int) -> GameRow | None:
    found = connection.execute(f"{SELECT_ROWS} WHERE id = ?", (game_id,)).fetchone()
    return GameRow(*found) if found else None
