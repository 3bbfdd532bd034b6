"""The part of a game's definition that all games for money share."""

from msgspec import structs

from acey_qt.games.common.api.definition import GameDefinition
from acey_qt.games.common.cash.game import CashRulesT
from acey_qt.games.common.cash.view import CashViewT
from acey_qt.i18n.amounts import money, price
from acey_qt.i18n.locale import using_bought_chips
from acey_qt.i18n.translation import tr


class CashDefinition(GameDefinition[CashRulesT, CashViewT]):
    def buy_in(self, rules: CashRulesT) -> int:
        return rules.buy_in

    def chips(self, rules: CashRulesT) -> int:
        return rules.balance

    def with_buy_in(self, rules: CashRulesT, dollars: int, chips: int | None = None) -> CashRulesT:
        balance = rules.balance if chips is None else chips
        return structs.replace(rules, buy_in=dollars, balance=balance, **self._needed_for(dollars))

    def terms(self, rules: CashRulesT) -> list[str]:
        with using_bought_chips(rules.has_buy_in):
            words = tr("{balance} each for {price}") if rules.buy_in else tr("{balance} each")
            each = words.format(balance=money(rules.balance), price=price(100 * rules.buy_in))
            return [each, *self._terms(rules)]

    def _needed_for(self, buy_in: int) -> dict[str, str]:
        """Return the values that other options must have beside this buy-in."""
        raise NotImplementedError

    def _terms(self, rules: CashRulesT) -> list[str]:
        """Return the `terms` that follow what each player starts with."""
        raise NotImplementedError
