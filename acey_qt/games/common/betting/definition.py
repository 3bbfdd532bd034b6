"""The part of a game's definition that all poker games share."""

from msgspec import structs

from acey_qt.games.common.api.definition import GameDefinition
from acey_qt.games.common.betting.model.rules import BETTING, BettingRulesT
from acey_qt.games.common.betting.model.view import BettingViewT
from acey_qt.i18n.amounts import money
from acey_qt.i18n.translation import QT_TRN_NOOP, counted, tr

_MOST_SIMULATED_HANDS = 200
_RISE_BY_HANDS = QT_TRN_NOOP(
    "Blinds rise after {count:,} hand", "Blinds rise every {count:,} hands"
)
_RISE_BY_MINUTES = QT_TRN_NOOP(
    "Blinds rise after {count:,} minute", "Blinds rise every {count:,} minutes"
)


class BettingDefinition(GameDefinition[BettingRulesT, BettingViewT]):
    def terms(self, rules: BettingRulesT) -> list[str]:
        blinds = {"small": money(rules.big_blind // 2), "big": money(rules.big_blind)}
        terms = [
            tr("{balance} each").format(balance=money(rules.balance)),
            tr("Blinds {small} / {big}").format(**blinds),
            tr(BETTING[rules.betting]),
        ]
        if rules.ante:
            terms.append(tr("Ante {amount}").format(amount=money(rules.ante)))
        if count := rules.hands_per_level:
            terms.append(counted(*_RISE_BY_HANDS, count))
        elif count := rules.level_minutes:
            terms.append(counted(*_RISE_BY_MINUTES, count))
        return terms

    def simulation_rules(self, rules: BettingRulesT) -> BettingRulesT:
        return structs.replace(rules, hands=rules.hands or _MOST_SIMULATED_HANDS)
