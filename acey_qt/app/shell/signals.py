"""The signals that ask the program to stop. It obeys, but keeps any unsaved moves first."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_NAMES = ("SIGINT", "SIGTERM", "SIGHUP")


@contextmanager
def stopping(stop: Callable[[int], None]) -> Iterator[None]:
    """`stop` is given the exit status, once: a second signal must not cut the saving short."""
    numbers = [getattr(signal, name) for name in _NAMES if hasattr(signal, name)]
    # Under nohup, or in a shell's background, some are ignored on purpose.
    before = {n: old for n in numbers if (old := signal.getsignal(n)) != signal.SIG_IGN}

    def handle(number: int, _frame: object) -> None:
        for each in before:
            signal.signal(each, signal.SIG_IGN)
        stop(128 + number)

    for number in before:
        signal.signal(number, handle)
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
