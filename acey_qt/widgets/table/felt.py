"""Functions that paint the table, which is a felt inside a wooden rail."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QLinearGradient, QPainter, QPen, QRadialGradient

from acey_qt.widgets.kit.painting import ARC_DEGREE, around, draw_box, faded, grown, moved
from acey_qt.widgets.style import theme
from acey_qt.widgets.style.appearance import Appearance

_ROUND = 9999  # `draw_box` reduces this radius to one that makes the ends half circles.
_SHADOW_WIDTH = 20


def felt_gradient(
    appearance: Appearance, centre: QPointF, radius: float, felt: str = ""
) -> QRadialGradient:
    cloth = theme.FELTS[felt or appearance.preferences.felt]
    gradient = QRadialGradient(centre, radius)
    gradient.setColorAt(0, cloth.light)
    gradient.setColorAt(1, cloth.dark)
    return gradient


def wood(rim: QRectF) -> QLinearGradient:
    gradient = QLinearGradient(rim.topLeft(), rim.bottomLeft())
    gradient.setColorAt(0, "#74492c")
    gradient.setColorAt(1, "#3e2519")
    return gradient


def draw_table(painter: QPainter, appearance: Appearance, rim: QRectF) -> None:
    _draw_shadow(painter, grown(rim, -6).translated(0, 6))
    draw_box(painter, rim, _ROUND, wood(rim), "#26160e", 1.5)
    draw_box(painter, grown(rim, -6), _ROUND, None, faded("#ffd9a8", 0.13), 3)

    felt = grown(rim, -22)
    draw_box(
        painter,
        felt,
        _ROUND,
        felt_gradient(appearance, felt.center(), felt.width() * 0.56),
        theme.BRASS,
        2,
    )
    for inset in (3, 6):
        draw_box(painter, grown(felt, -inset), _ROUND, None, faded("black", 0.13), 2 * inset - 2)
    draw_box(painter, grown(felt, -28), _ROUND, None, faded(theme.FELT_GOLD, 0.22), 1.5)


def draw_full_table(painter: QPainter, appearance: Appearance, screen: QRectF) -> None:
    """Paint a felt that fills the screen, inside a thin rail."""
    painter.fillRect(screen, wood(screen))
    draw_box(painter, grown(screen, -5), 22, None, faded("#ffd9a8", 0.13), 2)
    felt = grown(screen, -13)
    cloth = felt_gradient(appearance, felt.center(), felt.width() * 0.6)
    draw_box(painter, felt, 18, cloth, theme.BRASS, 2)
    draw_box(painter, grown(felt, -4), 15, None, faded("black", 0.13), 6)


def _draw_shadow(painter: QPainter, edge: QRectF) -> None:
    """Paint the shadow outside `edge`, in two halves: each is a straight side and a round end."""
    radius = min(edge.width(), edge.height()) / 2
    half_side = max(edge.width(), edge.height()) / 2 - radius
    outer = radius + _SHADOW_WIDTH
    side = QLinearGradient(0, radius, 0, outer)
    end = QRadialGradient(QPointF(half_side, 0), outer)
    for step in range(9):
        shade = faded("black", 0.3 * (1 - step / 8) ** 2)
        side.setColorAt(step / 8, shade)
        end.setColorAt((radius + _SHADOW_WIDTH * step / 8) / outer, shade)
    upright = 90 if edge.height() > edge.width() else 0
    for turn in (upright, upright + 180):
        with moved(painter, edge.center().x(), edge.center().y(), turn=turn):
            painter.fillRect(QRectF(-half_side, radius, 2 * half_side, _SHADOW_WIDTH), side)
            painter.setPen(QPen(QBrush(end), _SHADOW_WIDTH, c=Qt.PenCapStyle.FlatCap))
            diameter = outer + radius
            painter.drawArc(
                around(half_side, 0, diameter, diameter), -90 * ARC_DEGREE, 180 * ARC_DEGREE
            )
