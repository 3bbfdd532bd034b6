"""Painting text so that it fits."""

import re
from functools import cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QPainter,
    QTextOption,
)

from acey_qt.widgets.kit.painting import moved

_CHINESE = "\u3000"  # and all that follows it; a line may break anywhere in those
NARROWEST = 0.7  # of its width, that text is squeezed to
_FIXED = Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignAbsolute  # Drawings do not mirror.
LEFT = Qt.AlignmentFlag.AlignLeft | _FIXED
RIGHT = Qt.AlignmentFlag.AlignRight | _FIXED
CENTRE = Qt.AlignmentFlag.AlignCenter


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
