"""The code that runs inside a worker process. Nothing here may import Qt."""

import multiprocessing
import os
import signal
from contextlib import suppress
from multiprocessing.connection import Connection
from threading import Thread

from acey_qt.worker.messages import Reply

_SMALLEST_PROGRESS = 0.005  # A progress bar would not show a smaller change.


def serve(connection: Connection) -> None:
    """Perform one request after another, until the parent closes the connection."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent decides what Ctrl+C does.
    Thread(target=_exit_with_parent, daemon=True).start()
    reported = 0.0

    def progress(fraction: float) -> None:
        nonlocal reported
        if abs(fraction - reported) >= _SMALLEST_PROGRESS:
            reported = fraction
            connection.send(Reply("progress", fraction))

    with suppress(EOFError, OSError):
        connection.send(Reply("ready"))
        while True:
            connection.send(connection.recv().perform(progress))


def _exit_with_parent() -> None:
    """End this process when its parent ends, even in the middle of a task."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
