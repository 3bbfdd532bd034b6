"""Handlers for the system's signals to stop, which let the program save its moves first."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_NAMES = ("SIGINT", "SIGTERM", "SIGHUP")


@contextmanager
def stopping(stop: Callable[[int], None]) -> Iterator[None]:
    """Call `stop` with the exit status at the first signal. Later ones cannot cut saving short."""
    numbers = [getattr(signal, name) for name in _NAMES if hasattr(signal, name)]
    # Under nohup, or in a shell's background, some signals are ignored on purpose.
    before = {n: old for n in numbers if (old := signal.getsignal(n)) != signal.SIG_IGN}

    def handle(number: int, _frame: object) -> None:
        for each in before:
            signal.signal(each, signal.SIG_IGN)
        stop(128 + number)  # Shells report a signal's end with this status.

    for number in before:
        signal.signal(number, handle)
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
