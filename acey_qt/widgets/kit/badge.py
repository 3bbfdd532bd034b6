"""A seat's number on its colour."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel

from acey_qt.language import tr
from acey_qt.widgets.kit.painting import draw_box, draw_text, painting
from acey_qt.widgets.style.look import Look
from acey_qt.widgets.style.theme import DARK, SEAT_COLOURS


def draw_badge(painter: QPainter, disc: QRectF, seat: int, present: bool = True) -> None:
    draw_box(painter, disc, disc.width(), SEAT_COLOURS[seat - 1] if present else DARK.raised)
    ink = DARK.on_gold if present else DARK.muted
    draw_text(painter, disc, str(seat), round(disc.height() * 0.54), ink, bold=True)


class Badge(QLabel):
    def __init__(self, look: Look, seat: int) -> None:
        super().__init__()
        self.look = look
        self.set_seat(seat)

    def set_seat(self, seat: int) -> None:
        self._seat = seat
        self.setAccessibleName(tr("Seat {number}").format(number=seat))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(self.look.px(28), self.look.px(28))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        size = self.look.px(28)
        with painting(self) as painter:
            draw_badge(painter, QRectF(0, (self.height() - size) / 2, size, size), self._seat)
