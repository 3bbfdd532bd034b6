"""The options that all poker games have."""

from typing import Annotated, TypeVar

from acey_qt.games.common.cash.game import CashRules
from acey_qt.i18n.translation import QT_TR_NOOP, QT_TRN_NOOP
from acey_qt.model.options import Choice, Lengths, Number, money_option

BETTING = {
    "limit": QT_TR_NOOP("Limit"),
    "pot-limit": QT_TR_NOOP("Pot limit"),
    "no-limit": QT_TR_NOOP("No limit"),
}
_LARGEST_BLIND = 10**9  # far beyond all the money at any table, so doubling it would change nothing


class BettingRules(CashRules, frozen=True, kw_only=True):
    """The shared options. A game subclasses this to give it a msgspec tag.

    The big blind is the larger of the two forced bets that open a hand. A raise has a fixed size
    under "limit", is at most the pot under "pot-limit", and has no maximum under "no-limit".
    """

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


BettingRulesT = TypeVar("BettingRulesT", bound=BettingRules)

LENGTHS = Lengths("hands", (15, 30, 60), QT_TRN_NOOP("{count:,} hand", "{count:,} hands"))
