"""The rules of Texas hold'em, as they are set for one table."""

from collections.abc import Iterator

from acey_qt.games.common.api.help import HelpTopic
from acey_qt.games.common.betting.help import betting_topics
from acey_qt.games.common.betting.moves import BettingMoves
from acey_qt.games.holdem.model.rules import HoldemRules
from acey_qt.games.holdem.model.view import HoldemView
from acey_qt.i18n.translation import tr


def topics(rules: HoldemRules, *, on_phone: bool = False) -> Iterator[HelpTopic]:
    limit_bets = tr(
        "Each bet or raise is one big blind up to the flop and two after it, "
        "with at most four in a round."
    )
    return betting_topics(
        BettingMoves[HoldemRules, HoldemView](rules, {}), _a_hand(), limit_bets, on_phone=on_phone
    )


def _a_hand() -> Iterator[str]:
    yield tr("Two players post the blinds, {small} and {big}, and everyone gets two hidden cards.")
    yield tr(
        "Five shared cards, the board, are dealt face up: "
        "three called the flop, then the turn, and last the river."
    )
    yield tr("You bet before the flop, and again after each of those deals.")
    yield tr("Your hand is the best five of your own two cards and the board.")
    yield tr("The best hand still in takes the pot, or the last player who has not folded does.")
    yield tr("The button, marked D, moves on with each hand, and acts last from the flop on.")
