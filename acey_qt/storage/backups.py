"""Backing up, restoring, and the file that keeps unsaved moves from one run to the next."""

import sqlite3
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

from acey_qt.language import tr
from acey_qt.storage import copies, files, header, schema
from acey_qt.storage.database import Database
from acey_qt.storage.errors import StorageError, is_damage, unusable
from acey_qt.storage.recording import Recording
from acey_qt.storage.saver import Saver


class Backups:
    def __init__(self, database: Database, saver: Saver) -> None:
        self._database, self._saver = database, saver
        self._folder = database.path.parent
        self._adopted: list[Path] = []

    def back_up(self, path: Path) -> bool:
        """With the moves that wait in memory. False if only their games could be read."""
        self._refuse_own_file(path)
        whole = True
        try:
            with copies.new_file(path) as target:
                try:
                    self._database.read(partial(_copy_if_sound, target, path))
                except _TargetError:
                    raise
                except StorageError:
                    if not self._saver.waiting:
                        raise
                    whole = False
                _write_games(target, self._saver.waiting)
        except (sqlite3.Error, OSError) as error:
            raise unusable(path, error) from error
        return whole

    def restore(self, path: Path) -> Path:
        """Put a backup in the store's place, and return where the store as it was is kept."""
        self._refuse_own_file(path)
        with closing(copies.load(path)) as source:
            self._database.read(lambda _: None)  # The folder may not exist yet.
            kept = files.dated_name(self._folder, "before-restore")
            self.back_up(kept)
            try:
                self._database.overwrite(source)
            except StorageError:
                kept.unlink()
                raise
        self._saver.forget()
        self._saver.flush()
        return kept

    def adopt_unsaved(self, tell: Callable[[str], None]) -> None:
        """Take up the moves that an earlier run could not save."""
        for path in sorted(self._folder.glob("acey-unsaved-*.sqlite3")):
            with suppress(StorageError, OSError), closing(_load_or_salvage(path, tell)) as source:
                for (game_id,) in source.execute("SELECT id FROM games").fetchall():
                    if recording := Recording.read(source, game_id):
                        recording.stored = None
                        self._saver.adopt(recording)
                self._adopted.append(path)
        self._saver.flush()
        if not self._saver.waiting:
            self._remove_adopted()

    def keep_unsaved(self) -> Path | None:
        """On closing. Returns where any waiting moves now are, or raises StorageError."""
        path = None
        if self._saver.waiting:
            path = files.dated_name(self._folder, "unsaved")
            try:
                with copies.new_file(path) as target:
                    _write_games(target, self._saver.waiting)
            except (sqlite3.Error, OSError) as error:
                raise unusable(path, error) from error
        self._remove_adopted()
        return path

    def _remove_adopted(self) -> None:
        while self._adopted:
            with suppress(OSError):
                self._adopted.pop().unlink()

    def _refuse_own_file(self, path: Path) -> None:
        own = self._database.path.resolve()
        if path.resolve() in (own, *files.side_files(own)):
            problem = tr("{path} is the file that Acey is using. Choose another.")
            raise StorageError(problem.format(path=path))


def _load_or_salvage(path: Path, tell: Callable[[str], None]) -> sqlite3.Connection:
    try:
        return copies.load(path)
    except StorageError as error:
        if not (isinstance(error.__cause__, Exception) and is_damage(error.__cause__)):
            raise
    from acey_qt.storage.salvage import salvage

    tell(salvage(path))
    return copies.load(path)


class _TargetError(StorageError):
    """The fault is the backup's, and not the store's."""


def _copy_if_sound(target: sqlite3.Connection, path: Path, source: sqlite3.Connection) -> None:
    copies.check_whole(source)
    try:
        copies.copy(source, target)
    except sqlite3.OperationalError as error:
        raise _TargetError(str(unusable(path, error))) from error


def _write_games(target: sqlite3.Connection, recordings: Iterable[Recording]) -> None:
    with target:
        target.execute("BEGIN")
        if not schema.format_of(target):
            schema.create_tables(target)
        for recording in map(Recording.copy, recordings):
            if recording.write(target, whole=True) == "played on":
                recording.branch_off()
                recording.write(target, whole=True)
        header.stamp(target)
