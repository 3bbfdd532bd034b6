"""The time left on the clock of each unfinished game that has one."""

from typing import Annotated

from msgspec import Meta, Struct

from acey_qt.storage.settings import Settings

_KEY = "clocks"  # This setting is a collection, whose names are the games' ids.


class TimeLeft(Struct, frozen=True):
    number: int  # This is the `TimedMove.number` that the clock is running towards.
    ms: Annotated[int, Meta(ge=0, le=10**12)]


class Clocks:
    """Stores and reads the time left. A game whose time is lost starts its wait again."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def get(self, game_id: int) -> TimeLeft | None:
        return self._settings.get_items(_KEY, TimeLeft).get(str(game_id))

    def keep(self, game_id: int, left: TimeLeft) -> None:
        self._settings.put_item(_KEY, str(game_id), left)

    def forget(self, game_id: int) -> None:
        if self.get(game_id):
            self._settings.remove_item(_KEY, str(game_id))
