"""A disc in a player's colour that shows their seat number or their initial."""

from PySide6.QtCore import QRectF, QSize, QTextBoundaryFinder
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel

from acey_qt.i18n.translation import tr
from acey_qt.widgets.kit.painting import draw_box, painting
from acey_qt.widgets.kit.text import draw_text
from acey_qt.widgets.style.appearance import Appearance
from acey_qt.widgets.style.theme import DARK, seat_colour


def draw_badge(
    painter: QPainter, disc: QRectF, seat: int, present: bool = True, name: str = ""
) -> None:
    """Draw the initial of `name`, or else the seat number. The disc is grey unless `present`."""
    draw_box(painter, disc, disc.width(), seat_colour(seat) if present else DARK.raised)
    colour = DARK.on_gold if present else DARK.muted
    size = max(10, round(disc.height() * 0.54))
    text = _initial(name) if name else str(seat)
    draw_text(painter, disc, text, size, colour, bold=True, smallest=max(10, size * 2 // 3))


def _initial(name: str) -> str:
    """Return the first letter of a name in capitals, with any combining marks."""
    name = name.lstrip("\N{FIRST STRONG ISOLATE}")
    end = QTextBoundaryFinder(QTextBoundaryFinder.BoundaryType.Grapheme, name).toNextBoundary()
    # Qt counts in UTF-16 units, which are two bytes each.
    return name.encode("utf-16-le")[: 2 * end].decode("utf-16-le").upper()


class Badge(QLabel):
    """A widget that shows the badge of one seat."""

    def __init__(self, appearance: Appearance, seat: int) -> None:
        super().__init__()
        self.appearance = appearance
        self.set_seat(seat)

    def set_seat(self, seat: int) -> None:
        self._seat = seat
        self.setAccessibleName(tr("Seat {number}").format(number=seat))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(self.appearance.px(28), self.appearance.px(28))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        size = self.appearance.px(28)
        with painting(self) as painter:
            draw_badge(painter, QRectF(0, (self.height() - size) / 2, size, size), self._seat)
