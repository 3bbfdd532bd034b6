"""The help that all poker games share."""

from collections.abc import Iterable, Iterator

from acey_qt.games.common.api.help import HelpTopic, hand_ranking, keys_topic
from acey_qt.games.common.betting.model.rules import (
    LAST_LEVEL_TO_JOIN,
    PRIZES,
    BettingRules,
    BettingRulesT,
)
from acey_qt.games.common.betting.model.view import BettingViewT
from acey_qt.games.common.betting.moves import SHOW_CARDS_KEY, BettingMoves
from acey_qt.games.common.cash.help import seating_topic
from acey_qt.i18n.amounts import money
from acey_qt.i18n.translation import counted, tr
from acey_qt.model.game import game_for


def betting_topics(
    moves: BettingMoves[BettingRulesT, BettingViewT],
    a_hand: Iterable[str],
    limit_bets: str,
    *,
    on_phone: bool = False,
) -> Iterator[HelpTopic]:
    """`a_hand` tells how the game's hand is played, and `limit_bets` what its fixed bets are."""
    rules = moves.rules
    figures = {
        "balance": money(rules.balance),
        "small": money(rules.big_blind // 2),
        "big": money(rules.big_blind),
        "ante": money(rules.ante),
        "hands": rules.hands,
    }
    sections = {
        tr("A hand"): a_hand,
        tr("Betting"): _betting(rules, limit_bets),
        tr("The showdown"): _showdown(rules),
        tr("The end"): _end(rules, on_phone=on_phone),
    }
    for title, sentences in sections.items():
        yield HelpTopic(title, [" ".join(each.format(**figures) for each in sentences)])
    yield seating_topic(rules, seats_are_fixed=bool(rules.double_every), on_phone=on_phone)
    yield hand_ranking()
    showing = tr("Show or hide your cards, when several people share the screen")
    yield keys_topic(moves, (SHOW_CARDS_KEY, showing))


def _betting(rules: BettingRules, limit_bets: str) -> Iterator[str]:
    if rules.ante:
        yield tr("Before the blinds, everyone pays an ante of {ante} into the pot.")
        if rules.blinds_rise:
            yield tr("The ante rises with the blinds.")
    yield tr("Facing a bet, you fold, call or raise. Otherwise you check or bet.")
    yield {
        "limit": limit_bets,
        "pot-limit": tr(
            "A raise is at least the big blind and the last raise, "
            "and at most the pot as it would be after calling."
        ),
        "no-limit": tr(
            "A raise is at least the big blind and the last raise, and may be all you have."
        ),
    }[rules.betting]
    yield tr("If you cannot pay in full, you are all-in, and win from each player what you put in.")
    yield tr("The rest forms a side pot for the others.")
    yield tr("An all-in of less than a full raise does not let those who have moved raise again.")


def _showdown(rules: BettingRules) -> Iterator[str]:
    yield tr(
        "The last player to bet or raise in the last round of bets shows first, "
        "or else the one left of the button."
    )
    if rules.showdown == "muck":
        yield tr("A hand that is already beaten is mucked, which means that it stays face down.")
        yield tr("If anyone is all-in, every hand is shown.")
    yield tr("Equal hands split the pot.")
    yield tr("At the result, you may show a hand that is still face down, unless you folded it.")


def _levels(rules: BettingRules) -> Iterator[str]:
    if count := rules.level_hands:
        yield counted(
            "The blinds rise by a level after every hand.",
            "The blinds rise by a level after every {count:,} hands.",
            count,
        )
    else:
        yield counted(
            "The blinds rise by a level after every minute of play.",
            "The blinds rise by a level after every {count:,} minutes of play.",
            rules.level_minutes,
        )
    yield tr("Newcomers may join until the end of level {level}.").format(level=LAST_LEVEL_TO_JOIN)
    yield tr("A player who sits out still pays the blinds and any ante, and checks or folds.")


def _end(rules: BettingRules, *, on_phone: bool) -> Iterator[str]:
    yield tr("Each player starts with {balance}.")
    if count := rules.double_every:
        yield counted(
            "The blinds double after every hand.",
            "The blinds double after every {count:,} hands.",
            count,
        )
    if rules.has_levels:
        yield from _levels(rules)
    if rules.top_up:
        yield tr("A player with less may top up to {balance} for the next deal.")
    if rules.hands:
        yield tr("The best result wins after hand {hands:,}, or when no rival is left.")
    elif on_phone:
        yield tr("The game ends when one player is left, or when the host ends it.")
    else:
        yield tr("The game ends when one player is left, or when you choose End game in the menu.")
    if game_for(rules).places_leavers_last(rules):
        yield tr("Whoever leaves or goes out is placed below all who stay longer.")
    if rules.has_prizes:
        yield tr("The prizes go by place. {prizes}.").format(prizes=tr(PRIZES[rules.prizes]))
    elif not game_for(rules).is_for_money(rules):
        yield tr("With rising blinds, only a game with a buy-in is for money.")
