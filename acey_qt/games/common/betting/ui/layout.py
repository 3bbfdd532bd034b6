"""Where things lie on a poker table, in the table's units, from its centre and with y downwards.

The near seat is the one at the bottom. A plate is the box with a player's name and balance, a stake
is the chips that they have bet, and the button is the disc that marks the dealer.
"""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from acey_qt.games.common.betting.model.variant import Variant
from acey_qt.widgets.kit.painting import around
from acey_qt.widgets.table.seat import seat_centres

# For each number of seats, this lists those after the near one, clockwise, as (across, row).
# `across` is -1 for the left, 0 for the centre and 1 for the right. These places leave room for
# hands of five. Games with shared cards, or other numbers of seats, space them round an oval.
_SIDES = {
    2: [(0, "far")],
    3: [(-1, "upper"), (1, "upper")],
    4: [(-1, "middle"), (0, "far"), (1, "middle")],
    5: [(-1, "lower"), (-1, "upper"), (1, "upper"), (1, "lower")],
    6: [(-1, "lower"), (-1, "upper"), (0, "far"), (1, "upper"), (1, "lower")],
}


_ABOVE = QPointF(0, -68)  # the usual offset of a seat's cards from its plate


class MiddleLayout(NamedTuple):
    """The y coordinates of the things between the seats, and the rectangle of the prompt."""

    pots_y: int
    board_y: int
    prompt: QRectF
    title_y: int  # of the large hand's name
    hand_y: int


def middle_for(variant: Variant) -> MiddleLayout:
    if variant.board_size:
        return MiddleLayout(-172, -42, around(0, 56, 560, 46), 99, 200)
    return MiddleLayout(-140, 0, around(0, -31, 500, 92), 38, 142)


class SeatLayout(NamedTuple):
    """The centres of one seat's things."""

    plate: QPointF
    stake: QPointF
    button: QPointF
    cards: QPointF


def seat_layouts(
    variant: Variant, count: int, half_width: float, half_height: float, *, shared: bool
) -> list[SeatLayout]:
    """Lay out the seats clockwise from the near side.

    Where the large hand is `shared` by several people, the near seat's own cards lie beside it.
    """
    if variant.board_size or count not in _SIDES:
        plates = seat_centres(count, half_width, half_height - 20)[1:]
        others = [_on_the_ring(plate + QPointF(0, 20)) for plate in plates]
    else:
        others = [_at_a_side(*side, half_width, half_height) for side in _SIDES[count]]
    near = QPointF(0, half_height)
    if shared:
        return [_beside(near, QPointF(218, -48), QPointF(128, -8), QPointF(-208, -22)), *others]
    return [_beside(near, QPointF(178, -48), QPointF(-128, -8)), *others]


def _on_the_ring(plate: QPointF) -> SeatLayout:
    inwards = -1 if plate.x() > 0 else 1
    # The stake lies towards the centre, but outwards and lower for a seat near the top or bottom.
    stake = QPointF(inwards * 165, -10) if abs(plate.y()) < 230 else QPointF(inwards * -150, 60)
    return _beside(plate, stake, QPointF(inwards * 128, -46))


def _at_a_side(across: int, row: str, half_width: float, half_height: float) -> SeatLayout:
    if row == "far":
        return _beside(QPointF(0, 70 - half_height), QPointF(178, 6), QPointF(-128, -8))
    if row == "upper":
        plate = QPointF(across * (half_width - 24), -138)
        return _beside(plate, QPointF(across * -150, 36), QPointF(across * -128, -46))
    plate_y, stake_y = (-30, -44) if row == "middle" else (140, -136)
    plate = QPointF(across * half_width, plate_y)
    return _beside(plate, QPointF(across * -150, stake_y), QPointF(across * -84, 56))


def _beside(plate: QPointF, stake: QPointF, button: QPointF, cards: QPointF = _ABOVE) -> SeatLayout:
    """Make a layout from the plate's centre, and the offsets of the other things from it."""
    return SeatLayout(plate, plate + stake, plate + button, plate + cards)
