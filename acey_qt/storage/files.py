"""A database as files: the main one, its write-ahead log (-wal) and the log's index (-shm)."""

import os
import sqlite3
import stat
import time
from contextlib import closing, suppress
from itertools import count
from pathlib import Path, PurePath
from urllib.parse import quote

FILE_NAME = "acey.sqlite3"


def log_of(path: Path) -> Path:
    return Path(f"{path}-wal")


def read_log(path: Path) -> bytes:
    try:
        return log_of(path).read_bytes()
    except FileNotFoundError:
        return b""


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


def uri_of(path: PurePath) -> str:
    """`as_uri` makes a host of the server in a Windows network path, and SQLite takes none."""
    root = "/" if path.drive[1:] == ":" else ""
    return f"file://{root}{quote(os.fsencode(path.as_posix()), safe='/:')}"


def connect(name: Path | str, patience: float = 0) -> sqlite3.Connection:
    """`name` is a path, or a URI. Transactions are the caller's to begin."""
    connection = sqlite3.connect(
        database=name, timeout=patience, isolation_level=None, uri=isinstance(name, str)
    )
    connection.text_factory = bytes
    return connection


def unlock_side_files(path: Path) -> None:
    """SQLite gives them the main file's permissions, and keeps those after it is writable again."""
    for side in side_files(path):
        with suppress(OSError):
            mode = stat.S_IMODE(path.stat().st_mode)
            if mode & ~side.stat().st_mode & stat.S_IWUSR:
                side.chmod(mode)


def close_untouched(connection: sqlite3.Connection, path: Path) -> None:
    """The last connection to close copies the log into the main file, unless it is read-only."""
    with suppress(sqlite3.Error), closing(connect(f"{uri_of(path)}?mode=ro")) as onlooker:
        with suppress(sqlite3.Error):
            onlooker.execute("PRAGMA user_version")
        connection.close()
    connection.close()
