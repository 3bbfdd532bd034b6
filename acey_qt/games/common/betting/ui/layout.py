"""Where things lie on a poker table, in the table's units, from its centre and with y downwards.

The near seat is the one at the bottom. A plate is the box with a player's name and balance, a stake
is the chips that they have bet, and a marker is the disc of the dealer or of a blind.
"""

from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from acey_qt.games.common.betting.model.variant import Variant
from acey_qt.widgets.kit.painting import around
from acey_qt.widgets.table.card import card_spot
from acey_qt.widgets.table.card_art import CARD

POTS = around(0, -148, 480, 100)
AWARDS = around(0, -166, 556, 136)  # The pots' box grows to this, to say who won them.
MOST_AWARDS_IN_BOX = 3  # The sentences of more pots take the place of the showdown's hands.
MOST_HANDS_IN_MIDDLE = 4  # In a larger showdown, the hands lie at their seats.
LABEL_HEIGHT = 50  # of the words under a hand in the middle

# For each number of seats, these are the places on the left, from the bottom up. The right mirrors
# them, and an even number has one more at the top. A number is the y of a place at the table's end.
_LEFT_PLACES: dict[int, list[str | int]] = {
    2: [],
    3: [-130],
    4: [-20],
    5: [130, -130],
    6: [130, -130],
    7: [130, -110, "top"],
    8: ["bottom corner", 40, "top corner"],
    9: ["bottom corner", 110, -110, "top"],
    10: ["bottom corner", 130, -52, "top corner"],
}
_MARKER_PITCH = 40
_FAN_WIDTH = 58
_WIDEST_CARD = 114
_LEAST_PITCH = 0.5  # In a showdown, at least this fraction of a card's width is uncovered.
_CELL_MARGIN = 13  # at each side of a hand in the middle


class Row(NamedTuple):
    """A row of cards. `pitch` is the distance from the middle of one card to that of the next."""

    centre: QPointF
    width: float
    pitch: float
    degrees: float = 0  # Each card of a fan is turned by this much more than the one before.

    def spots(self, count: int) -> list[tuple[QRectF, float | None]]:
        """Return each card's rectangle, and its tilt if the row is a fan."""
        spots: list[tuple[QRectF, float | None]] = []
        for index in range(count):
            step = index - (count - 1) / 2
            x, y = self.centre.x() + self.pitch * step, self.centre.y()
            if self.degrees:
                spots.append((card_spot(x, y + 1.5 * step**2, self.width), self.degrees * step))
            else:
                spots.append((card_spot(x, y, self.width), None))
        return spots


class MiddleLayout(NamedTuple):
    """The places of the things between the seats."""

    board: Row
    prompt: QRectF
    title_y: int  # of the large hand's name
    hand: Row
    showdown: QRectF  # The hands of a showdown take the place of the large hand and its name.
    pots: QRectF = POTS
    awards: QRectF = AWARDS


def middle_for(variant: Variant) -> MiddleLayout:
    board = Row(QPointF(0, -27), 86, 98)
    if variant.board_size:
        hand = Row(QPointF(0, 202), 104, 116)
        return MiddleLayout(board, around(0, 66, 500, 48), 107, hand, QRectF(-320, 90, 640, 186))
    hand = Row(QPointF(0, 146), _WIDEST_CARD, 126)
    return MiddleLayout(board, around(0, -56, 500, 68), 36, hand, QRectF(-350, -16, 700, 292))


class SeatLayout(NamedTuple):
    """The places of one seat's things."""

    plate: QPointF
    stake: QPointF
    stake_is_flat: bool  # Its chips lie beside its amount, as there is no room above.
    markers: tuple[QPointF, QPointF]  # With two players, the dealer is also a blind.
    face_down: Row
    face_up: Row
    note: QPointF  # for a game's own label, such as the number of cards drawn


def seat_layouts(
    variant: Variant, count: int, half_width: float, half_height: float
) -> list[SeatLayout]:
    """Lay out the seats clockwise from the near one."""
    places = _Places(variant.hand_sizes[-1], half_width, half_height)
    on_left = _LEFT_PLACES[max(2, count)]
    left, right = ([places.at(place, side) for place in on_left] for side in (-1, 1))
    top = [] if count % 2 else [places.top(0, -1)]
    return [places.near(), *left, *top, *reversed(right)]


class _Places:
    """Lays out single seats. `side` is -1 for the left of the table, and 1 for the right."""

    def __init__(self, hand_size: int, half_width: float, half_height: float) -> None:
        self._half_width, self._half_height = half_width, half_height
        self._is_wide = hand_size > 3  # Such a hand is as wide as its plate when it is face up.
        self._card_width = 64 if hand_size <= 2 else 42
        self._pitch = self._card_width * 1.04
        self._fan_pitch, self._fan_degrees = (21, 7) if self._is_wide else (36, 12)
        self._beside = 108 + self._pitch * hand_size / 2  # from a plate to the cards next to it

    def at(self, place: str | int, side: int) -> SeatLayout:
        if isinstance(place, int):
            # A stake stays above a wide hand in the middle.
            stake_y = min(place - 18, 22) if self._is_wide else place - 18
            return self._under_cards(side, 0, place, QPointF(163, stake_y - place))
        if place == "top":
            return self.top(self._half_width * 0.38, side)
        if place == "top corner":
            corner = self._under_cards(side, 83, 89 - self._half_height, QPointF(56, 66))
            return corner._replace(stake_is_flat=True)
        return self._under_cards(side, 100, self._half_height - 8, QPointF(98, -122))

    def near(self) -> SeatLayout:
        plate = QPointF(0, self._half_height)
        cards = plate + QPointF(-self._beside, -1.5)
        markers = _markers(plate + QPointF(130, 0), 1)
        stake, note = plate + QPointF(190, -44), plate + QPointF(250, 0)
        fan = self._fan(cards + QPointF(0, -6))
        return SeatLayout(plate, stake, True, markers, fan, self._spread(cards), note)

    def top(self, from_centre: float, side: int) -> SeatLayout:
        """Lay out a seat that has room above its plate only for the tips of its cards."""
        plate = QPointF(side * from_centre, 39 - self._half_height)
        return SeatLayout(
            plate,
            plate + QPointF(0, 65),
            True,
            _markers(plate + QPointF(-side * 126, 6), -side),
            self._fan(plate + QPointF(0, -42)),
            self._spread(plate + QPointF(side * self._beside, -6)),
            plate + QPointF(130, -56),
        )

    def _under_cards(self, side: int, inset: float, y: float, to_stake: QPointF) -> SeatLayout:
        """Lay out a seat with its cards above it. The x of each offset is towards the centre."""
        plate = QPointF(side * (self._half_width - inset), y)

        def offset(inwards: float, down: float) -> QPointF:
            return plate + QPointF(-side * inwards, down)

        if self._is_wide:
            cards_x, markers = 0, _markers(offset(72, 66), side)
        else:
            # The second marker is outside a corner seat, and above or below the first elsewhere.
            second = (-126, -6) if inset else (72, -100) if y > 0 else (128, 46)
            cards_x, markers = -24, (offset(72, -60), offset(*second))
        return SeatLayout(
            plate,
            offset(to_stake.x(), to_stake.y()),
            False,
            markers,
            self._fan(offset(cards_x / 2, -56)),
            self._spread(offset(cards_x, -42 - _height_of(self._card_width) / 2)),
            offset(0, -118),
        )

    def _fan(self, centre: QPointF) -> Row:
        return Row(centre, _FAN_WIDTH, self._fan_pitch, self._fan_degrees)

    def _spread(self, centre: QPointF) -> Row:
        return Row(centre, self._card_width, self._pitch)


def showdown_places(
    variant: Variant, count: int, area: QRectF | None = None
) -> list[tuple[Row, QRectF]]:
    """Return the cards' row and the label's rectangle for each hand, as large as they fit."""
    if not count:
        return []
    area, gaps = area or middle_for(variant).showdown, variant.hand_sizes[-1] - 1

    def cell_size(columns: int) -> tuple[float, float]:
        return area.width() / columns, area.height() / ceil(count / columns)

    def card_width(columns: int) -> float:
        across, down = cell_size(columns)
        by_width = (across - 2 * _CELL_MARGIN) / (1 + gaps * _LEAST_PITCH)
        return min(_WIDEST_CARD, by_width, (down - LABEL_HEIGHT - 8) / _height_of(1))

    columns = max(range(1, count + 1), key=card_width)
    (across, down), width = cell_size(columns), card_width(columns)
    pitch = min(width * 1.1, (across - 2 * _CELL_MARGIN - width) / max(1, gaps))
    places = []
    for index in range(count):
        line, column = divmod(index, columns)
        in_line = min(columns, count - line * columns)
        x, y = across * (column - (in_line - 1) / 2), area.top() + down * (line + 0.5)
        label = around(x, y + _height_of(width) / 2 + 4, min(across - 6, 330), LABEL_HEIGHT)
        places.append((Row(QPointF(x, y - LABEL_HEIGHT / 2), width, pitch), label))
    return places


def words_width(panel_width: float) -> float:
    """Return how much of a hand's panel is for its words, which lie to the left of its cards."""
    return min(panel_width * 0.4, 190)


def _markers(first: QPointF, direction: int) -> tuple[QPointF, QPointF]:
    return first, first + QPointF(direction * _MARKER_PITCH, 0)


def _height_of(card_width: float) -> float:
    return card_width * CARD.height() / CARD.width()
