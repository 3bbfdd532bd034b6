"""Small helpers for QPainter."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QGradient,
    QPaintDevice,
    QPainter,
    QPen,
    QPixmap,
    QPixmapCache,
)

Fill = str | QColor | QGradient | None

ARC_DEGREE = 16  # QPainter measures arcs in sixteenths of a degree.


@contextmanager
def painting(device: QPaintDevice) -> Iterator[QPainter]:
    painter = QPainter(device)
    hint = QPainter.RenderHint
    painter.setRenderHints(hint.Antialiasing | hint.SmoothPixmapTransform)
    try:
        yield painter
    finally:
        painter.end()


@contextmanager
def moved(
    painter: QPainter, x: float, y: float, scale: float = 1, turn: float = 0
) -> Iterator[None]:
    """Move, scale and rotate the painter by `turn` degrees, for the length of a `with` block."""
    painter.save()
    painter.translate(x, y)
    painter.rotate(turn)
    painter.scale(scale, scale)
    try:
        yield
    finally:
        painter.restore()


def blank_pixmap(size: QSize, ratio: float) -> QPixmap:
    """Return a transparent pixmap. `ratio` is the device pixel ratio."""
    pixmap = QPixmap((size * ratio).expandedTo(QSize(1, 1)))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


def cached_picture(
    name: str, area: QRectF, scale: float, ratio: float, draw: Callable[[QPainter], None]
) -> QPixmap:
    """Return what `draw` paints within `area`. It is rendered once for each name and size."""
    key = f"{name} {scale} {ratio}"
    picture = QPixmap()
    if not QPixmapCache.find(key, picture):
        picture = blank_pixmap((area.size() * scale).toSize(), ratio)
        with painting(picture) as painter:
            painter.scale(scale, scale)
            painter.translate(-area.topLeft())
            draw(painter)
        QPixmapCache.insert(key, picture)
    return picture


def faded(colour: str, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


def around(x: float, y: float, width: float, height: float) -> QRectF:
    """Return a rectangle of this size with its centre at (x, y)."""
    return QRectF(x - width / 2, y - height / 2, width, height)


def grown(rect: QRectF, by: float) -> QRectF:
    return rect.adjusted(-by, -by, by, by)


def set_style(
    painter: QPainter, fill: Fill, line: str | QColor | None = None, width: float = 1
) -> None:
    painter.setBrush(_brush(fill) if fill is None or isinstance(fill, str) else fill)
    painter.setPen(QPen(line, width) if isinstance(line, QColor) else _pen(line, width))


# Brushes and pens are cached, because PySide6 makes them more slowly than it draws with them.
@lru_cache(256)
def _brush(colour: str | None) -> QBrush:
    return QBrush(QColor(colour)) if colour else QBrush()


@lru_cache(256)
def _pen(colour: str | None, width: float) -> QPen:
    return QPen(QColor(colour), width) if colour else QPen(Qt.PenStyle.NoPen)


def draw_box(
    painter: QPainter,
    rect: QRectF,
    radius: float,
    fill: Fill,
    line: str | QColor | None = None,
    width: float = 1,
) -> None:
    set_style(painter, fill, line, width)
    radius = min(radius, rect.height() / 2, rect.width() / 2)
    painter.drawRoundedRect(rect, radius, radius)


def draw_chevron(painter: QPainter, centre: QPointF, size: float, colour: str, *, up: bool) -> None:
    rise = size / 2 if up else -size / 2
    painter.setPen(QPen(QColor(colour), size / 2.2, c=Qt.PenCapStyle.RoundCap))
    tip = centre + QPointF(0, -rise)
    painter.drawLine(centre + QPointF(-size, rise), tip)
    painter.drawLine(centre + QPointF(size, rise), tip)
