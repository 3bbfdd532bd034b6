"""A line chart."""

from collections.abc import Callable, Sequence
from itertools import accumulate, pairwise
from math import ceil, floor, log10
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from acey_qt.i18n.amounts import grouped
from acey_qt.i18n.translation import tr
from acey_qt.widgets.kit.canvas import Canvas
from acey_qt.widgets.kit.painting import around, draw_box, faded, moved, set_style
from acey_qt.widgets.kit.text import LEFT, RIGHT, draw_paragraph, draw_text, text_width
from acey_qt.widgets.style import theme
from acey_qt.widgets.style.appearance import Appearance


class Series(NamedTuple):
    name: str
    values: Sequence[float]
    seat: int = 1  # gives the line its colour
    strong: bool = False
    rings: Sequence[int] = ()  # indexes to mark
    start: int = 0  # the index of its first value


class Plot(NamedTuple):
    across: str  # the axes' titles
    up: str
    series: Sequence[Series]
    write: Callable[[float], str]
    first: int = 0  # what the first index is called
    dots: Sequence[float] = ()  # one for each index, behind a single line that is their average
    highest: int | None = None  # that a value can be


def ticks(low: float, high: float, most: int) -> range:
    """Round whole numbers that span low to high in about `most` steps."""
    rough = max(1, (high - low) / most)
    unit = 10 ** floor(log10(rough))
    step = next(unit * factor for factor in (1, 2, 5, 10) if unit * factor >= rough)
    bottom = floor(low / step)
    return range(bottom * step, max(ceil(high / step), bottom + 1) * step + 1, step)


def spread_out(wanted: Sequence[float], pitch: float, top: float, bottom: float) -> list[float]:
    """Heights, in rising order, moved just far enough that none is within `pitch` of another."""
    heights = list(accumulate(wanted, lambda above, own: max(own, above + pitch)))
    for index in reversed(range(len(heights))):
        bottom = heights[index] = max(top + pitch * index, min(heights[index], bottom))
        bottom -= pitch
    return heights


class Chart(Canvas):
    def __init__(self, appearance: Appearance) -> None:
        super().__init__(appearance, 240, 130)
        self.shown: Plot | None = None
        self._placeholder = ""

    def plot(self, title: str, plot: Plot) -> None:
        self.shown = plot
        ends = (f"{line.name}: {plot.write(line.values[-1])}" for line in plot.series)
        self.redraw(title, "; ".join(ends))

    def show_text(self, words: str) -> None:
        """In place of the lines."""
        self.shown, self._placeholder = None, words
        self.redraw(words)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        if self.shown:
            _Drawing(painter, area, self.shown, self.appearance.scheme).draw()
        else:
            draw_paragraph(painter, area, self._placeholder, 15, self.appearance.scheme.muted)


class _Drawing:
    def __init__(self, painter: QPainter, area: QRectF, plot: Plot, scheme: theme.Scheme) -> None:
        self._painter, self._area, self._plot, self._scheme = painter, area, plot, scheme
        values = [*plot.dots, *(value for line in plot.series for value in line.values)]
        low = min(values) if plot.highest is None else min(*values, plot.highest * 0.8)
        self._levels = ticks(low, plot.highest or max(values), max(2, int(area.height() / 44)))
        self._last = max(1, *(line.start + len(line.values) - 1 for line in plot.series))
        self._figures = max(text_width(plot.write(s.values[-1]), 13, True) for s in plot.series)
        names = max(text_width(line.name, 13, True) for line in plot.series) + 8
        labels = 84 if plot.dots else self._figures + min(names, area.width() * 0.26) + 14
        left = 30 + max(text_width(plot.write(level), 12) for level in self._levels)
        self._box = area.adjusted(left, 9, -labels, -40)

    def draw(self) -> None:
        self._draw_axes()
        self._painter.setPen(Qt.PenStyle.NoPen)
        size = 6 if len(self._plot.dots) < 150 else 3
        for index, value in enumerate(self._plot.dots):
            spot = self._at(index, value)
            self._painter.setBrush(faded(self._scheme.muted, 0.8))
            self._painter.drawEllipse(spot, size / 2, size / 2)
        for line in sorted(self._plot.series, key=lambda line: line.strong):
            self._draw_line(line)
        (self._label_average if self._plot.dots else self._label_ends)()

    def _at(self, index: float, value: float) -> QPointF:
        box, low, high = self._box, self._levels[0], self._levels[-1]
        index = self._last if len(self._plot.dots) == 1 else index  # beside its label
        up = (value - low) / (high - low)
        return QPointF(
            box.left() + box.width() * index / self._last, box.bottom() - box.height() * up
        )

    def _draw_axes(self) -> None:
        painter, box, scheme, plot = self._painter, self._box, self._scheme, self._plot
        for level in self._levels:
            y = self._at(0, level).y()
            rule = scheme.hover if level else scheme.line
            draw_box(painter, QRectF(box.left(), y - 0.5, box.width(), 1), 0, rule)
            words = QRectF(0, y - 8, box.left() - 8, 16)
            draw_text(painter, words, plot.write(level), 12, scheme.muted, RIGHT)
        most = max(2, int(box.width() / 56))
        for tick in {plot.first, *ticks(0, self._last + plot.first, most)}:
            if 0 <= tick - plot.first < max(line.start + len(line.values) for line in plot.series):
                spot = around(self._at(tick - plot.first, 0).x(), box.bottom() + 13, 60, 16)
                draw_text(painter, spot, grouped(tick), 12, scheme.muted)
        under = around(box.center().x(), box.bottom() + 32, self._area.width(), 16)
        draw_text(painter, under, plot.across, 12, scheme.muted)
        with moved(painter, 7, box.center().y(), turn=-90):
            draw_text(painter, around(0, 0, box.height() + 30, 16), plot.up, 12, scheme.muted)

    def _draw_line(self, line: Series) -> None:
        painter, ink, count = self._painter, self._scheme.ink_of(line.seat), len(line.values)
        # More points than pixels would only be slow.
        indexes = [*range(0, count - 1, 1 + count // 600), count - 1]
        points = [self._at(line.start + index, line.values[index]) for index in indexes]
        if self._plot.dots:
            floor_y = self._box.bottom()
            feet = [QPointF(points[-1].x(), floor_y), QPointF(points[0].x(), floor_y)]
            set_style(painter, faded(theme.seat_colour(line.seat), 0.13))
            painter.drawPolygon([*points, *feet])
        painter.setPen(QPen(QColor(ink), 3 if line.strong else 1.6, c=Qt.PenCapStyle.RoundCap))
        painter.drawLines([end for pair in pairwise(points) for end in pair])
        draw_box(painter, around(points[-1].x(), points[-1].y(), 8, 8), 4, ink)
        for index in line.rings:
            spot = self._at(index, line.values[index - line.start])
            draw_box(painter, around(spot.x(), spot.y(), 9, 9), 5, self._scheme.panel, ink, 1.8)

    def _label_ends(self) -> None:
        area, left = self._area, self._box.right() + 10
        lines = sorted(self._plot.series, key=lambda line: -line.values[-1])
        lines = lines[: int(area.height() / 13)]
        pitch = min(17, (area.height() - 4) / len(lines))
        wanted = [self._at(0, line.values[-1]).y() for line in lines]
        for line, y in zip(lines, spread_out(wanted, pitch, 8, area.bottom() - 8), strict=True):
            room, ink = QRectF(left, y - 8, area.right() - left, 16), self._scheme.ink_of(line.seat)
            size, figure = 13 if pitch > 15 else 11, self._plot.write(line.values[-1])
            draw_text(self._painter, room, figure, size, ink, RIGHT, bold=line.strong)
            room.setRight(room.right() - self._figures - 3)
            draw_text(
                self._painter, room, line.name, size, ink, LEFT, bold=line.strong, smallest=10
            )

    def _label_average(self) -> None:
        [line], painter, left = self._plot.series, self._painter, self._box.right() + 12
        y = max(10, self._at(0, line.values[-1]).y())
        figure, ink = self._plot.write(line.values[-1]), self._scheme.ink_of(line.seat)
        draw_text(painter, QRectF(left, y - 10, 72, 20), figure, 17, ink, LEFT, bold=True)
        draw_paragraph(painter, QRectF(left, y + 11, 72, 32), line.name, 12, ink, LEFT)
        low = y > self._box.bottom() - 56
        key = QRectF(left, (self._box.top() if low else self._box.bottom()) - 8, 72, 16)
        draw_text(painter, key, tr("• one game"), 12, self._scheme.muted, LEFT, smallest=10)
