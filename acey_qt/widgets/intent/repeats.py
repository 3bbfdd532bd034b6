"""Detection of runs, which are quick repeated presses of one key or on one spot."""

from collections.abc import Hashable
from math import dist

from msgspec import Struct

REPEAT_MS = 550  # This is the longest gap between two presses of one run.
_DRIFT_PX = 24  # Two clicks this close together count as being on one spot.

Position = tuple[float, float]


class _Run(Struct):
    source: str | Position
    meaning: Hashable | None  # This becomes None once the run may make no more moves.
    last_press: float


class RepeatedPresses:
    """Tracks the current runs, so that a repeated press cannot make a different move."""

    def __init__(self) -> None:
        self._runs: list[_Run] = []

    def press(self, source: str | Position, meaning: Hashable | None, now: float) -> bool:
        """Record a press, and return whether it may make its move.

        `source` is a key's name or a click's position, and `now` is in milliseconds. `meaning`
        identifies the move that the press would make, or is None if it would make none. Once two
        presses of a run differ in meaning, the rest of that run makes no move.
        """
        self._runs = [run for run in self._runs if now - run.last_press <= REPEAT_MS]
        run = next((run for run in self._runs if _is_same(run.source, source)), None)
        if run is None:
            self._runs.append(run := _Run(source, meaning, now))
        run.source, run.last_press = source, now
        if run.meaning != meaning:
            run.meaning = None
        return run.meaning is not None

    def continues_run(self, key: str, now: float) -> bool:
        """Return whether a press of this key now would continue a run."""
        return any(run.source == key and now - run.last_press <= REPEAT_MS for run in self._runs)

    def forget(self) -> None:
        self._runs.clear()


def _is_same(one: str | Position, other: str | Position) -> bool:
    if isinstance(one, str) or isinstance(other, str):
        return one == other
    return dist(one, other) <= _DRIFT_PX
