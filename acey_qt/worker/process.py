"""A worker process as its parent sees it."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing import resource_tracker
from multiprocessing.connection import wait
from pathlib import Path

from acey_qt.worker.child import serve
from acey_qt.worker.messages import Reply, Request


class WorkerProcess:
    """A started worker process and the pipe to it. Using a dead one raises EOFError or OSError."""

    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")  # A fork would copy Qt and its threads.
        self._connection, child_end = context.Pipe()
        self._process = context.Process(target=serve, args=(child_end,), daemon=True)
        with child_end, _clean_start():
            self._process.start()

    def send(self, request: Request) -> None:
        self._connection.send(request)

    def receive(self, timeout: float | None = None) -> Reply | None:
        """Return the next reply, or None if there is none within `timeout` seconds."""
        # On Windows the pipe stays open if the process dies while it is starting.
        ready = wait([self._connection, self._process.sentinel], timeout)
        if ready == [self._process.sentinel]:
            raise EOFError
        return self._connection.recv() if ready else None

    def kill(self) -> None:
        self._process.kill()
        self._process.join()
        self._connection.close()


@contextmanager
def _clean_start() -> Iterator[None]:
    """Make processes that start in this block use a safe working folder, with SIGINT blocked."""
    with ExitStack() as undo:
        # WORKAROUND: multiprocessing runs `python -c`, which would import a `random.py` from the
        # working folder. This can go when multiprocessing passes `-P`.
        with suppress(FileNotFoundError):  # The working folder may have been deleted.
            undo.callback(os.chdir, Path.cwd())
        os.chdir(sys.prefix)
        if sys.platform != "win32":
            # A child inherits the blocked signal, so Ctrl+C cannot interrupt its start with a
            # traceback. The resource tracker is started first, as starting it unblocks the signal.
            resource_tracker.ensure_running()
            mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
            undo.callback(signal.pthread_sigmask, signal.SIG_SETMASK, mask)
        yield
