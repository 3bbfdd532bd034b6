"""Plays scripts: generators that change the table and yield the beats in between.

The rules have finished before a script begins, so it is decoration and may be cut short.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from acey_qt.widgets.kit.clock import Clock
from acey_qt.widgets.style.appearance import Appearance
from acey_qt.widgets.table.sound import Sound, SoundPlayer
from acey_qt.widgets.table.timing import SPEEDS

_FRAME_MS = 16

FrameCallback = Callable[[float], None]


class AnimationStep(NamedTuple):
    """A stretch of time. `tick` gets the progress from 0 to 1; without one it is a pause."""

    ms: int
    tick: FrameCallback | None = None
    sound: Sound | None = None
    at_any_speed: bool = False


Animation = Iterator[AnimationStep]


def eased(progress: float) -> float:
    return 1 - (1 - progress) ** 3


def between(start: float, end: float, progress: float) -> float:
    return start + (end - start) * progress


def at_once(*ticks: FrameCallback, haste: float = 1) -> FrameCallback:
    """With a `haste` of 2, they are over in the first half of the beat."""

    def tick_all(progress: float) -> None:
        for tick in ticks:
            tick(min(1, haste * progress))

    return tick_all


def together(ms: int, *ticks: FrameCallback, sound: Sound | None = None) -> AnimationStep:
    return AnimationStep(ms, at_once(*ticks), sound)


def paced(appearance: Appearance, ms: int) -> int:
    return round(ms * SPEEDS[appearance.preferences.speed])


class Animator(QObject):
    """Signals:
    finished(): the script has run out, or has been skipped.
    """

    finished = Signal()

    def __init__(
        self, parent: QObject, appearance: Appearance, sound_player: SoundPlayer, clock: Clock
    ) -> None:
        super().__init__(parent)
        self._appearance, self._sound_player = appearance, sound_player
        self._script: Animation | None = None
        self._beat, self._length = AnimationStep(0), 0
        self._clock, self._began = clock, 0.0
        self._timer = clock.timer(self, self._frame, repeats=True)

    @property
    def busy(self) -> bool:
        return self._script is not None

    def play(self, script: Animation) -> None:
        self.skip()
        self._script, self._beat = script, AnimationStep(0)
        self._advance(skipping=False)

    def skip(self) -> None:
        if self.busy:
            self._advance(skipping=True)

    def _frame(self) -> None:
        progress = (self._clock.now() - self._began) / self._length
        if progress >= 1 or not self._beat.tick:
            self._advance(skipping=False)
        else:
            self._beat.tick(progress)

    def _advance(self, *, skipping: bool) -> None:
        """End this beat, and go on to the next that takes time."""
        self._timer.stop()
        try:
            sound = self._run_to_next_wait(skipping)
            if sound and not skipping:
                self._sound_player.play(sound)
        finally:  # Even a script that fails must hand the table back.
            if not self._timer.isActive():
                self._script = None
                self.finished.emit()

    def _run_to_next_wait(self, skipping: bool) -> Sound | None:
        assert self._script
        sound: Sound | None = None
        while True:
            if self._beat.tick:
                self._beat.tick(1)
            if (beat := next(self._script, None)) is None:
                return sound
            self._beat, self._length = (
                beat,
                beat.ms if beat.at_any_speed else paced(self._appearance, beat.ms),
            )
            # With no animation there is time for one sound, and a result matters more than a card.
            if beat.sound and sound not in ("win", "lose", "out", "fanfare"):
                sound = beat.sound
            if self._length and not skipping:
                if beat.tick:
                    beat.tick(0)
                self._began = self._clock.now()
                self._timer.start(_FRAME_MS if beat.tick else self._length)
                return sound
