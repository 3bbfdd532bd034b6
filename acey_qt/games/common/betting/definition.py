"""The part of a game's definition that all poker games share."""

from math import log

from msgspec import structs

from acey_qt.games.common.betting.model.rules import BETTING, PRIZES, BettingRulesT
from acey_qt.games.common.betting.model.view import BettingViewT
from acey_qt.games.common.cash.definition import CashDefinition
from acey_qt.games.common.cash.stakes import prize_list
from acey_qt.i18n.amounts import money
from acey_qt.i18n.translation import QT_TR_NOOP, QT_TRN_NOOP, counted, tr

_MOST_SIMULATED_HANDS = 200
# In big blinds, these are the most that an ordinary hand costs, and the cost that matters most.
_ORDINARY_COST, _HIGHEST_COST = 4, 100
_RISE_BY_HANDS = QT_TRN_NOOP(
    "Blinds rise after {count:,} hand", "Blinds rise every {count:,} hands"
)
_RISE_BY_MINUTES = QT_TRN_NOOP(
    "Blinds rise after {count:,} minute", "Blinds rise every {count:,} minutes"
)


class BettingDefinition(CashDefinition[BettingRulesT, BettingViewT]):
    why_for_fun = QT_TR_NOOP("For fun: rising blinds count only with a buy-in.")

    def prizes(self, rules: BettingRulesT, seats: int) -> tuple[int, ...]:
        return prize_list(rules.prizes, rules.buy_in * seats, seats) if rules.has_prizes else ()

    def _needed_for(self, buy_in: int) -> dict[str, str]:
        return {} if buy_in else {"prizes": "none"}

    def _terms(self, rules: BettingRulesT) -> list[str]:
        blinds = {"small": money(rules.big_blind // 2), "big": money(rules.big_blind)}
        terms = [
            tr("Blinds {small} / {big}").format(**blinds),
            tr(BETTING[rules.betting]),
        ]
        if rules.ante:
            terms.append(tr("Ante {amount}").format(amount=money(rules.ante)))
        if count := rules.hands_per_level:
            terms.append(counted(*_RISE_BY_HANDS, count))
        elif count := rules.level_minutes:
            terms.append(counted(*_RISE_BY_MINUTES, count))
        if rules.has_prizes:
            terms.append(tr(PRIZES[rules.prizes]))
        return terms

    def at_stake(self, view: BettingViewT) -> float:
        """Go by what staying in costs in all, in big blinds or as a share of the player's money."""
        if not (view.betting and view.turn):
            return 0
        paid = view.paid[view.turn - 1]
        cost = paid + view.to_call
        in_blinds = max(cost / view.big_blind, _ORDINARY_COST)
        by_blinds = log(in_blinds / _ORDINARY_COST, _HIGHEST_COST / _ORDINARY_COST)
        weight = min(1, max(by_blinds, cost / view.began_with[view.turn - 1]))
        # Otherwise a full table would take a long time to fold to one early all-in.
        return weight if paid > view.big_blind + view.ante else weight / 3

    def simulation_rules(self, rules: BettingRulesT) -> BettingRulesT:
        return structs.replace(rules, hands=rules.hands or _MOST_SIMULATED_HANDS)
