"""Large radio buttons, with a title and a sentence."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QRadioButton, QSizePolicy

from acey_qt.model.cards import Card
from acey_qt.widgets.kit.painting import (
    LEFT,
    around,
    draw_box,
    draw_paragraph,
    draw_text,
    grown,
    moved,
    painting,
)
from acey_qt.widgets.style import theme
from acey_qt.widgets.style.look import Look
from acey_qt.widgets.table.card_art import card_pixmap
from acey_qt.widgets.table.felt import felt_gradient

_TOP_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop


class Tile(QRadioButton):
    HEIGHT = 70

    def __init__(self, look: Look, title: str, summary: str) -> None:
        super().__init__()
        self.look = look
        self.set_words(title, summary)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def set_words(self, title: str, summary: str) -> None:
        self.setAccessibleName(title)
        self.setAccessibleDescription(summary)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(self.look.px(200), self.look.px(self.HEIGHT))

    def hitButton(self, position: QPoint) -> bool:
        return self.rect().contains(position)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter, moved(painter, 0, 0, self.look.zoom):
            area = QRectF(0, 0, self.width() / self.look.zoom, self.height() / self.look.zoom)
            self.draw(painter, grown(area, -1.5))

    def draw(self, painter: QPainter, area: QRectF) -> None:
        scheme = self.look.scheme
        fill = scheme.raised if self.underMouse() else scheme.panel
        draw_box(painter, area, 11, fill, self.rim(scheme.accent, scheme.text), 2)
        self.draw_dot(painter, QPointF(24, area.center().y()), scheme.accent, scheme.muted)
        title, summary = (
            area.adjusted(44, 5, -10, -area.height() + 26),
            area.adjusted(44, 26, -10, -3),
        )
        draw_text(painter, title, self.accessibleName(), 15, scheme.text, LEFT, bold=True)
        draw_paragraph(painter, summary, self.accessibleDescription(), 13, scheme.muted, _TOP_LEFT)

    def rim(self, chosen: str, focused: str) -> str | None:
        return focused if self.hasFocus() else chosen if self.isChecked() else None

    def draw_dot(self, painter: QPainter, at: QPointF, chosen: str, other: str) -> None:
        draw_box(
            painter,
            around(at.x(), at.y(), 17, 17),
            9,
            None,
            chosen if self.isChecked() else other,
            2,
        )
        if self.isChecked():
            draw_box(painter, around(at.x(), at.y(), 9, 9), 9, chosen)


class GameTile(Tile):
    HEIGHT = 124

    def __init__(self, look: Look, title: str, summary: str, cards: Sequence[Card]) -> None:
        super().__init__(look, title, summary)
        self._cards = cards

    def draw(self, painter: QPainter, area: QRectF) -> None:
        lit = self.isChecked() or self.underMouse()
        felt = felt_gradient(
            self.look, QPointF(80, area.center().y()), area.width() * (0.9 if lit else 0.3)
        )
        draw_box(painter, area, 14, felt, self.rim(theme.DARK.gold, self.look.scheme.text), 3)
        spread = 36 / len(self._cards)
        for index, card in enumerate(self._cards):
            picture = card_pixmap(self.look, card, self.look.px(136), self.devicePixelRatioF())
            turn = (index - (len(self._cards) - 1) / 2) * spread
            with moved(painter, 74, 170, 0.88, turn):
                painter.drawPixmap(around(0, -120, 68, 91.5), picture, QRectF(picture.rect()))
        title, summary = QRectF(144, 26, area.width() - 152, 30), area.adjusted(143, 56, -10, -8)
        draw_text(
            painter, title, self.accessibleName(), 20, theme.FELT_TEXT, LEFT, bold=True, smallest=16
        )
        draw_paragraph(
            painter, summary, self.accessibleDescription(), 14, theme.FELT_MUTED, _TOP_LEFT
        )
        self.draw_dot(painter, QPointF(area.right() - 19, 19), theme.DARK.gold, theme.FELT_MUTED)
