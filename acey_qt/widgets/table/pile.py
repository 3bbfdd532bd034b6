"""The deck, and other piles of cards."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from acey_qt.i18n.translation import counted, tr
from acey_qt.model.cards import Card
from acey_qt.widgets.kit.painting import draw_box, faded, moved
from acey_qt.widgets.kit.text import draw_text
from acey_qt.widgets.style import theme
from acey_qt.widgets.style.appearance import Appearance
from acey_qt.widgets.table.card_art import CARD, CORNER_RADIUS, PICTURE, card_pixmap
from acey_qt.widgets.table.item import TableItem, TableSurface

DECK_CARD_WIDTH = 76


def draw_pile(
    painter: QPainter,
    appearance: Appearance,
    area: QRectF,
    top: Card | None,
    layers: int,
    caption: str,
) -> None:
    """Draw the `top` card, or a back for None, on the edges of `layers` more cards."""
    scale = DECK_CARD_WIDTH / CARD.width()
    top_left = area.center() - CARD.center() * scale
    with moved(painter, top_left.x(), top_left.y(), scale):
        for layer in range(layers, 0, -1):
            below = CARD.translated(1.3 * layer, 1.8 * layer)
            draw_box(painter, below, CORNER_RADIUS, "#e6e0cf", faded("black", 0.4), 0.6)
        target = painter.transform().mapRect(PICTURE).toRect()
        painter.resetTransform()  # The card must lie on whole pixels, or it would be blurred.
        ratio = painter.device().devicePixelRatioF()
        painter.drawPixmap(target.topLeft(), card_pixmap(appearance, top, target.width(), ratio))
    draw_text(painter, QRectF(0, 148, area.width(), 22), caption, 17, theme.FELT_MUTED, smallest=12)


class DeckPile(TableItem):
    """The deck, which shows a layer for about every ten cards that are left."""

    def __init__(self, table: TableSurface) -> None:
        super().__init__(table, 92, 170)
        self.count = -1  # The count has not been set yet.

    def set_count(self, count: int) -> None:
        self.count = count
        self.redraw(counted("Deck: {count} card left", "Deck: {count} cards left", count))

    def draw(self, painter: QPainter) -> None:
        caption = tr("{count} left").format(count=self.count)
        draw_pile(painter, self.appearance, self.area, None, (self.count + 7) // 10, caption)
