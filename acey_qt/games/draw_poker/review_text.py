"""The words that the draw adds to a review of poker."""

from typing import ClassVar

from acey_qt.games.common.actions import Swap
from acey_qt.games.common.betting.review_text import BettingReviewText
from acey_qt.games.common.five_card.swaps import SWAP_HABIT_CLAUSES, SWAP_HABITS, swap_label
from acey_qt.games.draw_poker.model.view import DrawPokerView
from acey_qt.games.draw_poker.reasons import REASONS
from acey_qt.i18n.translation import QT_TR_NOOP
from acey_qt.model.steps import Action


class DrawPokerReviewText(BettingReviewText[DrawPokerView]):
    habits: ClassVar = SWAP_HABITS | BettingReviewText.habits
    habit_clauses: ClassVar = SWAP_HABIT_CLAUSES | BettingReviewText.habit_clauses
    reasons: ClassVar = REASONS | {
        "best draw": QT_TR_NOOP("{move}: it wins most often against their likely hands.")
    }

    def move(self, view: DrawPokerView, action: Action) -> str:
        if view.stage == "draw":
            return swap_label(view.hand, action.places if isinstance(action, Swap) else ())
        return super().move(view, action)
