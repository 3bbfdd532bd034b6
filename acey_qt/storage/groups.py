"""Groups of players that are saved under a name, with their rules."""

from functools import reduce
from operator import or_
from typing import Generic

from msgspec import Struct

from acey_qt.games import GAMES
from acey_qt.model.options import Rules, RulesT
from acey_qt.model.player import Player

GROUPS_KEY = "groups"  # This setting is a collection, whose names are the groups' names.


class Group(Struct, Generic[RulesT], frozen=True):
    """The players and rules that are saved together."""

    rules: RulesT
    players: list[Player]


def stored_group() -> type[Group[Rules]]:
    """Return the type of a group whose rules may be those of any game."""
    rules_types: list[type[Rules]] = [
        type(definition.game.presets["classic"].rules) for definition in GAMES.values()
    ]
    return Group[reduce(or_, rules_types)]  # type: ignore[misc, return-value]
