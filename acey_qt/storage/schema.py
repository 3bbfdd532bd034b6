"""The tables, and the migrations from each released format to the next."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from sqlite3 import Connection

from msgspec import json, structs

from acey_qt.games import GAMES
from acey_qt.model.game import AnyGame
from acey_qt.model.steps import Step, View
from acey_qt.storage import codec
from acey_qt.storage.errors import DamageError, NewerFormatError, StorageError

FORMAT = 3
_HIGHEST_LIKELY_FORMAT = 255  # A higher number comes from damage, and not from a newer version.

GRADES_PREFIX = "grades/"  # The key of each setting that holds grades begins with this.
FIGURES_PREFIX = "figures/"  # This does the same for the sums behind a game's own figures.

COLUMNS = {
    "games": ("id", "app_version", "played", "step", "finished", "summary", "snapshot"),
    "steps": ("game", "number", "record"),
    "settings": ("key", "value"),
}

_TABLES = (
    """CREATE TABLE games (
        id INTEGER PRIMARY KEY, app_version TEXT NOT NULL, played REAL NOT NULL,
        step INTEGER NOT NULL, finished INTEGER NOT NULL,
        summary TEXT NOT NULL, snapshot TEXT NOT NULL)""",
    "CREATE INDEX games_by_date ON games (finished, played)",
    """CREATE TABLE steps (
        game INTEGER NOT NULL, number INTEGER NOT NULL, record TEXT NOT NULL,
        PRIMARY KEY (game, number))""",
    "CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL)",
)
# JSON is handled as bytes, so that invalid UTF-8 spoils one record and not the whole query.
PUT_GAME = (
    "REPLACE INTO games VALUES (?, CAST(? AS TEXT), ?, ?, ?, CAST(? AS TEXT), CAST(? AS TEXT))"
)
PUT_STEP = "REPLACE INTO steps VALUES (?, ?, CAST(? AS TEXT))"
PUT_SETTING = "REPLACE INTO settings VALUES (CAST(? AS TEXT), CAST(? AS TEXT))"


def format_of(connection: Connection) -> int:
    """Return the file's format number, which is 0 if it has no tables yet."""
    number = int(connection.execute("PRAGMA user_version").fetchone()[0])
    if not 0 <= number <= _HIGHEST_LIKELY_FORMAT:
        raise DamageError
    return number


def refuse_newer_format(connection: Connection, path: Path) -> None:
    if format_of(connection) > FORMAT:
        raise NewerFormatError(path)


def create_tables(connection: Connection) -> None:
    for statement in (*_TABLES, f"PRAGMA user_version = {FORMAT}"):
        connection.execute(statement)


def put_rows(connection: Connection, table: str, rows: Iterable[Sequence[object]]) -> None:
    statement = {"games": PUT_GAME, "steps": PUT_STEP, "settings": PUT_SETTING}[table]
    connection.executemany(statement, rows)


def migrate(connection: Connection, start: int) -> None:
    """Migrate from format `start` to the current one, within the caller's transaction."""
    for older in range(start, FORMAT):
        for change in _MIGRATIONS[older]:
            change(connection)
    connection.execute(f"PRAGMA user_version = {FORMAT}")


def _upgrade_steps(older: int, connection: Connection) -> None:
    query = "SELECT game, number, CAST(record AS BLOB) FROM steps WHERE instr(record, ?)"
    for upgrade in filter(None, (definition.upgrades.get(older) for definition in GAMES.values())):
        for game, number, record in connection.execute(query, (upgrade.marker,)).fetchall():
            # A damaged step stays as it is, and must not keep the others from their upgrade.
            with suppress(ValueError, TypeError, LookupError, AttributeError, RecursionError):
                step = json.decode(record)
                upgrade.rewrite(step)
                connection.execute(PUT_STEP, (game, number, json.encode(step)))


def _upgrade_summaries(connection: Connection) -> None:
    """Add to format 1's summaries the facts that say if a game belongs in the statistics."""
    query = """SELECT id, step, CAST(summary AS BLOB), CAST(snapshot AS BLOB) FROM games
        ORDER BY played"""
    earlier_deals = set()
    for game_id, last_step, summary, snapshot in connection.execute(query).fetchall():
        with suppress(StorageError):
            old, game = codec.decode_summary(summary), codec.decode_game(snapshot)
            deals = (game.key, game.deck.seed)
            new = None
            for step in _steps_for_summary(connection, game_id, game, last_step):
                new = codec.Summary.of(game, step, new)
            if new and b'"person_moved"' not in summary:
                facts = {"person_moved": new.person_moved, "cut_short": new.cut_short}
                upgraded = json.encode(structs.replace(old, rerun=deals in earlier_deals, **facts))
                update = "UPDATE games SET summary = CAST(? AS TEXT) WHERE id = ?"
                connection.execute(update, (upgraded, game_id))
            earlier_deals.add(deals)


def _steps_for_summary(
    connection: Connection, game_id: int, game: AnyGame, last: int
) -> Iterator[Step[View]]:
    """Yield the steps that a summary needs: those up to a person's first move, and the last."""
    query = "SELECT number, CAST(record AS BLOB) FROM steps WHERE game = ? ORDER BY number"
    moved = False
    for number, record in connection.execute(query, (game_id,)).fetchall():
        if not moved or number == last:
            with suppress(StorageError):
                step = codec.decode_step(game, number, record)
                yield step
                moved = codec.Summary.of(game, step, None).person_moved


# The key is the format that a migration starts from. Each migration leaves alone what is already
# up to date, because a salvaged file may no longer say which format it had.
_MIGRATIONS: dict[int, list[Callable[[Connection], None]]] = {
    1: [partial(_upgrade_steps, 1), _upgrade_summaries],
    # Format 3 only adds games, moves and fields with defaults. Its number keeps earlier versions
    # from playing on without the rules that they do not know.
    2: [],
}
