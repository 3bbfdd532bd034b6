"""The tiles that each show a large figure, with a few words and a small picture."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from acey_qt.model.cards import Card
from acey_qt.widgets.kit.canvas import Canvas
from acey_qt.widgets.kit.painting import around, draw_box
from acey_qt.widgets.kit.text import LEFT, draw_text, draw_title, text_width
from acey_qt.widgets.style.appearance import Appearance
from acey_qt.widgets.table.pictures import draw_fan

Art = Callable[[QPainter, Appearance, QRectF], None]


class Figure(NamedTuple):
    """What a `FigureTile` shows."""

    title: str
    figure: str
    lines: Sequence[str]
    tone: str = "text"  # This names a colour of the scheme.
    art: Art | None = None


class FigureTile(Canvas):
    """A tile that shows one `Figure`. It leaves out the picture when it is narrow."""

    def __init__(self, appearance: Appearance) -> None:
        super().__init__(appearance, 170, 84, fixed_height=True)
        self._shown = Figure("", "", ())

    def set_figure(self, shown: Figure) -> None:
        self._shown = shown
        self.redraw(f"{shown.title}: {shown.figure}", ", ".join(shown.lines))

    def draw(self, painter: QPainter, area: QRectF) -> None:
        scheme = self.appearance.scheme
        title, figure, lines, tone, art = self._shown
        colour = getattr(scheme, tone)
        draw_box(painter, area, 12, scheme.panel)
        title_rect = QRectF(16, 10, area.width(), 20)
        draw_title(painter, title_rect, title.upper(), 12, scheme.muted)
        width = area.width() - 28
        lines_width = max((text_width(line, 13) for line in lines), default=0)
        figure_width = width - lines_width - 10
        size = next((s for s in range(34, 19, -1) if text_width(figure, s, True) < figure_width), 0)
        if not size:  # The figure and the lines do not fit side by side.
            rect = QRectF(16, 29, width, 28)
            draw_text(painter, rect, figure, 22, colour, LEFT, bold=True, smallest=11)
            line = lines[0] if lines else ""
            draw_text(painter, QRectF(16, 57, width, 18), line, 12, scheme.muted, LEFT, smallest=10)
            return
        draw_text(painter, QRectF(16, 32, width, 42), figure, size, colour, LEFT, bold=True)
        left = 26 + text_width(figure, size, True)
        for index, line in enumerate(lines):
            rect = QRectF(left, 35 + 18 * index, width, 18)
            draw_text(painter, rect, line, 13, scheme.muted, LEFT)
        spare = min(130, area.width() - left - lines_width - 24)
        if art and spare >= 50:
            rect = QRectF(area.right() - 14 - spare, 14, spare, area.height() - 26)
            art(painter, self.appearance, rect)


def dots(wins: Sequence[bool]) -> Art:
    """Return a picture with a dot for each of the latest games, coloured if it was won."""

    def draw(painter: QPainter, appearance: Appearance, area: QRectF) -> None:
        per_row = int(area.width() / 15)
        for index, won in enumerate(wins[-3 * per_row :]):
            x = area.right() - 15 * (per_row - index % per_row - 0.5)
            dot = around(x, area.top() + 21 + 15 * (index // per_row), 11, 11)
            colour = appearance.scheme.fill("accent") if won else appearance.scheme.line
            draw_box(painter, dot, 6, colour)

    return draw


def then_and_now(then: float, now: float) -> Art:
    """Return a picture of two bars that compare an earlier share with the present one."""

    def draw(painter: QPainter, appearance: Appearance, area: QRectF) -> None:
        scheme = appearance.scheme
        for left, share, colour in ((50, then, scheme.line), (22, now, scheme.fill("accent"))):
            height = max(3, area.height() * share * 0.9)
            bar = QRectF(area.right() - left, area.bottom() - height, 22, height)
            draw_box(painter, bar, 4, colour)

    return draw


def fan(cards: Sequence[Card]) -> Art:
    """Return a picture of these cards in a fan."""

    def draw(painter: QPainter, appearance: Appearance, area: QRectF) -> None:
        width = min(36, area.width() / 3.2)
        centre = QPointF(area.right() - 1.5 * width, area.center().y())
        draw_fan(painter, appearance, cards, centre, width)

    return draw
