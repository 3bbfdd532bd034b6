"""What has been chosen on the first page. It outlasts the page, until the window closes."""

from msgspec import Struct, field

from acey_qt.model.options import Rules
from acey_qt.model.player import Player


class SetupChoices(Struct):
    """The rules and players are by the game's key, for each game that has been looked at."""

    game: str = ""
    rules: dict[str, Rules] = field(default_factory=dict)
    players: dict[str, list[Player]] = field(default_factory=dict)
    group_name: str = ""
