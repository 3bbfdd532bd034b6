"""The queue that grades finished games in the background, for the statistics."""

from collections import deque
from collections.abc import Iterable

from PySide6.QtCore import QObject, Signal

from acey_qt.app.pages.page import Page
from acey_qt.games.common.review.grades import PlayerGrades
from acey_qt.storage.errors import StorageError

_SIGNAL_INTERVAL_MS = 700


class Grading(QObject):
    """Grades games one after another, and stores their grades.

    Signals:
        advanced(): More games have `grades`. It is emitted at intervals, and after the last game.
    """

    advanced = Signal()

    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self._page = page
        self.grades: dict[int, dict[int, PlayerGrades]] = {}  # The keys are game id, then seat.
        self.waiting: deque[int] = deque()  # These are game ids. The first is being graded.
        self._signalled_at = 0.0

    def load(self) -> None:
        self.grades = self._page.services.store.grades.all()

    def ask_for(self, game_ids: Iterable[int]) -> None:
        """Grade these games in this order. The page must have cancelled its earlier jobs."""
        self.waiting = deque(each for each in game_ids if each not in self.grades)
        self._signalled_at = self._page.services.clock.now()
        self._begin_next()

    def _begin_next(self) -> None:
        while self.waiting:
            try:
                reader = self._page.navigator.reader_of(self.waiting[0])
            except StorageError:  # The Past games page reports unreadable games.
                self.waiting.popleft()
                continue
            self._page.worker.run_long(reader.player_grades, self._keep)
            return

    def _keep(self, grades: dict[int, PlayerGrades]) -> None:
        game_id = self.waiting.popleft()
        self.grades[game_id] = grades
        self._page.services.store.grades.keep(game_id, grades)
        self._begin_next()
        now = self._page.services.clock.now()
        if not self.waiting or now > self._signalled_at + _SIGNAL_INTERVAL_MS:
            self._signalled_at = now
            self.advanced.emit()
