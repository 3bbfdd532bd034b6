"""The list of games."""

from acey_qt.model.draw.actions import DrawAction
from acey_qt.model.draw.events import DrawEvent
from acey_qt.model.draw.game import Draw
from acey_qt.model.draw.rules import DrawRules
from acey_qt.model.draw.view import DrawView
from acey_qt.model.game import EndGame, Game, GameEnded
from acey_qt.model.in_between.actions import InBetweenAction
from acey_qt.model.in_between.events import InBetweenEvent
from acey_qt.model.in_between.game import InBetween
from acey_qt.model.in_between.rules import InBetweenRules
from acey_qt.model.in_between.view import InBetweenView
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
