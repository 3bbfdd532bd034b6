"""Remembered choices. Each has a row of its own, so a damaged one takes no other with it."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from sqlite3 import Connection
from typing import Any, TypeVar, cast

from msgspec import Raw, json

from acey_qt.storage import schema
from acey_qt.storage.database import Database
from acey_qt.storage.errors import StorageError

T = TypeVar("T")
Change = Callable[
    [bytes], bytes
]  # from a setting's JSON, which is empty if it has none, to the new

_BAD_JSON = (ValueError, TypeError, RecursionError)


class Settings:
    """A change is applied to what the file holds at the moment of writing.

    So two windows can both change a collection, and neither undoes the other's work.
    """

    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: dict[str, list[Change]] = {}  # while the file cannot be written

    def get(self, key: str, kind: type[T], default: T) -> T:
        """The stored value if it is of the type `kind`, else `default`."""
        return cast(T, self.get_each({key: (kind, default)})[key])

    def get_each(self, wanted: Mapping[str, tuple[type, object]]) -> dict[str, Any]:
        """In one reading of the file. Each key comes with its type and its default."""
        stored = {}
        with suppress(StorageError):
            stored = self._database.read(lambda db: {key: _read(db, key) for key in wanted})
        found = {key: default for key, (_, default) in wanted.items()}
        for key, (kind, _) in wanted.items():
            with suppress(*_BAD_JSON):
                found[key] = json.decode(self._changed(key, stored.get(key, b"")), type=kind)
        return found

    def get_items(self, key: str, kind: type[T]) -> dict[str, T]:
        """The items of a collection, by name. Those that are not of the type are left out."""
        self.flush()
        items = {}
        for name, data in self.get(key, dict[str, Raw], {}).items():
            with suppress(*_BAD_JSON):
                items[name] = json.decode(data, type=kind)
        return items

    def starting_with(self, prefix: str) -> dict[str, bytes]:
        """The JSON of each such key that can be read."""
        query = (
            "SELECT CAST(key AS BLOB), CAST(value AS BLOB) FROM settings WHERE instr(key, ?) = 1"
        )
        rows = []
        with suppress(StorageError):
            rows = self._database.read(lambda db: db.execute(query, (prefix,)).fetchall())
        found = {key: b"" for key in self._waiting if key.startswith(prefix)}
        found |= {key.decode(errors="replace"): data for key, data in rows}
        return {key: self._changed(key, data) for key, data in found.items()}

    def put(self, key: str, value: object) -> None:
        """Replace the whole value. For a collection, use `put_item` and `remove_item`."""
        data = json.encode(value)
        self._waiting[key] = [lambda _: data]
        self.flush()

    def put_item(self, key: str, name: str, value: object) -> None:
        item = Raw(json.encode(value))
        self._change(key, lambda data: json.encode(_items(data) | {name: item}))

    def remove_item(self, key: str, name: str) -> None:
        def remove(data: bytes) -> bytes:
            return json.encode({own: item for own, item in _items(data).items() if own != name})

        self._change(key, remove)

    def flush(self) -> None:
        if self._waiting:
            with suppress(StorageError):
                self._database.write(self.write_waiting)
                self.forget_waiting()

    def write_waiting(self, connection: Connection) -> None:
        """Apply the changes that wait, within the caller's transaction."""
        for key in self._waiting:
            stored = _read(connection, key)
            if (changed := self._changed(key, stored)) != stored:
                connection.execute(schema.PUT_SETTING, (key, changed))

    def forget_waiting(self) -> None:
        self._waiting.clear()

    def _change(self, key: str, change: Change) -> None:
        self._waiting.setdefault(key, []).append(change)
        self.flush()

    def _changed(self, key: str, data: bytes) -> bytes:
        for change in self._waiting.get(key, ()):
            data = change(data)
        return data


def _read(connection: Connection, key: str) -> bytes:
    query = "SELECT CAST(value AS BLOB) FROM settings WHERE key = ?"
    row = connection.execute(query, (key,)).fetchone()
    return (row and row[0]) or b""


def _items(data: bytes) -> dict[str, Raw]:
    """Items stay undecoded, so that one which this version cannot read is kept."""
    try:
        return json.decode(data, type=dict[str, Raw])
    except _BAD_JSON:
        return {}
