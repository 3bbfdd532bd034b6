"""The coach's advice as one sentence."""

from acey_qt.games.common.betting.reasons import BETTING_REASONS, reason_sentence
from acey_qt.games.common.betting.words import betting_move_words
from acey_qt.games.holdem.model.view import HoldemView
from acey_qt.games.holdem.strategy.advice import HoldemAdvice
from acey_qt.i18n.translation import QT_TR_NOOP

# The keys are the values of `HoldemReason`.
REASONS = BETTING_REASONS | {
    "good start": QT_TR_NOOP("{move}: these are good starting cards, so make the others pay."),
    "short stack": QT_TR_NOOP(
        "{move}: there is little left to bet beside the blinds, and these cards are worth it all."
    ),
    "late seat": QT_TR_NOOP(
        "{move}: few players are left to move, so these cards are worth a try for the blinds."
    ),
    "only called": QT_TR_NOOP(
        "{move}: a player who only calls the blind is usually weak, and these cards are better."
    ),
    "early seat": QT_TR_NOOP(
        "{move}: these cards would do from a late seat, but too many players are still to move."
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
    "bluff": QT_TR_NOOP(
        "{move}: this is a bluff. You would seldom win a showdown, but better hands may fold."
    ),
    "free card": QT_TR_NOOP("{move}: you have a draw, and may see the next card for nothing."),
    "give up": QT_TR_NOOP(
        "{move}: you are probably behind, and a bluff would not work often enough."
    ),
    "priced draw": QT_TR_NOOP(
        "{move}: your draw comes in often enough to be worth paying {cost} to win {gain}."
    ),
    "dear draw": QT_TR_NOOP(
        "{move}: your draw does not come in often enough to be worth paying {cost} to win {gain}."
    ),
    "others may fold": QT_TR_NOOP(
        "{move}: those still to move will mostly fold, and against the rest the price is right."
    ),
    "defend": QT_TR_NOOP(
        "{move}: it is close, but if you gave up hands as good as this, every bluff would work."
    ),
    "out of position": QT_TR_NOOP(
        "{move}: the price looks fair, but a rival would move after you in every later round."
    ),
    "others to move": QT_TR_NOOP(
        "{move}: the price looks fair, but a player still to move may have you beaten."
    ),
    "too close": QT_TR_NOOP(
        "{move}: the price is only just fair, and a bet like this is seldom a bluff."
    ),
    "often raises": QT_TR_NOOP(
        "{move}: this rival bets far more often than good cards come, so this bet means little."
    ),
    "seldom raises": QT_TR_NOOP("{move}: this rival bets only with good cards, so believe it."),
    "often folds": QT_TR_NOOP(
        "{move}: this is a bluff, which works because whoever is left gives up too easily."
    ),
    "seldom folds": QT_TR_NOOP("{move}: a bluff would be wasted on a rival who seldom folds."),
    "calls light": QT_TR_NOOP("{move}: a rival here calls with weak hands, and yours beats those."),
    "trap": QT_TR_NOOP(
        "{move}: you are very likely ahead, so let the last player to bet put more money in."
    ),
    "wait": QT_TR_NOOP("{move}: the last player to bet may well bet again, so see what they do."),
    "unbeaten": QT_TR_NOOP("{move}: no hand beats yours now."),
    "nearly free": QT_TR_NOOP("{move}: paying {cost} to win {gain} is worth even a slim chance."),
}


def reason_for(view: HoldemView, advice: HoldemAdvice) -> str:
    return reason_sentence(view, REASONS[advice.reason], betting_move_words(view, advice.action))
