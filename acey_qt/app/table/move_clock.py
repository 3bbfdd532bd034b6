"""The clock that counts down to a game's timed move, and keeps the time left in the settings."""

from collections.abc import Callable
from math import ceil

from PySide6.QtCore import QObject, Signal

from acey_qt.games.common.api.moves import TimedMove
from acey_qt.storage.clocks import Clocks, TimeLeft
from acey_qt.widgets.kit.clock import Clock

_SECOND_MS = 1000
_SAVE_EVERY_MS = 5000  # A program that is killed gives the players at most this much more time.


class MoveClock(QObject):
    """Counts down while it is running. It knows nothing of what the move means.

    Signals:
        ticked(): `seconds_left` has changed. This is also emitted each second while it stays 0.
        counting_changed(bool): The clock has begun or has stopped counting.
    """

    ticked = Signal()
    counting_changed = Signal(bool)

    def __init__(
        self, parent: QObject, clock: Clock, saved: Clocks, game_id: Callable[[], int]
    ) -> None:
        """`game_id` is a function, because a game gets a new id if two windows play it."""
        super().__init__(parent)
        self._clock, self._saved, self._game_id = clock, saved, game_id
        self._timer = clock.timer(self, self._tick)
        self.move: TimedMove | None = None
        self._number: int | None = None  # This is the `TimedMove.number` that the time is for.
        self._left = 0.0
        self._running = self._is_counting = False
        self._counted_at = self._saved_at = clock.now()

    @property
    def seconds_left(self) -> int:
        return ceil(self._left / _SECOND_MS)

    @property
    def is_running(self) -> bool:
        return self._running

    @property
    def is_due(self) -> bool:
        return self._running and self.move is not None and not self._left

    def load(self) -> None:
        """Go on with the time that was left when the game was last open."""
        if saved := self._saved.get(self._game_id()):
            self._number, self._left = saved.number, saved.ms

    def set_move(self, move: TimedMove | None) -> None:
        self._count()
        self.move = move
        if move:
            whole = move.seconds * _SECOND_MS
            self._left = min(self._left, whole) if move.number == self._number else whole
            self._number = move.number
        self._set_timer()

    def set_running(self, running: bool) -> None:
        self._count()
        self._running = running
        self._set_timer()

    def save(self) -> None:
        self._count()
        self._saved_at = self._clock.now()
        if self.move:
            self._saved.keep(self._game_id(), TimeLeft(self.move.number, ceil(self._left)))

    def forget(self) -> None:
        """Stop for good, and remove the saved time, because the game is over."""
        self.set_move(None)
        self._saved.forget(self._game_id())

    def _count(self) -> None:
        now = self._clock.now()
        if self._running and self.move:
            self._left = max(0, self._left - (now - self._counted_at))
        self._counted_at = now

    def _set_timer(self) -> None:
        """Have the next tick come when the number of whole seconds changes."""
        if (is_counting := self._running and bool(self.move)) != self._is_counting:
            self._is_counting = is_counting
            self.counting_changed.emit(is_counting)
        if is_counting:
            self._timer.start(ceil(self._left % _SECOND_MS) or _SECOND_MS)
        else:
            self._timer.stop()

    def _tick(self) -> None:
        self._count()
        self._set_timer()
        if self._clock.now() - self._saved_at >= _SAVE_EVERY_MS:
            self.save()
        self.ticked.emit()
