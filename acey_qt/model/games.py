"""The list of games."""

from acey_qt.games.draw.model.actions import DrawAction
from acey_qt.games.draw.model.events import DrawEvent
from acey_qt.games.draw.model.game import Draw
from acey_qt.games.draw.model.rules import DrawRules
from acey_qt.games.draw.model.view import DrawView
from acey_qt.games.in_between.model.actions import InBetweenAction
from acey_qt.games.in_between.model.events import InBetweenEvent
from acey_qt.games.in_between.model.game import InBetween
from acey_qt.games.in_between.model.rules import InBetweenRules
from acey_qt.games.in_between.model.view import InBetweenView
from acey_qt.model.game import EndGame, Game, GameEnded
from acey_qt.model.options import Rules

GAMES: dict[str, type[Game]] = {game.key: game for game in (InBetween, Draw)}

# What a save can hold.
AnyGame = InBetween | Draw
AnyRules = InBetweenRules | DrawRules
AnyView = InBetweenView | DrawView
AnyAction = InBetweenAction | DrawAction | EndGame
AnyEvent = InBetweenEvent | DrawEvent | GameEnded


def game_for(rules: Rules) -> type[Game]:
    return GAMES[str(rules.__struct_config__.tag)]
