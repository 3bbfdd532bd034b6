"""The data folder, with its parts joined together."""

from pathlib import Path

from acey_qt.language import tr
from acey_qt.storage.archive import Archive
from acey_qt.storage.backups import Backups
from acey_qt.storage.database import Database
from acey_qt.storage.errors import StorageError
from acey_qt.storage.grades import Grades
from acey_qt.storage.saver import Listener, Saver
from acey_qt.storage.settings import Settings


class Store:
    """Reading raises StorageError. Saving tells the listener of any trouble, and play goes on."""

    def __init__(self, folder: Path, listener: Listener, patience: float) -> None:
        self._listener = listener
        self._database = Database(folder, patience, self._renewed)
        self.saver = Saver(self._database, listener)
        self.archive = Archive(self._database, self.saver, listener.tell)
        self.settings = Settings(self._database)
        self.grades = Grades(self.settings)
        self.backups = Backups(self._database, self.saver)
        self.backups.adopt_unsaved(listener.tell)

    def retry(self) -> None:
        """Write whatever the file lacks."""
        self.saver.flush()
        self.settings.flush()

    def close(self) -> None:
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
        self._database.close()

    def _renewed(self, news: str | None) -> None:
        in_play = self.saver.doubt_the_file()
        if news:
            kept = " " + tr("The game in play keeps all its moves.") if in_play else ""
            self._listener.tell(news + kept)
