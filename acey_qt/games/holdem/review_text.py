"""The words that hold'em adds to a review of poker."""

from typing import ClassVar

from acey_qt.games.common.betting.review_text import BettingReviewText
from acey_qt.games.holdem.model.view import HoldemView
from acey_qt.games.holdem.reasons import REASONS
from acey_qt.i18n.translation import QT_TR_NOOP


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
