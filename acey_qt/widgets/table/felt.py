"""The table itself: a wooden rail round a felt."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QLinearGradient, QPainter, QPen, QRadialGradient

from acey_qt.widgets.kit.painting import around, draw_box, faded, grown, moved
from acey_qt.widgets.style import theme
from acey_qt.widgets.style.appearance import Appearance

_ROUND, _SHADOW = 9999, 20


def felt_gradient(
    appearance: Appearance, centre: QPointF, radius: float, felt: str = ""
) -> QRadialGradient:
    cloth = theme.FELTS[felt or appearance.preferences.felt]
    light = QRadialGradient(centre, radius)
    light.setColorAt(0, cloth.light)
    light.setColorAt(1, cloth.dark)
    return light


def wood(rim: QRectF) -> QLinearGradient:
    grain = QLinearGradient(rim.topLeft(), rim.bottomLeft())
    grain.setColorAt(0, "#74492c")
    grain.setColorAt(1, "#3e2519")
    return grain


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


def _draw_shadow(painter: QPainter, edge: QRectF) -> None:
    """Only the band round the edge is painted: a side and an end, and the same turned round."""
    radius = min(edge.width(), edge.height()) / 2
    half_side, outer = max(edge.width(), edge.height()) / 2 - radius, radius + _SHADOW
    side = QLinearGradient(0, radius, 0, outer)
    end = QRadialGradient(QPointF(half_side, 0), outer)
    for step in range(9):
        shade = faded("black", 0.3 * (1 - step / 8) ** 2)
        side.setColorAt(step / 8, shade)
        end.setColorAt((radius + _SHADOW * step / 8) / outer, shade)
    upright = 90 * (edge.height() > edge.width())
    for turn in (upright, upright + 180):
        with moved(painter, edge.center().x(), edge.center().y(), turn=turn):
            painter.fillRect(QRectF(-half_side, radius, 2 * half_side, _SHADOW), side)
            painter.setPen(QPen(QBrush(end), _SHADOW, c=Qt.PenCapStyle.FlatCap))
            painter.drawArc(around(half_side, 0, *[outer + radius] * 2), -90 * 16, 180 * 16)
