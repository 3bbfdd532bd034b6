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
    """One line of a chart."""

    name: str
    values: Sequence[float]
    colour: int = 1  # This is the number of a player's colour.
    strong: bool = False  # A strong line is thicker, and is drawn over the others.
    rings: Sequence[int] = ()  # The points at these indexes are marked.
    start: int = 0  # This is the x-axis index of the first value.


class Band(NamedTuple):
    """A named stretch of the x axis."""

    title: str
    brief: str  # This is shown when the title does not fit.
    length: int


class Plot(NamedTuple):
    """Everything that a chart shows."""

    across: str  # `across` and `up` are the titles of the x and y axes.
    up: str
    series: Sequence[Series]
    write: Callable[[float], str]  # This formats a y value as text.
    first: int = 0  # The x axis shows this number at index 0.
    dots: Sequence[float] = ()  # If there are dots, the plot has one line, which is their average.
    highest: int | None = None  # No value can be higher than this.
    bands: Sequence[Band] = ()  # These replace the axes' titles and the x axis's numbers.
    write_level: Callable[[float], str] | None = None  # This replaces `write` on the y axis.


def ticks(low: float, high: float, most: int) -> range:
    """Return round whole numbers that span `low` to `high` in about `most` steps."""
    rough = max(1, (high - low) / most)
    unit = 10 ** floor(log10(rough))
    step = next(unit * factor for factor in (1, 2, 5, 10) if unit * factor >= rough)
    bottom = floor(low / step)
    return range(bottom * step, max(ceil(high / step), bottom + 1) * step + 1, step)


def spread_out(wanted: Sequence[float], gap: float, top: float, bottom: float) -> list[float]:
    """Move ascending y positions at least `gap` apart, within `top` and `bottom` if they fit."""
    heights = list(accumulate(wanted, lambda above, own: max(own, above + gap)))
    for index in reversed(range(len(heights))):
        bottom = heights[index] = max(top + gap * index, min(heights[index], bottom))
        bottom -= gap
    return heights


class Chart(Canvas):
    """A widget that shows a `Plot`, or a sentence in its place."""

    def __init__(self, appearance: Appearance) -> None:
        super().__init__(appearance, 240, 130)
        self.shown: Plot | None = None

    def plot(self, title: str, plot: Plot) -> None:
        self.shown = plot
        ends = (f"{line.name}: {plot.write(line.values[-1])}" for line in plot.series)
        self.redraw(title, "; ".join(ends))

    def show_text(self, text: str) -> None:
        """Show a sentence in place of the lines."""
        self.shown = None
        self.redraw(text)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        if self.shown:
            _Drawing(painter, area, self.shown, self.appearance.scheme).draw()
        else:
            draw_paragraph(painter, area, self.accessibleName(), 15, self.appearance.scheme.muted)


class _Drawing:
    """One painting of a plot, with the scales that fit it into the area."""

    def __init__(self, painter: QPainter, area: QRectF, plot: Plot, scheme: theme.Scheme) -> None:
        self._painter = painter
        self._area = area
        self._plot = plot
        self._scheme = scheme
        values = [*plot.dots, *(value for line in plot.series for value in line.values)]
        low = min(values) if plot.highest is None else min(*values, plot.highest * 0.8)
        self._y_ticks = ticks(low, plot.highest or max(values), max(2, int(area.height() / 44)))
        # This is the highest x index.
        self._last = max(1, *(line.start + len(line.values) - 1 for line in plot.series))
        self._figure_width = max(
            text_width(plot.write(s.values[-1]), 13, True) for s in plot.series
        )
        # `names` is the widest name's width. `right` and `left` are the margins for labels.
        names = max(text_width(line.name, 13, True) for line in plot.series) + 8
        names = min(names, area.width() * (0.17 if plot.bands else 0.26))
        right = 84 if plot.dots else self._figure_width + names + 14
        self._write_level = plot.write_level or plot.write
        left: float = 10 if plot.bands else 30
        left += max(text_width(self._write_level(level), 12) for level in self._y_ticks)
        # The lines are drawn in this box. The axes' texts and the lines' labels lie outside it.
        self._box = area.adjusted(left, 9, -right, -22 if plot.bands else -40)

    def draw(self) -> None:
        self._draw_bands()
        self._draw_axes()
        set_style(self._painter, faded(self._scheme.muted, 0.8))
        radius = 3 if len(self._plot.dots) < 150 else 1.5
        for index, value in enumerate(self._plot.dots):
            self._painter.drawEllipse(self._point(index, value), radius, radius)
        for line in sorted(self._plot.series, key=lambda line: line.strong):
            self._draw_line(line)
        if self._plot.dots:
            self._label_average()
        else:
            self._label_ends()

    def _point(self, index: float, value: float) -> QPointF:
        box = self._box
        low = self._y_ticks[0]
        high = self._y_ticks[-1]
        if len(self._plot.dots) == 1:
            index = self._last  # A single dot goes beside its label.
        fraction = (value - low) / (high - low)
        return QPointF(
            box.left() + box.width() * index / self._last, box.bottom() - box.height() * fraction
        )

    def _draw_bands(self) -> None:
        painter, box, scheme, start = self._painter, self._box, self._scheme, 0
        for number, (title, brief, length) in enumerate(self._plot.bands):
            left, right = (self._point(index, 0).x() for index in (start, start + length))
            start += length
            if number % 2 == 0:
                band = QRectF(left, box.top(), right - left, box.height())
                draw_box(painter, band, 0, faded(scheme.window, 0.6))
            under = QRectF(left + 1, box.bottom() + 5, right - left - 2, 16)
            text = title if text_width(title, 10) <= under.width() else brief
            draw_text(painter, under, text, 12, scheme.muted, smallest=10)

    def _draw_axes(self) -> None:
        painter, box, scheme, plot = self._painter, self._box, self._scheme, self._plot
        for level in self._y_ticks:
            y = self._point(0, level).y()
            grid_colour = scheme.hover if level else scheme.line
            draw_box(painter, QRectF(box.left(), y - 0.5, box.width(), 1), 0, grid_colour)
            text = QRectF(0, y - 8, box.left() - 8, 16)
            draw_text(painter, text, self._write_level(level), 12, scheme.muted, RIGHT)
        if plot.bands:
            return
        most = max(2, int(box.width() / 56))
        for tick in {plot.first, *ticks(0, self._last + plot.first, most)}:
            if 0 <= tick - plot.first < max(line.start + len(line.values) for line in plot.series):
                point = around(self._point(tick - plot.first, 0).x(), box.bottom() + 13, 60, 16)
                draw_text(painter, point, grouped(tick), 12, scheme.muted)
        under = around(box.center().x(), box.bottom() + 32, self._area.width(), 16)
        draw_text(painter, under, plot.across, 12, scheme.muted)
        with moved(painter, 7, box.center().y(), turn=-90):
            draw_text(painter, around(0, 0, box.height() + 30, 16), plot.up, 12, scheme.muted)

    def _draw_line(self, line: Series) -> None:
        painter = self._painter
        colour = self._scheme.player_colour(line.colour)
        count = len(line.values)
        # About 600 points fill the width, and more would only slow the painting.
        indexes = [*range(0, count - 1, 1 + count // 600), count - 1]
        points = [self._point(line.start + index, line.values[index]) for index in indexes]
        if self._plot.dots:
            floor_y = self._box.bottom()
            base = [QPointF(points[-1].x(), floor_y), QPointF(points[0].x(), floor_y)]
            set_style(painter, faded(theme.player_colour(line.colour), 0.13))
            painter.drawPolygon([*points, *base])
        painter.setPen(QPen(QColor(colour), 3 if line.strong else 1.6, c=Qt.PenCapStyle.RoundCap))
        painter.drawLines([end for pair in pairwise(points) for end in pair])
        draw_box(painter, around(points[-1].x(), points[-1].y(), 8, 8), 4, colour)
        set_style(painter, self._scheme.panel, colour, 1.8)
        for index in line.rings:
            painter.drawEllipse(self._point(index, line.values[index - line.start]), 4.5, 4.5)

    def _label_ends(self) -> None:
        """Write each line's name and last value to the right of the chart, without overlaps."""
        area = self._area
        left = self._box.right() + 10
        lines = sorted(self._plot.series, key=lambda line: -line.values[-1])
        most = int(area.height() / 13)
        if len(lines) > most:  # The highest and the lowest lines keep their labels.
            lines = lines[: most - most // 2] + lines[len(lines) - most // 2 :]
        gap = min(17, (area.height() - 4) / len(lines))
        wanted = [self._point(0, line.values[-1]).y() for line in lines]
        for line, y in zip(lines, spread_out(wanted, gap, 8, area.bottom() - 8), strict=True):
            rect = QRectF(left, y - 8, area.right() - left, 16)
            colour = self._scheme.player_colour(line.colour)
            size = 13 if gap > 15 else 11
            figure = self._plot.write(line.values[-1])
            draw_text(self._painter, rect, figure, size, colour, RIGHT, bold=line.strong)
            rect.setRight(rect.right() - self._figure_width - 3)
            draw_text(
                self._painter, rect, line.name, size, colour, LEFT, bold=line.strong, smallest=10
            )

    def _label_average(self) -> None:
        [line] = self._plot.series
        painter = self._painter
        left = self._box.right() + 12
        y = max(10, self._point(0, line.values[-1]).y())
        figure = self._plot.write(line.values[-1])
        colour = self._scheme.player_colour(line.colour)
        draw_text(painter, QRectF(left, y - 10, 72, 20), figure, 17, colour, LEFT, bold=True)
        draw_paragraph(painter, QRectF(left, y + 11, 72, 32), line.name, 12, colour, LEFT)
        label_is_low = y > self._box.bottom() - 56
        legend = QRectF(left, (self._box.top() if label_is_low else self._box.bottom()) - 8, 72, 16)
        draw_text(painter, legend, tr("• one game"), 12, self._scheme.muted, LEFT, smallest=10)
