"""The window's queue of slow jobs, which run in another process to keep animation smooth."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any, TypeVar

from msgspec import Struct
from PySide6.QtCore import QObject, QTimer

from acey_qt.worker.messages import Reply, ReportProgress, Request

if TYPE_CHECKING:
    from acey_qt.worker.process import WorkerProcess

T = TypeVar("T")

# The pipe is polled while a job runs. Qt cannot watch it on Windows, and a reading thread could
# set off Python's garbage collector, which would destroy Qt's objects on the wrong thread.
_POLL_MS = 4
_MOST_DEATHS = 2  # After this many processes have died on a job, it runs in the window's process.


def _raise(error: Exception) -> None:
    raise error


class Job(Struct, eq=False, weakref=True):  # A signal refers weakly to the owner of a slot.
    """A request, and the callback for each kind of reply to it."""

    worker: "Worker"
    request: Request
    callbacks: dict[str, Callable[[Any], None]]
    deaths: int = 0
    cancelled: bool = False

    def cancel(self) -> None:
        """Make sure that none of the job's callbacks is called again."""
        self.worker.cancel(self)


class Worker(QObject):
    """Runs jobs one at a time. Its process starts when first needed, and again if it dies."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.process: WorkerProcess | None = None
        self._waiting: deque[Job] = deque()
        self._current: Job | None = None
        self._paused = False
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._poll)

    @property
    def busy(self) -> bool:
        return self._current is not None

    def run(self, task: Callable[[], T], done: Callable[[T], None]) -> Job:
        """Call `done` with the result of `task`, which must be a picklable, pure function."""
        return self._add(Job(self, Request(task), {"done": done, "failed": _raise}))

    def run_long(
        self,
        task: Callable[[ReportProgress], T],
        done: Callable[[T], None],
        progress: ReportProgress = lambda _: None,
        failed: Callable[[Exception], None] = _raise,
    ) -> Job:
        """Run a task that reports its progress. Cancelling such a job stops it at once."""
        request = Request(task, reports_progress=True)
        return self._add(Job(self, request, {"done": done, "progress": progress, "failed": failed}))

    def cancel(self, job: Job) -> None:
        job.cancelled = True
        if job in self._waiting:
            self._waiting.remove(job)
        elif job is self._current and job.request.reports_progress:
            self._stop_process()
            self._start_next()

    def cancel_all(self) -> None:
        self._waiting.clear()
        if self._current:
            self.cancel(self._current)

    def pause(self) -> None:
        """End the process. The job that it was running starts again on `resume`."""
        self._paused = True
        self._stop_process()

    def resume(self) -> None:
        self._paused = False
        self._start_next()

    def close(self) -> None:
        """End the process and drop every job."""
        self.pause()
        self._waiting.clear()

    def _add(self, job: Job) -> Job:
        self._waiting.append(job)
        self._start_next()
        return job

    def _start_next(self) -> None:
        if self._current or self._paused or not self._waiting:
            return
        from acey_qt.worker.process import WorkerProcess  # This import is slow.

        self._current = self._waiting.popleft()
        self._timer.start()
        # `_poll` recovers from a failure here, so no callback runs before `run` has returned.
        with suppress(OSError):
            if self.process:
                self.process.send(self._current.request)
            else:
                self.process = WorkerProcess()

    def _poll(self) -> None:
        job = self._current
        while job and job is self._current and (reply := self._receive(job)):
            if reply.kind != "progress":
                self._current = None
                self._start_next()
            if not job.cancelled:
                job.callbacks[reply.kind](reply.value)
        if not self._current:
            self._timer.stop()

    def _receive(self, job: Job) -> Reply | None:
        """Return the next reply to the current job, if one has come."""
        if not self.process:
            return self._recover(job)
        try:
            reply = self.process.receive(timeout=0)
            if reply and reply.kind == "ready":
                # Sent any sooner, a large request would block until the process had started.
                self.process.send(job.request)
                return None
        except (EOFError, OSError):
            return self._recover(job)
        return reply

    def _recover(self, job: Job) -> Reply | None:
        """Restart a job whose process died or never started, or else run the job here."""
        job.deaths += 1
        if job.deaths >= _MOST_DEATHS and not job.cancelled:
            self._current = None
            self._stop_process()
            return job.request.perform(lambda _: None)  # Late frames are better than no result.
        self._stop_process()
        self._start_next()
        return None

    def _stop_process(self) -> None:
        """End the process, and put its job back at the head of the queue."""
        if self._current and not self._current.cancelled:
            self._waiting.appendleft(self._current)
        if self.process:
            self.process.kill()
        self._current = self.process = None
