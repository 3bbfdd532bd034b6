"""Filling a new file from what queries can still read of a damaged one, and from a backup."""

import time
from collections import Counter
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection, IntegrityError
from typing import Any

from acey_qt.i18n.translation import tr
from acey_qt.storage import codec, files, schema
from acey_qt.storage.errors import FILE_ERRORS
from acey_qt.storage.stored_game import StoredGame, delete_game, game_ids

# An index lies on other pages than its table, so it still names the rows that the table has lost.
# Each query selects the rowid and the primary key. ASC or DESC is put in place of {0}.
_INDEX_QUERIES = {
    "games": "SELECT rowid, id FROM games ORDER BY finished {0}, played {0}",
    "steps": "SELECT rowid, game, number FROM steps ORDER BY game {0}, number {0}",
    "settings": "SELECT rowid, key FROM settings ORDER BY key {0}",
}
_READ_ERRORS = (*FILE_ERRORS, MemoryError)  # A garbled length can ask for any amount of memory.

# These settings are worked out again, because a repair may change the games that they describe.
_DERIVED_PREFIXES = (schema.GRADES_PREFIX.encode(), schema.FIGURES_PREFIX.encode())

_Keys = dict[str, set[tuple[Any, ...]]]  # These are the primary keys of the rows in each table.


def salvage(damaged: Path, target: Connection, backup: tuple[Path, Connection] | None) -> list[str]:
    """Fill the empty `target`, and return sentences on what came from where and what is lost.

    `backup` is the path of an automatic backup and a connection to its contents, if there is one.
    """
    with target:
        target.execute("BEGIN")
        schema.create_tables(target)
        damaged_file = _DamagedFile(damaged, target)
        schema.migrate(target, 1)  # The damaged file's own format number cannot be trusted.
        source = backup[1] if backup else None
        counts = _merge_games(damaged_file.keys, target, source)
        counts += _merge_settings(damaged_file.keys, target, source)

    return _report(counts, backup[0] if backup else None, listed_all=damaged_file.listed_all)


def _report(counts: Counter[str], backup: Path | None, *, listed_all: bool) -> list[str]:
    report = [tr("Games read from it: {count:,}.").format(count=counts["games read"])]
    if backup:
        taken = tr(
            "Taken from the automatic backup of {date}: games {games:,}, "
            "moves of other games {moves:,}, settings {settings:,}."
        )
        date = time.strftime("%Y-%m-%d %H:%M", time.localtime(backup.stat().st_mtime))
        numbers = {kind: counts[f"{kind} taken"] for kind in ("games", "moves", "settings")}
        report.append(taken.format(date=date, **numbers))
    else:
        report.append(tr("There is no sound automatic backup of it."))
    losses = {
        tr("Games lost: {count:,}."): counts["games lost"],
        tr("Games that went back to an earlier move: {count:,}."): counts["games set back"],
        tr("Moves lost: {count:,}."): counts["moves lost"],
        tr("Settings lost: {count:,}."): counts["settings lost"],
    }
    lost = [sentence.format(count=count) for sentence, count in losses.items() if count]
    if not listed_all:
        lost.append(
            tr("Anything else saved since that backup is lost.")
            if backup
            else tr("Anything else that it held is lost.")
        )
    return report + (lost or [tr("Nothing was found to be missing.")])


class _DamagedFile:
    """Copies a damaged file's readable rows to `target`, and notes the keys that the file had."""

    def __init__(self, path: Path, target: Connection) -> None:
        self.keys: _Keys = {table: set() for table in schema.COLUMNS}
        # This is False if rows may be lost whose keys are not known.
        self.listed_all = bool(path.stat().st_size)
        if not self.listed_all:
            return
        with closing(files.connect_read_only(path)) as self._source:
            # With this setting, SQLite reads a file that is cut short.
            self._query("PRAGMA writable_schema = ON")
            self._query("PRAGMA cell_size_check = ON")
            for table in schema.COLUMNS:
                self._copy(table, target)

    def _copy(self, table: str, target: Connection) -> None:
        select = f"SELECT rowid, * FROM {table}"
        rows, table_complete = self._from_both_ends(select + " ORDER BY rowid {0}")
        index_entries, index_complete = self._from_both_ends(_INDEX_QUERIES[table])
        if not (table_complete or index_complete):
            self.listed_all = False
        for rowid in {entry[0] for entry in index_entries} - {row[0] for row in rows}:
            rows += self._query(f"{select} WHERE rowid = ?", rowid)[0]
        rows = [row for row in rows if None not in row]  # Damage can make rows out of nothing.
        key_length = 2 if table == "steps" else 1
        self.keys[table] = {row[1 : 1 + key_length] for row in (*rows, *index_entries)}
        for _, *values in rows:
            if len(values) == len(schema.COLUMNS[table]):
                with suppress(IntegrityError):
                    schema.put_rows(target, table, [values])

    def _from_both_ends(self, query: str) -> tuple[list[Any], bool]:
        """Run the query forwards and, if a damaged page stops it, backwards too."""
        rows, finished = self._query(query.format("ASC"))
        if not finished:
            rows += self._query(query.format("DESC"))[0]
        return rows, finished

    def _query(self, query: str, *values: object) -> tuple[list[Any], bool]:
        """Return the rows up to the first error, and whether the query finished without one."""
        rows: list[Any] = []
        try:
            rows.extend(self._source.execute(query, values))
        except _READ_ERRORS:
            return rows, False
        return rows, True


def _merge_games(keys: _Keys, target: Connection, backup: Connection | None) -> Counter[str]:
    """Keep each game's later version, salvaged or backed up, and count the outcomes."""
    counts: Counter[str] = Counter()
    last_steps = dict.fromkeys(game_ids(backup) if backup else (), 0)
    for game_id, number in keys["steps"]:
        if isinstance(game_id, int) and isinstance(number, int):
            last_steps[game_id] = max(number, last_steps.get(game_id, 0))
    known_ids = {game_id for (game_id,) in keys["games"] if isinstance(game_id, int)}

    for game_id in known_ids.union(last_steps):
        found, backed_up = _read_game(target, game_id), _read_game(backup, game_id)
        delete_game(target, game_id)
        if found and not (backed_up and backed_up.row.step > found.row.step):
            game = StoredGame(found.row, (backed_up.steps if backed_up else {}) | found.steps)
            counts["games read"] += 1
            counts["moves taken"] += len(game.steps) - len(found.steps)
        elif backed_up:
            game = StoredGame(backed_up.row, backed_up.steps)
            later_moves = max(0, last_steps[game_id] - game.row.step)
            counts["games taken"] += 1
            if later_moves:
                counts["games set back"] += 1
            counts["moves lost"] += later_moves
        else:
            counts["games lost"] += 1
            continue
        counts["moves lost"] += game.row.step + 1 - len(game.steps)
        game.write(target, whole=True)
    return counts


def _read_game(connection: Connection | None, game_id: int) -> StoredGame | None:
    """Return the game with only its readable steps, or None if the game itself cannot be read."""
    stored_game = StoredGame.read(connection, game_id) if connection else None
    if stored_game and stored_game.row.readable:
        return StoredGame(stored_game.row, stored_game.readable_steps())
    return None


def _merge_settings(keys: _Keys, target: Connection, backup: Connection | None) -> Counter[str]:
    """Add the backup's settings to the readable salvaged ones, and count the outcomes."""
    found, backed_up = _read_settings(target), _read_settings(backup)
    known_keys = {key for (key,) in keys["settings"] if isinstance(key, bytes)}
    expected = {key for key in known_keys if not key.startswith(_DERIVED_PREFIXES)}
    target.execute("DELETE FROM settings")
    schema.put_rows(target, "settings", (backed_up | found).items())
    taken, lost = backed_up.keys() - found.keys(), expected - found.keys() - backed_up.keys()
    return Counter({"settings taken": len(taken), "settings lost": len(lost)})


def _read_settings(connection: Connection | None) -> dict[bytes, bytes]:
    """Return the readable settings, except those that are worked out again."""
    rows = connection.execute("SELECT key, value FROM settings") if connection else ()
    return {
        key: value
        for key, value in rows
        if codec.is_readable_setting(key, value) and not key.startswith(_DERIVED_PREFIXES)
    }
