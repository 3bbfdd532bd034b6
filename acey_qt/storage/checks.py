"""Checks that a file of saved games is undamaged, and that its records can be read."""

import sqlite3
from contextlib import closing
from pathlib import Path

from acey_qt.i18n.translation import tr
from acey_qt.storage import codec, copies, files, schema
from acey_qt.storage.errors import (
    FILE_ERRORS,
    DamageError,
    IncompleteBackupError,
    StorageError,
    is_damage,
    unusable,
)
from acey_qt.storage.stored_game import StoredGame, game_ids


def check_file(connection: sqlite3.Connection, path: Path, pragma: str = "quick_check") -> None:
    """Check the file's length, columns and pages. If damaged, raise what `is_damage` accepts."""
    # SQLite reads a missing end of the last page as zeros, and does not report it.
    if path.stat().st_size % connection.execute("PRAGMA page_size").fetchone()[0]:
        raise DamageError(tr("It is cut short, or has extra bytes at its end."))
    for table, columns in schema.COLUMNS.items():
        found = [row[1].decode() for row in connection.execute(f"PRAGMA table_info({table})")]
        if found != list(columns):
            names = ", ".join(sorted(set(found) ^ set(columns)) or found)
            problem = tr("In its table {table}, these columns are missing or wrong: {columns}.")
            raise DamageError(problem.format(table=table, columns=names))
    if connection.execute(f"PRAGMA {pragma}(1)").fetchall() != [(b"ok",)]:
        raise DamageError(tr("It fails SQLite’s check of its pages."))


def load(path: Path) -> sqlite3.Connection:
    """Check a store that is not in use, and return a copy in memory, in the current format."""
    with closing(files.connect_read_only(path)) as source:
        source.execute("PRAGMA writable_schema = ON")  # SQLite then opens a file that is cut short.
        schema.refuse_newer_format(source, path)
        if not schema.format_of(source):
            raise DamageError
        check_file(source, path, "integrity_check")
        return copies.up_to_date_copy(source)


def load_to_restore(path: Path, *, allow_gaps: bool) -> sqlite3.Connection:
    """Load a backup and decode its records, or raise a StorageError that says what is wrong."""
    try:
        source = load(path)
    except FILE_ERRORS as error:
        if not is_damage(error):
            raise unusable(path, error) from error
        problem = tr("{path} is damaged, or is not a backup of Acey’s saved games.")
        cause = str(error)
        if not isinstance(error, DamageError):
            cause = tr("SQLite says: {cause}.").format(cause=error)
        sentences = problem.format(path=path), cause, tr("Nothing has been replaced.")
        raise StorageError(" ".join(filter(None, sentences))) from error
    if not allow_gaps and (gaps := _gaps(source)):
        source.close()
        problem = tr("Part of {path} is damaged or missing.").format(path=path)
        raise IncompleteBackupError(" ".join([problem, *gaps, tr("Nothing has been replaced.")]))
    return source


def _gaps(source: sqlite3.Connection) -> list[str]:
    """Return a sentence for each kind of record of which some are missing or unreadable."""
    bad_games = bad_moves = 0
    ids_in_steps = {game for (game,) in source.execute("SELECT DISTINCT game FROM steps")}
    for game_id in ids_in_steps.union(game_ids(source)):
        stored_game = StoredGame.read(source, game_id)
        if stored_game and stored_game.row.readable:
            query = "SELECT count(*) FROM steps WHERE game = ?"
            stored = source.execute(query, (game_id,)).fetchone()[0]
            bad_moves += max(stored, stored_game.row.step + 1) - len(stored_game.readable_steps())
        else:
            bad_games += 1
    rows = source.execute("SELECT key, value FROM settings")
    bad_settings = sum(not codec.is_readable_setting(key, value) for key, value in rows)
    counts = {
        tr("Games that cannot be read: {count:,}."): bad_games,
        tr("Moves that cannot be read: {count:,}."): bad_moves,
        tr("Settings that cannot be read: {count:,}."): bad_settings,
    }
    return [sentence.format(count=count) for sentence, count in counts.items() if count]
