"""The queue that goes through finished games in the background, for the statistics."""

from collections import deque
from collections.abc import Callable, Iterable
from functools import partial
from typing import Generic, Protocol, TypeVar

from PySide6.QtCore import QObject, Signal

from acey_qt.app.pages.page import Page
from acey_qt.play.reader import GameReader
from acey_qt.storage.errors import StorageError
from acey_qt.worker.messages import ReportProgress

_SIGNAL_INTERVAL_MS = 700

T = TypeVar("T")


class _Results(Protocol[T]):
    """Stores one result for each game."""

    def keep(self, game_id: int, result: T, /) -> None: ...
    def all(self) -> dict[int, T]: ...


class GameQueue(QObject, Generic[T]):
    """Does the same work on games one after another, and stores each result.

    Signals:
        advanced(): More games have `results`. It is emitted at intervals, and after the last game.
        progressed(float): This share of the games that were asked for is done.
    """

    advanced = Signal()
    progressed = Signal(float)

    def __init__(
        self, page: Page, work: Callable[[GameReader, ReportProgress], T], stored: _Results[T]
    ) -> None:
        super().__init__(page)
        self._page, self._work, self._stored = page, work, stored
        self.results: dict[int, T] = {}  # The key is the game's id.
        self.waiting: deque[int] = deque()  # These are game ids. The first is being worked on.
        self._asked = 0
        self._signalled_at = 0.0

    def load(self) -> None:
        self.results = self._stored.all()

    def ask_for(self, game_ids: Iterable[int]) -> None:
        """Work on these games in this order. The page must have cancelled its earlier jobs."""
        self.waiting = deque(each for each in game_ids if each not in self.results)
        self._asked = len(self.waiting)
        self._signalled_at = self._page.services.clock.now()
        self._begin_next()

    def _begin_next(self) -> None:
        while self.waiting:
            try:
                reader = self._page.navigator.reader_of(self.waiting[0])
            except StorageError:  # The Past games page reports unreadable games.
                self.waiting.popleft()
                continue
            self._report(0)
            self._page.worker.run_long(partial(self._work, reader), self._keep, self._report)
            return

    def _report(self, share_of_game: float) -> None:
        self.progressed.emit(1 - (len(self.waiting) - share_of_game) / self._asked)

    def _keep(self, result: T) -> None:
        game_id = self.waiting.popleft()
        self.results[game_id] = result
        self._stored.keep(game_id, result)
        self._begin_next()
        now = self._page.services.clock.now()
        if not self.waiting or now > self._signalled_at + _SIGNAL_INTERVAL_MS:
            self._signalled_at = now
            self.advanced.emit()
