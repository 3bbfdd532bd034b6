"""Remembered choices. Each has a row of its own, so a damaged one takes no other with it."""

from contextlib import suppress
from typing import TypeVar

from msgspec import json

from acey_qt.storage import schema
from acey_qt.storage.database import Database
from acey_qt.storage.errors import StorageError

T = TypeVar("T")


class Settings:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._unsaved: dict[str, bytes] = {}  # kept for this run while the file cannot be written

    def get(self, key: str, kind: type[T], default: T) -> T:
        """The stored value if it is of the type `kind`, else `default`."""
        query = "SELECT value FROM settings WHERE key = ?"
        try:
            [(data,)] = (
                [(self._unsaved[key],)]
                if key in self._unsaved
                else self._database.read(lambda db: db.execute(query, (key,)).fetchall())
            )
            return json.decode(data, type=kind)
        except (StorageError, ValueError, TypeError, RecursionError):
            return default

    def starting_with(self, prefix: str) -> dict[str, bytes]:
        """The JSON of each such key that can be read."""
        query = (
            "SELECT CAST(key AS BLOB), CAST(value AS BLOB) FROM settings WHERE instr(key, ?) = 1"
        )
        rows = []
        with suppress(StorageError):
            rows = self._database.read(lambda db: db.execute(query, (prefix,)).fetchall())
        unsaved = {key: data for key, data in self._unsaved.items() if key.startswith(prefix)}
        return {key.decode(errors="replace"): data for key, data in rows} | unsaved

    def put(self, key: str, value: object) -> None:
        self._unsaved[key] = json.encode(value)
        self.flush()

    def flush(self) -> None:
        if unsaved := self._unsaved.items():
            with suppress(StorageError):
                self._database.write(lambda db: db.executemany(schema.PUT_SETTING, unsaved))
                self._unsaved.clear()
