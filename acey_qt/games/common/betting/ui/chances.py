"""Each hand's chance to win while the rest of the board is dealt, counted in the background."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Protocol

from acey_qt.i18n.amounts import percent
from acey_qt.model.cards import Card
from acey_qt.widgets.table.animator import Animation, AnimationStep
from acey_qt.widgets.table.context import Cancellable, JobRunner

_POLL_MS, _LONGEST_WAIT_MS = 50, 4000
_HALF_A_TENTH_PERCENT = 0.0005


class Equity(Protocol):
    """How some hands fare on all the boards that can still come."""

    @property
    def shares(self) -> Sequence[float]:
        """Each hand's wins and its parts of ties, as a fraction of the boards."""


# It is given the hands and the board so far, and must be able to run in another process.
EquityFunction = Callable[[Sequence[tuple[Card, ...]], tuple[Card, ...]], Equity]


class Chances:
    """Counts the chances for an animation, and counts nothing for one that is skipped."""

    def __init__(self, background: JobRunner, equity: EquityFunction | None) -> None:
        self._background, self._equity = background, equity
        self._job: Cancellable | None = None
        self.percentages: dict[int, str] = {}  # by seat; empty until the count has ended

    def start(self, hands: Mapping[int, tuple[Card, ...]], board: tuple[Card, ...]) -> Animation:
        """Begin to count, so that other animation can go on meanwhile."""
        self.percentages = {}

        def done(equity: Equity) -> None:
            self.percentages = dict(zip(hands, map(_percentage, equity.shares), strict=True))

        def tick(progress: float) -> None:
            # A step that is skipped is only ever given a progress of 1.
            if progress < 1 and self._equity and not self._job:
                task = partial(self._equity, tuple(hands.values()), board)
                self._job = self._background.run(task, done)

        yield AnimationStep(_POLL_MS, tick)

    def wait(self) -> Animation:
        """Wait for `percentages`, but give up after a few seconds."""
        for _ in range(_LONGEST_WAIT_MS // _POLL_MS):
            if self._job and not self.percentages:
                yield AnimationStep(_POLL_MS)
        if self._job:
            self._job.cancel()
        self._job = None


def _percentage(share: float) -> str:
    """Return a share to a tenth of a percent, unless that would round it to none or to all."""
    return percent(share, 1 if _HALF_A_TENTH_PERCENT < share < 1 - _HALF_A_TENTH_PERCENT else 0)
