"""The coach's advice as one sentence."""

from acey_qt.games.common.betting.reasons import BETTING_REASONS, reason_sentence
from acey_qt.games.draw_poker.model.view import DrawPokerView
from acey_qt.games.draw_poker.strategy.advice import DrawPokerAdvice
from acey_qt.games.draw_poker.words import move_words
from acey_qt.i18n.translation import QT_TR_NOOP

# The keys are the values of `DrawPokerReason`.
REASONS = BETTING_REASONS | {
    "strong": QT_TR_NOOP("{move}: your hand is probably the best, so make the others pay to draw."),
    "free": QT_TR_NOOP(
        "{move}: the draw is free, and a raise would be called mostly by better hands."
    ),
    "best draw": QT_TR_NOOP("Best is {move}: it wins most often against their likely hands."),
    "call down": QT_TR_NOOP(
        "{move}: this rival bets and raises unusually often, so your hand is worth the price."
    ),
    "raise back": QT_TR_NOOP(
        "{move}: this rival bets and raises unusually often, and you are probably well ahead."
    ),
    "raise coming": QT_TR_NOOP(
        "{move}: a rival after you raises most of the time, and this hand could not call."
    ),
    "steal": QT_TR_NOOP(
        "{move}: whoever is left has been folding almost every time, so any cards can win the pot."
    ),
    "no bluff": QT_TR_NOOP("{move}: a rival in this hand hardly ever folds, so do not bluff."),
    "thin value": QT_TR_NOOP(
        "{move}: whoever is left hardly ever folds, so many worse hands will pay you."
    ),
}


def reason_for(view: DrawPokerView, advice: DrawPokerAdvice) -> str:
    return reason_sentence(view, REASONS[advice.reason], move_words(view, advice.action))
