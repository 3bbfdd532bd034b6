"""The drawing of amounts of money as stacks of chips."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap

from acey_qt.i18n.amounts import money
from acey_qt.i18n.translation import tr
from acey_qt.widgets.kit.painting import around, cached_picture, draw_box, faded, set_style
from acey_qt.widgets.table.item import TableItem, TableSurface

_COLOUR_BY_VALUE = {
    500_000: "#1c8f96",
    100_000: "#b8407c",
    25_000: "#8a5a2e",
    5_000: "#d9772b",
    500: "#6d44ad",
    100: "#2b3038",
    25: "#2c68b8",
    5: "#c2262e",
    1: "#cfc8b4",
}
_TALLEST_STACK = 7
_STACK_WIDTH = 38
_STACK = QRectF(-21, -58, 42, 63)  # a stack's bounds, relative to the centre of its base


def _stacks(amount: int, most: int) -> list[tuple[str, int]]:
    """Return the colour and height of at most `most` stacks, largest chips first."""
    stacks: list[tuple[str, int]] = []
    for value, colour in _COLOUR_BY_VALUE.items():
        # One large chip alone looks like little money, so it is broken into smaller ones.
        count = amount // value if amount >= 3 * value or stacks or value == 1 else 0
        amount -= count * value
        while count > 0 and len(stacks) < most:
            stacks.append((colour, min(count, _TALLEST_STACK)))
            count -= _TALLEST_STACK
    return stacks


def draw_chips(painter: QPainter, amount: int, right: float, floor: float, most: int) -> None:
    """Draw an amount as chips. The stacks are cached, as the pot is redrawn in every frame."""
    scale = painter.deviceTransform().m11()
    for index, (colour, height) in enumerate(_stacks(amount, most)):
        picture = _stack_picture(colour, height, scale)
        target = _STACK.translated(right - _STACK_WIDTH * (index + 0.5), floor)
        painter.drawPixmap(target, picture, QRectF(picture.rect()))


def draw_chips_around(painter: QPainter, amount: int, x: float, floor: float, most: int) -> None:
    """Draw at most `most` stacks, centred on `x` and standing on the y coordinate `floor`."""
    draw_chips(painter, amount, x + _STACK_WIDTH * len(_stacks(amount, most)) / 2, floor, most)


def _stack_picture(colour: str, height: int, scale: float) -> QPixmap:
    def draw(painter: QPainter) -> None:
        set_style(painter, faded("black", 0.3))
        painter.drawEllipse(around(0, -6, 40, 20))
        side = QColor(colour).darker(135)
        for level in range(height):
            top = around(0, -14 - 5.5 * level, 36, 18)
            set_style(painter, side, side.darker(140), 0.7)
            painter.drawEllipse(top.translated(0, 4.5))
            for offset in (-9, 7) if level % 2 else (-2, 12, -15):
                stripe = QRectF(offset, top.bottom() - offset**2 / 60 - 0.5, 3.5, 4)
                draw_box(painter, stripe, 0, faded("white", 0.75))
            set_style(painter, colour)
            painter.drawEllipse(top)
        painter.setPen(QPen(QColor("white"), 2, Qt.PenStyle.DotLine))
        painter.drawEllipse(top.adjusted(3.5, 2.5, -3.5, -2.5))

    return cached_picture(f"chips {colour} {height}", _STACK, scale, 1, draw)


class MovingChips(TableItem):
    """Chips on their way between a seat and the pot."""

    def __init__(self, table: TableSurface) -> None:
        super().__init__(table, 84, 66)
        self._amount = 0
        self.hide()

    def set_amount(self, amount: int) -> None:
        self._amount = amount
        self.redraw(tr("Chips worth {amount}").format(amount=money(amount)))

    def draw(self, painter: QPainter) -> None:
        draw_chips_around(painter, self._amount, self.area.center().x(), 60, 2)
