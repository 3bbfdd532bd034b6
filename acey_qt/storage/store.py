"""The data folder, with its parts joined together."""

from collections.abc import Callable
from pathlib import Path

from acey_qt.i18n.translation import tr
from acey_qt.storage.archive import Archive
from acey_qt.storage.backups import Backups
from acey_qt.storage.database import Database
from acey_qt.storage.errors import StorageError
from acey_qt.storage.grades import Grades
from acey_qt.storage.saver import Listener, Saver
from acey_qt.storage.settings import Settings


class Store:
    """Reading raises StorageError. Saving tells the listener of any trouble, and play goes on."""

    def __init__(
        self,
        folder: Path,
        listener: Listener,
        patience: float,
        damage_found: Callable[[], None] = lambda: None,
    ) -> None:
        """Damage that the check finds is repaired at the store's next use.

        `damage_found` is called in the check's thread, so that a window can repair it at once.
        """
        self._listener = listener
        self._database = Database(folder, patience, self._renewed, damage_found)
        self.saver = Saver(self._database, listener)
        self.archive = Archive(self._database, self.saver, listener.tell)
        self.settings = Settings(self._database)
        self.grades = Grades(self.settings)
        self.backups = Backups(self._database, self.saver, self.settings)
        self.backups.adopt_unsaved(listener.tell)

    def retry(self) -> None:
        """Write whatever the file lacks."""
        self.saver.flush()
        self.settings.flush()

    def finish_check(self) -> None:
        """Wait for this run's check, and repair any damage that it found."""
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
            if not self.saver.refused_for_good and (path := self.backups.keep_unsaved()):
                news = tr("The unsaved moves are kept in {path}, and taken up at the next start.")
                self._listener.tell(news.format(path=path))
        except StorageError as error:
            news = tr("Unsaved moves that are lost: {count:,}. {cause}")
            self._listener.tell(news.format(count=moves, cause=error))
        self.saver.forget()
        try:
            self._database.close()
        except StorageError as error:
            news = tr("The automatic backup was not renewed. {cause}")
            self._listener.tell(news.format(cause=error))

    def _renewed(self, news: str) -> None:
        if self.saver.doubt_the_file():
            news += " " + tr("The game in play keeps all its moves.")
        self._listener.tell(news)
