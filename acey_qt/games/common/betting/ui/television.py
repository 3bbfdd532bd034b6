"""Where things lie on a poker table that fills a television. The terms are those of `layout`."""

from math import ceil, copysign

from PySide6.QtCore import QPointF, QRectF

from acey_qt.games.common.betting.model.variant import Variant
from acey_qt.games.common.betting.ui import layout
from acey_qt.games.common.betting.ui.layout import MiddleLayout, Row, SeatLayout
from acey_qt.widgets.kit.painting import around
from acey_qt.widgets.table.card_art import CARD
from acey_qt.widgets.table.television import Place

PROMPT_UNDER_SHOWDOWN = around(0, 195, 700, 42)
_POTS = around(0, -163, 390, 88)
_AWARDS = around(0, -163, 700, 88)
_GAP = 12  # between the panels of two hands, and between a panel's edge and its cards
_LEAST_PANEL_HEIGHT = 130
_NEAREST_STAKE = 306  # A stake that lay nearer to the centre would touch the board.


def middle_for(variant: Variant) -> MiddleLayout:
    board, hand = Row(QPointF(0, -43), 96, 107), Row(QPointF(0, -4), 100, 110)
    if variant.board_size:
        prompt, showdown = around(0, 98, 540, 116), QRectF(-356, 28, 712, 136)
    else:
        prompt, showdown = around(0, 118, 540, 88), QRectF(-356, -116, 712, 280)
    return MiddleLayout(board, prompt, -96, hand, showdown, _POTS, _AWARDS)


def seat_layout(variant: Variant, place: Place, scale: float) -> SeatLayout:
    """Lay out a seat with its cards tucked behind its plate. `scale` is that of the plate."""
    plate, is_wide = place.centre, variant.hand_sizes[-1] > 3
    above = plate + QPointF(-22 if is_wide else 10, -38 * scale)
    if not is_wide:  # The cards cover the plate's badge, because a full table has no other room.
        face_up = Row(plate + QPointF(-76, -6) * scale, 40, 40)
    elif place.edge != "bottom":
        face_up = Row(above + QPointF(22, -21), 36, 38)
    else:
        face_up = Row(plate + QPointF(100 * scale + 112, -6), 40, 42)
    if place.edge == "bottom":
        stake = above + QPointF(0, -56)
    elif place.edge == "top":
        beside = QPointF(100 * scale + 84, -8)
        under = QPointF(plate.x() * 1.03, 84)
        stake = plate + (under if plate.x() else beside)
    else:
        from_centre = max(_NEAREST_STAKE, abs(plate.x()) - 100 * scale - 68)
        stake = QPointF(copysign(from_centre, plate.x()), plate.y() + 14)
    return SeatLayout(
        plate,
        stake,
        place.edge in ("bottom", "top"),
        (plate + QPointF(-88, -48) * scale, plate + QPointF(-119, -14) * scale),
        Row(above + QPointF(0, 4), 58, 13 if is_wide else 34, 6 if is_wide else 12),
        face_up,
        above + QPointF(100, -12),
    )


def showdown_places(variant: Variant, count: int) -> list[tuple[Row, QRectF]]:
    """Return each hand's row, and the panel that lies under it with the words at its left."""
    area, size = middle_for(variant).showdown, variant.hand_sizes[-1]
    lines = min(count, int(area.height() // _LEAST_PANEL_HEIGHT))
    if not count or (columns := ceil(count / lines)) > 2:
        return layout.showdown_places(variant, count, area)
    across = area.width() / (columns if size > 3 else 2)
    down = min(area.height() / lines, 170)
    room = across - 3 * _GAP - layout.words_width(across - _GAP)
    width = min((down - 2.4 * _GAP) * CARD.width() / CARD.height(), room / (1 + 0.4 * (size - 1)))
    pitch = min(width * 1.1, (room - width) / (size - 1))
    places = []
    for index in range(count):
        line, column = divmod(index, columns)
        x = across * (column - (min(columns, count - line * columns) - 1) / 2)
        y = area.center().y() + down * (line - (lines - 1) / 2)
        panel = around(x, y, across - _GAP, down - _GAP / 2)
        places.append((Row(QPointF(panel.right() - _GAP - room / 2, y), width, pitch), panel))
    return places
