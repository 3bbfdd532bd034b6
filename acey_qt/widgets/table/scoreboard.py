"""Who is ahead, beside the table."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from acey_qt.i18n.amounts import tone_of
from acey_qt.i18n.translation import tr
from acey_qt.widgets.kit.badge import draw_badge
from acey_qt.widgets.kit.canvas import Canvas
from acey_qt.widgets.kit.painting import around, draw_box
from acey_qt.widgets.kit.text import LEFT, RIGHT, draw_text, text_width
from acey_qt.widgets.style.appearance import Appearance

_PITCH, _MOST_LINES = 32, 10


class Score(NamedTuple):
    seat: int
    name: str
    net: int
    figure: str


class Scoreboard(Canvas):
    def __init__(self, appearance: Appearance) -> None:
        super().__init__(appearance, 100, _PITCH, fixed_height=True)
        self._scores: Sequence[Score] = ()

    def set_scores(self, scores: Sequence[Score]) -> None:
        """The best first."""
        self._scores = scores[:_MOST_LINES]
        self.set_least_height(26 + _PITCH * len(self._scores) + 12)
        spoken = ", ".join(f"{score.name} {score.figure}" for score in self._scores)
        self.redraw(tr("Standings: {players}").format(players=spoken))

    def draw(self, painter: QPainter, area: QRectF) -> None:
        scheme, area = self.appearance.scheme, area.adjusted(5, 0, -12, 0)
        title = QRectF(area.left(), 0, area.width(), 16)
        draw_text(painter, title, tr("STANDINGS"), 12, scheme.muted, LEFT, bold=True)
        for index, (seat, name, net, figure) in enumerate(self._scores):
            line = QRectF(area.left(), 24 + _PITCH * index, area.width(), _PITCH)
            draw_badge(
                painter, around(line.left() + 12, line.center().y(), 24, 24), seat, name=name
            )
            ink = getattr(scheme, tone_of(net))
            draw_text(painter, line, figure, 16, ink, RIGHT, bold=True)
            line.adjust(32, 0, -text_width(figure, 16, True) - 8, 0)
            draw_text(painter, line, name, 15, scheme.text, LEFT, bold=True, smallest=13)
        draw_box(painter, QRectF(area.left(), area.bottom() - 5, area.width(), 1), 0, scheme.line)
