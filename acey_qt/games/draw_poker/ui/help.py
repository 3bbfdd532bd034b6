"""The rules of draw poker, as they are set for one table."""

from collections.abc import Iterator

from acey_qt.games.common.api.help import HelpTopic
from acey_qt.games.common.betting.help import betting_topics
from acey_qt.games.draw_poker.model.rules import PokerRules
from acey_qt.games.draw_poker.moves import DrawPokerMoves
from acey_qt.i18n.translation import tr


def topics(rules: PokerRules, *, on_phone: bool = False) -> Iterator[HelpTopic]:
    limit_bets = tr(
        "Each bet or raise is one big blind before the draw and two after it, "
        "with at most four in a round."
    )
    return betting_topics(DrawPokerMoves(rules, {}), _a_hand(), limit_bets, on_phone=on_phone)


def _a_hand() -> Iterator[str]:
    yield tr("Two players post the blinds, {small} and {big}, and everyone gets five cards.")
    yield tr("You bet, swap any of your cards once, and bet again.")
    yield tr("The best hand still in takes the pot, or the last player who has not folded does.")
    yield tr("Others see how many cards you draw, but not which.")
    yield tr("The button, marked D, moves on with each hand, and acts last after the draw.")
