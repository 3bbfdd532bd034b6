"""Draw resources/phone/cards.webp from the table's own cards. Run it with the project's Python.

The picture has a column for each rank and a row for each suit. A fifth row has the back and chips.
"""

import os

os.environ["QT_QPA_PLATFORM"] = "offscreen"

from PySide6.QtCore import QSize
from PySide6.QtGui import QGuiApplication

from acey_qt.assets import resource
from acey_qt.model.cards import ALL_CARDS
from acey_qt.widgets.kit.painting import blank_pixmap, moved, painting, set_style
from acey_qt.widgets.style import theme
from acey_qt.widgets.style.appearance import Appearance
from acey_qt.widgets.style.preferences import Preferences
from acey_qt.widgets.table.card_art import CARD, draw_card
from acey_qt.widgets.table.chips import draw_chips_around

SCALE = 2
WEBP_QUALITY = 62

if __name__ == "__main__":
    application = QGuiApplication([])
    appearance = Appearance(Preferences())
    width, height = CARD.width() * SCALE, CARD.height() * SCALE
    sheet = blank_pixmap(QSize(int(13 * width), int(5 * height)), 1)
    with painting(sheet) as painter:
        for index, card in enumerate([*ALL_CARDS, None]):
            with moved(painter, index % 13 * width, index // 13 * height, SCALE):
                painter.setClipRect(CARD)
                draw_card(painter, appearance, card)
                # The page rounds the corners, and a plain edge compresses better.
                painter.setCompositionMode(painter.CompositionMode.CompositionMode_Source)
                set_style(painter, None, theme.PAPER, 1.2)
                for inset in (0, 1, 2):
                    painter.drawRect(CARD.adjusted(inset, inset, -inset, -inset))
        with moved(painter, 2.5 * width, 4.5 * height, SCALE * 0.85):
            draw_chips_around(painter, 99, 0, 26, 3)
    sheet.save(str(resource("phone/cards.webp")), quality=WEBP_QUALITY)
