"""A clock that moves only when it is told to."""

from PySide6.QtWidgets import QApplication
from shiboken6 import isValid

from acey_qt.widgets.kit.clock import Clock


class ManualTimer:
    def __init__(self, clock, parent, on_timeout, repeats):
        self.clock, self.parent, self.on_timeout, self.repeats = clock, parent, on_timeout, repeats
        self.due = self.interval = None

    def start(self, ms):
        self.due, self.interval = self.clock.time + ms, ms

    def stop(self):
        self.due = None

    def isActive(self):
        return self.due is not None


class ManualClock(Clock):
    def __init__(self):
        self.time, self._timers = 0, []

    def now(self):
        return self.time

    def timer(self, parent, on_timeout, *, repeats=False):
        self._timers.append(ManualTimer(self, parent, on_timeout, repeats))
        return self._timers[-1]

    def advance(self, ms):
        end = self.time + ms
        while True:
            self._timers = [timer for timer in self._timers if isValid(timer.parent)]
            due = [timer for timer in self._timers if timer.isActive() and timer.due <= end]
            if not due:
                break
            timer = min(due, key=lambda timer: timer.due)
            self.time = timer.due
            timer.due = self.time + timer.interval if timer.repeats else None
            timer.on_timeout()
        self.time = end
        QApplication.processEvents()
