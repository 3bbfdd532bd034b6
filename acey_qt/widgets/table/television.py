"""Where the seats lie on a television, whose felt fills the screen and has a panel in each corner.

Positions are in the table's units, from its centre and with y downwards.
"""

from typing import Literal, NamedTuple

from PySide6.QtCore import QPointF, QSizeF

SMALLEST = QSizeF(1280, 720)
LARGEST = QSizeF(1520, 860)
INSET = 26  # from the screen's edge to the panels
_USUAL_SCALE, _LARGEST_SCALE = 1.14, 1.29  # of a seat, with the usual and the largest text
_TOP_PITCH, _BOTTOM_PITCH = 268, 284

# For each number of seats, this is how many are at the bottom, at each side and at the top.
_SHARES = {
    2: (1, 0, 1),
    3: (1, 1, 0),
    4: (1, 1, 1),
    5: (1, 1, 2),
    6: (1, 2, 1),
    7: (1, 2, 2),
    8: (2, 2, 2),
    9: (3, 2, 2),
    10: (2, 3, 2),
}
_SIDE_YS = {0: (), 1: (-10,), 2: (130, -90), 3: (152, 12, -128)}


class Place(NamedTuple):
    """The middle of a seat, and the edge of the screen that it is at."""

    centre: QPointF
    edge: Literal["bottom", "left", "top", "right"]


def seat_scale(text_size: int) -> float:
    """Return how much larger than on an ordinary table a seat is. `text_size` is a percentage."""
    return _USUAL_SCALE + (_LARGEST_SCALE - _USUAL_SCALE) * (text_size - 100) / 100


def panel_scale(text_size: int) -> float:
    """Return the scale of the corners' panels, which have little room to grow."""
    return 1 + 0.04 * (text_size - 100) / 100


def places(count: int, size: QSizeF, scale: float) -> list[Place]:
    """Return the seats' places, clockwise from the bottom."""
    below, beside, above = _SHARES[min(max(2, count), max(_SHARES))]
    x, y = size.width() / 2 - INSET - 100 * scale, size.height() / 2
    ys = [each * size.height() / SMALLEST.height() for each in _SIDE_YS[beside]]
    bottom = [
        Place(QPointF(_BOTTOM_PITCH * ((below - 1) / 2 - index), y - 17 - 45 * scale), "bottom")
        for index in range(below)
    ]
    top = [
        Place(QPointF(_TOP_PITCH * (index - (above - 1) / 2), 92 - y), "top")
        for index in range(above)
    ]
    left = [Place(QPointF(-x, each), "left") for each in ys]
    right = [Place(QPointF(x, each), "right") for each in reversed(ys)]
    ring, first = [*bottom, *left, *top, *right], below // 2
    return [*ring[first:], *ring[:first]][:count]
