"""The SQLite file: opening it, and all that can be wrong with it."""

import sqlite3
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, TypeVar

from acey_qt.language import tr
from acey_qt.model.errors import AceyError

FORMAT = 1
FILE_NAME = "acey.sqlite3"

_SCHEMA = (
    """CREATE TABLE games (
        id INTEGER PRIMARY KEY, app_version TEXT NOT NULL, played REAL NOT NULL,
        step INTEGER NOT NULL, finished INTEGER NOT NULL,
        summary TEXT NOT NULL, snapshot TEXT NOT NULL)""",
    "CREATE INDEX games_by_date ON games (finished, played)",
    """CREATE TABLE steps (
        game INTEGER NOT NULL, number INTEGER NOT NULL, record TEXT NOT NULL,
        PRIMARY KEY (game, number))""",
    "CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL)",
    f"PRAGMA user_version = {FORMAT}",
)
_SECONDS_TO_WAIT = 2  # for another copy of the program to finish writing

T = TypeVar("T")


class StorageError(AceyError):
    """The saved games cannot be read or written just now."""


class Notice(NamedTuple):
    text: str
    lasting: bool = False  # true until a later notice says otherwise


class Database:
    """Connects on first use, and again after any fault, so that it recovers by itself."""

    def __init__(self, folder: Path, notify: Callable[[Notice], None]) -> None:
        self.path = folder / FILE_NAME
        self._notify = notify
        self._connection: sqlite3.Connection | None = None
        self._inode = 0

    def run(self, work: Callable[[sqlite3.Connection], T], *, write: bool = False) -> T:
        """Do `work` in one transaction. A damaged file is moved aside and a new one begun."""
        try:
            try:
                return self._transact(work, write)
            except sqlite3.DatabaseError as error:
                if not _is_damage(error):
                    raise
                self._move_aside()
                return self._transact(work, write)
        except (sqlite3.Error, OSError) as error:
            self.close()
            cause = error.strerror if isinstance(error, OSError) else error
            problem = tr("{path} cannot be used: {cause}.")
            raise StorageError(problem.format(path=self.path, cause=cause)) from error

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def _transact(self, work: Callable[[sqlite3.Connection], T], write: bool) -> T:
        if self._connection and self._inode != self._current_inode():
            self.close()  # The file was moved or deleted, and writes to it would be lost.
        with self._connection or self._connect() as connection:
            connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            self._refuse_newer(_version(connection))
            return work(connection)

    def _connect(self) -> sqlite3.Connection:
        with suppress(FileExistsError):  # Opening the file below names the real trouble.
            self.path.parent.mkdir(parents=True)
        self._refuse_newer(self._version_in_header())
        connection = sqlite3.connect(self.path, timeout=_SECONDS_TO_WAIT, isolation_level=None)
        self._connection, self._inode = connection, self._current_inode()
        connection.text_factory = bytes  # Bad text is then one game's trouble, not the query's.
        if _version(connection) < FORMAT:
            _use_write_ahead_log(connection)
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                if _version(connection) < FORMAT:  # Another copy may just have done it.
                    for statement in _SCHEMA:
                        connection.execute(statement)
        # With a write-ahead log this survives any crash of the program, and waits for no disk.
        connection.execute("PRAGMA synchronous = NORMAL")
        return connection

    def _current_inode(self) -> int:
        return self.path.stat().st_ino if self.path.exists() else -1

    def _version_in_header(self) -> int:
        """Read without SQLite, which may write to a file just by opening and closing it."""
        try:
            with self.path.open("rb") as file:
                header = file.read(64)
        except FileNotFoundError:
            return 0
        return int.from_bytes(header[60:]) if header.startswith(b"SQLite format 3\0") else 0

    def _refuse_newer(self, version: int) -> None:
        if version > FORMAT:
            problem = tr("{path} is from a newer version of Acey, and is left untouched.")
            raise StorageError(problem.format(path=self.path))

    def _move_aside(self) -> None:
        stamp = time.strftime("%Y%m%d-%H%M%S")
        names = (self.path.with_name(f"acey-damaged-{stamp}-{n}.sqlite3") for n in range(1, 1000))
        aside = next(name for name in names if not name.exists())
        log = Path(f"{self.path}-wal")
        if log.exists():  # It holds the latest moves, and closing may delete it.
            Path(f"{aside}-wal").write_bytes(log.read_bytes())
        self.close()
        self.path.rename(aside)
        for leftover in (log, Path(f"{self.path}-shm")):
            leftover.unlink(missing_ok=True)
        news = tr("The file of saved games was damaged. It is kept as {path}, and a new one begun.")
        self._notify(Notice(news.format(path=aside)))


def _version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def _use_write_ahead_log(connection: sqlite3.Connection) -> None:
    # This statement does not wait for locks, so two first starts at once must take turns here.
    deadline = time.monotonic() + _SECONDS_TO_WAIT
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)


def _is_damage(error: sqlite3.DatabaseError) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    not_our_tables = ("no such table", "no such column", "has no column", "already exists")
    return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB) or any(
        words in str(error) for words in (*not_our_tables, "unsupported file format")
    )
