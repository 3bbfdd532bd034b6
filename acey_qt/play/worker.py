"""Slow work, done in another process. Beside a busy Python thread, frames would come late."""

import os
import pickle
import sys
from collections import deque
from collections.abc import Callable
from typing import TypeVar, cast

from PySide6.QtCore import QObject, QProcess, QProcessEnvironment, Qt

from acey_qt.play import jobs
from acey_qt.play.jobs import Reply, Request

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
        self.process: QProcess | None = None
        self._waiting: deque[Job] = deque()
        self._current: Job | None = None
        self._received = bytearray()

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

    def close(self) -> None:
        self._waiting.clear()
        self._stop()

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
        if self._current or not self._waiting:
            return
        self._current = job = self._waiting.popleft()
        job.tries += 1
        process = self.process or self._start_process()
        if process.isWritable():
            process.write(jobs.pack(job.request))

    def _start_process(self) -> QProcess:
        self.process = process = QProcess(self)
        process.setProcessChannelMode(QProcess.ProcessChannelMode.ForwardedErrorChannel)
        process.readyReadStandardOutput.connect(self._read)
        # Queued, so that a job is never answered before its caller has been given it.
        process.stateChanged.connect(self._check_alive, Qt.ConnectionType.QueuedConnection)
        if getattr(sys, "frozen", False):
            arguments = [jobs.WORKER_FLAG]
        else:
            # It finds its modules where this process does, and never in the working folder.
            environment = QProcessEnvironment.systemEnvironment()
            environment.insert("PYTHONPATH", os.pathsep.join(sys.path))
            process.setProcessEnvironment(environment)
            arguments = ["-P", "-c", f"from {jobs.__name__} import serve; serve()"]
        process.start(sys.executable, arguments)
        return process

    def _read(self) -> None:
        if self.process:
            self._received += self.process.readAllStandardOutput().data()
        while len(self._received) >= jobs.SIZE_BYTES:
            end = jobs.SIZE_BYTES + int.from_bytes(self._received[: jobs.SIZE_BYTES])
            if len(self._received) < end:
                return
            reply = pickle.loads(self._received[jobs.SIZE_BYTES : end])
            del self._received[:end]
            self._pass_on(reply)

    def _pass_on(self, reply: Reply) -> None:
        job = self._current
        if reply.kind != "progress":
            self._current = None
            self._start_next()
        if job and not job.cancelled:
            job.hear(reply)

    def _check_alive(self) -> None:
        if not self.process or self.process.state() != QProcess.ProcessState.NotRunning:
            return
        job = self._current
        self._stop()
        if job and not job.cancelled and job.tries >= _MOST_TRIES:
            # No process will do it, and a late frame is better than a game that cannot go on.
            self._current = job
            self._pass_on(jobs.perform(job.request, lambda _: None))
            return
        if job and not job.cancelled:
            self._waiting.appendleft(job)
        self._start_next()

    def _stop(self) -> None:
        process, self.process, self._current = self.process, None, None
        self._received.clear()
        if process:
            process.blockSignals(True)
            process.kill()
            process.waitForFinished()
            process.deleteLater()
