"""Functions that paint text so that it fits a rectangle."""

import re
from functools import cache, partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QPainter,
    QTextOption,
)

from acey_qt.widgets.kit.painting import moved

# A line may break at white space, and anywhere in Chinese or Japanese text.
_BREAK = re.compile("[ \n\u3000-\u9fff\uff00-\uffef]")
NARROWEST = 0.7  # Text is squeezed to no less than this fraction of its width.
# Drawings are not mirrored for right-to-left languages.
_UNMIRRORED = Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignAbsolute
LEFT = Qt.AlignmentFlag.AlignLeft | _UNMIRRORED
RIGHT = Qt.AlignmentFlag.AlignRight | _UNMIRRORED
CENTRE = Qt.AlignmentFlag.AlignCenter


@cache
def font(size: int, bold: bool = False) -> QFont:
    result = QFont()
    result.setPixelSize(max(1, size))
    result.setWeight(QFont.Weight.Bold if bold else QFont.Weight.Medium)
    # Hinting suits only the font's own size, and text on the table is drawn scaled.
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
    """Draw one line of text in a font of `size` pixels.

    If the text is too wide, the font shrinks as far as `smallest`. If that is not enough, the text
    is squeezed horizontally, and then elided.
    """
    while size > (smallest or size) and text_width(text, size, bold) > rect.width():
        size -= 1
    painter.setFont(font(size, bold))
    painter.setPen(QColor(colour))
    if (needed := text_width(text, size, bold)) <= rect.width():
        painter.drawText(rect, align | Qt.TextFlag.TextDontClip, text)
        return
    narrowing = max(NARROWEST, rect.width() / (needed + 1))
    unsqueezed = QRectF(0, 0, rect.width() / narrowing, rect.height())
    text = QFontMetricsF(font(size, bold)).elidedText(
        text, Qt.TextElideMode.ElideMiddle, unsqueezed.width()
    )
    with moved(painter, rect.left(), rect.top()):
        painter.scale(narrowing, 1)
        painter.drawText(unsqueezed, align | Qt.TextFlag.TextDontClip, text)


# A title or a name is bold and starts at the left. A figure is bold and ends at the right.
draw_title = partial(draw_text, align=LEFT, bold=True)
draw_figure = partial(draw_text, align=RIGHT, bold=True)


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
    """Draw wrapped text, at a size at which all of it fits with no word broken."""
    longest_word = max(_BREAK.split(text), key=len)
    while size > smallest and (
        paragraph_height(painter, rect.width(), text, size, bold) > rect.height() + 1
        or text_width(longest_word, size, bold) > rect.width()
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
