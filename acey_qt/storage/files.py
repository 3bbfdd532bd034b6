"""A database as files: the main one, its write-ahead log (-wal) and the log's index (-shm)."""

import os
import sqlite3
import stat
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path, PurePath
from urllib.parse import quote

FILE_NAME = "acey.sqlite3"
_SECONDS_TO_WAIT_FOR_FOLDER = 10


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


def connect_existing(path: Path, patience: float = 0) -> sqlite3.Connection:
    """Unlike `connect`, this never makes an empty file in the place of a missing one."""
    return connect(f"{uri_of(path)}?mode=rw", patience)


def connect_read_only(path: Path) -> sqlite3.Connection:
    """For a file that is not the store in use, and that must be left as it is."""
    # A file that is taken as immutable gets no log and no index made beside it.
    mode = "mode=ro" if log_of(path).exists() else "immutable=1"
    path.stat()  # SQLite would not say why a file cannot be opened.
    return connect(f"{uri_of(path.absolute())}?{mode}")


def unlock_side_files(path: Path) -> None:
    """SQLite gives them the main file's permissions, and keeps those after it is writable again."""
    for side in side_files(path):
        with suppress(OSError):
            mode = stat.S_IMODE(path.stat().st_mode)
            if mode & ~side.stat().st_mode & stat.S_IWUSR:
                side.chmod(mode)


def is_same(path: Path, known: os.stat_result) -> bool:
    """Whether that name still stands for the same file, whatever it now holds."""
    try:
        return os.path.samestat(known, path.stat())
    except (FileNotFoundError, NotADirectoryError):
        return False


@contextmanager
def folder_lock(folder: Path) -> Iterator[None]:
    """Held while a store is made or repaired, or its automatic backups change.

    It is SQLite's lock on an empty file, which works on every system and ends with the process.
    """
    path = folder / "acey.lock"
    if path.exists() and path.stat().st_size:
        os.truncate(path, 0)
    with closing(connect(path, _SECONDS_TO_WAIT_FOR_FOLDER)) as connection:
        connection.execute("PRAGMA journal_mode = MEMORY")
        connection.execute("BEGIN EXCLUSIVE")
        yield
