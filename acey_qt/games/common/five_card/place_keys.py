"""The pictures of the keys 1 to 5, under a hand whose cards can be swapped."""

from PySide6.QtGui import QPainter

from acey_qt.i18n.translation import tr
from acey_qt.model.hands import HAND_SIZE, PLACES
from acey_qt.widgets.kit.painting import around, draw_box, faded
from acey_qt.widgets.kit.text import draw_text
from acey_qt.widgets.style import theme
from acey_qt.widgets.table.item import TableItem, TableSurface


class PlaceKeys(TableItem):
    """Shows the digit that chooses each card. `pitch` is the distance between cards."""

    def __init__(self, table: TableSurface, pitch: float) -> None:
        super().__init__(table, pitch * HAND_SIZE, 24)
        self._pitch = pitch
        self.redraw(tr("Keys 1 to 5 choose a card"))

    def draw(self, painter: QPainter) -> None:
        for place in PLACES:
            key_rect = around(self._pitch * (place - 0.5), 12, 28, 24)
            draw_box(painter, key_rect, 6, faded("black", 0.35))
            draw_text(painter, key_rect, str(place), 16, theme.FELT_TEXT, bold=True)
