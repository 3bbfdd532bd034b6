"""The files of a database: the main one, its write-ahead log (-wal) and its index (-shm).

The "store" is the database of saved games and settings.
"""

import os
import sqlite3
import stat
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from itertools import count
from pathlib import Path, PurePath
from urllib.parse import quote

FILE_NAME = "acey.sqlite3"
_SECONDS_TO_WAIT_FOR_FOLDER = 10


def log_of(path: Path) -> Path:
    return Path(f"{path}-wal")


def side_files(path: Path) -> tuple[Path, Path]:
    """Return the paths of the write-ahead log and of the log's index."""
    return log_of(path), Path(f"{path}-shm")


@contextmanager
def draft_of(path: Path) -> Iterator[Path]:
    """Yield a temporary path, whose file replaces `path` only if the block succeeds."""
    draft = Path(f"{path}.part")
    try:
        yield draft
        draft.replace(path)
    finally:
        for leftover in (draft, Path(f"{draft}-journal"), *side_files(draft)):
            with suppress(OSError):
                leftover.unlink()


def dated_name(folder: Path, purpose: str) -> Path:
    """Return an unused path such as acey-damaged-20260131-201500-1.sqlite3."""
    now = time.strftime("%Y%m%d-%H%M%S")
    names = (folder / f"acey-{purpose}-{now}-{number}.sqlite3" for number in count(1))
    return next(name for name in names if not name.exists())


def uri_of(path: PurePath) -> str:
    """Return a file URI with no host.

    `Path.as_uri` makes the server in a Windows network path a host, which SQLite refuses.
    """
    root = "/" if path.drive[1:] == ":" else ""
    return f"file://{root}{quote(os.fsencode(path.as_posix()), safe='/:')}"


def connect(name: Path | str, timeout: float = 0) -> sqlite3.Connection:
    """Connect to a Path, or to a URI given as a string. The caller begins any transaction."""
    connection = sqlite3.connect(
        database=name, timeout=timeout, isolation_level=None, uri=isinstance(name, str)
    )
    connection.text_factory = bytes
    return connection


def connect_existing(path: Path, timeout: float = 0) -> sqlite3.Connection:
    """Connect to a file, and raise if it is missing instead of creating an empty one."""
    return connect(f"{uri_of(path)}?mode=rw", timeout)


def connect_read_only(path: Path) -> sqlite3.Connection:
    """Connect to a file that is not the store in use, and that must be left as it is."""
    # A file that is taken as immutable gets no log and no index made beside it.
    mode = "mode=ro" if log_of(path).exists() else "immutable=1"
    path.stat()  # SQLite would not say why a file cannot be opened.
    return connect(f"{uri_of(path.absolute())}?{mode}")


def unlock_side_files(path: Path) -> None:
    """Make the side files writable if the main file is.

    SQLite creates them with the main file's permissions, and does not update those later.
    """
    for side in side_files(path):
        with suppress(OSError):
            mode = stat.S_IMODE(path.stat().st_mode)
            if mode & ~side.stat().st_mode & stat.S_IWUSR:
                side.chmod(mode)


def is_same(path: Path, known: os.stat_result) -> bool:
    """Return whether `path` still names the file that `known` describes, whatever it now holds."""
    try:
        return os.path.samestat(known, path.stat())
    except (FileNotFoundError, NotADirectoryError):
        return False


def folder_lock(folder: Path) -> AbstractContextManager[None]:
    """Hold the lock for creating or repairing a store, or changing its automatic backups."""
    return file_lock(folder / "acey.lock", _SECONDS_TO_WAIT_FOR_FOLDER)


@contextmanager
def file_lock(path: Path, timeout: float) -> Iterator[None]:
    """Hold SQLite's lock on an empty file. It works on every system, and ends with the process."""
    # SQLite would refuse to lock a file whose contents are not a database.
    if path.exists() and path.stat().st_size:
        os.truncate(path, 0)
    with closing(connect(path, timeout)) as connection:
        connection.execute("PRAGMA journal_mode = MEMORY")
        connection.execute("BEGIN EXCLUSIVE")
        yield
