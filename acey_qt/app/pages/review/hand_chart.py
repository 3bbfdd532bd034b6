"""The bar chart of what each hand won or lost."""

from math import ceil

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter

from acey_qt.app.pages.review.grading import SeatReview
from acey_qt.games.common.review.text import GRADE_TONES
from acey_qt.i18n.amounts import grouped
from acey_qt.i18n.translation import tr
from acey_qt.play.hands import ListedHand
from acey_qt.widgets.kit.canvas import Canvas
from acey_qt.widgets.kit.painting import around, draw_box
from acey_qt.widgets.kit.text import LEFT, RIGHT, draw_text
from acey_qt.widgets.style.appearance import Appearance

_MOST_BARS = 120  # In a longer game, each bar stands for the largest of several hands.


class HandChart(Canvas):
    """Has a bar for each hand, and a dot under each with a mistake.

    Signals:
        picked(ListedHand): The user has clicked this hand's bar.
    """

    picked = Signal(object)

    def __init__(self, appearance: Appearance) -> None:
        super().__init__(appearance, 200, 100)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._review: SeatReview | None = None
        self._groups: list[list[ListedHand]] = []

    def show_review(self, review: SeatReview) -> None:
        hands, size = review.hands, max(1, ceil(len(review.hands) / _MOST_BARS))
        self._review = review
        self._groups = [hands[start : start + size] for start in range(0, len(hands), size)]
        self.redraw(tr("Won or lost. Dots mark mistakes."))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._groups:
            index = int(event.position().x() / self.width() * len(self._groups))
            self.picked.emit(_largest(self._groups[max(0, min(index, len(self._groups) - 1))]))

    def draw(self, painter: QPainter, area: QRectF) -> None:
        if not (self._groups and (review := self._review)):
            return
        scheme, nets = self.appearance.scheme, [_largest(group).net for group in self._groups]
        top, floor = 6, area.height() - 40
        high, low = max(0, *nets), min(0, *nets)
        scale = (floor - top) / (high - low or 1)
        zero = top + high * scale if high or low else (top + floor) / 2
        slot = area.width() / len(nets)
        width = min(34, slot * 0.7)
        for index, group in enumerate(self._groups):
            if review.wanted in group:
                x = max(4, min(slot * (index + 0.5), area.width() - 4))
                mark = around(x, (floor + 20) / 2, max(7, min(slot - 1, width + 12)), floor + 18)
                draw_box(painter, mark, 4, scheme.chosen, scheme.accent)
        draw_box(painter, QRectF(0, zero, area.width(), 1), 0, scheme.line)
        for index, (group, net) in enumerate(zip(self._groups, nets, strict=True)):
            x, height = slot * (index + 0.5), max(1.5, abs(net) * scale)
            if net:
                bar = QRectF(x - width / 2, zero - height if net > 0 else zero + 1, width, height)
                draw_box(painter, bar, 2, scheme.fill("good" if net > 0 else "bad"))
            grades = set(map(review.worst_grade, group))
            if grades & {"mistake", "blunder"}:
                tone = GRADE_TONES["blunder" if "blunder" in grades else "mistake"]
                size = max(4, min(8, slot))
                draw_box(painter, around(x, floor + 11, size, size), 4, scheme.fill(tone))
        line = QRectF(0, area.height() - 17, area.width(), 17)
        first, last = grouped(review.hands[0].round), grouped(review.hands[-1].round)
        note = line.adjusted(36, 0, -36, 0)
        draw_text(painter, note, self.accessibleName(), 12, scheme.muted, smallest=10)
        if first != last:
            draw_text(painter, line, first, 12, scheme.muted, LEFT)
            draw_text(painter, line, last, 12, scheme.muted, RIGHT)


def _largest(hands: list[ListedHand]) -> ListedHand:
    return max(hands, key=lambda hand: abs(hand.net))
