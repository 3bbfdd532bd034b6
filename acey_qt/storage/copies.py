"""Whole copies of a store, made with SQLite's backup API so that they include the log."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from acey_qt.language import tr
from acey_qt.storage import files, schema
from acey_qt.storage.errors import (
    DamageError,
    NewerFormatError,
    StorageError,
    is_damage,
    unusable,
)


def copy(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    def give_up_if_locked(status: int, _left: int, _pages: int) -> None:
        # Python would try again for ever.
        if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            error = sqlite3.OperationalError("database is locked")
            error.sqlite_errorcode = sqlite3.SQLITE_BUSY
            raise error

    source.backup(target, progress=give_up_if_locked)


def check_whole(connection: sqlite3.Connection) -> None:
    if connection.execute("PRAGMA quick_check(1)").fetchone() != (b"ok",):
        raise DamageError


@contextmanager
def new_file(path: Path) -> Iterator[sqlite3.Connection]:
    """A database of one file, which takes its name only once it is complete."""
    draft = files.draft_of(path)
    try:
        draft.write_bytes(b"")
        with closing(files.connect(draft)) as connection:
            yield connection
            connection.execute("PRAGMA journal_mode = DELETE")
        draft.replace(path)
    finally:
        files.discard_draft(path)


def up_to_date_copy(source: sqlite3.Connection) -> sqlite3.Connection:
    """In memory, and in today's format."""
    memory = files.connect(":memory:")
    try:
        copy(source, memory)
        schema.migrate(memory, schema.format_of(memory))
    except BaseException:
        memory.close()
        raise
    return memory


def load(path: Path) -> sqlite3.Connection:
    """A sound, up-to-date copy of some other store, which is left as it is."""
    # A file that is taken as immutable gets no log and no index made beside it.
    mode = "mode=ro" if files.log_of(path).exists() else "immutable=1"
    try:
        path.stat()
        with closing(files.connect(f"{files.uri_of(path.absolute())}?{mode}")) as source:
            if schema.format_of(source) > schema.FORMAT:
                raise NewerFormatError(path)
            if schema.format_of(source) < 1:
                raise DamageError
            check_whole(source)
            source.execute("SELECT snapshot, record, value FROM games, steps, settings LIMIT 0")
            return up_to_date_copy(source)
    except (sqlite3.Error, OSError) as error:
        if not is_damage(error):
            raise unusable(path, error) from error
        problem = tr("{path} is damaged, or is not a backup of Acey’s saved games.")
        raise StorageError(problem.format(path=path)) from error
