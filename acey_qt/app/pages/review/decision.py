"""The picture of one decision, with its grade."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QMouseEvent, QPainter, QResizeEvent

from acey_qt.app.pages.review import marks
from acey_qt.games.common.review.grades import Grade
from acey_qt.games.common.review.story import Decision
from acey_qt.games.common.review.text import GRADE_TITLES
from acey_qt.i18n.amounts import percent
from acey_qt.i18n.translation import tr
from acey_qt.model.card_names import card_name
from acey_qt.widgets.kit.canvas import Canvas
from acey_qt.widgets.kit.painting import draw_box, grown
from acey_qt.widgets.kit.text import (
    LEFT,
    RIGHT,
    draw_paragraph,
    draw_text,
    text_width,
)
from acey_qt.widgets.style import theme
from acey_qt.widgets.style.appearance import Appearance
from acey_qt.widgets.table.pictures import draw_cards, draw_felt_panel

_WIDE = 800
_FULL_BOARD = 5


class Grading(NamedTuple):
    """A decision's grade, with its cost and its reason in words."""

    grade: Grade
    chance: float
    cost: str
    reason: str


class DecisionCard(Canvas):
    """Shows the cards, the pot, the moves around a decision, and its grading once that is known.

    Signals:
        picked(): The user has clicked it, or moved the focus to it.
    """

    picked = Signal()

    def __init__(self, appearance: Appearance, decision: Decision, grading: Grading | None) -> None:
        super().__init__(appearance, 380, 116)
        self.decision, self._grading, self.is_chosen = decision, grading, False
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        shown = (*decision.cards, *decision.shared)
        cards = [card_name(card) for card in shown if not isinstance(card, str)]
        name = f"{decision.played}. {decision.title}: {', '.join(cards)}. {decision.before}".strip()
        if grading:
            figures = (tr("Chance"), percent(grading.chance), tr("Cost"), grading.cost)
            name = f"{tr(GRADE_TITLES[grading.grade])}, {name} "
            name += "{}: {}. {}: {}. ".format(*figures) + grading.reason
        self.redraw(name, decision.after)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Give the reason another line in a narrow window."""
        self.set_least_height(116 if self.width() > self.appearance.px(_WIDE) else 134)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.picked.emit()

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self.picked.emit()
        super().focusInEvent(event)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        scheme, grading = self.appearance.scheme, self._grading
        line = marks.colour_of(scheme, grading.grade) if grading else scheme.line
        if self.hasFocus():
            line = scheme.text
        is_marked = self.is_chosen or self.hasFocus()
        draw_box(painter, grown(area, -1), 12, scheme.window, line if is_marked else None, 2)
        is_wide = area.width() > _WIDE
        felt = QRectF(5, 5, area.width() * (0.37 if is_wide else 0.31), area.height() - 10)
        self._draw_cards(painter, felt)
        height = min(area.height() - 14, 102 if is_wide else 124)
        figures_width, gap = (124, 18) if is_wide else (108, 11)
        figures = QRectF(area.width() - figures_width - gap, 0, figures_width, area.height())
        words = QRectF(felt.right() + gap, area.center().y() - height / 2, 0, height)
        words.setRight(figures.right())
        self._draw_words(painter, words, figures_width + gap)
        if grading:
            self._draw_figures(painter, figures.translated(0, 8), grading, is_wide=is_wide)

    def _draw_cards(self, painter: QPainter, felt: QRectF) -> None:
        cards, caption, shared = self.decision.cards, self.decision.caption, self.decision.shared
        draw_felt_panel(painter, self.appearance, felt, rim=False)
        inside = grown(felt, -11)
        width = min(inside.width() * 0.56, inside.height() / 1.4 * 2.15)
        longest_word = max((text_width(word, 14, True) for word in caption.split()), default=0)
        is_short = len(cards) <= 2 and not shared
        if caption and is_short and longest_word < inside.width() - width - 12:
            words = inside.adjusted(width + 12, 0, 0, 0)
            draw_paragraph(painter, words, caption, 17, theme.FELT_GOLD, LEFT, bold=True)
            inside.setWidth(width)
        elif caption:
            words = QRectF(inside.left(), inside.bottom() - 14, inside.width(), 20)
            draw_text(painter, words, caption, 14, theme.FELT_GOLD, bold=True, smallest=11)
            inside.adjust(0, -2, 0, -18)
        if shared:
            self._draw_with_board(painter, inside)
        else:
            draw_cards(painter, self.appearance, inside, cards)

    def _draw_with_board(self, painter: QPainter, area: QRectF) -> None:
        """Draw the player's cards beside the board, or under it if they are then larger."""
        own = [card for card in self.decision.cards if not isinstance(card, str)]
        # These are in card widths. A full board is allowed for, so that the streets line up.
        own_span, board_span = (marks.small_cards_width(n, 1) for n in (len(own), _FULL_BOARD))
        span = own_span + 0.5 + board_span
        beside = min(area.width() / span, area.height() / 1.4)
        under = min(area.width() / board_span, area.height() / 2.95)
        width, x, y = max(beside, under), area.center().x(), area.center().y()
        if beside >= under:
            places = (x - span * width / 2, y), (x + (span / 2 - board_span) * width, y)
        else:
            left, rise = x - board_span * width / 2, width * 0.78
            places = (x - own_span * width / 2, y + rise), (left, y - rise)
        for cards, place in zip((own, self.decision.shared), places, strict=True):
            marks.draw_small_cards(painter, self.appearance, cards, *place, width)

    def _draw_words(self, painter: QPainter, area: QRectF, figures_width: float) -> None:
        scheme, decision, grading = self.appearance.scheme, self.decision, self._grading

        def put(line: QRectF, text: str, size: int, colour: str) -> None:
            """Draw a bold text at the start of the line, and take its space from the line."""
            marks.draw_fitted(painter, line, text, size, colour, bold=True)
            line.setLeft(min(line.right(), line.left() + text_width(text, size, True) + 10))

        line = QRectF(area.left(), area.top() + 2, area.width(), 20)
        put(line, decision.title.upper(), 12, scheme.muted)
        marks.draw_fitted(painter, line, decision.before, 13, scheme.muted)
        line = QRectF(area.left(), area.top() + 24, area.width() - figures_width, 28)
        reason = QRectF(line.left(), line.bottom() + 1, line.width(), area.height() - 53)
        size = 17 if line.width() > 360 else 15
        if grading:
            marks.draw_grade_mark(
                painter, scheme, grading.grade, line.left() + 12, line.center().y(), 24
            )
            line.setLeft(line.left() + 32)
            put(line, tr(GRADE_TITLES[grading.grade]), size, marks.colour_of(scheme, grading.grade))
        put(line, decision.played, size, scheme.text)
        if text_width(decision.after, 12) > line.width():
            line = QRectF(reason.left(), reason.bottom() - 15, area.width(), 17)
            reason.setBottom(line.top())
        marks.draw_fitted(painter, line, decision.after, 13, scheme.muted)
        text = grading.reason if grading else tr("Grading…")
        draw_paragraph(painter, reason, text, 14, scheme.text if grading else scheme.muted, LEFT)

    def _draw_figures(
        self, painter: QPainter, area: QRectF, grading: Grading, *, is_wide: bool
    ) -> None:
        scheme, middle, size = self.appearance.scheme, area.center().y(), 17 if is_wide else 15
        rows = (
            (middle - 32, tr("Chance"), percent(grading.chance), scheme.text),
            (middle + 8, tr("Cost"), grading.cost, marks.colour_of(scheme, grading.grade)),
        )
        for top, title, figure, colour in rows:
            line = QRectF(area.left(), top, area.width(), 22)
            width = min(text_width(figure, size, True) + 1, line.width() * 0.64)
            before = line.adjusted(0, 0, -width - 3, 0)
            draw_text(painter, before, title, 13, scheme.muted, LEFT, smallest=10)
            line.setLeft(line.right() - width)
            marks.draw_fitted(painter, line, figure, size, colour, RIGHT, bold=True)
        bar = QRectF(area.left(), middle - 7, area.width(), 7)
        draw_box(painter, bar, 4, scheme.raised)
        bar.setWidth(bar.width() * max(0, min(1, grading.chance)))
        draw_box(painter, bar, 4, scheme.fill("good" if grading.chance >= 0.5 else "bad"))
