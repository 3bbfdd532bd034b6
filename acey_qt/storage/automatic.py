"""The two automatic backups, from which a repair restores what a damaged store has lost.

The "store" is the SQLite file of saved games and settings. A "sound" file is an undamaged one.
"""

import os
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from acey_qt.storage import checks, copies, files, schema
from acey_qt.storage.errors import FILE_ERRORS, NewerFormatError, is_damage

_SECONDS_TO_WAIT = 2


class AutomaticBackups:
    """The newer and the older automatic backup of a store.

    This class keeps no connection, so any thread may use it. `renew` takes the folder's lock.
    Whoever calls `apply` or `discard` must hold that lock.
    """

    def __init__(self, store: Path) -> None:
        self._store = store
        self._newer = store.with_name("acey-automatic-1.sqlite3")
        self._older = store.with_name("acey-automatic-2.sqlite3")

    @property
    def paths(self) -> list[Path]:
        """Return the backups that exist, the newer first."""
        return [path for path in (self._newer, self._older) if path.is_file()]

    @property
    def out_of_date(self) -> bool:
        """Return whether the store's file was written after the newest backup was."""
        paths = self.paths
        return not paths or self._store.stat().st_mtime > paths[0].stat().st_mtime

    def check_store(self) -> None:
        """Raise if the store is damaged. If it is sound and has no backup, take the first."""
        with closing(files.connect_existing(self._store, _SECONDS_TO_WAIT)) as connection:
            checks.check_file(connection, self._store)
        if not self.paths:
            self.renew()

    def renew(self) -> None:
        """Take a new backup and drop the older one. If the store is damaged, raise instead."""
        with (
            files.folder_lock(self._store.parent),
            closing(files.connect_existing(self._store, _SECONDS_TO_WAIT)) as source,
        ):
            source.execute("BEGIN")  # What is copied must be what was checked.
            if schema.format_of(source) != schema.FORMAT:
                return
            checks.check_file(source, self._store)
            # Neither old backup moves until the new one is complete.
            fresh = self._store.with_name("acey-automatic-new.sqlite3")
            with copies.new_file(fresh) as target:
                copies.copy(source, target)
            try:
                with suppress(FileNotFoundError):
                    self._newer.replace(self._older)
                fresh.replace(self._newer)
            finally:
                fresh.unlink(missing_ok=True)

    def newest_sound(self) -> tuple[Path, sqlite3.Connection] | None:
        """Return the newest sound backup's path, and a copy in memory that the caller closes."""
        for path in self.paths:
            try:
                return path, checks.load(path)
            except NewerFormatError:
                continue
            except FILE_ERRORS as error:
                if not is_damage(error):
                    raise
        return None

    def apply(self, work: Callable[[sqlite3.Connection], None]) -> None:
        """Make a change in each backup, and delete any backup in which the change fails."""
        self._remove_unfinished()
        for path in self.paths:
            before = path.stat()
            try:
                with closing(files.connect(path)) as connection, connection:
                    # A journal in memory works on a full disk.
                    connection.execute("PRAGMA journal_mode = MEMORY")
                    connection.execute("PRAGMA secure_delete = ON")
                    connection.execute("BEGIN")
                    work(connection)
            except FILE_ERRORS:
                path.unlink()
            else:
                # The file's time must go on saying when the backup was taken.
                os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))

    def discard(self) -> None:
        self._remove_unfinished()
        for path in self.paths:
            path.unlink()

    def _remove_unfinished(self) -> None:
        """Delete the files that are left if the program is killed during `renew`."""
        for path in self._store.parent.glob("acey-automatic-new.*"):
            path.unlink()
