"""The small pictures that the parts of the review share."""

from collections.abc import Sequence
from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from acey_qt.games.common.review.grades import Grade
from acey_qt.games.common.review.text import GRADE_TONES
from acey_qt.model.cards import Card
from acey_qt.widgets.kit.painting import around, draw_box, moved, set_style
from acey_qt.widgets.kit.text import LEFT, draw_paragraph, draw_text, text_width
from acey_qt.widgets.style.appearance import Appearance
from acey_qt.widgets.style.theme import Scheme
from acey_qt.widgets.table.card_art import CARD, PICTURE, card_pixmap

_STAR = [
    QPointF(radius * sin(point * pi / 5), -radius * cos(point * pi / 5))
    for point, radius in enumerate((8.5, 3.7) * 5)
]
_TICK = [QPointF(-5, 0.5), QPointF(-1.5, 4), QPointF(5, -4)]


def colour_of(scheme: Scheme, grade: Grade) -> str:
    return str(getattr(scheme, GRADE_TONES[grade]))


def result_colour(scheme: Scheme, net: float) -> str:
    return scheme.good if net > 0 else scheme.bad if net else scheme.muted


def draw_grade_mark(
    painter: QPainter, scheme: Scheme, grade: Grade, x: float, y: float, size: float = 22
) -> None:
    """Draw a disc whose sign tells the grades apart without their colours."""
    with moved(painter, x, y, size / 24):
        disc = around(0, 0, 24, 24)
        draw_box(painter, disc, 12, scheme.fill(GRADE_TONES[grade]))
        if grade == "best":
            set_style(painter, scheme.on_gold)
            painter.drawPolygon(QPolygonF(_STAR))
        elif grade == "fine":
            painter.setPen(QPen(QColor(scheme.on_gold), 2.6, c=Qt.PenCapStyle.RoundCap))
            painter.drawPolyline(QPolygonF(_TICK))
        else:
            sign = "?" if grade == "mistake" else "??"
            draw_text(painter, disc, sign, 15, scheme.on_gold, bold=True)


def draw_fitted(
    painter: QPainter,
    rect: QRectF,
    text: str,
    size: int,
    colour: str,
    align: Qt.AlignmentFlag = LEFT,
    *,
    bold: bool = False,
) -> None:
    """Draw one line. A text that would be elided is wrapped in small print instead."""
    smallest = max(11, size - 6)
    if text_width(text, smallest, bold) * 0.8 < rect.width():
        draw_text(painter, rect, text, size, colour, align, bold=bold, smallest=smallest)
    else:
        taller = around(rect.center().x(), rect.center().y(), rect.width(), max(26, rect.height()))
        draw_paragraph(painter, taller, text, smallest, colour, align, bold=bold, smallest=10)


def small_cards_width(count: int, width: float) -> float:
    return width + _spacing(count, width) * (count - 1) if count else 0


def draw_small_cards(
    painter: QPainter,
    appearance: Appearance,
    cards: Sequence[Card],
    left: float,
    middle: float,
    width: float,
) -> None:
    """Draw a row of large-print cards, each `width` wide."""
    scale = width / CARD.width()
    pixels = max(1, round(PICTURE.width() * scale * painter.deviceTransform().m11()))
    for index, card in enumerate(cards):
        picture = card_pixmap(appearance, card, pixels, 1, small=True)
        x = left + width / 2 + index * _spacing(len(cards), width)
        target = around(x, middle, PICTURE.width() * scale, PICTURE.height() * scale)
        painter.drawPixmap(target, picture, QRectF(picture.rect()))


def _spacing(count: int, width: float) -> float:
    return width * (1.07 if count <= 2 else 0.9)
