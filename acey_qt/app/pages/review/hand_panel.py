"""The panel that shows one hand, decision by decision."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, QRectF
from PySide6.QtGui import QKeySequence, QPainter, QShortcut
from PySide6.QtWidgets import QFrame

from acey_qt.app.pages.page import Navigator
from acey_qt.app.pages.review.decision import DecisionCard, Grading
from acey_qt.app.pages.review.grading import SeatReview
from acey_qt.app.pages.review.marks import draw_fitted
from acey_qt.app.pages.review.outcome import OutcomePicture
from acey_qt.games.common.review.grades import GradedMove
from acey_qt.i18n.translation import counted, tr
from acey_qt.model.steps import View
from acey_qt.play.hands import ListedHand
from acey_qt.widgets.kit.buttons import Button, KeyButton
from acey_qt.widgets.kit.canvas import Canvas
from acey_qt.widgets.kit.labels import label
from acey_qt.widgets.kit.layouts import column, discard, row
from acey_qt.widgets.kit.scrolling import scrolling

_TALLEST_DECISION = 150


class _Heading(Canvas):
    def draw(self, painter: QPainter, area: QRectF) -> None:
        colour = self.appearance.scheme.text
        draw_fitted(painter, area, self.accessibleName(), 21, colour, bold=True)


class HandPanel(QFrame):
    """Shows the hand's heading, its buttons, its decisions and how it ended."""

    _review: SeatReview
    _hand: ListedHand

    def __init__(self, navigator: Navigator, game_id: int, move: Callable[[int], None]) -> None:
        """`move` shows the hand that is so many rows further down the list."""
        super().__init__()
        self.setObjectName("panel")
        self._navigator, self._game_id = navigator, game_id
        self._appearance = appearance = navigator.services.appearance
        self._heading = _Heading(appearance, 150, 34, fixed_height=True)
        self._facts = label(kind="note", wrap=True)
        self._cards: list[DecisionCard] = []
        self._outcome: OutcomePicture | None = None
        self._chosen: DecisionCard | None = None
        self._shown: object = None
        replay = KeyButton(appearance, tr("Replay"), "P", self._replay)
        self._retry = KeyButton(appearance, tr("Try again"), "T", self._try_again)
        self.previous = Button("\u2039", partial(move, -1), "sign", repeats=True)
        self.previous.setAccessibleName(tr("Previous", "hand or turn"))
        self.next = Button("\u203a", partial(move, 1), "sign", repeats=True)
        self.next.setAccessibleName(tr("Next", "hand or turn"))
        buttons = {"P": replay, "T": self._retry, "Left": self.previous, "Right": self.next}
        for key, button in buttons.items():
            QShortcut(QKeySequence(key), self, button.click).setAutoRepeat(len(key) > 1)
        self._list = column(gap=8)
        self._scroller = scrolling(self._list, tr("Moves"))
        self._scroller.setObjectName("page")
        self._scroller.verticalScrollBar().rangeChanged.connect(self._scroll_to_chosen)
        head = column(row((self._heading, 1), *buttons.values(), gap=6), self._facts, gap=0)
        self.setLayout(column(head, (self._scroller, 1), margin=(14, 8, 14, 10)))

    def show_hand(self, review: SeatReview, hand: ListedHand) -> None:
        """Show the hand, unless it is on screen as it now stands."""
        story, grades = review.story(hand), review.grades.get(hand, {})
        shown = (review, hand, story, len(grades))
        if shown == self._shown:
            return
        self._shown, self._review, self._hand = shown, review, hand
        facts = list(story.facts)
        if mistakes := [move for move in grades.values() if move.is_mistake]:
            cost = review.teller.text.cost(sum(move.cost for move in mistakes), mistakes[0].goal)
            facts.append(
                counted(
                    "{count} mistake cost about {cost}",
                    "{count} mistakes cost about {cost}",
                    len(mistakes),
                    cost=cost,
                )
            )
            facts.append(review.teller.text.method(review.goal))
        self._heading.redraw(story.heading)
        self._facts.setText("  ·  ".join(facts))
        for old in filter(None, (*self._cards, self._outcome)):
            discard(old)
        self._cards = [
            DecisionCard(self._appearance, each, self._grading(grades.get(each.step)))
            for each in story.decisions
        ]
        for card in self._cards:
            card.setMaximumHeight(self._appearance.px(_TALLEST_DECISION))
            card.setToolTip(review.teller.text.method(review.goal))
            card.picked.connect(partial(self._choose, card))
            card.installEventFilter(self)
        self._outcome = OutcomePicture(self._appearance, story.outcome)
        # Four decisions share the spare height. Beside fewer, the outcome takes it.
        stretch = 1 if len(self._cards) < 4 else 100
        self._list.add(*((card, stretch) for card in self._cards), (self._outcome, 2))
        costs = {step: move.cost for step, move in grades.items() if move.is_mistake}
        self._chosen = max(self._cards, key=lambda c: costs.get(c.decision.step, -1), default=None)
        self._retry.setEnabled(bool(self._cards))
        if self._chosen and costs:
            self._choose(self._chosen)
        self._scroller.verticalScrollBar().setValue(0)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Keep the chosen card in sight. The layout takes several passes to settle its place."""
        if watched is self._chosen and event.type() in (QEvent.Type.Move, QEvent.Type.Resize):
            self._scroll_to_chosen()
        return False

    def _grading(self, move: GradedMove[View] | None) -> Grading | None:
        if not move:
            return None
        teller = self._review.teller
        cost = teller.text.cost(move.cost, move.goal)
        return Grading(move.grade, move.chance, cost, teller.text.reason(move))

    def _choose(self, chosen: DecisionCard) -> None:
        self._chosen = chosen
        for card in self._cards:
            card.is_chosen = card is chosen
            card.update()

    def _scroll_to_chosen(self) -> None:
        if self._chosen and self._chosen.is_chosen:
            self._scroller.verticalScrollBar().setValue(0)
            self._scroller.ensureWidgetVisible(self._chosen, 0, 0)

    def _replay(self) -> None:
        by_turns = self._review.teller.by_turns
        start = self._cards[0].decision.step if by_turns and self._cards else self._hand.first
        self._navigator.show_replay(self._game_id, start)

    def _try_again(self) -> None:
        if self._chosen:
            steps = [self._chosen.decision.step]
            self._navigator.show_retry(self._game_id, self._review.goal, steps)
