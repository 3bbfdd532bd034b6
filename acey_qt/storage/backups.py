"""Backing up, restoring, and the file that keeps unsaved moves from one run to the next.

The "store" is the SQLite file of saved games and settings. Moves and settings "wait" in memory
while they cannot be written to it.
"""

import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path

from acey_qt.i18n.translation import tr
from acey_qt.storage import checks, copies, files, repair, schema
from acey_qt.storage.database import Database
from acey_qt.storage.errors import FILE_ERRORS, StorageError, is_damage, unusable
from acey_qt.storage.evenings import Evenings, evenings_in, write_evenings
from acey_qt.storage.saver import Saver
from acey_qt.storage.settings import Settings
from acey_qt.storage.stored_game import StoredGame, game_ids


class Backups:
    """The backups that the user makes and restores, and the files of unsaved moves."""

    def __init__(
        self, database: Database, saver: Saver, settings: Settings, evenings: Evenings
    ) -> None:
        self._database = database
        self._saver = saver
        self._settings = settings
        self._evenings = evenings
        self._folder = database.path.parent
        self._adopted: list[Path] = []  # These files of unsaved moves have been loaded.

    def back_up(self, path: Path) -> bool:
        """Write the store to `path`, with the moves and settings that wait in memory.

        Return False if the store could not be read, so that only what waits was written.
        """
        self._refuse_own_file(path)
        complete = True
        with _new_backup(path) as target:
            try:
                self._database.read(partial(self._copy_if_sound, target, path))
            except StorageError as error:
                if isinstance(error, _TargetError) or not self._saver.waiting:
                    raise
                complete = False
            _write_games(target, self._saver.waiting)
            self._settings.write_waiting(target)
        return complete

    def restore(self, path: Path, *, allow_gaps: bool = False) -> Path:
        """Replace the store with a backup, and return the path of a copy of the old store.

        Unless `allow_gaps` is set, raise IncompleteBackupError if any record cannot be read.
        """
        self._refuse_own_file(path)
        automatic = self._database.backups
        with closing(checks.load_to_restore(path, allow_gaps=allow_gaps)) as source:
            self._database.open()  # The folder may not exist yet.
            kept = files.dated_name(self._folder, "before-restore")
            self.back_up(kept)
            try:
                # A repair from the old automatic backups would bring back what is replaced.
                self._database.write_with_backups(partial(_replace_rows, source), automatic.discard)
            except StorageError:
                kept.unlink()
                raise
        self._settings.forget_waiting()
        self._saver.forget()
        self._saver.flush()
        with suppress(*FILE_ERRORS):  # Closing tries again.
            automatic.renew()
        return kept

    def adopt_unsaved(self, tell: Callable[[str], None]) -> None:
        """Load and save the moves that an earlier run left in files of unsaved moves."""
        for path in sorted(self._folder.glob("acey-unsaved-*.sqlite3")):
            with suppress(StorageError, *FILE_ERRORS), closing(_load_unsaved(path, tell)) as source:
                for game_id in game_ids(source):
                    if stored_game := StoredGame.read(source, game_id):
                        stored_game.stored = None
                        self._saver.adopt(stored_game)
                for evening in evenings_in(source):
                    self._evenings.adopt(evening)
                self._adopted.append(path)
        self._saver.flush()
        if not (self._saver.waiting or self._evenings.waiting):
            self._remove_adopted()

    def keep_unsaved(self) -> Path | None:
        """Write waiting moves and evenings to a file for the next run, and return its path."""
        path = None
        evenings = self._evenings.waiting
        if self._saver.waiting or evenings:
            path = files.dated_name(self._folder, "unsaved")
            with _new_backup(path) as target:
                _write_games(target, self._saver.waiting)
                write_evenings(target, evenings)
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

    def _copy_if_sound(
        self, target: sqlite3.Connection, path: Path, source: sqlite3.Connection
    ) -> None:
        checks.check_file(source, self._database.path)
        try:
            copies.copy(source, target)
        except sqlite3.OperationalError as error:
            raise _TargetError(str(unusable(path, error))) from error


class _TargetError(StorageError):
    """Writing the backup failed, although the store itself could be read."""


@contextmanager
def _new_backup(path: Path) -> Iterator[sqlite3.Connection]:
    try:
        with copies.new_file(path) as target:
            yield target
    except (sqlite3.Error, OSError) as error:
        raise unusable(path, error) from error


def _load_unsaved(path: Path, tell: Callable[[str], None]) -> sqlite3.Connection:
    try:
        return checks.load(path)
    except FILE_ERRORS as error:
        if not is_damage(error):
            raise
    tell(repair.repair_unsaved(path))
    return checks.load(path)


def _replace_rows(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    for table in schema.COLUMNS:
        target.execute(f"DELETE FROM {table}")
        schema.put_rows(target, table, source.execute(f"SELECT * FROM {table}"))


def _write_games(target: sqlite3.Connection, games: Iterable[StoredGame]) -> None:
    """Write the games to `target`. One that conflicts with the version there gets a new id."""
    with target:
        target.execute("BEGIN")
        if not schema.format_of(target):
            schema.create_tables(target)
        for stored_game in map(StoredGame.copy, games):
            if stored_game.write(target, whole=True) == "diverged":
                stored_game.branch_off()
                stored_game.write(target, whole=True)
