"""The games, a folder each, and the one list of them."""

from acey_qt.games.common.api.definition import AnyDefinition
from acey_qt.games.draw_poker import DrawPokerDefinition
from acey_qt.games.duel import DuelDefinition
from acey_qt.games.holdem import HoldemDefinition
from acey_qt.games.in_between import InBetweenDefinition
from acey_qt.model.game import game_for
from acey_qt.model.options import Rules

# The first is the default.
_DEFINITIONS = (
    InBetweenDefinition().listed(),
    HoldemDefinition().listed(),
    DrawPokerDefinition().listed(),
    DuelDefinition().listed(),
)
GAMES = {definition.game.key: definition for definition in _DEFINITIONS}
ODDS_USAGES = {key: each.odds_usage for key, each in GAMES.items() if each.odds_usage}


def definition_of(rules: Rules) -> AnyDefinition:
    return GAMES[game_for(rules).key]
