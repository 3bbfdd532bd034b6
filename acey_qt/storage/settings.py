"""Remembered choices. Each has a row of its own, so a damaged one takes no other with it."""

from contextlib import suppress
from typing import Any, TypeVar

from msgspec import json

from acey_qt.storage.database import Database, StorageError
from acey_qt.storage.records import encode

T = TypeVar("T")


class Settings:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._unsaved: dict[str, str] = {}  # kept for this run while the file cannot be written

    def get(self, key: str, kind: Any, default: T) -> T:
        """The stored value if it is of the type `kind`, else `default`."""
        query = "SELECT value FROM settings WHERE key = ?"
        try:
            [(data,)] = (
                [(self._unsaved[key],)]
                if key in self._unsaved
                else self._database.run(lambda db: db.execute(query, (key,)).fetchall())
            )
            value: T = json.decode(data, type=kind)
        except (StorageError, ValueError, TypeError):
            return default
        return value

    def put(self, key: str, value: object) -> None:
        self._unsaved[key] = encode(value)
        query = "REPLACE INTO settings VALUES (?, ?)"
        with suppress(StorageError):
            self._database.run(lambda db: db.executemany(query, self._unsaved.items()), write=True)
            self._unsaved.clear()
