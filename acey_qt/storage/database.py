"""The connection to the SQLite file, kept working through all that can happen to the file."""

import os
import shutil
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from threading import Thread
from typing import TypeVar

from acey_qt.i18n.translation import tr
from acey_qt.storage import copies, files, repair, schema
from acey_qt.storage.automatic import AutomaticBackups
from acey_qt.storage.errors import (
    FILE_ERRORS,
    DamageError,
    NewerFormatError,
    StorageError,
    is_busy,
    is_damage,
    is_read_only,
    unusable,
)

_ROOMY_BYTES = 20_000_000

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]


class Database:
    """Connects on first use, and again after any fault, so that it recovers by itself.

    It waits `patience` seconds for another program's lock, and then no more while that lasts.
    `renewed` is told, in a sentence, whenever the file is no longer the one that it was.
    `damage_found` is called in the check's thread.
    """

    def __init__(
        self,
        folder: Path,
        patience: float,
        renewed: Callable[[str], None],
        damage_found: Callable[[], None],
    ) -> None:
        self.path = folder.absolute() / files.FILE_NAME
        self.backups = AutomaticBackups(self.path)
        self._patience, self._renewed, self._damage_found = patience, renewed, damage_found
        self._connection: sqlite3.Connection | None = None
        self._stand_in: sqlite3.Connection | None = None  # for a file that cannot be migrated yet
        self._opened: dict[Path, os.stat_result] = {}  # the files that the connection has open
        self._damaged: os.stat_result | None = None  # a file that must be repaired before any use
        self._check: Thread | None = None
        self._locked_out = self._writable = self._changed = False

    def read(self, work: Work[T]) -> T:
        """Do `work` in one transaction, or raise StorageError."""
        return self._use(work, writing=False)

    def write(self, work: Work[T]) -> T:
        result = self._use(work, writing=True)
        self._locked_out = False
        return result

    def write_with_backups(self, work: Work[None], change_backups: Callable[[], None]) -> None:
        """The backups change first, and no other copy can renew them before the commit."""

        def both(connection: sqlite3.Connection) -> None:
            with files.folder_lock(self.path.parent):
                work(connection)
                change_backups()
                connection.commit()

        self.write(both)

    def drop_cache(self) -> None:
        """Make the next reading come from the disk."""
        if self._connection:
            self.read(lambda db: db.execute("PRAGMA shrink_memory"))

    def finish_check(self) -> None:
        """Wait for the check, and repair any damage that it found."""
        self._wait_for_check()
        if self._damaged:
            self.read(lambda _: None)

    def close(self) -> None:
        """Renew the automatic backups if anything has changed, or raise StorageError."""
        self._disconnect()
        self._drop_stand_in()
        used, changed = self._check, self._changed
        self._check, self._changed = None, False
        try:
            if used and self.path.exists() and (changed or self.backups.out_of_date):
                self.backups.renew()
        except FILE_ERRORS as error:
            if is_damage(error):
                problem = tr("{path} is damaged, and will be repaired at the next start.")
                raise StorageError(problem.format(path=self.path)) from error
            raise unusable(self.path.parent, error) from error

    @property
    def _wait(self) -> float:
        return 0 if self._locked_out else self._patience

    def _use(self, work: Work[T], writing: bool) -> T:
        try:
            try:
                return self._transact(work, writing)
            except FILE_ERRORS as error:
                # SQLite takes a file with one wrong byte in its header for a read-only one.
                damaged = is_damage(error) or (is_read_only(error) and self._writable)
                if not (damaged and self._opened):
                    raise
                self._damaged = self._opened[self.path]
                return self._transact(work, writing)
        except FILE_ERRORS as error:
            if is_busy(error):
                self._locked_out = True
            else:
                self._disconnect()
            raise unusable(self.path, error) from error

    def _transact(self, work: Work[T], writing: bool) -> T:
        with self._ready(writing) as connection:
            connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            if schema.format_of(connection) > schema.FORMAT:
                raise NewerFormatError(self.path)
            before = connection.total_changes
            result = work(connection)
        self._changed |= connection.total_changes != before
        return result

    def _ready(self, writing: bool) -> sqlite3.Connection:
        """A connection to a file in today's format."""
        if self._connection and not files.is_same(self.path, self._opened[self.path]):
            self._let_go(self._connection)
        if self._damaged:
            self._disconnect()
        if self._stand_in and not writing:
            return self._stand_in
        connection = self._connection or self._connect()
        connection.execute(f"PRAGMA busy_timeout = {round(self._wait * 1000)}")
        if schema.format_of(connection) < schema.FORMAT:
            try:
                self._bring_up_to_date(connection)
            except (sqlite3.OperationalError, OSError) as error:
                if writing or is_damage(error) or schema.format_of(connection) < 1:
                    raise
                self._stand_in = copies.up_to_date_copy(connection)
                return self._stand_in
        self._drop_stand_in()
        if not self._check:
            self._note_open_files()
            self._check = Thread(target=self._run_check, args=[self._opened[self.path]])
            self._check.start()
        # With a write-ahead log this survives any crash of the program, and waits for no disk.
        connection.execute("PRAGMA synchronous = NORMAL")
        if writing:
            # Emptying the log waits for the disk, so it is rare unless the log could fill that.
            cramped = shutil.disk_usage(self.path.parent).free < _ROOMY_BYTES
            connection.execute(f"PRAGMA wal_autocheckpoint = {1 if cramped else 1000}")
        return connection

    def _connect(self) -> sqlite3.Connection:
        if self._damaged or repair.is_under_way(self.path) or not self.path.exists():
            news = repair.provide_store(self.path, self._damaged)
            if self._damaged and not news:
                news = self._replaced()  # Another copy has repaired it.
            self._damaged, self._check = None, None
            if news:
                self._changed = True
                self._renewed(news)
        files.unlock_side_files(self.path)
        self._opened = {self.path: self.path.stat()}
        self._connection = connection = files.connect_existing(self.path, self._wait)
        if schema.format_of(connection) > schema.FORMAT:
            self._disconnect()
            raise NewerFormatError(self.path)
        _use_write_ahead_log(connection, self._wait)
        self._note_open_files()
        self._writable = all(os.access(each, os.W_OK) for each in (self.path.parent, *self._opened))
        return connection

    def _note_open_files(self) -> None:
        for side in files.side_files(self.path):
            with suppress(FileNotFoundError):
                self._opened[side] = side.stat()

    def _run_check(self, checked: os.stat_result) -> None:
        try:
            self.backups.check_store()
        except FILE_ERRORS as error:
            if is_damage(error):  # Any other fault is reported when a move or closing meets it.
                self._damaged = checked
                self._damage_found()

    def _wait_for_check(self) -> None:
        if self._check:
            self._check.join()

    def _bring_up_to_date(self, connection: sqlite3.Connection) -> None:
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            found = schema.format_of(connection)  # Another copy may just have done it.
            if found < 1 and self.backups.paths:
                raise DamageError  # A store that has been backed up was not always empty.
            if found < 1:
                schema.create_tables(connection)
            elif found < schema.FORMAT:
                self._migrate(connection, found)
        connection.execute("PRAGMA wal_checkpoint")  # The main file's header must say so too.

    def _migrate(self, connection: sqlite3.Connection, found: int) -> None:
        backup = files.dated_name(self.path.parent, f"format-{found}")
        with closing(files.connect(self.path)) as source, copies.new_file(backup) as target:
            copies.copy(source, target)
        try:
            schema.migrate(connection, found)
            connection.commit()
        except sqlite3.Error:
            backup.unlink()  # Nothing has changed, and each retry would leave one more.
            raise

    def _let_go(self, connection: sqlite3.Connection) -> None:
        """The file was deleted or replaced. SQLite would go on writing to the old one."""
        self._wait_for_check()
        with suppress(sqlite3.Error):  # The old file, wherever it is, gets its latest moves.
            connection.execute("PRAGMA wal_checkpoint")
        for path, opened in self._opened.items():
            if path != self.path and files.is_same(path, opened):
                with suppress(OSError):
                    path.unlink()  # SQLite would lay the old log over the new file.
        self._disconnect()
        self._drop_stand_in()
        self._damaged, self._check = None, None
        if repair.is_under_way(self.path) or self.path.exists():
            self._renewed(self._replaced())
        else:
            news = tr("{path} was deleted or moved, so a new one is begun.")
            self._renewed(news.format(path=self.path))

    def _replaced(self) -> str:
        news = tr("{path} was replaced by another file, which is used from now on.")
        return news.format(path=self.path)

    def _disconnect(self) -> None:
        self._wait_for_check()  # Windows cannot rename a file that the check has open.
        if self._connection:
            self._connection.close()
        self._connection, self._opened, self._writable = None, {}, False

    def _drop_stand_in(self) -> None:
        if self._stand_in:
            self._stand_in.close()
            self._stand_in = None


def _use_write_ahead_log(connection: sqlite3.Connection, wait: float) -> None:
    # This statement does not wait for locks, so two first starts at once must take turns here.
    deadline = time.monotonic() + wait
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if not is_busy(error) or time.monotonic() > deadline:
                return  # The file works in its present mode, or its next use names the trouble.
            time.sleep(0.01)
