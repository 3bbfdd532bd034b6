"""The stored sums from which a game makes its own figures for the statistics.

They are rows of the settings table. Any that are lost or damaged are worked out again.
"""

from contextlib import suppress

from msgspec import Struct, json

from acey_qt.games.common.api.figures import Sums
from acey_qt.storage.schema import FIGURES_PREFIX
from acey_qt.storage.settings import BAD_JSON, Settings

_COUNTING_VERSION = 1  # Raise this when the counting changes.


class _StoredSums(Struct, frozen=True):
    method: int  # This is the `_COUNTING_VERSION` that produced the sums.
    sums: dict[int, Sums]  # The key is the seat.


def figures_key(game_id: int) -> str:
    return f"{FIGURES_PREFIX}{game_id}"


class Figures:
    """Stores and reads the sums of finished games."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def keep(self, game_id: int, sums: dict[int, Sums]) -> None:
        self._settings.put(figures_key(game_id), _StoredSums(_COUNTING_VERSION, sums))

    def all(self) -> dict[int, dict[int, Sums]]:
        """Return the sums by game id, and then by seat."""
        found = {}
        for key, data in self._settings.starting_with(FIGURES_PREFIX).items():
            with suppress(*BAD_JSON):
                stored = json.decode(data, type=_StoredSums)
                if stored.method == _COUNTING_VERSION:
                    found[int(key.removeprefix(FIGURES_PREFIX))] = stored.sums
        return found
