"""The table itself: a wooden rail round a felt."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QLinearGradient, QPainter, QRadialGradient

from acey_qt.widgets.kit.painting import draw_box, faded, grown
from acey_qt.widgets.style import theme
from acey_qt.widgets.style.look import Look

_ROUND, _SHADOW = 9999, 20


def felt_gradient(look: Look, centre: QPointF, radius: float, felt: str = "") -> QRadialGradient:
    cloth = theme.FELTS[felt or look.preferences.felt]
    light = QRadialGradient(centre, radius)
    light.setColorAt(0, cloth.light)
    light.setColorAt(1, cloth.dark)
    return light


def wood(rim: QRectF) -> QLinearGradient:
    grain = QLinearGradient(rim.topLeft(), rim.bottomLeft())
    grain.setColorAt(0, "#74492c")
    grain.setColorAt(1, "#3e2519")
    return grain


def draw_table(painter: QPainter, look: Look, rim: QRectF) -> None:
    # Rings a pixel apart, as wider steps would show as bands. Strokes are quicker than fills.
    pixel = 1 / painter.transform().m11()
    for ring in range(round(_SHADOW / pixel)):
        shade = faded("black", 0.16 * (1 - ring * pixel / _SHADOW) ** 2)
        outline = grown(rim, ring * pixel - 6).translated(0, 6)
        draw_box(painter, outline, _ROUND, None, shade, 2 * pixel)
    draw_box(painter, rim, _ROUND, wood(rim), "#26160e", 1.5)
    draw_box(painter, grown(rim, -6), _ROUND, None, faded("#ffd9a8", 0.13), 3)

    felt = grown(rim, -22)
    draw_box(
        painter,
        felt,
        _ROUND,
        felt_gradient(look, felt.center(), felt.width() * 0.56),
        theme.BRASS,
        2,
    )
    for inset in (3, 6):
        draw_box(painter, grown(felt, -inset), _ROUND, None, faded("black", 0.13), 2 * inset - 2)
    draw_box(painter, grown(felt, -28), _ROUND, None, faded(theme.FELT_GOLD, 0.22), 1.5)
