"""Small helpers for QPainter."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, lru_cache

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QFontMetricsF,
    QGradient,
    QPaintDevice,
    QPainter,
    QPen,
    QPixmap,
    QPixmapCache,
    QTextOption,
)

_CHINESE = "\u3000"  # and all that follows it; a line may break anywhere in those
NARROWEST = 0.7  # of its width, that text is squeezed to
_FIXED = Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignAbsolute  # Drawings do not mirror.
LEFT = Qt.AlignmentFlag.AlignLeft | _FIXED
RIGHT = Qt.AlignmentFlag.AlignRight | _FIXED
CENTRE = Qt.AlignmentFlag.AlignCenter

Fill = str | QColor | QGradient | None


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
    painter.save()
    painter.translate(x, y)
    painter.rotate(turn)
    painter.scale(scale, scale)
    try:
        yield
    finally:
        painter.restore()


def blank_pixmap(size: QSize, ratio: float) -> QPixmap:
    pixmap = QPixmap((size * ratio).expandedTo(QSize(1, 1)))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


def cached_picture(
    name: str, area: QRectF, scale: float, ratio: float, draw: Callable[[QPainter], None]
) -> QPixmap:
    """What `draw` paints within `area`, rendered once for each name and size."""
    key, picture = f"{name} {scale} {ratio}", QPixmap()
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
    return QRectF(x - width / 2, y - height / 2, width, height)


def grown(rect: QRectF, by: float) -> QRectF:
    return rect.adjusted(-by, -by, by, by)


def set_style(
    painter: QPainter, fill: Fill, line: str | QColor | None = None, width: float = 1
) -> None:
    painter.setBrush(_brush(fill) if fill is None or isinstance(fill, str) else fill)
    painter.setPen(QPen(line, width) if isinstance(line, QColor) else _pen(line, width))


# Through PySide6, making these takes longer than drawing with them.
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


@cache
def font(size: int, bold: bool = False) -> QFont:
    result = QFont()
    result.setPixelSize(max(1, size))
    result.setWeight(QFont.Weight.Bold if bold else QFont.Weight.Medium)
    # Hinting is for one size, and the table's text is scaled.
    result.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return result


def text_width(text: str, size: int, bold: bool = False) -> float:
    return QFontMetricsF(font(size, bold)).horizontalAdvance(text)


def draw_text(
    painter: QPainter,
    rect: QRectF,
    text: str,
    size: int,
    colour: str,
    align: Qt.AlignmentFlag = CENTRE,
    *,
    bold: bool = False,
    smallest: int | None = None,
) -> None:
    """One line. To fit, it is made as small as `smallest`, then narrower, and last shortened."""
    while size > (smallest or size) and text_width(text, size, bold) > rect.width():
        size -= 1
    painter.setFont(font(size, bold))
    painter.setPen(QColor(colour))
    if (needed := text_width(text, size, bold)) <= rect.width():
        painter.drawText(rect, align | Qt.TextFlag.TextDontClip, text)
        return
    narrowing = max(NARROWEST, rect.width() / (needed + 1))
    room = QRectF(0, 0, rect.width() / narrowing, rect.height())
    text = QFontMetricsF(font(size, bold)).elidedText(
        text, Qt.TextElideMode.ElideMiddle, room.width()
    )
    with moved(painter, rect.left(), rect.top()):
        painter.scale(narrowing, 1)
        painter.drawText(room, align | Qt.TextFlag.TextDontClip, text)


def draw_paragraph(
    painter: QPainter,
    rect: QRectF,
    text: str,
    size: int,
    colour: str,
    align: Qt.AlignmentFlag = CENTRE,
    *,
    bold: bool = False,
    smallest: int = 6,
) -> None:
    """Wrapped, and made smaller until all of it fits with no word broken."""
    spaced = "".join(" " if letter >= _CHINESE else letter for letter in text)
    word = max(re.split("[ \n]", spaced), key=len)
    while size > smallest and (
        paragraph_height(painter, rect.width(), text, size, bold) > rect.height() + 1
        or text_width(word, size, bold) > rect.width()
    ):
        size -= 1
    painter.setFont(font(size, bold))
    painter.setPen(QColor(colour))
    painter.drawText(rect, text, _wrapping(align))


def paragraph_height(painter: QPainter, width: float, text: str, size: int, bold: bool) -> float:
    painter.setFont(font(size, bold))
    return painter.boundingRect(QRectF(0, 0, width, 0), text, _wrapping(CENTRE)).height()


def _wrapping(align: Qt.AlignmentFlag) -> QTextOption:
    option = QTextOption(align)
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    return option
