"""The text of the review of a five-card duel."""

from acey_qt.games.common.five_card.swaps import SWAP_HABIT_CLAUSES, SWAP_HABITS, swap_label
from acey_qt.games.common.review.grades import GradedMove, Highlight
from acey_qt.games.common.review.text import CardScene, HighlightText, ReviewText, points
from acey_qt.games.duel.model.actions import places_of
from acey_qt.games.duel.model.view import DuelView
from acey_qt.games.duel.reasons import reason_sentence
from acey_qt.games.duel.strategy.odds import finished_rival
from acey_qt.i18n.amounts import percent, signed
from acey_qt.i18n.translation import QT_TR_NOOP, as_object, tr
from acey_qt.model.card_names import hand_phrase, hand_title
from acey_qt.model.hands import rank_hand
from acey_qt.model.steps import Action


class DuelReviewText(ReviewText[DuelView]):
    """Describes graded swaps and notable hands, and measures results in hands won."""

    habits = SWAP_HABITS
    habit_clauses = SWAP_HABIT_CLAUSES
    decimals = 1
    result_axis = QT_TR_NOOP("Hands ahead")

    def method(self, goal: str) -> str:
        return tr("A cost is the chance of winning the hand that was given up; a draw counts half.")

    def amount(self, part: float) -> str:
        return signed(part, self.decimals)

    def cost(self, cost: float, goal: str) -> str:
        return points(cost)

    def move(self, view: DuelView, action: Action) -> str:
        return swap_label(view.hand or (), places_of(action))

    def reason(self, graded: GradedMove[DuelView]) -> str:
        return self.with_preferred(graded, reason_sentence(graded.view, graded.reason))

    def scene(self, graded: GradedMove[DuelView]) -> CardScene:
        if rival := finished_rival(graded.view):
            caption = tr("Against {hand}").format(hand=hand_phrase(rank_hand(rival)))
        else:
            caption = tr("{chance} to win as played").format(chance=percent(graded.chance))
        return CardScene(graded.view.hand or (), caption)

    def story(self, highlight: Highlight, name: str) -> HighlightText:
        title = {
            "best hand": tr("Best hand"),
            "bad beat": tr("Best hand beaten"),
            "weakest win": tr("Weakest winner"),
        }[highlight.kind]
        hand = hand_title(rank_hand(highlight.cards))
        sentence = tr("{hand}, held by {name}.").format(hand=hand, name=as_object(name))
        return HighlightText(title, "", sentence)
