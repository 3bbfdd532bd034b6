"""The options of draw poker."""

from typing import Annotated

from acey_qt.games.common.cash.game import CashRules
from acey_qt.i18n.translation import QT_TR_NOOP, QT_TRN_NOOP
from acey_qt.model.options import Choice, Lengths, Number, Preset, money_option

BETTING = {
    "limit": QT_TR_NOOP("Limit"),
    "pot-limit": QT_TR_NOOP("Pot limit"),
    "no-limit": QT_TR_NOOP("No limit"),
}
_LARGEST_BLIND = 10**9  # far beyond all the money at any table, so doubling it would change nothing


class PokerRules(CashRules, frozen=True, kw_only=True, tag="poker"):
    """The defaults are the Classic rules."""

    balance: Annotated[int, money_option(QT_TR_NOOP("Each player starts with"))] = 200
    big_blind: Annotated[int, money_option(QT_TR_NOOP("The big blind is"), low=2)] = 2
    betting: Annotated[str, Choice(QT_TR_NOOP("Betting is"), BETTING)] = "limit"
    double_every: Annotated[
        int, Number(QT_TR_NOOP("Hands until the blinds double (0: never)"), 0, 1000)
    ] = 0
    hands: Annotated[int, Number(QT_TR_NOOP("Hands in the game (0: no limit)"), 0, 10_000)] = 30

    def big_blind_in(self, hand: int) -> int:
        doublings = (hand - 1) // self.double_every if self.double_every else 0
        return min(self.big_blind << min(doublings, 30), _LARGEST_BLIND)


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
LENGTHS = Lengths("hands", (15, 30, 60), QT_TRN_NOOP("{count:,} hand", "{count:,} hands"))
