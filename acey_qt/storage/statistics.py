"""Each player's totals over the finished games."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct, field

from acey_qt.model.player import Level, name_key
from acey_qt.model.standings import winners
from acey_qt.storage.archive import Entry


class Career(Struct):
    name: str
    level: Level | None
    played: int = 0
    won: int = 0
    best: tuple[int, ...] = ()
    running_net: list[int] = field(default_factory=lambda: [0])  # before and after each game

    @property
    def net(self) -> int:
        return self.running_net[-1]


def careers(history: Sequence[Entry], game: str) -> list[Career]:
    """The busiest player first. `history` is the latest first."""
    found: dict[tuple[str, Level | None], Career] = {}
    key_of = lru_cache(maxsize=None)(name_key)
    for row, summary in reversed(history):
        if not row.finished or not summary or summary.game != game or not summary.counts:
            continue
        first = winners(summary.standings)
        for standing in summary.standings:
            name, level = summary.names[standing.seat - 1], summary.levels[standing.seat - 1]
            key = (key_of(name), level)
            career = found.get(key) or found.setdefault(key, Career(name, level))
            career.played += 1
            career.won += standing.seat in first
            career.best = max(career.best, standing.best)
            career.running_net.append(career.net + standing.net)
    return sorted(found.values(), key=lambda career: (-career.played, -career.net))
