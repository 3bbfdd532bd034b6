"""What the pages of an evening say about it."""

from collections.abc import Sequence

from acey_qt.games import GAMES
from acey_qt.games.common.api.help import rules_title
from acey_qt.i18n.amounts import grouped, price, signed_cash
from acey_qt.i18n.translation import about_player, bidi_isolated, counted, join_with_and, tr
from acey_qt.model.ledger import Ledger
from acey_qt.play.evening import EveningSession
from acey_qt.play.ledger_words import games_summary

SEPARATOR = "  ·  "


def shown_name(name: str) -> str:
    return join_with_and([name])  # This translates the default name, "You".


def evening_count(count: int) -> str:
    return counted("{count:,} evening", "{count:,} evenings", count)


def summary(ledger: Ledger) -> str:
    people = {*ledger.names, *(a.key for a in ledger.evening.attendees if a.player.is_person)}
    guests = counted("{count:,} guest", "{count:,} guests", len(people))
    return SEPARATOR.join([games_summary(ledger), guests])


def leaders(ledger: Ledger) -> list[str]:
    """Return the keys of those who are furthest ahead, if anybody is ahead."""
    top = max(ledger.totals.values(), default=0)
    return [key for key, total in ledger.totals.items() if 0 < total == top]


def verdict(ledger: Ledger) -> str:
    if not (keys := leaders(ledger)):
        return tr("Everyone is even.") if ledger.counted else tr("No game has counted yet.")
    names = join_with_and([bidi_isolated(ledger.names[key]) for key in keys])
    words = (
        tr("Best of the evening: {names}, {amount}")
        if ledger.evening.is_settled
        else tr("In the lead: {names}, {amount}")
    )
    return words.format(names=names, amount=signed_cash(ledger.totals[keys[0]]))


def chooser_title(ledger: Ledger) -> str:
    if not (chooser := ledger.chooser):
        return tr("Choose the next game")
    other, you = tr("{name} chooses the next game"), tr("You choose the next game")
    return about_player(bidi_isolated(chooser.name), other, you)


def why_for_fun(session: EveningSession, key: str) -> str:
    """Return why that game would not count if it came next, or "" if it would."""
    if not GAMES[key].game.is_for_money(session.rules_for(key)):
        return tr("For fun: these rules put no money between the players")
    has_computer = not all(player.is_person for player in session.seating(key).players)
    return tr("For fun: a computer player has a seat") if has_computer else ""


def next_game_terms(session: EveningSession, key: str) -> Sequence[str]:
    definition, rules = GAMES[key], session.rules_for(key)
    players, watchers = session.seating(key)
    stakes = why_for_fun(session, key)
    if not stakes and (dollars := definition.buy_in(rules)):
        stakes = tr("Buy-in {price} for {chips} chips").format(
            price=price(100 * dollars), chips=grouped(definition.chips(rules))
        )
    names = [bidi_isolated(each.name) for each in min(watchers, players, key=len)]
    if not watchers:
        who = tr("Everyone plays")
    elif len(names) > 3:
        who = tr("Watching: {names}").format(
            names=counted("{count:,} guest", "{count:,} guests", len(watchers))
        )
    else:
        words = tr("Playing: {names}") if len(players) < len(watchers) else tr("Watching: {names}")
        who = words.format(names=join_with_and(names))
    return [
        rules_title(rules),
        stakes or tr("No buy-in, so the sums at the table count"),
        who,
    ]
