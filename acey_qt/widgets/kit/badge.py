"""A disc in a player's colour that shows their portrait, seat number or initial."""

from PySide6.QtCore import QRectF, QTextBoundaryFinder
from PySide6.QtGui import QPainter

from acey_qt.i18n.translation import tr
from acey_qt.model.player import Look, Player
from acey_qt.widgets.kit.canvas import Canvas
from acey_qt.widgets.kit.painting import draw_box
from acey_qt.widgets.kit.portrait import draw_portrait
from acey_qt.widgets.kit.text import draw_text
from acey_qt.widgets.style.appearance import Appearance
from acey_qt.widgets.style.theme import DARK, player_colour

_DIAMETER = 28


def draw_badge(
    painter: QPainter, disc: QRectF, look: Look, name_or_seat: str | int, present: bool = True
) -> None:
    """Draw the portrait, or else the name's initial or the seat number. Dim it unless `present`."""
    background = player_colour(look.colour)
    if look.character:
        draw_portrait(painter, disc, look.character, background, dimmed=not present)
        return
    draw_box(painter, disc, disc.width(), background if present else DARK.raised)
    colour = DARK.on_gold if present else DARK.muted
    size = max(10, round(disc.height() * 0.54))
    text = _initial(name_or_seat) if isinstance(name_or_seat, str) else str(name_or_seat)
    draw_text(painter, disc, text, size, colour, bold=True, smallest=max(10, size * 2 // 3))


def _initial(name: str) -> str:
    """Return the first letter of a name in capitals, with any combining marks."""
    name = name.lstrip("\N{FIRST STRONG ISOLATE}")
    end = QTextBoundaryFinder(QTextBoundaryFinder.BoundaryType.Grapheme, name).toNextBoundary()
    # Qt counts in UTF-16 units, which are two bytes each.
    return name.encode("utf-16-le")[: 2 * end].decode("utf-16-le").upper()


class Badge(Canvas):
    """A widget that shows a player's seat number in their colour."""

    def __init__(self, appearance: Appearance, player: Player) -> None:
        super().__init__(appearance, _DIAMETER, _DIAMETER, fixed_height=True)
        self._seat, self._look = player.number, Look(player.look.colour)
        self.redraw(tr("Seat {number}").format(number=player.number))

    def draw(self, painter: QPainter, area: QRectF) -> None:
        draw_badge(painter, QRectF(0, 0, _DIAMETER, _DIAMETER), self._look, self._seat)
