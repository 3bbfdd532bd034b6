"""The options of draw poker."""

from acey_qt.games.common.betting.model.rules import BettingRules
from acey_qt.i18n.translation import QT_TR_NOOP
from acey_qt.model.options import Preset


class PokerRules(BettingRules, frozen=True, kw_only=True, tag="poker"):
    """The defaults are the Classic rules."""


PRESETS = {
    "classic": Preset(
        QT_TR_NOOP("Classic"),
        QT_TR_NOOP("Bets of a fixed size. The richest player wins."),
        PokerRules(),
    ),
    "tournament": Preset(
        QT_TR_NOOP("Tournament"),
        QT_TR_NOOP("No limit and rising blinds, until one player has it all."),
        PokerRules(balance=1000, big_blind=20, betting="no-limit", double_every=8, hands=0),
    ),
    "night": Preset(
        QT_TR_NOOP("Game night"),
        QT_TR_NOOP("Bet up to the pot, with three buy-backs each. Come and go as you like."),
        PokerRules(betting="pot-limit", rebuys=3, hands=0),
    ),
}
