"""The standings that are shown beside the table."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from acey_qt.i18n.amounts import tone_of
from acey_qt.i18n.translation import tr
from acey_qt.model.player import Look
from acey_qt.widgets.kit.badge import draw_badge
from acey_qt.widgets.kit.canvas import Canvas
from acey_qt.widgets.kit.painting import around, draw_box
from acey_qt.widgets.kit.text import draw_figure, draw_title, text_width
from acey_qt.widgets.style.appearance import Appearance

_ROW_HEIGHT = 32
_MOST_LINES = 10


class Score(NamedTuple):
    """One player's row in the `Scoreboard`. `net` is their gain or loss, and `figure` its text."""

    look: Look
    name: str
    net: int
    figure: str


class Scoreboard(Canvas):
    """A list of the players with their results."""

    def __init__(self, appearance: Appearance) -> None:
        super().__init__(appearance, 100, _ROW_HEIGHT, fixed_height=True)
        self._scores: Sequence[Score] = ()

    def set_scores(self, scores: Sequence[Score]) -> None:
        """Show these scores, which must be ordered with the best first."""
        self._scores = scores[:_MOST_LINES]
        self.set_least_height(26 + _ROW_HEIGHT * len(self._scores) + 12)
        spoken = ", ".join(f"{score.name} {score.figure}" for score in self._scores)
        self.redraw(tr("Standings: {players}").format(players=spoken))

    def draw(self, painter: QPainter, area: QRectF) -> None:
        scheme = self.appearance.scheme
        area = area.adjusted(5, 0, -12, 0)
        title = QRectF(area.left(), 0, area.width(), 16)
        draw_title(painter, title, tr("STANDINGS"), 12, scheme.muted)
        for index, (look, name, net, figure) in enumerate(self._scores):
            line = QRectF(area.left(), 24 + _ROW_HEIGHT * index, area.width(), _ROW_HEIGHT)
            disc = around(line.left() + 12, line.center().y(), 24, 24)
            draw_badge(painter, disc, look, name)
            colour = getattr(scheme, tone_of(net))
            draw_figure(painter, line, figure, 16, colour)
            line.adjust(32, 0, -text_width(figure, 16, True) - 8, 0)
            draw_title(painter, line, name, 15, scheme.text, smallest=13)
        draw_box(painter, QRectF(area.left(), area.bottom() - 5, area.width(), 1), 0, scheme.line)
