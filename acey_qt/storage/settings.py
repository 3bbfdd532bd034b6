"""Remembered choices. Each has a row of its own, so a damaged one takes no other with it."""

from collections.abc import Mapping
from contextlib import suppress
from sqlite3 import Connection
from typing import Any, TypeVar, cast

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
        return cast(T, self.get_each({key: (kind, default)})[key])

    def get_each(self, wanted: Mapping[str, tuple[type, object]]) -> dict[str, Any]:
        """In one reading of the file. Each key comes with its type and its default."""
        query = "SELECT value FROM settings WHERE key = ?"

        def read(db: Connection) -> dict[str, bytes]:
            return {key: data for key in wanted for (data,) in db.execute(query, (key,))}

        stored = {}
        if not self._unsaved.keys() >= wanted.keys():
            with suppress(StorageError):
                stored = self._database.read(read)
        found = {key: default for key, (_, default) in wanted.items()}
        for key, (kind, _) in wanted.items():
            with suppress(KeyError, ValueError, TypeError, RecursionError):
                found[key] = json.decode((stored | self._unsaved)[key], type=kind)
        return found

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
