"""The panel in which the next game is chosen."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QFrame, QSizePolicy

from acey_qt.app.pages.evening import words
from acey_qt.app.pages.setup.tiles import Tile, draw_game_picture
from acey_qt.games import GAMES
from acey_qt.i18n.translation import tr
from acey_qt.model.ledger import Ledger
from acey_qt.model.player import Look, Player
from acey_qt.play.evening import EveningSession
from acey_qt.widgets.kit.badge import draw_badge
from acey_qt.widgets.kit.canvas import Canvas
from acey_qt.widgets.kit.layouts import column, row
from acey_qt.widgets.kit.painting import around, draw_box, moved
from acey_qt.widgets.kit.text import LEFT, RIGHT, draw_text, draw_title, text_width
from acey_qt.widgets.style.appearance import Appearance
from acey_qt.widgets.table.felt import felt_gradient

_CAPTION_HEIGHT = 27
_PICTURE_SIZE = (300, 124)  # A picture is drawn at least this large, and scaled down to fit.


class _NextGameTile(Tile):
    least_size = (120, 64)

    def __init__(self, appearance: Appearance, key: str, choose: Callable[[], None]) -> None:
        super().__init__(appearance, tr(GAMES[key].game.title), choose)
        self._picture = GAMES[key].picture()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def draw_tile(self, painter: QPainter, area: QRectF) -> None:
        appearance, felt = self.appearance, area.adjusted(0, 0, 0, -_CAPTION_HEIGHT)
        self.draw_background(painter, area, 9)
        painter.setClipRect(felt)
        cloth = felt_gradient(appearance, felt.center(), felt.width() * 0.6, self._picture.cloth)
        draw_box(painter, area, 9, cloth)
        scale = min(1, felt.width() / _PICTURE_SIZE[0], felt.height() / _PICTURE_SIZE[1])
        with moved(painter, felt.left(), felt.top(), scale):
            scene = QRectF(0, 0, felt.width() / scale, felt.height() / scale)
            draw_game_picture(painter, appearance, self._picture, scene)
        painter.setClipping(False)
        draw_box(painter, area, 9, None, self.border_colour, 2)
        caption = QRectF(11, felt.bottom(), area.width() - 19, _CAPTION_HEIGHT - 1)
        title, note = self.accessibleName(), self.accessibleDescription()
        if note and text_width(title, 12, True) + text_width(note, 11) + 6 > caption.width():
            tag = QRectF(0, 6, text_width(note, 11) + 12, 17)
            tag.moveRight(felt.right() - 5)
            draw_box(painter, tag, 8, appearance.scheme.panel)
            draw_text(painter, tag, note, 11, appearance.scheme.text)
        elif note:
            draw_text(painter, caption, note, 11, appearance.scheme.muted, RIGHT)
            caption.setRight(caption.right() - text_width(note, 11) - 4)
        draw_title(painter, caption, title, 14, self.text_colour, smallest=11)


class _ChooserLine(Canvas):
    chooser: Player | None = None

    def draw(self, painter: QPainter, area: QRectF) -> None:
        scheme, left = self.appearance.scheme, 48 if self.chooser else 0
        if self.chooser:
            draw_badge(
                painter, around(19, 20, 38, 38), Look(self.chooser.colour or 1), self.chooser.name
            )
        line = QRectF(left, 0, area.width() - left, 23)
        draw_title(painter, line, self.accessibleName(), 18, scheme.text, smallest=13)
        draw_text(
            painter,
            line.translated(0, 20),
            self.accessibleDescription(),
            13,
            scheme.muted,
            LEFT,
            smallest=11,
        )


class ChooserPanel(QFrame):
    """Says who chooses the next game, over a tile for each game."""

    def __init__(self, appearance: Appearance, choose: Callable[[str], None]) -> None:
        super().__init__()
        self.setObjectName("panel")
        self._line = _ChooserLine(appearance, 240, 42, fixed_height=True)
        self._tiles = {key: _NextGameTile(appearance, key, partial(choose, key)) for key in GAMES}
        tiles = list(self._tiles.values())
        rows = (row(*tiles[first : first + 2], gap=6) for first in range(0, len(tiles), 2))
        self.setLayout(
            column(self._line, *((each, 1) for each in rows), gap=6, margin=(14, 11, 14, 12))
        )

    def present(self, session: EveningSession, ledger: Ledger, chosen: str) -> None:
        self._line.chooser = ledger.chooser
        why = (
            tr("Whoever is furthest behind chooses, or the host.")
            if ledger.chooser
            else tr("Nobody here is behind, so the host chooses.")
        )
        self._line.redraw(words.chooser_title(ledger), why)
        for key, tile in self._tiles.items():
            tile.setChecked(key == chosen)
            tile.setAccessibleDescription(tr("for fun") if words.why_for_fun(session, key) else "")
            tile.update()
