"""The worker process: it does one pickled task after another. Nothing here may import Qt."""

import os
import pickle
import signal
import sys
from queue import SimpleQueue
from threading import Thread
from typing import IO

from acey_qt.worker.messages import Reply, Request

WORKER_FLAG = "--worker"  # how a bundle is told to be the worker
SIZE_BYTES = 4  # Each message is its length, and then its pickle.


def pack(message: Request | Reply) -> bytes:
    data = pickle.dumps(message)
    return len(data).to_bytes(SIZE_BYTES) + data


def command() -> tuple[list[str], dict[str, str]]:
    """What starts a worker, and what to add to its environment."""
    if getattr(sys, "frozen", False):
        return [sys.executable, WORKER_FLAG], {}
    # It finds its modules where this process does, and never in the working folder.
    start = f"from {__name__} import serve; serve()"
    return [sys.executable, "-P", "-c", start], {"PYTHONPATH": os.pathsep.join(sys.path)}


def read_message(source: IO[bytes]) -> bytes | None:
    """Its pickle, or None once the other end has gone."""
    size = int.from_bytes(source.read(SIZE_BYTES))
    data = source.read(size)
    return data if size and len(data) == size else None


def serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's.
    requests: SimpleQueue[bytes] = SimpleQueue()
    Thread(target=_receive, args=(_standard_input(), requests), daemon=True).start()
    replies, sys.stdout = os.fdopen(1, "wb", closefd=False), sys.stderr
    reported = 0.0

    def send(reply: Reply) -> None:
        try:
            replies.write(pack(reply))
            replies.flush()
        except OSError:
            os._exit(0)

    def progress(share: float) -> None:
        nonlocal reported
        if abs(share - reported) >= 0.005:
            reported = share
            send(Reply("progress", share))

    while True:
        send(pickle.loads(requests.get()).perform(progress))


def _standard_input() -> IO[bytes]:
    if sys.platform == "win32":
        from acey_qt.worker.windows_pipe import open_for_reading

        return open_for_reading(0)
    return os.fdopen(0, "rb")


def _receive(source: IO[bytes], requests: "SimpleQueue[bytes]") -> None:
    try:
        while data := read_message(source):
            requests.put(data)
    finally:
        os._exit(0)  # The parent has gone, however it went, and even a long task ends with it.
