"""The Store, which is the rest of the program's way in to the saved games and settings."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from acey_qt.i18n.translation import tr
from acey_qt.storage.archive import Archive
from acey_qt.storage.backups import Backups
from acey_qt.storage.clocks import Clocks
from acey_qt.storage.database import Database
from acey_qt.storage.errors import NewerFormatError, StorageError
from acey_qt.storage.evenings import Evenings
from acey_qt.storage.figures import Figures
from acey_qt.storage.grades import Grades
from acey_qt.storage.practice import PracticeRecord
from acey_qt.storage.saver import Listener, Saver
from acey_qt.storage.settings import Settings


class Store:
    """The saved games, evenings, settings, grades and backups in one data folder.

    Reading a game can raise StorageError. A failure to save is told to the listener instead, so
    that play goes on.
    """

    def __init__(
        self,
        folder: Path,
        listener: Listener,
        patience: float,
        damage_found: Callable[[], None] = lambda: None,
    ) -> None:
        """Open the store, waiting up to `patience` seconds for another program's lock.

        A thread checks the file, and any damage is repaired at the store's next use. That thread
        calls `damage_found`, so that a window can have the file repaired at once.
        """
        self._listener = listener
        self._database = Database(folder, patience, self._file_replaced, damage_found)
        self.saver = Saver(self._database, listener)
        self.archive = Archive(self._database, self.saver, listener.tell)
        self.settings = Settings(self._database)
        self.grades = Grades(self.settings)
        self.practice = PracticeRecord(self.settings)
        self.figures = Figures(self.settings)
        self.clocks = Clocks(self.settings)
        self.evenings = Evenings(self.settings, self.archive)
        self.backups = Backups(self._database, self.saver, self.settings, self.evenings)
        self.backups.adopt_unsaved(listener.tell)

    def rename_person(self, group: str, old: str, new: str) -> None:
        """Rename a person in a group's evenings and their games, or raise AceyError."""
        from acey_qt.storage.renaming import rename_person

        self.retry()
        work = partial(rename_person, group=group, old=old, new=new, in_play=self.saver.open_ids)
        self._database.write(work)

    def retry(self) -> None:
        """Try again to save the moves and settings that could not be written."""
        self.saver.flush()
        self.settings.flush()

    def check(self) -> None:
        """Repair any damage that could hide a game or an evening, or raise StorageError."""
        self._database.check()

    def finish_check(self) -> None:
        """Wait for the thread that checks the file, and repair any damage that it found."""
        try:
            self._database.finish_check()
        except StorageError as error:
            self._listener.tell(str(error))
        self.retry()

    def close(self) -> None:
        self.finish_check()
        self.saver.verify()
        self.settings.flush()
        moves = self.saver.unsaved_moves
        try:
            from_newer_version = isinstance(self.saver.fault, NewerFormatError)
            if not from_newer_version and (path := self.backups.keep_unsaved()):
                notice = tr("The unsaved moves are kept in {path}, and taken up at the next start.")
                self._listener.tell(notice.format(path=path))
        except StorageError as error:
            notice = tr("Unsaved moves that are lost: {count:,}. {cause}")
            self._listener.tell(notice.format(count=moves, cause=error))
        self.saver.forget()
        try:
            self._database.close()
        except StorageError as error:
            notice = tr("The automatic backup was not renewed. {cause}")
            self._listener.tell(notice.format(cause=error))

    def _file_replaced(self, notice: str) -> None:
        if self.saver.rewrite_games_in_play():
            notice += " " + tr("The game in play keeps all its moves.")
        self._listener.tell(notice)
