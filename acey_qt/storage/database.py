"""The connection to the SQLite file, which recovers if the file is damaged, locked or replaced."""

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

_LOW_DISK_BYTES = 20_000_000
_CHECKPOINT_PAGES = 1000  # This is SQLite's default.

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]


class Database:
    """A connection that opens on first use, and opens again after any fault.

    It waits up to `lock_timeout` seconds for another program's lock, and then does not wait again
    until a write has succeeded. It calls `file_replaced` with a sentence for the user whenever the
    file has been repaired, deleted or replaced. Once a run it checks the file in a thread, and
    calls `damage_found` from that thread if the file is damaged.
    """

    def __init__(
        self,
        folder: Path,
        lock_timeout: float,
        file_replaced: Callable[[str], None],
        damage_found: Callable[[], None],
    ) -> None:
        self.path = folder.absolute() / files.FILE_NAME
        self.backups = AutomaticBackups(self.path)
        self._lock_timeout = lock_timeout
        self._file_replaced = file_replaced
        self._damage_found = damage_found
        self._connection: sqlite3.Connection | None = None
        # A file of an older format is read through a copy until it can be migrated itself.
        self._migrated_copy: sqlite3.Connection | None = None
        # These identify the files as they were opened, so that a replaced file can be detected.
        self._open_files: dict[Path, os.stat_result] = {}
        # This identifies a file that was found damaged. It is repaired before any further use.
        self._damaged: os.stat_result | None = None
        self._check_thread: Thread | None = None
        # `_locked_out`: Waiting for a lock has failed, and no write has succeeded since.
        # `_writable`: The permissions of the open files and their folder allow writing.
        # `_changed`: The data has changed, so closing must renew the automatic backups.
        self._locked_out = self._writable = self._changed = False

    def open(self) -> None:
        """Create, repair or migrate the file now, if it needs that."""
        self.read(lambda _: None)

    def read(self, work: Work[T]) -> T:
        """Do `work` in one transaction, or raise StorageError."""
        return self._use(work, writing=False)

    def write(self, work: Work[T]) -> T:
        result = self._use(work, writing=True)
        self._locked_out = False
        return result

    def write_with_backups(self, work: Work[None], change_backups: Callable[[], None]) -> None:
        """Do `work` and change the backups, while no other copy of Acey can renew them."""

        def work_and_change_backups(connection: sqlite3.Connection) -> None:
            with files.folder_lock(self.path.parent):
                work(connection)
                change_backups()
                connection.commit()

        self.write(work_and_change_backups)

    def drop_cache(self) -> None:
        """Make the next read come from the disk."""
        if self._connection:
            self.read(lambda db: db.execute("PRAGMA shrink_memory"))

    def check(self) -> None:
        """Open the file and finish its check, so that no damage hides a row from the next query."""
        self.open()
        self.finish_check()

    def finish_check(self) -> None:
        """Wait for the background check of the file, and repair any damage that it found."""
        self._wait_for_check()
        if self._damaged:
            self.open()

    def close(self) -> None:
        """Renew the automatic backups if anything has changed, or raise StorageError."""
        self._disconnect()
        self._drop_migrated_copy()
        used = self._check_thread is not None
        changed = self._changed
        self._check_thread = None
        self._changed = False
        try:
            if used and self.path.exists() and (changed or self.backups.out_of_date):
                self.backups.renew()
        except FILE_ERRORS as error:
            if is_damage(error):
                problem = tr("{path} is damaged, and will be repaired at the next start.")
                raise StorageError(problem.format(path=self.path)) from error
            raise unusable(self.path.parent, error) from error

    @property
    def _timeout(self) -> float:
        return 0 if self._locked_out else self._lock_timeout

    def _use(self, work: Work[T], writing: bool) -> T:
        """Do `work` in a transaction. If the file turns out to be damaged, repair it and retry."""
        try:
            try:
                return self._transact(work, writing)
            except FILE_ERRORS as error:
                # SQLite takes a file with one wrong byte in its header for a read-only one.
                damaged = is_damage(error) or (is_read_only(error) and self._writable)
                if not (damaged and self._open_files):
                    raise
                self._damaged = self._open_files[self.path]
                return self._transact(work, writing)
        except FILE_ERRORS as error:
            if is_busy(error):
                self._locked_out = True
            else:
                self._disconnect()
            raise unusable(self.path, error) from error

    def _transact(self, work: Work[T], writing: bool) -> T:
        with self._usable_connection(writing) as connection:
            connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            schema.refuse_newer_format(connection, self.path)
            before = connection.total_changes
            result = work(connection)
        if connection.total_changes != before:
            self._changed = True
        return result

    def _usable_connection(self, writing: bool) -> sqlite3.Connection:
        """Return a connection to a database in the current format."""
        if self._connection and not files.is_same(self.path, self._open_files[self.path]):
            self._abandon(self._connection)
        if self._damaged:
            self._disconnect()
        if self._migrated_copy and not writing:
            return self._migrated_copy
        connection = self._connection or self._connect()
        connection.execute(f"PRAGMA busy_timeout = {round(self._timeout * 1000)}")
        if schema.format_of(connection) < schema.FORMAT:
            try:
                self._bring_up_to_date(connection)
            except (sqlite3.OperationalError, OSError) as error:
                if writing or is_damage(error) or schema.format_of(connection) < 1:
                    raise
                self._migrated_copy = copies.up_to_date_copy(connection)
                return self._migrated_copy
        self._drop_migrated_copy()
        if not self._check_thread:
            self._note_open_files()
            self._check_thread = Thread(target=self._run_check, args=[self._open_files[self.path]])
            self._check_thread.start()
        # With a write-ahead log, a commit survives a crash without waiting for the disk.
        connection.execute("PRAGMA synchronous = NORMAL")
        if writing:
            # Emptying the log is slow, so it is done rarely unless the disk is nearly full.
            nearly_full = shutil.disk_usage(self.path.parent).free < _LOW_DISK_BYTES
            pages = 1 if nearly_full else _CHECKPOINT_PAGES
            connection.execute(f"PRAGMA wal_autocheckpoint = {pages}")
        return connection

    def _connect(self) -> sqlite3.Connection:
        if self._damaged or repair.is_under_way(self.path) or not self.path.exists():
            notice = repair.provide_store(self.path, self._damaged)
            if self._damaged and not notice:
                notice = self._replaced_notice()  # Another copy of Acey has repaired the file.
            self._damaged = self._check_thread = None
            if notice:
                self._changed = True
                self._file_replaced(notice)
        files.unlock_side_files(self.path)
        self._open_files = {self.path: self.path.stat()}
        self._connection = connection = files.connect_existing(self.path, self._timeout)
        if schema.format_of(connection) > schema.FORMAT:
            self._disconnect()
            raise NewerFormatError(self.path)
        _use_write_ahead_log(connection, self._timeout)
        self._note_open_files()
        self._writable = all(
            os.access(each, os.W_OK) for each in (self.path.parent, *self._open_files)
        )
        return connection

    def _note_open_files(self) -> None:
        for side in files.side_files(self.path):
            with suppress(FileNotFoundError):
                self._open_files[side] = side.stat()

    def _run_check(self, checked: os.stat_result) -> None:
        try:
            self.backups.check_store()
        except FILE_ERRORS as error:
            if is_damage(error):  # Any other fault is reported when a move or closing meets it.
                self._damaged = checked
                self._damage_found()

    def _wait_for_check(self) -> None:
        if self._check_thread:
            self._check_thread.join()

    def _bring_up_to_date(self, connection: sqlite3.Connection) -> None:
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            # Another copy of Acey may just have migrated the file.
            file_format = schema.format_of(connection)
            if file_format < 1 and self.backups.paths:
                raise DamageError  # The file has backups, so it must have lost its tables.
            if file_format < 1:
                schema.create_tables(connection)
            elif file_format < schema.FORMAT:
                self._migrate(connection, file_format)
        connection.execute("PRAGMA wal_checkpoint")  # This writes the format to the main file.

    def _migrate(self, connection: sqlite3.Connection, file_format: int) -> None:
        """Back the file up, and then migrate it to the current format."""
        backup = files.dated_name(self.path.parent, f"format-{file_format}")
        with closing(files.connect(self.path)) as source, copies.new_file(backup) as target:
            copies.copy(source, target)
        try:
            schema.migrate(connection, file_format)
            connection.commit()
        except sqlite3.Error:
            backup.unlink()  # Nothing has changed, and each retry would leave another backup.
            raise

    def _abandon(self, connection: sqlite3.Connection) -> None:
        """Close a connection whose file was deleted or replaced.

        SQLite would otherwise go on writing to the old file.
        """
        self._wait_for_check()
        with suppress(sqlite3.Error):  # The old file, wherever it is, gets its latest moves.
            connection.execute("PRAGMA wal_checkpoint")
        for path, opened in self._open_files.items():
            if path != self.path and files.is_same(path, opened):
                with suppress(OSError):
                    path.unlink()  # SQLite would apply the old log to the new file.
        self._disconnect()
        self._drop_migrated_copy()
        self._damaged = self._check_thread = None
        if repair.is_under_way(self.path) or self.path.exists():
            self._file_replaced(self._replaced_notice())
        else:
            notice = tr("{path} was deleted or moved, so a new one is begun.")
            self._file_replaced(notice.format(path=self.path))

    def _replaced_notice(self) -> str:
        notice = tr("{path} was replaced by another file, which is used from now on.")
        return notice.format(path=self.path)

    def _disconnect(self) -> None:
        self._wait_for_check()  # Windows cannot rename a file that the check has open.
        if self._connection:
            self._connection.close()
        self._connection = None
        self._open_files = {}
        self._writable = False

    def _drop_migrated_copy(self) -> None:
        if self._migrated_copy:
            self._migrated_copy.close()
            self._migrated_copy = None


def _use_write_ahead_log(connection: sqlite3.Connection, timeout: float) -> None:
    # This statement does not wait for locks, so two first starts at once must take turns here.
    deadline = time.monotonic() + timeout
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if not is_busy(error) or time.monotonic() > deadline:
                return  # The file works in its present mode, or its next use raises an error.
            time.sleep(0.01)
