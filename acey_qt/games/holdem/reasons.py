"""The coach's advice as one sentence."""

from acey_qt.games.common.betting.reasons import BETTING_REASONS, reason_sentence
from acey_qt.games.common.betting.words import betting_move_words
from acey_qt.games.holdem.model.view import HoldemView
from acey_qt.games.holdem.strategy.advice import HoldemAdvice
from acey_qt.i18n.translation import QT_TR_NOOP

# The keys are the values of `HoldemReason`.
_REASONS = BETTING_REASONS | {
    "good start": QT_TR_NOOP("{move}: these are good starting cards, so make the others pay."),
    "short stack": QT_TR_NOOP(
        "{move}: there is little left to bet beside the blinds, and these cards are worth it all."
    ),
    "weak start": QT_TR_NOOP(
        "{move}: from this seat, these cards lose money in the bets still to come."
    ),
    "cheap flop": QT_TR_NOOP("{move}: these cards are not worth a raise, but the flop is cheap."),
    "free flop": QT_TR_NOOP("{move}: these cards are not worth a raise, and the flop is free."),
    "draw": QT_TR_NOOP(
        "{move}: the others may fold, and if not you can still make a straight or a flush."
    ),
    "keep betting": QT_TR_NOOP(
        "{move}: this is a bluff. You raised before, and most hands miss the board and fold."
    ),
    "wait": QT_TR_NOOP("{move}: the last player to bet may well bet again, so see what they do."),
    "unbeaten": QT_TR_NOOP("{move}: no hand beats yours now."),
    "nearly free": QT_TR_NOOP("{move}: paying {cost} to win {gain} is worth even a slim chance."),
}


def reason_for(view: HoldemView, advice: HoldemAdvice) -> str:
    return reason_sentence(view, _REASONS[advice.reason], betting_move_words(view, advice.action))
