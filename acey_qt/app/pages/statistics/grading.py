"""Grading finished games in the background, for the statistics."""

from collections import deque
from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QObject, Signal

from acey_qt.app.pages.page import Page
from acey_qt.games.common.review.grades import PlayerGrades
from acey_qt.storage.errors import StorageError
from acey_qt.worker.worker import Job

_NEWS_MS = 700


class Grading(QObject):
    """Signals:
    advanced(): more games have their `grades`. It comes at most about once a second, and last.
    """

    advanced = Signal()

    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self._navigator, self._services, self._worker = page.navigator, page.services, page.worker
        self.grades: dict[int, dict[int, PlayerGrades]] = {}
        self.waiting: deque[int] = deque()
        self._job: Job | None = None
        self._told_at = 0.0

    def load(self) -> None:
        self.grades = self._services.store.grades.all()

    def ask_for(self, game_ids: Iterable[int]) -> None:
        """In this order, and in place of any that wait."""
        self.stop()
        self.waiting = deque(each for each in game_ids if each not in self.grades)
        self._told_at = self._services.clock.now()
        self._begin_next()

    def stop(self) -> None:
        if self._job:
            self._job.cancel()

    def _begin_next(self) -> None:
        while self.waiting:
            try:
                record = self._navigator.reader_of(self.waiting[0])
            except StorageError:  # Past games says which are unreadable.
                self.waiting.popleft()
                continue
            keep = partial(self._keep, record.id)
            self._job = self._worker.run_long(record.marks, keep, lambda _: None)
            return

    def _keep(self, game_id: int, marks: dict[int, PlayerGrades]) -> None:
        self.grades[self.waiting.popleft()] = marks
        self._services.store.grades.keep(game_id, marks)
        self._begin_next()
        if not self.waiting or self._services.clock.now() > self._told_at + _NEWS_MS:
            self._told_at = self._services.clock.now()
            self.advanced.emit()
