"""The tables, and the migrations from each released format to the next."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from sqlite3 import Connection

from msgspec import json

from acey_qt.games import GAMES

FORMAT = 2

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
# JSON is handled as bytes, so that bad text is one record's trouble and not the query's.
PUT_GAME = (
    "REPLACE INTO games VALUES (?, CAST(? AS TEXT), ?, ?, ?, CAST(? AS TEXT), CAST(? AS TEXT))"
)
PUT_STEP = "REPLACE INTO steps VALUES (?, ?, CAST(? AS TEXT))"
PUT_SETTING = "REPLACE INTO settings VALUES (CAST(? AS TEXT), CAST(? AS TEXT))"


def format_of(connection: Connection) -> int:
    """0 for a file with no tables yet."""
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def create_tables(connection: Connection) -> None:
    for statement in (*_TABLES, f"PRAGMA user_version = {FORMAT}"):
        connection.execute(statement)


def migrate(connection: Connection, start: int) -> None:
    """From that format to today's, within the caller's transaction."""
    for older in range(start, FORMAT):
        for change in _MIGRATIONS[older]:
            change(connection)
    connection.execute(f"PRAGMA user_version = {FORMAT}")


def _upgrade_steps(older: int, connection: Connection) -> None:
    query = "SELECT game, number, CAST(record AS BLOB) FROM steps WHERE instr(record, ?)"
    for upgrade in filter(None, (kind.upgrades.get(older) for kind in GAMES.values())):
        for game, number, record in connection.execute(query, (upgrade.marker,)).fetchall():
            # A damaged step stays as it is, and must not keep the others from their upgrade.
            with suppress(ValueError, TypeError, LookupError, AttributeError, RecursionError):
                step = json.decode(record)
                upgrade.rewrite(step)
                connection.execute(PUT_STEP, (game, number, json.encode(step)))


# By the format that they start from. Each leaves alone what is up to date already, because a
# salvaged file may no longer say which format it had.
_MIGRATIONS: dict[int, list[Callable[[Connection], None]]] = {1: [partial(_upgrade_steps, 1)]}
