"""The picture of how many moves got each grade."""

from collections import Counter

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from acey_qt.app.pages.review import marks
from acey_qt.games.common.review.grades import GRADES, Grade
from acey_qt.games.common.review.text import GRADE_TITLES, GRADE_TONES
from acey_qt.i18n.amounts import grouped
from acey_qt.i18n.translation import tr
from acey_qt.widgets.kit.canvas import Canvas
from acey_qt.widgets.kit.painting import draw_box
from acey_qt.widgets.kit.text import LEFT, draw_text, draw_title, text_width
from acey_qt.widgets.style.appearance import Appearance


class GradeCounts(Canvas):
    """A bar that is split by grade, with each grade's count. A narrow one has the bar on top."""

    def __init__(self, appearance: Appearance) -> None:
        super().__init__(appearance, 170, 44, fixed_height=True)
        self._counts = Counter[Grade]()

    def set_counts(self, counts: Counter[Grade]) -> None:
        self._counts = counts
        parts = (f"{grouped(counts[grade])} {tr(GRADE_TITLES[grade])}" for grade in GRADES)
        self.redraw(", ".join(parts))

    def draw(self, painter: QPainter, area: QRectF) -> None:
        scheme, counts = self.appearance.scheme, self._counts
        figures = [text_width(grouped(counts[grade]), 14, True) + 5 for grade in GRADES]
        titles = [text_width(tr(GRADE_TITLES[grade]), 14) + 1 for grade in GRADES]
        if sum(figures) + sum(titles) + 4 * 40 - 14 > area.width():
            titles = [0] * len(GRADES)
        needed = sum(figures) + sum(titles) + 4 * 40 - 14
        if needed > area.width():
            shrinking = area.width() / needed
            painter.scale(shrinking, shrinking)
            area = QRectF(0, 0, needed, area.height() / shrinking)
        if area.width() - needed > 150:
            bar = QRectF(0, area.center().y() - 5, min(420, area.width() - needed - 24), 10)
            x, y = bar.right() + 20, area.center().y()
        else:
            bar, x, y = QRectF(0, 3, min(needed, area.width()), 8), 0, area.height() - 14
        if not counts.total():
            draw_box(painter, bar, 4, scheme.raised)
        left = bar.left()
        for grade, figure, title in zip(GRADES, figures, titles, strict=True):
            if counts[grade]:
                width = bar.width() * counts[grade] / counts.total()
                part = QRectF(left, bar.top(), max(2, width - 2), bar.height())
                draw_box(painter, part, 4, scheme.fill(GRADE_TONES[grade]))
                left += width
            marks.draw_grade_mark(painter, scheme, grade, x + 11, y)
            words = QRectF(x + 27, y - 10, figure, 20)
            draw_title(painter, words, grouped(counts[grade]), 14, scheme.text)
            if title:
                words = QRectF(words.right(), y - 10, title, 20)
                draw_text(painter, words, tr(GRADE_TITLES[grade]), 14, scheme.muted, LEFT)
            x += 40 + figure + title
