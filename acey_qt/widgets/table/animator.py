"""Plays animations, which are generators that change the table and yield timed steps.

The game has already made the move when its animation begins, so an animation may be cut short.
"""

from collections.abc import Callable, Iterator
from math import exp
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from acey_qt.widgets.kit.clock import Clock
from acey_qt.widgets.style.appearance import Appearance
from acey_qt.widgets.table.sound import Sound, SoundPlayer
from acey_qt.widgets.table.timing import SPEEDS

_FRAME_MS = 16
# Under a deadline, this much time at the preferred speed uses up 63% of the time that is left.
_HURRY_SCALE_MS = 5000

FrameCallback = Callable[[float], None]


class AnimationStep(NamedTuple):
    """A span of time. `tick` gets the progress from 0 to 1, and a step without one is a pause."""

    ms: int
    tick: FrameCallback | None = None
    sound: Sound | None = None
    at_any_speed: bool = False  # If true, the speed preference does not change `ms`.


Animation = Iterator[AnimationStep]


def eased(progress: float) -> float:
    return 1 - (1 - progress) ** 3


def between(start: float, end: float, progress: float) -> float:
    return start + (end - start) * progress


def at_once(*ticks: FrameCallback, haste: float = 1) -> FrameCallback:
    """Combine callbacks into one. With a `haste` of 2, they finish halfway through the step."""

    def tick_all(progress: float) -> None:
        for tick in ticks:
            tick(min(1, haste * progress))

    return tick_all


def together(ms: int, *ticks: FrameCallback, sound: Sound | None = None) -> AnimationStep:
    return AnimationStep(ms, at_once(*ticks), sound)


def paced(appearance: Appearance, ms: int) -> int:
    """Return a duration as it is at the preferred speed."""
    return round(ms * SPEEDS[appearance.preferences.speed])


class Animator(QObject):
    """Plays one animation at a time.

    Signals:
        finished(): The animation has ended or has been skipped.
    """

    finished = Signal()

    def __init__(
        self, parent: QObject, appearance: Appearance, sound_player: SoundPlayer, clock: Clock
    ) -> None:
        super().__init__(parent)
        self._appearance = appearance
        self._sound_player = sound_player
        self._animation: Animation | None = None
        self._step = AnimationStep(0)
        self._length = 0  # This is how long the step lasts at the preferred speed.
        self._step_began = 0.0
        # If this is set, animations grow ever quicker, so that any number of them end by this time.
        self.deadline: float | None = None
        self._clock = clock
        self._frozen_at: float | None = None
        self._timer = clock.timer(self, self._frame, repeats=True)

    @property
    def busy(self) -> bool:
        return self._animation is not None

    @property
    def is_frozen(self) -> bool:
        return self._frozen_at is not None

    def set_frozen(self, frozen: bool) -> None:
        """Hold the running animation where it is, or let it go on. `skip` still ends it."""
        now = self._clock.now()
        if frozen and self.busy and self._frozen_at is None:
            self._frozen_at = now
            self._timer.stop()
        elif not frozen and self._frozen_at is not None:
            held, self._frozen_at = now - self._frozen_at, None
            self._step_began += held
            if self.deadline is not None:
                self.deadline += held
            left = max(0, round(self._step_began + self._length - now))
            self._timer.start(_FRAME_MS if self._step.tick else left)

    def play(self, animation: Animation) -> None:
        self.skip()
        self._animation = animation
        self._step = AnimationStep(0)
        self._advance(skipping=False)

    def skip(self) -> None:
        if self.busy:
            self._advance(skipping=True)

    def length_of(self, ms: int) -> int:
        """Return how long a span that begins now lasts, given the speed and any deadline."""
        length = paced(self._appearance, ms)
        if self.deadline is None:
            return length
        left = max(0, self.deadline - self._clock.now())
        return round(left * (1 - exp(-length / _HURRY_SCALE_MS)))

    def _frame(self) -> None:
        progress = (self._clock.now() - self._step_began) / self._length
        if progress >= 1 or not self._step.tick:
            self._advance(skipping=False)
        else:
            self._step.tick(progress)

    def _advance(self, *, skipping: bool) -> None:
        """End the current step, and go on to the next one that takes time."""
        self._timer.stop()
        self._frozen_at = None
        try:
            sound = self._run_to_next_wait(skipping)
            if sound and not skipping:
                self._sound_player.play(sound)
        finally:  # `finished` is emitted even if the animation raises, so that play goes on.
            if not self._timer.isActive():
                self._animation = None
                self.finished.emit()

    def _run_to_next_wait(self, skipping: bool) -> Sound | None:
        """Run steps until one takes time, or all of them if `skipping`. Return a sound to play."""
        assert self._animation
        sound: Sound | None = None
        while True:
            if self._step.tick:
                self._step.tick(1)
            if (step := next(self._animation, None)) is None:
                return sound
            self._step = step
            self._length = step.ms if step.at_any_speed else self.length_of(step.ms)
            # Steps that take no time share one sound. The latest is kept, unless an earlier one
            # announces a result.
            if step.sound and sound not in ("win", "lose", "out", "fanfare", "level"):
                sound = step.sound
            if self._length and not skipping:
                if step.tick:
                    step.tick(0)
                self._step_began = self._clock.now()
                self._timer.start(_FRAME_MS if step.tick else self._length)
                return sound
