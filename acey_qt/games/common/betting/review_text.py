"""The words of a review that all poker games share."""

from collections.abc import Mapping
from typing import ClassVar

from acey_qt.games.common.betting.advice import call_price
from acey_qt.games.common.betting.grader import IN_BIG_BLINDS
from acey_qt.games.common.betting.model.actions import Call, Check, Fold
from acey_qt.games.common.betting.model.view import BettingViewT
from acey_qt.games.common.betting.reasons import reason_sentence
from acey_qt.games.common.betting.words import betting_move_words
from acey_qt.games.common.review.grades import GradedMove, Highlight
from acey_qt.games.common.review.text import CardScene, HighlightText, ReviewText
from acey_qt.i18n.amounts import money, percent, signed_money
from acey_qt.i18n.translation import QT_TR_NOOP, as_object, tr
from acey_qt.model.card_names import hand_title
from acey_qt.model.hands import rank_hand
from acey_qt.model.steps import Action


class BettingReviewText(ReviewText[BettingViewT]):
    """A game subclasses this to give its `reasons`, and to name any moves of its own."""

    # Each kind of mistake has a title and a line of advice.
    habits: ClassVar = {
        "calls": (
            QT_TR_NOOP("Calling with too little"),
            QT_TR_NOOP("Fold when your chance to win is below the price of the call."),
        ),
        "folds": (
            QT_TR_NOOP("Folding too easily"),
            QT_TR_NOOP("Stay in when your chance to win is above the price of the call."),
        ),
        "passive": (
            QT_TR_NOOP("Not betting a strong hand"),
            QT_TR_NOOP("When you are probably ahead, make the others pay."),
        ),
        "bluffs": (
            QT_TR_NOOP("Betting a hand that is not strong enough"),
            QT_TR_NOOP("Worse hands fold and better ones call, so the bet only loses."),
        ),
        "oversized": (
            QT_TR_NOOP("Betting far more than the pot"),
            QT_TR_NOOP("A huge bet is called only by the hands that beat you."),
        ),
    }
    habit_clauses: ClassVar = {
        "calls": QT_TR_NOOP("you called too often with weak hands"),
        "folds": QT_TR_NOOP("you folded hands that were worth playing"),
        "passive": QT_TR_NOOP("you bet too little with your strong hands"),
        "bluffs": QT_TR_NOOP("you put too much in with weak hands"),
        "oversized": QT_TR_NOOP("you bet so much that only better hands would call"),
    }
    reasons: ClassVar[Mapping[str, str]]  # These are the coach's sentences, by `GradedMove.reason`.

    def reason(self, graded: GradedMove[BettingViewT]) -> str:
        reason = self.reasons[graded.reason]
        if isinstance(graded.played, Fold) and isinstance(graded.best, Check):
            # The coach's own reason for a check says only why not to bet.
            reason = QT_TR_NOOP("{move}: it costs nothing to stay in.")
        return reason_sentence(graded.view, reason, self.preferred(graded))

    def method(self, goal: str) -> str:
        return tr("A cost estimates what a move loses on average, however the hand ended.")

    def amount(self, part: float) -> str:
        return signed_money(part)

    def cost(self, cost: float, goal: str) -> str:
        if goal == IN_BIG_BLINDS:
            return tr("{blinds:.1f} big blinds").format(blinds=cost)
        return money(cost, 2 if 0 < cost < 10 else 0)

    def move(self, view: BettingViewT, action: Action) -> str:
        if isinstance(action, Call):
            return tr("Call {amount}").format(amount=money(view.to_call))
        return betting_move_words(view, action)

    def scene(self, graded: GradedMove[BettingViewT]) -> CardScene:
        view = graded.view
        words = (
            tr("{chance} to win; the price was {price}") if view.to_call else tr("{chance} to win")
        )
        price = percent(call_price(view))
        caption = words.format(chance=percent(graded.chance), price=price)
        return CardScene(view.hand, caption, view.board)

    def story(self, highlight: Highlight, name: str) -> HighlightText:
        title = {
            "pot": tr("Biggest pot"),
            "best hand": tr("Best hand"),
            "bad beat": tr("Best hand beaten"),
        }[highlight.kind]
        figure = (
            money(highlight.size) if highlight.kind == "pot" else signed_money(highlight.change)
        )
        if not highlight.cards:
            return HighlightText(
                title, figure, tr("Taken unseen by {name}.").format(name=as_object(name))
            )
        words = tr("{hand}, held by {name}.")
        hand = hand_title(rank_hand(highlight.cards))
        return HighlightText(title, figure, words.format(hand=hand, name=as_object(name)))
