"""Where each seat and its things lie, in the table's units."""

from typing import NamedTuple

from PySide6.QtCore import QPointF

# Clockwise from the near side, by the number of seats: across (-1, 0 or 1), and the row.
_SIDES = {
    2: [(0, "near"), (0, "far")],
    3: [(0, "near"), (-1, "upper"), (1, "upper")],
    4: [(0, "near"), (-1, "middle"), (0, "far"), (1, "middle")],
    5: [(0, "near"), (-1, "lower"), (-1, "upper"), (1, "upper"), (1, "lower")],
    6: [(0, "near"), (-1, "lower"), (-1, "upper"), (0, "far"), (1, "upper"), (1, "lower")],
}


_ABOVE = QPointF(0, -68)


class SeatLayout(NamedTuple):
    plate: QPointF
    stake: QPointF
    button: QPointF
    cards: QPointF


def places(count: int, half_width: float, half_height: float, *, shared: bool) -> list[SeatLayout]:
    """Where the large hand is `shared`, the near seat's own cards lie beside it, out of the way."""
    found = []
    for across, row in _SIDES[count]:
        if row == "near" and shared:
            plate = QPointF(0, half_height)
            stake, button, cards = QPointF(218, -48), QPointF(128, -8), QPointF(-208, -22)
        elif not across:
            plate = QPointF(0, half_height if row == "near" else 70 - half_height)
            stake, button, cards = (
                QPointF(178, -48 if row == "near" else 6),
                QPointF(-128, -8),
                _ABOVE,
            )
        else:
            reach = half_width - (24 if row == "upper" else 0)
            plate = QPointF(across * reach, {"upper": -138, "middle": -30, "lower": 140}[row])
            stake = QPointF(across * -150, {"upper": 36, "middle": -44, "lower": -136}[row])
            button = QPointF(across * -128, -46) if row == "upper" else QPointF(across * -84, 56)
            cards = _ABOVE
        found.append(SeatLayout(plate, plate + stake, plate + button, plate + cards))
    return found
