"""The connection to the SQLite file, kept working through all that can happen to the file."""

import shutil
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from acey_qt.language import tr
from acey_qt.storage import copies, files, header, schema
from acey_qt.storage.errors import DamageError, NewerFormatError, is_busy, is_damage, unusable
from acey_qt.storage.watch import Change, Watch

_ROOMY_BYTES = 20_000_000

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]


class Database:
    """Connects on first use, and again after any fault, so that it recovers by itself.

    It waits `patience` seconds for another program's lock, and then no more while that lasts.
    `renewed` is told, in a sentence, whenever the file is no longer the one that it was; or None,
    if it only may have lost its latest moves.
    """

    def __init__(
        self, folder: Path, patience: float, renewed: Callable[[str | None], None]
    ) -> None:
        self.path = folder.absolute() / files.FILE_NAME
        self._patience, self._renewed = patience, renewed
        self._locked_out = False
        self._link: tuple[sqlite3.Connection, Watch] | None = None
        self._stand_in: sqlite3.Connection | None = None  # for a file that cannot be migrated yet

    def read(self, work: Work[T]) -> T:
        """Do `work` in one transaction, or raise StorageError."""
        return self._use(lambda connection: self._transact(connection, work, False), False)

    def write(self, work: Work[T]) -> T:
        result = self._use(lambda connection: self._transact(connection, work, True), True)
        self._locked_out = False
        return result

    def check_file(self) -> None:
        if self._link:
            self.read(lambda db: db.execute("PRAGMA shrink_memory"))  # It forgets its cached pages.

    def overwrite(self, source: sqlite3.Connection) -> None:
        def work(connection: sqlite3.Connection) -> None:
            header.stamp(source, header.stamp_of(connection))
            copies.copy(source, connection)

        self._use(work, True)

    def close(self) -> None:
        self._disconnect()
        self._drop_stand_in()

    @property
    def _wait(self) -> float:
        return 0 if self._locked_out else self._patience

    def _use(self, work: Work[T], writing: bool) -> T:
        try:
            try:
                return work(self._connection(writing))
            except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
                if not is_damage(error):
                    raise
                self._salvage()
                return work(self._connection(writing))
        except (sqlite3.Error, OSError) as error:
            if is_busy(error):
                self._locked_out = True
            else:
                self._disconnect()
            raise unusable(self.path, error) from error

    def _transact(self, connection: sqlite3.Connection, work: Work[T], writing: bool) -> T:
        with connection:
            connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            if schema.format_of(connection) > schema.FORMAT:
                raise NewerFormatError(self.path)
            result = work(connection)
            if writing:
                header.stamp(connection)
        if self._link and self._link[0] is connection:
            self._link[1].note()
        return result

    def _connection(self, writing: bool) -> sqlite3.Connection:
        if self._link and (change := self._link[1].change()):
            self._let_go(change)
        if self._stand_in and not writing:
            return self._stand_in
        connection = self._link[0] if self._link else self._connect()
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
        # With a write-ahead log this survives any crash of the program, and waits for no disk.
        connection.execute("PRAGMA synchronous = NORMAL")
        if writing:
            # Emptying the log waits for the disk, so it is rare unless the log could fill that.
            cramped = shutil.disk_usage(self.path.parent).free < _ROOMY_BYTES
            connection.execute(f"PRAGMA wal_autocheckpoint = {1 if cramped else 1000}")
        return connection

    def _connect(self) -> sqlite3.Connection:
        with suppress(FileExistsError):  # Opening the file below names the real trouble.
            self.path.parent.mkdir(parents=True)
        emptied = self.path.exists() and not self.path.stat().st_size and files.read_log(self.path)
        if emptied and not self.path.stat().st_size:  # Another copy may just have begun it.
            raise DamageError
        watch = Watch(self.path)
        try:
            # Judged without SQLite, which may write to a file just by opening and closing it.
            if header.format_in(watch.header) > schema.FORMAT:
                raise NewerFormatError(self.path)
            if watch.header and not header.is_sound(watch.header):
                raise DamageError
            if watch.header and watch.has_another_files_log():
                self._put_log_aside()
            files.unlock_side_files(self.path)
            self._link = files.connect(self.path), watch
        except BaseException:
            watch.close()
            raise
        _use_write_ahead_log(self._link[0], self._wait)
        return self._link[0]

    def _bring_up_to_date(self, connection: sqlite3.Connection) -> None:
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            found = schema.format_of(connection)  # Another copy may just have done it.
            if found < 1:
                schema.create_tables(connection)
                header.stamp(connection)
            elif found < schema.FORMAT:
                self._migrate(connection, found)
        connection.execute("PRAGMA wal_checkpoint")  # The main file's header must say so too.

    def _migrate(self, connection: sqlite3.Connection, found: int) -> None:
        backup = files.dated_name(self.path.parent, f"format-{found}")
        with closing(files.connect(self.path)) as source, copies.new_file(backup) as target:
            copies.copy(source, target)
        try:
            schema.migrate(connection, found)
            header.stamp(connection)
            connection.commit()
        except sqlite3.Error:
            backup.unlink()  # Nothing has changed, and each retry would leave one more.
            raise

    def _let_go(self, change: Change) -> None:
        assert self._link
        connection, watch = self._link
        if change == "garbled":
            raise DamageError
        if change in ("overwritten", "unsure"):
            files.close_untouched(connection, self.path)
        else:
            with suppress(sqlite3.Error):  # The old file, wherever it is, gets its latest moves.
                connection.execute("PRAGMA wal_checkpoint")
        self.close()
        if change != "unsure":
            watch.remove_side_files()
        if change == "deleted":
            news = tr("{path} was deleted or moved, so a new one is begun.")
            self._renewed(news.format(path=self.path))
        else:
            self._renewed(self._replaced() if change in ("replaced", "overwritten") else None)

    def _put_log_aside(self) -> None:
        log, index = files.side_files(self.path)
        log.rename(files.log_of(files.dated_name(self.path.parent, "damaged")))
        index.unlink(missing_ok=True)
        self._renewed(self._replaced())

    def _replaced(self) -> str:
        news = tr("{path} was replaced by another file, which is used from now on.")
        return news.format(path=self.path)

    def _salvage(self) -> None:
        from acey_qt.storage.salvage import salvage

        if self._link:
            files.close_untouched(self._link[0], self.path)
        self.close()
        self._renewed(salvage(self.path))

    def _disconnect(self) -> None:
        for part in self._link or ():
            part.close()
        self._link = None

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
