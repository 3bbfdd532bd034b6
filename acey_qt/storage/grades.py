"""The stored grades of each finished game.

Grades are rows of the settings table. Any that are lost or damaged are worked out again.
"""

from contextlib import suppress

from msgspec import Struct, json

from acey_qt.games.common.review.grades import PlayerGrades
from acey_qt.storage.schema import GRADES_PREFIX
from acey_qt.storage.settings import BAD_JSON, Settings

_MISTAKES_PREFIX = f"{GRADES_PREFIX}mistakes/"  # With this start, a repair treats them as grades.

# Raise this when the grading changes, or old and new grades would be compared.
_GRADING_VERSION = 2


class _StoredGrades(Struct, frozen=True):
    method: int  # This is the `_GRADING_VERSION` that produced the grades.
    marks: dict[int, PlayerGrades]  # The key is the seat.


class _StoredMistakes(Struct, frozen=True):
    method: int
    steps: dict[int, list[int]]  # These are the steps just before the mistakes, by seat.


def mistakes_key(game_id: int) -> str:
    return f"{_MISTAKES_PREFIX}{game_id}"


def grades_key(game_id: int) -> str:
    return f"{GRADES_PREFIX}{game_id}"


class Grades:
    """Stores and reads the grades of finished games."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def keep(self, game_id: int, grades: dict[int, PlayerGrades]) -> None:
        self._settings.put(grades_key(game_id), _StoredGrades(_GRADING_VERSION, grades))

    def all(self) -> dict[int, dict[int, PlayerGrades]]:
        """Return the grades by game id, and then by seat."""
        grades = {}
        for key, data in self._settings.starting_with(GRADES_PREFIX).items():
            with suppress(*BAD_JSON):
                stored = json.decode(data, type=_StoredGrades)
                if stored.method == _GRADING_VERSION:
                    grades[int(key.removeprefix(GRADES_PREFIX))] = stored.marks
        return grades

    def keep_mistakes(self, game_id: int, seat: int, steps: list[int]) -> None:
        def change(stored: _StoredMistakes) -> _StoredMistakes:
            others = stored.steps if stored.method == _GRADING_VERSION else {}
            return _StoredMistakes(_GRADING_VERSION, others | {seat: steps})

        none = _StoredMistakes(_GRADING_VERSION, {})
        self._settings.update(mistakes_key(game_id), _StoredMistakes, none, change)

    def mistakes(self) -> dict[int, dict[int, list[int]]]:
        """Return the steps just before mistakes, by game id and then by each searched seat."""
        mistakes = {}
        for key, data in self._settings.starting_with(_MISTAKES_PREFIX).items():
            with suppress(*BAD_JSON):
                stored = json.decode(data, type=_StoredMistakes)
                if stored.method == _GRADING_VERSION:
                    mistakes[int(key.removeprefix(_MISTAKES_PREFIX))] = stored.steps
        return mistakes
