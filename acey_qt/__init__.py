"""Acey: a card table for In-Between, Texas hold'em, draw poker and the five-card duel.

The names in `__all__` are the public API. Everything else may change between releases.

This example plays In-Between for one orbit, which is one turn for each player. `deck` gives the
first cards to be dealt, each as a rank and a suit: "8h" is the eight of hearts.

>>> from acey_qt import Bet, GameConsole, InBetweenRules
>>> console = GameConsole(InBetweenRules(orbits=1), ["Ann", "Bo"], deck="8h Qs Jd 2c 9c Kd 5s")
>>> while console.good():
...     console.play_one_round(lambda view: Bet(10))
>>> [(player.name, player.balance) for player in console.players]
[('Ann', 120), ('Bo', 90)]
"""

from typing import TYPE_CHECKING

from acey_qt.games.common.actions import Keep, Leave, NextHand, Swap
from acey_qt.games.common.betting.model.actions import Call, Check, Fold, RaiseTo
from acey_qt.games.common.cash.records import Rebuy
from acey_qt.games.draw_poker.model.rules import PokerRules
from acey_qt.games.duel.model.actions import Deal, Ready, Reveal, SwapAll
from acey_qt.games.duel.model.rules import DrawRules
from acey_qt.games.holdem.model.rules import HoldemRules
from acey_qt.games.in_between.model.actions import Bet, CallAce, Pass
from acey_qt.games.in_between.model.rules import InBetweenRules
from acey_qt.model.cards import Card
from acey_qt.model.deck import Deck
from acey_qt.model.errors import AceyError, IllegalActionError, SetupError
from acey_qt.model.player import Player
from acey_qt.model.steps import EndGame
from acey_qt.play.computer import computer_player
from acey_qt.version import __version__ as __version__

__all__ = [
    "AceyError",
    "Bet",
    "Call",
    "CallAce",
    "Card",
    "Check",
    "Deal",
    "Deck",
    "DrawRules",
    "EndGame",
    "Fold",
    "GameConsole",
    "HoldemRules",
    "IllegalActionError",
    "InBetweenRules",
    "Keep",
    "Leave",
    "NextHand",
    "Pass",
    "Player",
    "PokerRules",
    "RaiseTo",
    "Ready",
    "Rebuy",
    "Reveal",
    "SetupError",
    "Swap",
    "SwapAll",
    "computer_player",
]

if TYPE_CHECKING:
    from acey_qt.model.console import GameConsole
else:

    def __getattr__(name: str) -> type:
        # Qt loads on first use, so that the program can still explain a missing system library.
        if name != "GameConsole":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from acey_qt.model.console import GameConsole

        return GameConsole
