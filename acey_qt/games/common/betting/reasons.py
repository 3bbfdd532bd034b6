"""The coach's reasons that hold in any poker game."""

from acey_qt.games.common.betting.model.view import BettingView
from acey_qt.i18n.amounts import money, percent
from acey_qt.i18n.translation import QT_TR_NOOP, tr

# The price is the chance to win that a call needs to break even.
BETTING_REASONS = {
    "good": QT_TR_NOOP("{move}: you will win more than your share, so build the pot."),
    "position": QT_TR_NOOP(
        "{move}: from here a raise often wins at once, and can still win later."
    ),
    "value": QT_TR_NOOP("{move}: you are very likely ahead, and a worse hand may pay you."),
    "showdown": QT_TR_NOOP("{move}: a bet would be called mostly by better hands."),
    "priced": QT_TR_NOOP("{move}: your chance is above the price of paying {cost} to win {gain}."),
    "can improve": QT_TR_NOOP(
        "{move}: your chance is a little below the price, but a good draw wins more bets."
    ),
    "too dear": QT_TR_NOOP(
        "{move}: your chance is below the price of paying {cost} to win {gain}."
    ),
    "more to come": QT_TR_NOOP(
        "{move}: the price looks fair, but this hand would lose more in the bets still to come."
    ),
}


def reason_sentence(view: BettingView, template: str, move: str) -> str:
    return tr(template).format(move=move, cost=money(view.to_call), gain=money(view.to_win))


def with_chance(chance: float, reason: str) -> str:
    """Put the chance to win before the reason, for a phone, which has no bar to show it."""
    estimate = tr("Estimate to win: {chance}.").format(chance=percent(chance))
    return f"{estimate} {reason}"
