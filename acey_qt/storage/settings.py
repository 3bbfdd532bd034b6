"""The settings. Each has a row of its own, so that damage to one spoils no other."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from sqlite3 import Connection
from typing import Any, TypeVar, cast

from msgspec import Raw, json

from acey_qt.storage import schema
from acey_qt.storage.database import Database
from acey_qt.storage.errors import StorageError

T = TypeVar("T")
# A change takes a setting's JSON, which is empty if there is none yet, and returns the new JSON.
# To return nothing removes the setting.
Change = Callable[[bytes], bytes]

BAD_JSON = (ValueError, TypeError, RecursionError)


class Settings:
    """Reads and writes settings, and keeps changes in memory while the file cannot be written.

    A change is applied to what the file holds at the moment of writing. So two windows can both
    change a collection (a setting that maps names to items), and neither undoes the other's work.
    """

    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: dict[str, list[Change]] = {}

    def get(self, key: str, value_type: type[T], default: T) -> T:
        """Return the stored value if it has that type, and otherwise `default`."""
        return cast(T, self.get_each({key: (value_type, default)})[key])

    def get_each(self, wanted: Mapping[str, tuple[type, object]]) -> dict[str, Any]:
        """Return several settings in one read. `wanted` gives each key's type and default."""
        stored = {}
        with suppress(StorageError):
            stored = self._database.read(lambda db: {key: _read(db, key) for key in wanted})
        return {
            key: _decode(self._with_waiting_changes(key, stored.get(key, b"")), value_type, default)
            for key, (value_type, default) in wanted.items()
        }

    def get_items(self, key: str, value_type: type[T]) -> dict[str, T]:
        """Return a collection's items by name, leaving out those that do not have that type."""
        self.flush()
        items = {}
        for name, data in self.get(key, dict[str, Raw], {}).items():
            with suppress(*BAD_JSON):
                items[name] = json.decode(data, type=value_type)
        return items

    def starting_with(self, prefix: str) -> dict[str, bytes]:
        """Return the JSON of each readable setting whose key has that prefix."""
        query = (
            "SELECT CAST(key AS BLOB), CAST(value AS BLOB) FROM settings WHERE instr(key, ?) = 1"
        )
        rows = []
        with suppress(StorageError):
            rows = self._database.read(lambda db: db.execute(query, (prefix,)).fetchall())
        found = {key: b"" for key in self._waiting if key.startswith(prefix)}
        found |= {key.decode(errors="replace"): data for key, data in rows}
        return {key: self._with_waiting_changes(key, data) for key, data in found.items()}

    def put(self, key: str, value: object) -> None:
        """Replace the whole value. For a collection, use `put_item` and `remove_item`."""
        data = json.encode(value)
        self._waiting[key] = [lambda _: data]
        self.flush()

    def update(self, key: str, value_type: type[T], default: T, change: Callable[[T], T]) -> None:
        """Change the stored value or, if there is none of that type, `default`."""
        self._change(key, lambda data: json.encode(change(_decode(data, value_type, default))))

    def remove(self, key: str) -> None:
        self._waiting[key] = [lambda _: b""]
        self.flush()

    def remove_from_backups(self, key: str) -> None:
        """Remove a setting from the automatic backups, so that no repair brings it back."""

        def delete(connection: Connection) -> None:
            delete_setting(connection, key)

        with suppress(StorageError):
            self._database.write_with_backups(delete, lambda: self._database.backups.apply(delete))

    def is_waiting(self, prefix: str) -> bool:
        """Return whether a setting whose key has that prefix has a change that is not written."""
        return any(key.startswith(prefix) for key in self._waiting)

    def put_item(self, key: str, name: str, value: object) -> None:
        item = Raw(json.encode(value))
        self._change(key, lambda data: json.encode(_items(data) | {name: item}))

    def remove_item(self, key: str, name: str) -> None:
        def remove(data: bytes) -> bytes:
            return json.encode(
                {other: item for other, item in _items(data).items() if other != name}
            )

        self._change(key, remove)

    def flush(self) -> None:
        if self._waiting:
            with suppress(StorageError):
                self._database.write(self.write_waiting)
                self.forget_waiting()

    def write_waiting(self, connection: Connection) -> None:
        """Apply the waiting changes, within the caller's transaction."""
        for key in self._waiting:
            stored = _read(connection, key)
            if not (changed := self._with_waiting_changes(key, stored)):
                delete_setting(connection, key)
            elif changed != stored:
                connection.execute(schema.PUT_SETTING, (key, changed))

    def forget_waiting(self) -> None:
        self._waiting.clear()

    def _change(self, key: str, change: Change) -> None:
        self._waiting.setdefault(key, []).append(change)
        self.flush()

    def _with_waiting_changes(self, key: str, data: bytes) -> bytes:
        for change in self._waiting.get(key, ()):
            data = change(data)
        return data


def read_items(connection: Connection, key: str) -> dict[str, Raw]:
    """Return a collection's items undecoded, within the caller's transaction."""
    return _items(_read(connection, key))


def delete_setting(connection: Connection, key: str) -> None:
    connection.execute("DELETE FROM settings WHERE key = ?", (key,))


def _read(connection: Connection, key: str) -> bytes:
    query = "SELECT CAST(value AS BLOB) FROM settings WHERE key = ?"
    row = connection.execute(query, (key,)).fetchone()
    return (row and row[0]) or b""


def _decode(data: bytes, value_type: type[T], default: T) -> T:
    try:
        return json.decode(data, type=value_type)
    except BAD_JSON:
        return default


def _items(data: bytes) -> dict[str, Raw]:
    """Return a collection's items undecoded, so that any which this version cannot read is kept."""
    return _decode(data, dict[str, Raw], {})
