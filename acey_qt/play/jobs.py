"""The worker process: it does one pickled task after another. Nothing here may import Qt."""

import os
import pickle
import signal
import sys
from queue import SimpleQueue
from threading import Thread
from typing import BinaryIO

from acey_qt.play.tasks import Reply, Request

WORKER_FLAG = "--worker"  # how a bundle is told to be the worker
SIZE_BYTES = 4  # Each message is its length, and then its pickle.


def pack(message: Request | Reply) -> bytes:
    data = pickle.dumps(message)
    return len(data).to_bytes(SIZE_BYTES) + data


def serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the window's.
    requests: SimpleQueue[bytes] = SimpleQueue()
    Thread(target=_receive, args=(os.fdopen(0, "rb"), requests), daemon=True).start()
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


def _receive(source: BinaryIO, requests: "SimpleQueue[bytes]") -> None:
    while size := int.from_bytes(source.read(SIZE_BYTES)):
        if len(data := source.read(size)) == size:
            requests.put(data)
    os._exit(0)  # The window has gone, however it went, and even a long task ends with it.
