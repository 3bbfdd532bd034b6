"""The part of a game's definition that all poker games share."""

from msgspec import structs

from acey_qt.games.common.api.definition import GameDefinition
from acey_qt.games.common.betting.model.rules import BETTING, BettingRulesT
from acey_qt.games.common.betting.model.view import BettingViewT
from acey_qt.i18n.amounts import money
from acey_qt.i18n.translation import tr

_MOST_SIMULATED_HANDS = 200


class BettingDefinition(GameDefinition[BettingRulesT, BettingViewT]):
    def terms(self, rules: BettingRulesT) -> list[str]:
        blinds = {"small": money(rules.big_blind // 2), "big": money(rules.big_blind)}
        return [
            tr("{balance} each").format(balance=money(rules.balance)),
            tr("Blinds {small} / {big}").format(**blinds),
            tr(BETTING[rules.betting]),
        ]

    def simulation_rules(self, rules: BettingRulesT) -> BettingRulesT:
        return structs.replace(rules, hands=rules.hands or _MOST_SIMULATED_HANDS)
