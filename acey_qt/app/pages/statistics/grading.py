"""The queue that grades finished games in the background, for the statistics."""

from collections import deque
from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QObject, Signal

from acey_qt.app.pages.page import Page
from acey_qt.games.common.review.grades import PlayerGrades
from acey_qt.storage.errors import StorageError
from acey_qt.worker.worker import Job

_SIGNAL_INTERVAL_MS = 700


class Grading(QObject):
    """Grades games one after another, and stores their grades.

    Signals:
        advanced(): More games have `grades`. It is emitted at intervals, and after the last game.
    """

    advanced = Signal()

    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self._navigator = page.navigator
        self._services = page.services
        self._worker = page.worker
        self.grades: dict[int, dict[int, PlayerGrades]] = {}  # The keys are game id, then seat.
        self.waiting: deque[int] = deque()  # These are game ids. The first is being graded.
        self._job: Job | None = None
        self._signalled_at = 0.0

    def load(self) -> None:
        self.grades = self._services.store.grades.all()

    def ask_for(self, game_ids: Iterable[int]) -> None:
        """Grade these games in this order, in place of any that are waiting."""
        self.stop()
        self.waiting = deque(each for each in game_ids if each not in self.grades)
        self._signalled_at = self._services.clock.now()
        self._begin_next()

    def stop(self) -> None:
        if self._job:
            self._job.cancel()

    def _begin_next(self) -> None:
        while self.waiting:
            try:
                reader = self._navigator.reader_of(self.waiting[0])
            except StorageError:  # The Past games page reports unreadable games.
                self.waiting.popleft()
                continue
            keep = partial(self._keep, reader.id)
            self._job = self._worker.run_long(reader.player_grades, keep, lambda _: None)
            return

    def _keep(self, game_id: int, grades: dict[int, PlayerGrades]) -> None:
        self.grades[self.waiting.popleft()] = grades
        self._services.store.grades.keep(game_id, grades)
        self._begin_next()
        if (
            not self.waiting
            or self._services.clock.now() > self._signalled_at + _SIGNAL_INTERVAL_MS
        ):
            self._signalled_at = self._services.clock.now()
            self.advanced.emit()
