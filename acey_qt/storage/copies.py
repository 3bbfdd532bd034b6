"""Copies of a database. SQLite's backup API makes them, so they include the write-ahead log."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from acey_qt.storage import files, schema


def copy(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    def give_up_if_locked(status: int, _left: int, _pages: int) -> None:
        # Without this, Python would retry a locked database for ever.
        if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            error = sqlite3.OperationalError("database is locked")
            error.sqlite_errorcode = sqlite3.SQLITE_BUSY
            raise error

    source.backup(target, progress=give_up_if_locked)


@contextmanager
def new_file(path: Path) -> Iterator[sqlite3.Connection]:
    """Yield a new database that needs no log, and appears at `path` only once it is complete."""
    with files.draft_of(path) as draft:
        draft.write_bytes(b"")
        with closing(files.connect(draft)) as connection:
            yield connection
            connection.execute("PRAGMA journal_mode = DELETE")


def up_to_date_copy(source: sqlite3.Connection) -> sqlite3.Connection:
    """Return a copy in memory, migrated to the current format."""
    memory = files.connect(":memory:")
    try:
        copy(source, memory)
        schema.migrate(memory, schema.format_of(memory))
    except BaseException:
        memory.close()
        raise
    return memory
