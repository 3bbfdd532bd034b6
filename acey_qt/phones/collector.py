"""Garbage collection that stays on the window's thread while the phone server's thread runs."""

import gc
from itertools import count

from PySide6.QtCore import QObject, QTimer

_INTERVAL_MS = 2000
_FULL_EVERY = 60  # One collection in this many includes the oldest generation.


class GarbageCollector(QObject):
    """Replaces automatic garbage collection with a timer on the window's thread.

    Python collects on whichever thread allocates, but a Qt object must be destroyed on its own
    thread.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._collections = count(1)
        self._was_enabled = gc.isenabled()
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._collect)
        self._timer.start(_INTERVAL_MS)
        gc.disable()

    def stop(self) -> None:
        self._timer.stop()
        if self._was_enabled:
            gc.enable()

    def _collect(self) -> None:
        if gc.get_count()[0] > gc.get_threshold()[0]:
            gc.collect(1 if next(self._collections) % _FULL_EVERY else 2)
