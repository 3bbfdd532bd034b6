"""A database as files: the main one, its write-ahead log (-wal) and the log's index (-shm)."""

import os
import sqlite3
import stat
import time
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from random import getrandbits
from typing import Literal

FILE_NAME = "acey.sqlite3"
MAGIC = b"SQLite format 3\0"
HEADER_SIZE = 100
_FORMAT, _STAMP = slice(60, 64), slice(68, 72)  # SQLite's user_version and application_id

Change = Literal["deleted", "replaced", "overwritten", "garbled"]


def log_of(path: Path) -> Path:
    return Path(f"{path}-wal")


def side_files(path: Path) -> tuple[Path, Path]:
    return log_of(path), Path(f"{path}-shm")


def draft_of(path: Path) -> Path:
    """Where a file is written, so that its own name never stands for half of it."""
    return Path(f"{path}.part")


def discard_draft(path: Path) -> None:
    draft = draft_of(path)
    for leftover in (draft, Path(f"{draft}-journal"), *side_files(draft)):
        with suppress(OSError):
            leftover.unlink()


def dated_name(folder: Path, purpose: str) -> Path:
    """A name that no file has yet, such as acey-damaged-20260131-201500-1.sqlite3."""
    now = time.strftime("%Y%m%d-%H%M%S")
    names = (folder / f"acey-{purpose}-{now}-{number}.sqlite3" for number in count(1))
    return next(name for name in names if not name.exists())


def format_in(header: bytes) -> int:
    return int.from_bytes(header[_FORMAT], signed=True) if header.startswith(MAGIC) else 0


def connect(name: Path | str, patience: float = 0) -> sqlite3.Connection:
    """`name` is a path, or a URI. Transactions are the caller's to begin."""
    connection = sqlite3.connect(name, patience, isolation_level=None, uri=isinstance(name, str))
    connection.text_factory = bytes
    return connection


def stamp(connection: sqlite3.Connection) -> None:
    """Every write leaves a random number in the header, by which a `Watch` knows the file."""
    connection.execute(f"PRAGMA application_id = {getrandbits(31)}")


def unlock_side_files(path: Path) -> None:
    """SQLite gives them the main file's permissions, and keeps those after it is writable again."""
    for side in side_files(path):
        with suppress(OSError):
            mode = stat.S_IMODE(path.stat().st_mode)
            if mode & ~side.stat().st_mode & stat.S_IWUSR:
                side.chmod(mode)


def close_untouched(connection: sqlite3.Connection, path: Path) -> None:
    """The last connection to close copies the log into the main file, unless it is read-only."""
    with suppress(sqlite3.Error), closing(connect(f"{path.as_uri()}?mode=ro")) as onlooker:
        with suppress(sqlite3.Error):
            onlooker.execute("PRAGMA user_version")
        connection.close()
    connection.close()


class Watch:
    """Notices when the main file stops being the one that the log belongs to.

    SQLite does not, and would write to a deleted file, or lay the old log over a new one.
    Close this after the connection: closing any handle drops the process's locks on the file.
    """

    def __init__(self, path: Path) -> None:
        self._path = path
        self._file = os.fdopen(os.open(path, _READ_OR_CREATE, 0o644), "rb", buffering=0)
        self._identity = os.fstat(self._file.fileno())
        self._side_identities: dict[Path, os.stat_result] = {}
        self._data_version: object = None
        self.header = self._read_header()

    def note(self, data_version: object) -> None:
        """The file has just been used, so whatever it is now is right."""
        self.header, self._data_version = self._read_header(), data_version
        if not self._side_identities:
            sides = side_files(self._path)
            self._side_identities = {side: side.stat() for side in sides if side.exists()}

    def change(self, connection: sqlite3.Connection) -> Change | None:
        if not self._path.exists():
            return "deleted"
        if not os.path.samestat(self._identity, self._path.stat()):
            return "replaced"
        header = self._read_header()
        if header[_STAMP] == self.header[_STAMP] or self._data_version is None:
            return None
        if not header.startswith(MAGIC):
            return "garbled"
        # Another copy of the program may have moved the log's pages into the main file.
        log = log_of(self._path)
        logged = log.exists() and header in log.read_bytes()
        return None if logged or data_version(connection) != self._data_version else "overwritten"

    def remove_side_files(self) -> None:
        """Only the old file's own: another copy of the program may have made new ones."""
        for side, identity in self._side_identities.items():
            with suppress(FileNotFoundError):
                if os.path.samestat(identity, side.stat()):
                    side.unlink()

    def close(self) -> None:
        self._file.close()

    def _read_header(self) -> bytes:
        self._file.seek(0)
        return self._file.read(HEADER_SIZE)


_READ_OR_CREATE = os.O_RDONLY | os.O_CREAT | getattr(os, "O_BINARY", 0)


def data_version(connection: sqlite3.Connection) -> object:
    """It changes whenever another connection has written."""
    return connection.execute("PRAGMA data_version").fetchone()
