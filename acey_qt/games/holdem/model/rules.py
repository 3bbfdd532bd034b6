"""The options of Texas hold'em."""

from typing import Annotated

from acey_qt.games.common.betting.model.rules import LIMIT, SHOWDOWN, BettingRules
from acey_qt.i18n.translation import QT_TR_NOOP
from acey_qt.model.options import Preset


class HoldemRules(BettingRules, frozen=True, kw_only=True, tag="holdem"):
    """The options of Texas hold'em. The defaults are the Classic rules."""

    betting: Annotated[str, LIMIT] = "no-limit"
    showdown: Annotated[str, SHOWDOWN] = "muck"


PRESETS = {
    "classic": Preset(
        QT_TR_NOOP("Classic"),
        QT_TR_NOOP("No limit, with fixed blinds. The richest player wins."),
        HoldemRules(),
    ),
    "tournament": Preset(
        QT_TR_NOOP("Tournament"),
        QT_TR_NOOP("No limit and rising blinds, until one player has it all."),
        HoldemRules(balance=1000, big_blind=20, level_hands=8, hands=0, buy_in=10, prizes="top-3"),
    ),
    "night": Preset(
        QT_TR_NOOP("Game night"),
        QT_TR_NOOP("No limit, with top-ups and three buy-backs each. Come and go as you like."),
        HoldemRules(rebuys=3, top_up=True, hands=0),
    ),
}
