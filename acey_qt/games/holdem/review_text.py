"""The words that the board adds to a review of poker."""

from acey_qt.games.common.betting.review_text import BettingReviewText
from acey_qt.games.common.review.grades import GradedMove
from acey_qt.games.common.review.text import CardScene
from acey_qt.games.holdem.model.view import HoldemView
from acey_qt.i18n.translation import QT_TR_NOOP, tr

_MOMENTS = {
    "preflop": QT_TR_NOOP("Hand {round}: {hand}, before the flop"),
    "flop": QT_TR_NOOP("Hand {round}: {hand}, on the flop"),
    "turn": QT_TR_NOOP("Hand {round}: {hand}, on the turn"),
    "river": QT_TR_NOOP("Hand {round}: {hand}, on the river"),
}


class HoldemReviewText(BettingReviewText[HoldemView]):
    def moment(self, graded: GradedMove[HoldemView]) -> str:
        view = graded.view
        return tr(_MOMENTS[view.stage]).format(round=view.round, hand=" ".join(map(str, view.hand)))

    def scene(self, graded: GradedMove[HoldemView]) -> CardScene:
        view, scene = graded.view, super().scene(graded)
        return scene._replace(cards=[*view.hand, "+", *view.board]) if view.board else scene
