"""A player's badge, beside their name and a line that says who they are."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from acey_qt.i18n.translation import bidi_isolated, tr
from acey_qt.model.characters import CHARACTERS
from acey_qt.model.player import LEVEL_TITLES, Player
from acey_qt.widgets.kit.badge import draw_badge
from acey_qt.widgets.kit.canvas import Canvas
from acey_qt.widgets.kit.text import LEFT, RIGHT, draw_paragraph, draw_text, draw_title, text_width
from acey_qt.widgets.style.appearance import Appearance

_HEIGHT, _HEIGHT_WITHOUT_PORTRAIT = 68, 40


class Introduction(Canvas):
    """Shows a player's badge, name and level, and a character's description."""

    def __init__(self, appearance: Appearance) -> None:
        super().__init__(appearance, 280, _HEIGHT, fixed_height=True)
        self._player = Player("")
        self._name = self._level = self._description = ""

    def present(self, player: Player) -> None:
        """Show a player, who must have a seat number."""
        self._player = player
        self._name = bidi_isolated(player.name)
        self._level = tr(LEVEL_TITLES[player.level]) if player.level else ""
        self._description = tr(CHARACTERS[player.character].description) if player.character else ""
        self.set_least_height(_HEIGHT if player.character else _HEIGHT_WITHOUT_PORTRAIT)
        self.redraw(", ".join(filter(None, (self._name, self._level, self._description))))

    def draw(self, painter: QPainter, area: QRectF) -> None:
        scheme, side = self.appearance.scheme, area.height()
        draw_badge(painter, QRectF(0, 0, side, side), self._player.look, self._player.number)
        text = area.adjusted(side + 12, 0, 0, 0)
        title = QRectF(text.left(), 0, text.width(), 26 if self._description else side)
        draw_text(painter, title, self._level, 13, scheme.muted, RIGHT)
        title.adjust(0, 0, -text_width(self._level, 13) - 8, 0)
        draw_title(painter, title, self._name, 17, scheme.text, smallest=13)
        if self._description:
            text.setTop(title.bottom())
            draw_paragraph(painter, text, self._description, 13, scheme.muted, LEFT, smallest=11)
