"""What a page shows before there is any game to fill it."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QWidget

from acey_qt.app.pages.page import Navigator
from acey_qt.i18n.translation import tr
from acey_qt.model.cards import parse_cards
from acey_qt.widgets.kit.buttons import Button
from acey_qt.widgets.kit.canvas import Canvas
from acey_qt.widgets.kit.labels import label
from acey_qt.widgets.kit.layouts import column, frame, row
from acey_qt.widgets.kit.painting import around, draw_box, moved
from acey_qt.widgets.kit.text import LEFT, draw_paragraph, draw_title
from acey_qt.widgets.style import theme
from acey_qt.widgets.style.appearance import Appearance
from acey_qt.widgets.table.chips import draw_chips_around
from acey_qt.widgets.table.pictures import EmptyState, draw_fan, draw_felt_panel

# An icon is drawn around the origin, about 80 wide and 60 high. Its shapes stand for no figures.
Icon = Callable[[QPainter, Appearance], None]


def line_icon(painter: QPainter, appearance: Appearance) -> None:
    points = [QPointF(x, y) for x, y in ((-32, 22), (-15, 2), (-1, 11), (15, -12), (31, -21))]
    painter.setPen(QPen(QColor(theme.FELT_GOLD), 4, c=Qt.PenCapStyle.RoundCap))
    for start, end in pairwise(points):
        painter.drawLine(start, end)
    draw_box(painter, around(points[-1].x(), points[-1].y(), 12, 12), 6, theme.FELT_GOLD)


def chips_icon(painter: QPainter, appearance: Appearance) -> None:
    draw_chips_around(painter, 170, 0, 26, 2)


def cards_icon(painter: QPainter, appearance: Appearance) -> None:
    draw_fan(painter, appearance, parse_cards("5c 8h Ts"), QPointF(0, 0), 36)


def podium_icon(painter: QPainter, appearance: Appearance) -> None:
    for x, height, colour in zip((0, -25, 25), (54, 38, 26), theme.MEDALS, strict=True):
        draw_box(painter, QRectF(x - 11, 27 - height, 22, height), 4, colour)


class _FeatureTile(Canvas):
    """Names one thing that the page will show."""

    def __init__(self, appearance: Appearance, icon: Icon, title: str, text: str) -> None:
        super().__init__(appearance, 170, 112)
        self._icon = icon
        self.redraw(title, text)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        scale = max(1, min(area.height() / 120, area.width() / 400))
        width, height = area.width() / scale, area.height() / scale
        scheme, left = self.appearance.scheme, 16
        draw_box(painter, area, 12, scheme.panel)
        with moved(painter, 0, 0, scale):
            if width > 290:
                felt = around(58, height / 2, 92, 88)
                draw_felt_panel(painter, self.appearance, felt, rim=False)
                with moved(painter, felt.center().x(), felt.center().y()):
                    self._icon(painter, self.appearance)
                left = 118
            title = QRectF(left, height / 2 - 42, width - left - 12, 24)
            draw_title(painter, title, self.accessibleName(), 17, scheme.text, smallest=13)
            text = QRectF(left, title.bottom() + 2, title.width(), 60)
            draw_paragraph(painter, text, self.accessibleDescription(), 14, scheme.muted, LEFT)


class NoGamesYet(QWidget):
    """A table with a message, three tiles that say what is to come, and a way to a new game."""

    def __init__(
        self, navigator: Navigator, features: Sequence[tuple[Icon, str, str]], note: str
    ) -> None:
        super().__init__()
        appearance = navigator.services.appearance
        self.table = EmptyState(appearance)
        tiles = row(*(_FeatureTile(appearance, *each) for each in features), gap=12)
        new_game = Button(tr("New game"), navigator.show_setup, "primary")
        bar = row((label(note, "note", wrap=True), 1), new_game, gap=16, margin=(16, 10, 10, 10))
        self.setLayout(column((self.table, 7), (tiles, 2), frame("bar", bar), gap=12))
