"""The coach's advice for the phone whose turn it is."""

from collections.abc import Callable
from functools import partial

from acey_qt.phones.viewer import SeatViewer
from acey_qt.worker.worker import Job, Worker


class PhoneCoach:
    def __init__(self, worker: Worker, ready: Callable[[], None]) -> None:
        self._worker, self._ready = worker, ready
        self._job: Job | None = None
        self._words: Callable[[], str] = str
        self._decision = (0, -1)  # the game and the step that they are for

    def advice_for(self, viewer: SeatViewer, game: int) -> str:
        """In the language in use. It is empty until `ready` has been called."""
        if not viewer.is_asked:
            return ""
        if self._decision != (game, viewer.step):
            self.forget()
            self._decision = (game, viewer.step)
            if coaching := viewer.coaching():
                self._job = self._worker.run(coaching.work, partial(self._keep, coaching.words))
        return self._words()

    def forget(self) -> None:
        if self._job:
            self._job.cancel()
        self._words, self._decision = str, (0, -1)

    def _keep(self, words: Callable[[object], str], result: object) -> None:
        self._words = partial(words, result)
        self._ready()
