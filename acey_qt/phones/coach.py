"""Advice on the best move, from the "coach", for the phone whose turn it is."""

from collections.abc import Callable
from functools import partial

from acey_qt.phones.viewer import SeatViewer
from acey_qt.worker.worker import Job, Worker


class PhoneCoach:
    """Works out advice in the background, and calls `ready` when the advice is available."""

    def __init__(self, worker: Worker, ready: Callable[[], None]) -> None:
        self._worker, self._ready = worker, ready
        self._job: Job | None = None
        self._advice: Callable[[], str] | None = None
        self._decision: tuple[int, int] | None = None  # the game and step that the advice is for

    def advice_for(self, viewer: SeatViewer, game: int) -> str:
        """Return the advice in the current language, or "" while it is being worked out."""
        if not viewer.is_asked:
            return ""
        if self._decision != (game, viewer.step):
            self.forget()
            self._decision = (game, viewer.step)
            if coaching := viewer.coaching():
                self._job = self._worker.run(
                    coaching.work, partial(self._store_result, coaching.words)
                )
        return self._advice() if self._advice else ""

    def forget(self) -> None:
        """Drop the advice, and cancel any that is still being worked out."""
        if self._job:
            self._job.cancel()
        self._advice = self._decision = None

    def _store_result(self, words: Callable[[object], str], result: object) -> None:
        self._advice = partial(words, result)
        self._ready()
