"""The source of time for animations and controls. Tests replace it with a clock of their own."""

from collections.abc import Callable
from time import monotonic
from typing import Protocol

from PySide6.QtCore import QObject, Qt, QTimer


class Timer(Protocol):
    """The part of QTimer that the program uses."""

    def start(self, ms: int, /) -> None: ...
    def stop(self) -> None: ...
    def isActive(self) -> bool: ...


class Clock:
    """Tells the time and makes timers."""

    def now(self) -> float:
        """Return the time in milliseconds."""
        return monotonic() * 1000

    def timer(
        self, parent: QObject, on_timeout: Callable[[], None], *, repeats: bool = False
    ) -> Timer:
        timer = QTimer(parent)
        timer.setSingleShot(not repeats)
        timer.setTimerType(Qt.TimerType.PreciseTimer)
        timer.timeout.connect(on_timeout)
        return timer
