"""The coach's advice as one sentence."""

from acey_qt.games.draw_poker.model.view import DrawPokerView
from acey_qt.games.draw_poker.strategy.advice import DrawPokerAdvice
from acey_qt.games.draw_poker.words import move_words
from acey_qt.i18n.amounts import money
from acey_qt.i18n.translation import QT_TR_NOOP, tr

# The keys are the values of `DrawPokerReason`. The price is the chance to win that a call needs
# to break even.
_REASONS = {
    "strong": QT_TR_NOOP("{move}: your hand is probably the best, so make the others pay to draw."),
    "good": QT_TR_NOOP("{move}: you will win more than your share, so build the pot."),
    "position": QT_TR_NOOP(
        "{move}: from here a raise often wins at once, and can still win later."
    ),
    "value": QT_TR_NOOP("{move}: you are very likely ahead, and a worse hand may pay you."),
    "free": QT_TR_NOOP(
        "{move}: the draw is free, and a raise would be called mostly by better hands."
    ),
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
    "best draw": QT_TR_NOOP("Best is {move}: it wins most often against their likely hands."),
}


def reason_for(view: DrawPokerView, advice: DrawPokerAdvice) -> str:
    cost, gain, move = money(view.to_call), money(view.to_win), move_words(view, advice.action)
    return tr(_REASONS[advice.reason]).format(move=move, cost=cost, gain=gain)
