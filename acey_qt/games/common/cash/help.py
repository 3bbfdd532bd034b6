"""The part of the help page that the games for money share."""

from acey_qt.games.common.api.help import HelpTopic
from acey_qt.games.common.cash.game import CashRules
from acey_qt.i18n.amounts import money
from acey_qt.i18n.translation import tr


def seating_topic(rules: CashRules, *, seats_are_fixed: bool = False) -> HelpTopic:
    """Return the topic on joining, sitting out, buying back in and leaving."""
    seats = (
        tr("Click a seat, or open the Table menu, to let a player leave.")
        if seats_are_fixed
        else tr(
            "Click a seat, or open the Table menu, to let a player sit out, come back or leave. "
            "A newcomer joins from that menu, and plays from the next deal."
        )
    )
    broke = (
        tr("A player with no money may buy back in for {balance}. Buy-backs each: {count}.")
        if rules.rebuys
        else tr("A player with no money is out.")
    ).format(balance=money(rules.balance), count=rules.rebuys)
    result = tr("Your result is what you end with, less all that you brought.")
    return HelpTopic(tr("Coming and going"), [f"{seats} {broke} {result}"])
