"""Runs of presses: one key, or one spot, again and again."""

from collections.abc import Hashable
from math import dist

from msgspec import Struct

REPEAT_MS = 550  # the longest gap within a run
_SPOT_PX = 24  # how far a hand drifts between two clicks on one spot

Spot = tuple[float, float]


class _Run(Struct):
    source: str | Spot
    meaning: Hashable | None  # None once it may make no more moves
    last_press: float


class RepeatedPresses:
    """A run makes moves only for as long as every press in it has meant the same."""

    def __init__(self) -> None:
        self._repeats: list[_Run] = []

    def press(self, source: str | Spot, meaning: Hashable | None, now: float) -> bool:
        """Whether this press may make its move. One that could make none has no `meaning`."""
        self._repeats = [run for run in self._repeats if now - run.last_press <= REPEAT_MS]
        run = next((run for run in self._repeats if _is_same(run.source, source)), None)
        if run is None:
            self._repeats.append(run := _Run(source, meaning, now))
        run.source, run.last_press = source, now
        if run.meaning != meaning:
            run.meaning = None
        return run.meaning is not None

    def goes_on(self, key: str, now: float) -> bool:
        return any(run.source == key and now - run.last_press <= REPEAT_MS for run in self._repeats)

    def forget(self) -> None:
        self._repeats.clear()


def _is_same(one: str | Spot, other: str | Spot) -> bool:
    if isinstance(one, str) or isinstance(other, str):
        return one == other
    return dist(one, other) <= _SPOT_PX
