"""Carrying everything readable from a damaged file into a new one."""

from collections import defaultdict
from math import isfinite
from pathlib import Path
from sqlite3 import Connection

from acey_qt.language import tr
from acey_qt.storage import copies, files, header, schema
from acey_qt.storage.pages import Pages, Value


def salvage(path: Path) -> str:
    """Replace the file, keep the damaged one beside it, and say what was lost."""
    log = files.log_of(path)
    pages = Pages(path.read_bytes(), files.read_log(path))
    found = _Finds(pages)
    aside, fresh = files.dated_name(path.parent, "damaged"), path.with_suffix(".salvaged")
    with copies.new_file(fresh) as connection, connection:
        connection.execute("BEGIN")
        schema.create_tables(connection)
        found.put_into(connection)
        schema.migrate(connection, max(1, header.format_in(pages.header)))
        header.stamp(connection)
    path.rename(aside)
    if log.exists() and log.stat().st_size:  # It holds the latest moves.
        log.rename(files.log_of(aside))
    for leftover in files.side_files(path):
        leftover.unlink(missing_ok=True)
    fresh.rename(path)
    opening = tr("The file of saved games was damaged, and is kept as {path}.")
    return " ".join([opening.format(path=aside), *found.account()])


class _Finds:
    """A page does not say whose it is, but each table's rows have a shape of their own."""

    def __init__(self, pages: Pages) -> None:
        self._games: dict[int, tuple[Value, ...]] = {}
        self._last_steps: dict[int, int] = {}
        self._steps: dict[int, dict[int, bytes]] = defaultdict(dict)
        self._settings: dict[bytes, bytes] = {}
        for row_id, values in pages.rows():
            match values:
                case [None, bytes(), int() | float() as played, int(step), int(), bytes(), bytes()]:
                    if isfinite(played) and step >= self._last_steps.get(row_id, 0):
                        self._games[row_id], self._last_steps[row_id] = (row_id, *values[1:]), step
                case [int(game), int(number), bytes(record)]:
                    self._steps[game][number] = record
                case [bytes(key), bytes(value)]:
                    self._settings[key] = value

        # The indexes lie on other pages, and so still name what has gone.
        self._lost_games = set(self._steps)
        self._lost_settings: set[bytes] = set()
        for entry in pages.index_entries():
            match entry:
                case [0 | 1, int() | float(), int(game)] | [int(game), int(), int()]:
                    self._lost_games.add(game)
                case [bytes(key), int()]:
                    self._lost_settings.add(key)
        self._lost_games -= set(self._games)
        self._lost_settings -= set(self._settings)

    def put_into(self, connection: Connection) -> None:
        connection.executemany(schema.PUT_GAME, self._games.values())
        steps = ((game, *step) for game in self._games for step in self._steps[game].items())
        connection.executemany(schema.PUT_STEP, steps)
        connection.executemany(schema.PUT_SETTING, self._settings.items())

    def account(self) -> list[str]:
        gaps = (last + 1 - len(self._steps[game]) for game, last in self._last_steps.items())
        losses = {
            tr("Games lost: {count:,}."): len(self._lost_games),
            tr("Moves lost from replays: {count:,}."): sum(max(0, gap) for gap in gaps),
            tr("Settings lost: {count:,}."): len(self._lost_settings),
        }
        lost = [sentence.format(count=count) for sentence, count in losses.items() if count]
        if not (self._games or self._settings or lost):
            return [tr("Nothing in it could be read, so a new one is begun.")]
        kept = tr("Games carried into a new file: {count:,}.").format(count=len(self._games))
        return [kept, *(lost or [tr("Nothing was found to be missing.")])]
