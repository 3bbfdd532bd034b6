"""The podium that shows the first three players."""

from collections.abc import Mapping, Sequence
from math import ceil
from random import Random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from acey_qt.games.common.api.words import Words
from acey_qt.i18n.amounts import tone_of
from acey_qt.i18n.translation import tr
from acey_qt.model.player import Look
from acey_qt.model.standings import Standing, winners
from acey_qt.model.steps import View
from acey_qt.widgets.kit.badge import draw_badge
from acey_qt.widgets.kit.canvas import Canvas
from acey_qt.widgets.kit.painting import around, draw_box, grown, moved, set_style
from acey_qt.widgets.kit.text import draw_text
from acey_qt.widgets.style import theme
from acey_qt.widgets.style.appearance import Appearance
from acey_qt.widgets.style.theme import DARK
from acey_qt.widgets.table.animator import eased
from acey_qt.widgets.table.felt import wood
from acey_qt.widgets.table.pictures import draw_felt_panel

_SIZE = (500, 310)  # The podium is drawn at this size, and scaled to fit.
_STEP_HEIGHTS = (124, 106, 92)  # These are for first, second and third place.
# These are the (x, y) corners of the winner's crown. Every second one is a tip.
_CROWN = [(-24, 0), (-28, -26), (-13, -13), (0, -32), (13, -13), (28, -26), (24, 0)]


class Podium(Canvas):
    """A picture of the first three players on steps, under a title."""

    def __init__(self, appearance: Appearance, width: int = 330, height: int = 190) -> None:
        super().__init__(appearance, width, height)
        self._standings: Sequence[Standing] = ()
        self._winners: Sequence[int] = ()
        self._confetti_progress = 1.0

    def present(
        self,
        words: Words[View],
        standings: Sequence[Standing],
        looks: Mapping[int, Look],
        subtitle: str,
        title: str = "",
    ) -> None:
        """Show these standings. A `title` means that the game is unfinished and nobody has won."""
        self._words = words
        self._standings = standings
        self._figures = {each.seat: words.outcome(each) for each in standings}
        self._looks = looks
        self._winners = () if title else winners(standings)
        self.redraw(title or words.verdict(standings), subtitle)

    def let_confetti_fall(self, progress: float) -> None:
        self._confetti_progress = eased(progress)
        self.update()

    def draw(self, painter: QPainter, area: QRectF) -> None:
        draw_box(painter, area, 14, wood(area))
        draw_felt_panel(painter, self.appearance, felt := grown(area, -8))
        scale = min(felt.width() / _SIZE[0], felt.height() / _SIZE[1])
        painter.setClipRect(grown(felt, -2))
        if self._winners:
            self._draw_confetti(painter, felt, scale)
        top = felt.top() + (felt.height() - _SIZE[1] * scale) * 0.4
        title = QRectF(felt.left() + 12, top + 12 * scale, felt.width() - 24, 42 * scale)
        draw_text(
            painter,
            title,
            self.accessibleName(),
            round(30 * scale),
            theme.FELT_GOLD,
            bold=True,
            smallest=12,
        )
        subtitle = QRectF(title.left(), title.bottom(), title.width(), 22 * scale)
        size = max(12, round(14 * scale))
        draw_text(
            painter, subtitle, self.accessibleDescription(), size, theme.FELT_MUTED, smallest=10
        )
        top_three = self._standings[:3]
        # These are the steps' distances from the centre, for one, two or three players.
        offsets = ((0,), (-80, 80), (0, -160, 160))[len(top_three) - 1] if top_three else ()
        for standing, x in zip(top_three, offsets, strict=True):
            with moved(painter, felt.center().x() + x * scale, felt.bottom(), scale):
                self._draw_step(painter, standing, ceil(11 / scale))

    def _draw_step(self, painter: QPainter, standing: Standing, smallest: int) -> None:
        """Draw one player's step. `smallest` is the least text size readable at this scale."""
        index = standing.place - 1
        height, medal_colour = _STEP_HEIGHTS[index], theme.MEDALS[index]
        won = standing.seat in self._winners
        name = self._words.names[standing.seat]
        draw_box(painter, QRectF(-77, -height, 154, height + 20), 9, medal_colour)
        draw_box(painter, QRectF(-76, 6 - height, 152, height + 20), 3, theme.SEAT_BACKGROUND)
        place = tr("WINNER") if won else (tr("FIRST"), tr("SECOND"), tr("THIRD"))[index]
        line_height = (height - 14) / 3.3
        rect = around(0, 10 - height + line_height / 2, 144, 20)
        draw_text(painter, rect, place, max(15, smallest), medal_colour, bold=True)
        size = max(smallest, 23 if won else 19)
        y = 8 - height + 1.45 * line_height
        rect = around(0, y, 144, 28)
        draw_text(painter, rect, name, size, DARK.text, bold=True, smallest=smallest)
        colour = getattr(DARK, tone_of(standing.result))
        figure = self._figures[standing.seat]
        rect = around(0, y + line_height * 1.1, 146, 32)
        draw_text(painter, rect, figure, size + 4, colour, bold=True, smallest=smallest)
        diameter = 64 if won else 52
        badge = around(0, -height - diameter / 2 - 6, diameter, diameter)
        draw_box(painter, grown(badge, 3), diameter, theme.SEAT_BACKGROUND)
        draw_badge(painter, badge, self._looks[standing.seat], name)
        if won:
            set_style(painter, DARK.gold, "#8a6418", 1.5)
            painter.drawPolygon([QPointF(x, badge.top() + y + 5) for x, y in _CROWN])
            for x, y in _CROWN[1::2]:
                painter.drawEllipse(QPointF(x, badge.top() + y + 5), 3.5, 3.5)

    def _draw_confetti(self, painter: QPainter, felt: QRectF, scale: float) -> None:
        rng = Random(4)  # The fixed seed gives every frame the same pieces.
        for _ in range(46):
            # A piece's final position is in fractions of the felt, and its turn is in degrees.
            across, down, turn = rng.random(), rng.uniform(0.04, 0.7), rng.uniform(-200, 200)
            colour = rng.choice(theme.PLAYER_COLOURS)
            if down > 0.36 or abs(across - 0.5) > 0.45:  # This keeps the title clear.
                x = felt.left() + felt.width() * across
                y = felt.top() + felt.height() * (down + 0.05) * self._confetti_progress - 10
                with moved(painter, x, y, scale, turn * self._confetti_progress):
                    draw_box(painter, around(0, 0, 10, 5), 1.5, colour)
