"""The QR code that phones scan to join."""

from io import BytesIO

import segno
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPixmap

from acey_qt.i18n.translation import tr
from acey_qt.widgets.kit.canvas import Canvas
from acey_qt.widgets.style.appearance import Appearance


def code_pixmap(link: str, border: int) -> QPixmap:
    """Return the link's code, with one pixel for each square."""
    png, pixmap = BytesIO(), QPixmap()
    segno.make_qr(link, error="m").save(png, kind="png", border=border)
    pixmap.loadFromData(png.getvalue())
    return pixmap


class QrCode(Canvas):
    """A QR code that is black on white in every colour scheme, with squares of whole pixels."""

    def __init__(self, appearance: Appearance) -> None:
        super().__init__(appearance, 150, 150)
        self._pixmap = QPixmap()

    def set_link(self, link: str) -> None:
        self._pixmap = code_pixmap(link, border=4)
        self.redraw(tr("QR code of the link"))

    def draw(self, painter: QPainter, area: QRectF) -> None:
        if squares := self._pixmap.width():
            painter.resetTransform()
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
            side = min(self.width(), self.height()) // squares * squares
            left, top = (self.width() - side) // 2, (self.height() - side) // 2
            painter.drawPixmap(left, top, side, side, self._pixmap)
