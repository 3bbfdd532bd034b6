"""Each game's computer players, and what one simulated game of it is."""

from collections.abc import Callable
from math import inf
from random import Random
from typing import Any, NamedTuple

from msgspec import structs

from acey_qt.games.draw.strategy import bots as draw
from acey_qt.games.in_between.model.rules import InBetweenRules
from acey_qt.games.in_between.strategy import bots as in_between
from acey_qt.model.game import Action, Game
from acey_qt.model.player import Level


class Strategy(NamedTuple):
    choose: Callable[[Any, Any, Level, Random], Action]  # from the rules and a seat's view
    trial_rules: Callable[[Any], Any] = lambda rules: rules
    trial_rounds: float = inf


def _with_an_end(rules: InBetweenRules) -> InBetweenRules:
    return structs.replace(rules, orbits=rules.orbits or 10)


STRATEGIES = {
    "in-between": Strategy(in_between.choose, trial_rules=_with_an_end),
    "draw": Strategy(draw.choose, trial_rounds=1),
}


def computer_move(game: Game, chance: Random) -> Action:
    """The awaited computer player's action. It is given the rules and its seat's view, no more."""
    assert game.actor
    level = game.players[game.actor - 1].level
    assert level
    return STRATEGIES[game.key].choose(game.rules, game.view(game.actor), level, chance)


def whim(game: Game, step: int) -> Random:
    """The computer players' own generator: the same in a resumed game, and never the deck's."""
    return Random(f"whim {game.deck.seed}/{step}")
