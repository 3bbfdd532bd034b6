"""The text of the review of a game of In-Between."""

from typing import ClassVar

from acey_qt.games.common.review.grades import GradedMove, Highlight
from acey_qt.games.common.review.text import CardScene, HighlightText, ReviewText, points
from acey_qt.games.in_between.model.view import InBetweenView
from acey_qt.games.in_between.reasons import reason_in_review
from acey_qt.games.in_between.strategy.advice import FIRST
from acey_qt.games.in_between.words import move_words, winning_words
from acey_qt.i18n.amounts import money, percent, signed_money
from acey_qt.i18n.translation import QT_TR_NOOP, as_object, tr
from acey_qt.model.steps import Action

_NO_CENTS_FROM = 1000  # A cost this large is shown in whole dollars.


class InBetweenReviewText(ReviewText[InBetweenView]):
    """Describes graded bets, habits and notable wins and losses."""

    # Each kind of mistake that the grader names has a title and a piece of advice.
    habits: ClassVar = {
        "narrow": (
            QT_TR_NOOP("Betting big on a narrow gap"),
            QT_TR_NOOP("When most cards lose, bet little unless you must catch up."),
        ),
        "overbet": (
            QT_TR_NOOP("Staking too much on good cards"),
            QT_TR_NOOP("Even a wide gap can lose, so keep enough to go on with."),
        ),
        "over the pot": (
            QT_TR_NOOP("Betting more than the pot"),
            QT_TR_NOOP("Only the pot can be won, but the whole bet can be lost."),
        ),
        "refill": (
            QT_TR_NOOP("Emptying the pot"),
            QT_TR_NOOP("A little less wins nearly as much, and brings no refill."),
        ),
        "risks the lead": (
            QT_TR_NOOP("Gambling with a lead"),
            QT_TR_NOOP("When you are ahead, let the others take the risks."),
        ),
        "timid": (
            QT_TR_NOOP("Betting too little on a wide gap"),
            QT_TR_NOOP("Good cards are rare, and they have to pay for all the others."),
        ),
        "timid behind": (
            QT_TR_NOOP("Playing safe from behind"),
            QT_TR_NOOP("Small bets will not catch the leader before the end."),
        ),
        "side": (
            QT_TR_NOOP("Calling the wrong side of a pair"),
            QT_TR_NOOP("Call the side with more cards left."),
        ),
        "ace": (
            QT_TR_NOOP("Calling the ace the wrong way"),
            QT_TR_NOOP("Call it away from the ranks that are still in the deck."),
        ),
    }
    habit_clauses: ClassVar = {
        "narrow": QT_TR_NOOP("you bet too much on narrow gaps"),
        "overbet": QT_TR_NOOP("you staked too much on good cards"),
        "over the pot": QT_TR_NOOP("you bet more than the pot could pay"),
        "refill": QT_TR_NOOP("you emptied the pot and had to refill it"),
        "risks the lead": QT_TR_NOOP("you gambled when you were in the lead"),
        "timid": QT_TR_NOOP("you bet too little on wide gaps"),
        "timid behind": QT_TR_NOOP("you played safe when you were behind"),
        "side": QT_TR_NOOP("you called the wrong side of pairs"),
        "ace": QT_TR_NOOP("you called aces the wrong way"),
    }
    # A player's result is split into these three parts, each with a title and an explanation.
    parts = (
        (QT_TR_NOOP("Skill"), QT_TR_NOOP("The bets’ worth")),
        (QT_TR_NOOP("Luck"), QT_TR_NOOP("How the cards fell")),
        (QT_TR_NOOP("The pot"), QT_TR_NOOP("Refills, any share")),
    )
    round_name = QT_TR_NOOP("Round {round:,}")
    round_axis = QT_TR_NOOP("Round")

    def method(self, goal: str) -> str:
        if goal == FIRST:
            return tr("A cost is the estimated chance of first place that was given up.")
        return tr("A cost is the money that was given up, with the risk allowed for.")

    def cost(self, cost: float, goal: str) -> str:
        return points(cost) if goal == FIRST else money(cost, 2 if cost < _NO_CENTS_FROM else 0)

    def move(self, view: InBetweenView, action: Action) -> str:
        return move_words(action)

    def reason(self, graded: GradedMove[InBetweenView]) -> str:
        if graded.grade != "best" and graded.habit in ("side", "over the pot"):
            reason = tr(self.habits[graded.habit][1])
        else:
            reason = reason_in_review(graded.view, graded.best, graded.reason, graded.played)
        return self.with_preferred(graded, reason)

    def scene(self, graded: GradedMove[InBetweenView]) -> CardScene:
        view, chance = graded.view, percent(graded.chance)
        if not view.gap:
            return CardScene([*view.cards, tr("Low or high?")], tr("The ace came first"))
        words = tr("{chance} to win: {win} of {unseen} cards")
        caption = words.format(
            chance=chance, win=round(graded.chance * view.deck), unseen=view.deck
        )
        return CardScene([view.cards[0], winning_words(view.gap), view.cards[1]], caption)

    def story(self, highlight: Highlight, name: str) -> HighlightText:
        title, sentence = {
            "win": (tr("Biggest win"), tr("Won by {name}.")),
            "loss": (tr("Worst loss"), tr("Lost by {name}.")),
            "long shot": (tr("Longest shot"), tr("Won by {name}, at {chance}.")),
        }[highlight.kind]
        # A long shot's `size` is the chance that the bet had of losing.
        chance = percent(1 - highlight.size) if highlight.kind == "long shot" else ""
        text = sentence.format(name=as_object(name), chance=chance)
        return HighlightText(title, signed_money(highlight.change), text)
