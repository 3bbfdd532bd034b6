"""Handlers for the system's signals to stop, which let the program save its moves first."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_NAMES = ("SIGINT", "SIGTERM", "SIGHUP")


@contextmanager
def stopping(stop: Callable[[int], None]) -> Iterator[None]:
    """Call `stop` with the exit status at the first signal to stop.

    Later signals are ignored until the block ends, so that they cannot interrupt saving.
    """
    numbers = [getattr(signal, name) for name in _NAMES if hasattr(signal, name)]
    # Under nohup, or in a shell's background, some signals are ignored on purpose.
    old_handlers = {n: old for n in numbers if (old := signal.getsignal(n)) != signal.SIG_IGN}

    def handle(number: int, _frame: object) -> None:
        for each in old_handlers:
            signal.signal(each, signal.SIG_IGN)
        stop(128 + number)  # By convention, this status means that the signal ended the program.

    for number in old_handlers:
        signal.signal(number, handle)
    try:
        yield
    finally:
        for number, handler in old_handlers.items():
            signal.signal(number, handler)
