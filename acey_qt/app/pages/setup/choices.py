"""The choices made on the first page, which are kept until the window closes."""

from msgspec import Struct, field

from acey_qt.model.options import Rules
from acey_qt.model.player import Player


class SetupChoices(Struct):
    """The chosen game, and the rules and players of each game looked at, by the game's key."""

    game: str = ""
    rules: dict[str, Rules] = field(default_factory=dict)
    players: dict[str, list[Player]] = field(default_factory=dict)
    group_name: str = ""
