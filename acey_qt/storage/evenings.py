"""The saved evenings. Each is one setting, so backups, restoring and repairs include them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from sqlite3 import Connection

from msgspec import json, structs

from acey_qt.model.evening import Evening
from acey_qt.model.ledger import Ledger, LedgerGame
from acey_qt.model.player import name_key
from acey_qt.storage import schema
from acey_qt.storage.archive import Archive, HistoryEntry
from acey_qt.storage.codec import Summary
from acey_qt.storage.settings import BAD_JSON, Settings

# The evening's id follows this. Id 0 is the guest list of the latest game outside any evening.
_PREFIX = "evenings/"


class Evenings:
    """Reads and changes the evenings. Reading a ledger can raise StorageError."""

    def __init__(self, settings: Settings, archive: Archive) -> None:
        self._settings, self._archive = settings, archive

    def all(self) -> list[Evening]:
        """Return every evening, the latest first."""
        return sorted((each for each in self._stored() if each.id), key=lambda each: -each.played)

    def named(self, name: str) -> Evening | None:
        """Return the latest evening of that name."""
        key = name_key(name)
        return next((each for each in self.all() if name_key(each.name) == key), None)

    def of_group(self, group: str) -> list[Evening]:
        """Return the evenings of a group's season, the earliest first."""
        return sorted(in_group(self.all(), group), key=lambda each: each.began)

    def of_game(self, game_id: int) -> Evening | None:
        """Return the evening or, failing that, the guest list that the game belongs to."""
        having = (each for each in self._stored() if game_id in each.games)
        return max(having, key=lambda each: each.id, default=None)

    @property
    def waiting(self) -> list[Evening]:
        """Return the evenings with changes that could not be written yet."""
        if not self._settings.is_waiting(_PREFIX):
            return []
        return [each for each in self._stored() if self._settings.is_waiting(_key(each))]

    def current(self, evening: Evening) -> Evening:
        """Return the evening as it is stored now. Another copy of Acey may have added a game."""
        return self._settings.get(_key(evening), Evening, evening)

    def put(self, evening: Evening) -> None:
        self._settings.put(_key(evening), evening)

    def change(self, evening: Evening, change: Callable[[Evening], Evening]) -> None:
        """Change the evening as it is stored. If it has been lost, store `evening` again."""
        self._settings.update(_key(evening), Evening, evening, change)

    def adopt(self, unsaved: Evening) -> None:
        """Store an evening that an earlier run could not, and keep any games added since."""

        def merge(stored: Evening) -> Evening:
            games = tuple(dict.fromkeys([*stored.games, *unsaved.games]))
            latest = max(unsaved, stored, key=lambda each: each.played)
            return structs.replace(latest, games=games) if latest.id else latest

        self.change(unsaved, merge)

    def delete(self, evening: Evening) -> None:
        """Delete an evening, and leave its games."""
        self._settings.remove(_key(evening))
        if evening.id:
            self._settings.remove_from_backups(_key(evening))

    def ledger(self, evening: Evening) -> Ledger:
        return self.ledgers([evening])[0]

    def ledgers(self, evenings: Sequence[Evening]) -> list[Ledger]:
        entries = self._archive.entries({game for each in evenings for game in each.games})
        ledgers = []
        for evening in evenings:
            saved = [entries[game] for game in evening.games if game in entries]
            games = [_ledger_game(each, each.summary) for each in saved if each.summary]
            ledgers.append(Ledger(evening, games, len(saved) - len(games)))
        return ledgers

    def _stored(self) -> Iterator[Evening]:
        return _decoded(self._settings.starting_with(_PREFIX).values())


def in_group(evenings: Iterable[Evening], group: str) -> list[Evening]:
    """Return the evenings of that group or, for an empty name, those of no group."""
    key = name_key(group)
    return [each for each in evenings if _key_of(each.group) == key]


def evenings_in(connection: Connection) -> list[Evening]:
    query = "SELECT CAST(value AS BLOB) FROM settings WHERE instr(key, ?) = 1"
    return list(_decoded(value for (value,) in connection.execute(query, (_PREFIX,))))


def write_evenings(connection: Connection, evenings: Iterable[Evening]) -> None:
    schema.put_rows(connection, "settings", [(_key(each), json.encode(each)) for each in evenings])


def _key(evening: Evening) -> str:
    return f"{_PREFIX}{evening.id}"


def _decoded(records: Iterable[bytes]) -> Iterator[Evening]:
    for record in records:
        with suppress(*BAD_JSON):
            yield json.decode(record, type=Evening)


_key_of = cache(name_key)  # The same few names fill a whole season.


def _ledger_game(entry: HistoryEntry, summary: Summary) -> LedgerGame:
    seated = zip(summary.names, summary.levels, strict=True)
    people = {_key_of(name): name for name, level in seated if not level}
    results = dict(zip(map(_key_of, summary.names), summary.cash or (), strict=False))
    return LedgerGame(entry.id, summary.game, entry.finished, people, results, any(summary.levels))
