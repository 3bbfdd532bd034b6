"""The top of the first page, with the program's name and the game that can be continued."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from acey_qt.app.pages.dates import day_and_time
from acey_qt.games import definition_of
from acey_qt.i18n.translation import join_with_and, tr
from acey_qt.model.cards import parse_cards
from acey_qt.model.game import AnyGame
from acey_qt.model.setup import setup_of
from acey_qt.model.steps import ONLOOKER
from acey_qt.widgets.kit.canvas import Canvas
from acey_qt.widgets.kit.painting import around
from acey_qt.widgets.kit.text import LEFT, draw_text, draw_title, text_width
from acey_qt.widgets.style.appearance import Appearance
from acey_qt.widgets.table.pictures import draw_fan, draw_felt_panel


class Logo(Canvas):
    """The program's name and picture, over a line of welcome."""

    def __init__(self, appearance: Appearance) -> None:
        super().__init__(appearance, 200, 58, fixed_height=True)
        self.redraw("Acey", tr("Everything is set. Just press Start game."))

    def draw(self, painter: QPainter, area: QRectF) -> None:
        draw_felt_panel(painter, self.appearance, around(29, 29, 54, 54))
        draw_fan(painter, self.appearance, parse_cards("Ad Ah As"), QPointF(29, 28), 19)
        scheme = self.appearance.scheme
        width = area.width() - 70
        draw_title(painter, QRectF(68, 3, width, 32), "Acey", 26, scheme.text)
        text = self.accessibleDescription()
        text = text if text_width(text, 11) < width else tr("A card table")
        draw_text(painter, QRectF(68, 35, width, 20), text, 14, scheme.muted, LEFT, smallest=10)


class SavedGame(Canvas):
    """A summary of the unfinished game that can be continued."""

    def __init__(self, appearance: Appearance) -> None:
        super().__init__(appearance, 260, 58, fixed_height=True)
        self.progress = ""

    def present(self, game: AnyGame, date: float) -> None:
        self.progress = definition_of(game.rules).words({}).progress(game.view().seen_by(ONLOOKER))
        names = join_with_and(list(setup_of(game).shown_names.values()))
        details = "  ·  ".join([tr("Unfinished"), self.progress, day_and_time(date)])
        self.redraw(f"{tr(game.title)}: {names}", details)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        draw_fan(painter, self.appearance, [None] * 3, QPointF(42, 28), 27)
        scheme = self.appearance.scheme
        line = QRectF(86, 9, area.width() - 90, 20)
        draw_title(painter, line, self.accessibleName(), 14, scheme.text)
        details = self.accessibleDescription()
        draw_text(painter, line.translated(0, 21), details, 13, scheme.muted, LEFT, smallest=11)
