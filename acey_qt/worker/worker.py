"""Slow work, done in another process. Beside a busy Python thread, frames would come late."""

from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar, cast

from PySide6.QtCore import QObject

from acey_qt.worker.messages import Reply, Request

if TYPE_CHECKING:
    from acey_qt.worker.process import WorkerProcess

T = TypeVar("T")

_MOST_TRIES = 2


def _raise(error: Exception) -> None:
    raise error


class Job:
    def __init__(self, worker: "Worker", request: Request, hear: Callable[[Reply], None]) -> None:
        self._worker, self.request, self.hear = worker, request, hear
        self.tries, self.cancelled = 0, False

    def cancel(self) -> None:
        """Nothing more is heard of it."""
        self._worker.cancel(self)


class Worker(QObject):
    """Does jobs in turn. Its process starts on first need, and again if it dies."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.process: WorkerProcess | None = None
        self._waiting: deque[Job] = deque()
        self._current: Job | None = None
        self._paused = False

    @property
    def busy(self) -> bool:
        return self._current is not None

    def run(self, task: Callable[[], T], done: Callable[[T], None]) -> Job:
        """`task` must be picklable, and a pure function of what it holds."""
        return self._add(Request(task, False), done, lambda _: None, _raise)

    def run_long(
        self,
        task: Callable[[Callable[[float], None]], T],
        done: Callable[[T], None],
        progress: Callable[[float], None],
        failed: Callable[[Exception], None] = _raise,
    ) -> Job:
        """The task is given a function to report its progress to. Cancelling stops it at once."""
        return self._add(Request(task, True), done, progress, failed)

    def cancel(self, job: Job) -> None:
        job.cancelled = True
        if job in self._waiting:
            self._waiting.remove(job)
        elif job is self._current and job.request.reports_progress:
            self._stop()
            self._start_next()

    def pause(self) -> None:
        """End the process. The job that it was doing starts again on `resume`."""
        self._paused = True
        if (job := self._current) and not job.cancelled:
            job.tries -= 1
            self._waiting.appendleft(job)
        self._stop()

    def resume(self) -> None:
        self._paused = False
        self._start_next()

    def close(self) -> None:
        self.pause()
        self._waiting.clear()

    def _add(
        self,
        request: Request,
        done: Callable[[T], None],
        progress: Callable[[float], None],
        failed: Callable[[Exception], None],
    ) -> Job:
        def hear(reply: Reply) -> None:
            if reply.kind == "progress":
                progress(cast(float, reply.value))
            elif reply.kind == "done":
                done(cast(T, reply.value))
            else:
                failed(cast(Exception, reply.value))

        self._waiting.append(job := Job(self, request, hear))
        self._start_next()
        return job

    def _start_next(self) -> None:
        if self._current or self._paused or not self._waiting:
            return
        self._current = job = self._waiting.popleft()
        job.tries += 1
        if not self.process:
            from acey_qt.worker.process import WorkerProcess

            self.process = WorkerProcess(self)
            self.process.replied.connect(self._pass_on)
            self.process.died.connect(self._carry_on)
        self.process.send(job.request)

    def _pass_on(self, reply: Reply) -> None:
        job = self._current
        if reply.kind != "progress":
            self._current = None
            self._start_next()
        if job and not job.cancelled:
            job.hear(reply)

    def _carry_on(self) -> None:
        job = self._current
        self._stop()
        if job and not job.cancelled and job.tries >= _MOST_TRIES:
            # No process will do it, and a late frame is better than a game that cannot go on.
            self._current = job
            self._pass_on(job.request.perform(lambda _: None))
            return
        if job and not job.cancelled:
            self._waiting.appendleft(job)
        self._start_next()

    def _stop(self) -> None:
        process, self.process, self._current = self.process, None, None
        if process:
            process.end()
