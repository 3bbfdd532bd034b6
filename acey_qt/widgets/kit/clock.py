"""Time, as animation and the controls know it. Tests put a clock of their own in its place."""

from collections.abc import Callable
from time import monotonic
from typing import Protocol

from PySide6.QtCore import QObject, Qt, QTimer


class Timer(Protocol):
    def start(self, ms: int, /) -> None: ...
    def stop(self) -> None: ...
    def isActive(self) -> bool: ...


class Clock:
    def now(self) -> float:
        """In milliseconds."""
        return monotonic() * 1000

    def timer(self, parent: QObject, ring: Callable[[], None], *, repeats: bool = False) -> Timer:
        timer = QTimer(parent)
        timer.setSingleShot(not repeats)
        timer.setTimerType(Qt.TimerType.PreciseTimer)
        timer.timeout.connect(ring)
        return timer
