"""How well each past mistake has been answered in practice."""

from contextlib import suppress

from msgspec import json

from acey_qt.model.validation import Count
from acey_qt.storage.settings import BAD_JSON, Settings

_PREFIX = "practice/"
_Counts = dict[int, Count]  # The key is the number of the step just before the mistake.


def practice_key(game_id: int) -> str:
    return f"{_PREFIX}{game_id}"


class PracticeRecord:
    """Stores how many times in a row each mistake has been answered well.

    A mistake is known by its game and step, so the counts hold no name that a renaming must change.
    """

    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def all(self) -> dict[int, _Counts]:
        """Return the counts by game id, and then by step."""
        counts = {}
        for key, data in self._settings.starting_with(_PREFIX).items():
            with suppress(*BAD_JSON):
                counts[int(key.removeprefix(_PREFIX))] = json.decode(data, type=_Counts)
        return counts

    def add_answer(self, game_id: int, step: int, *, is_good: bool) -> int:
        """Count a good answer, or start again after a poor one. Return the new count."""

        def change(counts: _Counts) -> _Counts:
            return counts | {step: counts.get(step, 0) + 1 if is_good else 0}

        self._settings.update(practice_key(game_id), _Counts, {}, change)
        return self._settings.get(practice_key(game_id), _Counts, {}).get(step, 0)
