"""The rules of draw poker, as they are set for one table."""

from collections.abc import Iterator

from acey_qt.games.common.api.help import HelpTopic, hand_ranking
from acey_qt.games.common.cash.help import coming_and_going
from acey_qt.games.draw_poker.model.game import DrawPoker
from acey_qt.games.draw_poker.model.rules import PokerRules
from acey_qt.i18n.amounts import money
from acey_qt.i18n.translation import counted, tr


def topics(rules: PokerRules) -> Iterator[HelpTopic]:
    figures = {
        "balance": money(rules.balance),
        "small": money(rules.big_blind // 2),
        "big": money(rules.big_blind),
        "hands": rules.hands,
    }
    sections = {tr("A hand"): _a_hand(), tr("Betting"): _betting(rules), tr("The end"): _end(rules)}
    for title, sentences in sections.items():
        yield HelpTopic(title, [" ".join(each.format(**figures) for each in sentences)])
    yield coming_and_going(rules, seats_are_fixed=bool(rules.double_every))
    yield hand_ranking()
    yield HelpTopic(
        tr("Keys"),
        keys=[
            ("F, C, R", tr("Fold; check or call; bet or raise")),
            (tr("0 to 9, Enter"), tr("Type a bet or a raise, and make it")),
            (tr("1 to 5, S"), tr("Mark cards in the draw; swap them, or keep the hand")),
            ("V", tr("Show or hide your cards, when several people share the screen")),
            (tr("Enter"), tr("Next hand")),
            *[("B", tr("Buy back in"))] * bool(rules.rebuys),
        ],
    )


def _a_hand() -> Iterator[str]:
    yield tr("Two players post the blinds, {small} and {big}, and everyone gets five cards.")
    yield tr("You bet, swap any of your cards once, and bet again.")
    yield tr("The best hand still in takes the pot, or the last player who has not folded does.")
    yield tr("Others see how many cards you draw, but not which.")
    yield tr("The button, marked D, moves on with each hand, and acts last after the draw.")


def _betting(rules: PokerRules) -> Iterator[str]:
    yield tr("Facing a bet, you fold, call or raise. Otherwise you check or bet.")
    yield {
        "limit": tr(
            "Each bet or raise is one big blind before the draw and two after it, "
            "with at most four in a round."
        ),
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


def _end(rules: PokerRules) -> Iterator[str]:
    yield tr("Each player starts with {balance}.")
    if count := rules.double_every:
        yield counted(
            "The blinds double after every hand.",
            "The blinds double after every {count:,} hands.",
            count,
        )
    if rules.hands:
        yield tr("The best result wins after hand {hands:,}, or when no rival is left.")
    else:
        yield tr("The game ends when one player is left, or when you choose End game in the menu.")
    if DrawPoker.places_leavers_last(rules):
        yield tr("Whoever leaves or goes out is placed below all who stay longer.")
