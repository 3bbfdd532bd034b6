"""What can go wrong with the saved games."""

import sqlite3
from pathlib import Path

from acey_qt.i18n.translation import tr
from acey_qt.model.errors import AceyError, IllegalActionError


class StorageError(AceyError):
    """The saved games cannot be read or written just now."""


class NewerFormatError(StorageError):
    """The file was written by a later version of Acey, in a format that this one cannot read."""

    def __init__(self, path: Path) -> None:
        problem = tr("{path} is from a newer version of Acey, and is left untouched.")
        super().__init__(problem.format(path=path))


class DamageError(sqlite3.DatabaseError):
    """The file is damaged in a way that SQLite does not report. Any message is for the user."""


class IncompleteBackupError(StorageError):
    """A backup's file is undamaged, but some of its records are missing or cannot be read."""


class FellBehindError(IllegalActionError):
    """A move was undone, because another running copy of Acey had already continued the game."""


# UnicodeDecodeError is here because SQLite's error messages can quote bytes of a damaged schema.
FILE_ERRORS = (sqlite3.Error, OSError, UnicodeDecodeError)


def unusable(path: Path, error: Exception) -> StorageError:
    cause = error.strerror if isinstance(error, OSError) else error
    return StorageError(tr("{path} cannot be used: {cause}.").format(path=path, cause=cause))


def unreadable() -> StorageError:
    return StorageError(tr("That game's record is damaged or gone, and cannot be read."))


def is_busy(error: Exception) -> bool:
    return _code(error) == sqlite3.SQLITE_BUSY


def is_read_only(error: Exception) -> bool:
    return getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_READONLY


def is_damage(error: Exception) -> bool:
    not_our_tables = ("no such table", "no such column", "has no column", "already exists")
    return (
        isinstance(error, DamageError | UnicodeDecodeError)
        or _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
        or any(words in str(error) for words in (*not_our_tables, "unsupported file format"))
    )


def _code(error: Exception) -> int:
    """Return SQLite's primary result code, which is the low byte of its extended code."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF
