"""The part of the help page that the games for money share."""

from acey_qt.games.common.api.help import HelpTopic
from acey_qt.games.common.cash.game import NO_MONEY_MOVED, CashRules
from acey_qt.i18n.amounts import money, price
from acey_qt.i18n.translation import tr


def seating_topic(
    rules: CashRules, *, seats_are_fixed: bool = False, on_phone: bool = False
) -> HelpTopic:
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
    ).format(balance=price(rules.cents_for(rules.balance)), count=rules.rebuys)
    result = tr("Your result is what you end with, less all that you brought.")
    sentences = ["" if on_phone else seats, broke, "" if rules.has_prizes else result]
    paragraphs = [" ".join(filter(None, sentences))]
    return HelpTopic(tr("Coming and going"), [*paragraphs, *_stakes(rules)])


def _stakes(rules: CashRules) -> list[str]:
    if not rules.buy_in:
        return []
    cost = tr("The buy-in is {price}, for {chips} in chips.").format(
        price=price(100 * rules.buy_in), chips=money(rules.balance)
    )
    result = (
        tr(
            "Every buy-in and buy-back goes into the prizes, and equal places share theirs. "
            "Your result is your prize, less what you paid in."
        )
        if rules.has_prizes
        else tr("At the end, chips are cashed in at that rate.")
    )
    return [f"{cost} {result} {tr(NO_MONEY_MOVED)}"]
