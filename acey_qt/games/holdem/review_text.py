"""The words that the board adds to a review of poker."""

from typing import ClassVar

from acey_qt.games.common.betting.review_text import BettingReviewText
from acey_qt.games.common.betting.words import hole_cards_text
from acey_qt.games.common.review.grades import GradedMove
from acey_qt.games.holdem.model.view import HoldemView
from acey_qt.games.holdem.reasons import REASONS
from acey_qt.i18n.translation import QT_TR_NOOP, tr


class HoldemReviewText(BettingReviewText[HoldemView]):
    reasons: ClassVar = REASONS
    habits: ClassVar = BettingReviewText.habits | {
        "calls": (
            BettingReviewText.habits["calls"][0],
            QT_TR_NOOP(
                "A call needs a chance above its price, and well above while more bets can come."
            ),
        ),
    }

    def moment(self, graded: GradedMove[HoldemView]) -> str:
        view = graded.view
        words = (
            tr("Hand {round}: {hand}, on a board of {board}")
            if view.board
            else tr("Hand {round}: {hand}, before the flop")
        )
        hand, board = hole_cards_text(view.hand), " ".join(map(str, view.board))
        return words.format(round=view.round, hand=hand, board=board)
