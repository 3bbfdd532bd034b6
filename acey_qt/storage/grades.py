"""Each finished game's grades, kept once they are worked out.

They are rows of the settings, and like any other may be lost or damaged: they are then worked
out again.
"""

from collections.abc import Iterator
from contextlib import suppress

from msgspec import Struct, json

from acey_qt.games.common.review.grades import PlayerGrades
from acey_qt.storage.schema import GRADES_PREFIX
from acey_qt.storage.settings import Settings

_METHOD = 1  # Raise it when the grading changes, or old and new grades would be compared.


class _Kept(Struct, frozen=True):
    method: int
    marks: dict[int, PlayerGrades]


def grades_key(game_id: int) -> str:
    return f"{GRADES_PREFIX}{game_id}"


class Grades:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def keep(self, game_id: int, marks: dict[int, PlayerGrades]) -> None:
        self._settings.put(grades_key(game_id), _Kept(_METHOD, marks))

    def all(self) -> dict[int, dict[int, PlayerGrades]]:
        """By game, and then by seat."""
        return dict(self._read())

    def _read(self) -> Iterator[tuple[int, dict[int, PlayerGrades]]]:
        decoder = json.Decoder(_Kept)
        for key, data in self._settings.starting_with(GRADES_PREFIX).items():
            with suppress(ValueError, TypeError, RecursionError):
                if (kept := decoder.decode(data)).method == _METHOD:
                    yield int(key.removeprefix(GRADES_PREFIX)), kept.marks
