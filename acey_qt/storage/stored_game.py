"""One game as the database stores it."""

import time
from random import SystemRandom
from sqlite3 import Connection
from typing import Literal, NamedTuple

from msgspec import DecodeError, Struct, json, structs

from acey_qt.model.game import AnyGame
from acey_qt.model.steps import Step, View
from acey_qt.storage import codec, schema
from acey_qt.storage.errors import StorageError, unreadable
from acey_qt.version import __version__

_LATEST_DATE = 253_402_128_000  # At this Unix time, the year 9999 has not ended in any zone.
_MOST_STEPS = 2**31 - 2  # The next step's number must still fit in a 32-bit signed integer.

SELECT_ROWS = """SELECT id, CAST(app_version AS BLOB), CAST(played AS REAL), CAST(step AS INTEGER),
    finished IS NOT 0, CAST(summary AS BLOB), CAST(snapshot AS BLOB) FROM games"""

# A write finds the game in the file as expected, or without moves that it once had, or with other
# moves that another copy of Acey has saved.
FileState = Literal["as expected", "lost moves", "diverged"]


def new_id() -> int:
    """Return a random id, which needs no working database and which no other copy will pick."""
    return SystemRandom().getrandbits(62)


class GameRow(NamedTuple):
    """A row of the `games` table."""

    id: int
    app_version: bytes
    played: float  # This is the Unix time of the latest step.
    step: int  # This is the number of the latest step.
    finished: bool
    summary: bytes  # This is the JSON of a `codec.Summary`.
    snapshot: bytes  # This is the JSON of the game's state after the latest step.

    @classmethod
    def of(cls, game_id: int, game: AnyGame, step: int, summary: codec.Summary) -> "GameRow":
        written = (json.encode(summary), json.encode(game))
        return cls(game_id, __version__.encode(), time.time(), step, game.over, *written)

    @property
    def date(self) -> float | None:
        """The time in `played`, or None if damage has made it impossible."""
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
        step_is_valid = isinstance(self.step, int) and 0 <= self.step <= _MOST_STEPS
        if not (self.date and step_is_valid and game.over == self.finished):
            raise unreadable()
        return game


class _RoundOnly(Struct):
    round: int


class _StepOutline(Struct):
    """The one field of a step that says where it belongs, which is quick to decode."""

    view: _RoundOnly


class StoredGame(Struct, eq=False):
    """A game's row and steps. A game in play keeps these in memory, in case the file is lost."""

    row: GameRow
    steps: dict[int, bytes]  # The key is the step's number. Damage may have left gaps.
    stored: GameRow | None = None  # This is the row that the file was last known to hold.

    @classmethod
    def begin(
        cls, game_id: int, game: AnyGame, opening: Step[View], *, rerun: bool
    ) -> "StoredGame":
        summary = structs.replace(codec.Summary.of(game, opening, None), rerun=rerun)
        return cls(
            GameRow.of(game_id, game, opening.number, summary),
            {opening.number: json.encode(opening)},
        )

    @classmethod
    def read(cls, connection: Connection, game_id: int) -> "StoredGame | None":
        if not (row := read_row(connection, game_id)):
            return None
        query = """SELECT number, CAST(record AS BLOB) FROM steps
            WHERE game = ? AND number BETWEEN 0 AND ? AND typeof(number) = 'integer'"""
        return cls(row, dict(connection.execute(query, (game_id, row.step))), row)

    def add(self, game: AnyGame, step: Step[View]) -> None:
        self.steps[step.number] = json.encode(step)
        before = self.row.read_summary()
        summary = codec.Summary.of(game, step, before)
        by_person = step.seat and game.player(step.seat).is_person
        if by_person and all(event.is_reversible for event in step.events):
            snapshot = self.row.snapshot.decode(errors="replace")
            before_move = codec.BeforeMove(snapshot, bool(before and before.person_moved))
            summary = structs.replace(summary, before_move=before_move)
        self.row = GameRow.of(self.row.id, game, step.number, summary)

    def decoded_step(self, game: AnyGame, number: int) -> Step[View] | None:
        """Return that step of `game`, or None if it is missing or damaged."""
        try:
            return codec.decode_step(game, number, self.steps[number])
        except (StorageError, KeyError):
            return None

    def round_of(self, number: int) -> int | None:
        """Return the round of that step's view, or None if the step is missing or damaged."""
        try:
            return json.decode(self.steps[number], type=_StepOutline).view.round
        except (DecodeError, KeyError, UnicodeError, RecursionError):
            return None

    def readable_steps(self) -> dict[int, bytes]:
        """Return the steps that decode, or raise StorageError if the game itself cannot be read."""
        game = self.row.read_game()
        return {n: record for n, record in self.steps.items() if self.decoded_step(game, n)}

    def copy(self) -> "StoredGame":
        return StoredGame(self.row, dict(self.steps), self.stored)

    def branch_off(self) -> None:
        """Give this game a new id, so that it is saved as a separate game."""
        self.row = self.row._replace(id=new_id())
        self.stored = None

    def is_within(self, other: "StoredGame", step: int) -> bool:
        """Return whether `other` has this game's moves, up to that step."""
        ours = self.steps.get(step)
        return other.row.step >= step and (ours is None or other.steps.get(step, ours) == ours)

    def write(self, connection: Connection, *, whole: bool) -> FileState:
        """Bring the file up to date, unless another copy of Acey has saved other moves in it."""
        in_file = read_row(connection, self.row.id)
        unchanged = in_file == self.stored
        if in_file and not unchanged and not self._continues(connection, in_file):
            return "diverged"
        if self.stored and unchanged and not whole:
            numbers = list(range(self.stored.step + 1, self.row.step + 1))
        else:
            numbers = sorted(self.steps)
        connection.execute(schema.PUT_GAME, self.row)
        connection.executemany(schema.PUT_STEP, ((self.row.id, n, self.steps[n]) for n in numbers))
        if self.stored and (not in_file or in_file.step < self.stored.step):
            return "lost moves"
        return "as expected"

    def _continues(self, connection: Connection, in_file: GameRow) -> bool:
        """Return whether this game continues the file's version, and so may overwrite it."""
        try:
            in_file.read_game()
        except StorageError:
            return True  # The file's version is damaged, so it may be overwritten.
        theirs = StoredGame.read(connection, in_file.id)
        return theirs is not None and theirs.is_within(self, in_file.step)


def game_ids(connection: Connection) -> list[int]:
    return [game_id for (game_id,) in connection.execute("SELECT id FROM games")]


def delete_game(connection: Connection, game_id: int) -> None:
    connection.execute("DELETE FROM steps WHERE game = ?", (game_id,))
    connection.execute("DELETE FROM games WHERE id = ?", (game_id,))


def read_row(connection: Connection, game_id: int) -> GameRow | None:
    found = connection.execute(f"{SELECT_ROWS} WHERE id = ?", (game_id,)).fetchone()
    return GameRow(*found) if found else None
