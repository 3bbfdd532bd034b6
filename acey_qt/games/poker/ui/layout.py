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


class Place(NamedTuple):
    plate: QPointF
    stake: QPointF
    button: QPointF

    @property
    def cards(self) -> QPointF:
        return self.plate + QPointF(0, -68)


def places(count: int, half_width: float, half_height: float) -> list[Place]:
    """The far seat sits low enough for its cards to be above it, as everyone's are."""
    found = []
    for across, row in _SIDES[count]:
        if not across:
            plate = QPointF(0, half_height if row == "near" else 70 - half_height)
            stake = QPointF(178, -48 if row == "near" else 6)
            found.append(Place(plate, plate + stake, plate + QPointF(-128, -8)))
            continue
        reach = half_width - (24 if row == "upper" else 0)
        plate = QPointF(across * reach, {"upper": -138, "middle": -30, "lower": 140}[row])
        stake = QPointF(across * (reach - 150), {"upper": -102, "middle": -74, "lower": 4}[row])
        button = QPointF(across * -128, -46) if row == "upper" else QPointF(across * -84, 56)
        found.append(Place(plate, stake, plate + button))
    return found
