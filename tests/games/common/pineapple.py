"""A made-up poker game, which shows that a game needs little more than its list of streets.

Up to nine players get two cards and share three, and then get one more each and share a last one.
Beaten hands are mucked at the showdown.
"""

from typing import Annotated, ClassVar

from acey_qt.games.common.betting.model.game import BettingGame
from acey_qt.games.common.betting.model.rules import SHOWDOWN, BettingRules
from acey_qt.games.common.betting.model.variant import Street, Variant
from acey_qt.games.common.betting.model.view import BettingView
from acey_qt.games.common.betting.terminal import BettingTerminalFormat
from acey_qt.games.common.betting.words import BettingWords

PINEAPPLE = Variant(
    streets=(
        Street("first", hand_cards=2, opens_after="big blind"),
        Street("second", "Three for all. The pot is {pot}.", board_cards=3),
        Street("third", hand_cards=1, limit_bet=2),
        Street("fourth", board_cards=1, limit_bet=3),
    ),
    seats=range(2, 10),
)


class PineappleRules(BettingRules, frozen=True, kw_only=True, tag="pineapple"):
    showdown: Annotated[str, SHOWDOWN] = "muck"


class PineappleView(BettingView, frozen=True, kw_only=True, tag="PineappleView"):
    variant: ClassVar = PINEAPPLE


class Pineapple(BettingGame[PineappleRules, PineappleView], kw_only=True, tag="pineapple"):
    key: ClassVar = "pineapple"
    title: ClassVar = "Pineapple"
    seats: ClassVar = PINEAPPLE.seats
    view_type: ClassVar = PineappleView


class PineappleWords(BettingWords[PineappleView]):
    variant = PINEAPPLE


class PineappleTerminalFormat(BettingTerminalFormat[PineappleView]):
    words = PineappleWords
