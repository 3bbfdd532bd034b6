"""Collecting garbage on the window's thread alone, while another thread runs."""

import gc
from itertools import count

from PySide6.QtCore import QObject, QTimer

_EVERY_MS, _FULL_EVERY = 2000, 60


class GarbageCollector(QObject):
    """Python collects on whichever thread allocates, and Qt's objects must die on their own."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._rounds, self._was_on = count(1), gc.isenabled()
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._collect)
        self._timer.start(_EVERY_MS)
        gc.disable()

    def stop(self) -> None:
        self._timer.stop()
        if self._was_on:
            gc.enable()

    def _collect(self) -> None:
        if gc.get_count()[0] > gc.get_threshold()[0]:
            gc.collect(1 if next(self._rounds) % _FULL_EVERY else 2)
