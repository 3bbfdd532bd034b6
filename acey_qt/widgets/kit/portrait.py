"""The portraits of the characters."""

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgRenderer

from acey_qt.assets import resource
from acey_qt.model.player import CharacterKey
from acey_qt.widgets.kit.painting import cached_picture, draw_box, faded
from acey_qt.widgets.style.theme import SEAT_BACKGROUND

_AREA = QRectF(0, 0, 1, 1)


def draw_portrait(
    painter: QPainter, disc: QRectF, character: CharacterKey, colour: str, *, dimmed: bool = False
) -> None:
    """Draw a character on a disc of this colour. It is rendered once for each size in pixels."""

    def render(picture: QPainter) -> None:
        draw_box(picture, _AREA, 1, colour)
        # This mode cuts the figure to the disc. Unlike a clip path, it leaves a smooth edge.
        picture.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
        QSvgRenderer(resource(f"portraits/{character}.svg").read_bytes()).render(picture, _AREA)
        if dimmed:
            picture.fillRect(_AREA, faded(SEAT_BACKGROUND, 0.55))

    to_pixels = painter.deviceTransform()
    exact = to_pixels.mapRect(disc)
    side = max(1, round(exact.width()))
    picture = cached_picture(f"portrait {character} {colour} {dimmed}", _AREA, side, 1, render)
    # A picture that does not lie on whole pixels is blurred.
    whole = QRectF(exact.topLeft().toPoint(), QSizeF(side, side))
    painter.drawPixmap(to_pixels.inverted()[0].mapRect(whole), picture, QRectF(picture.rect()))
