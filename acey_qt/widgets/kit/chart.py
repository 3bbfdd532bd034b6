"""A line chart."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from math import ceil, floor, log10
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from acey_qt.widgets.kit.badge import draw_badge
from acey_qt.widgets.kit.painting import (
    LEFT,
    RIGHT,
    around,
    draw_box,
    draw_text,
    moved,
    painting,
    set_style,
    text_width,
)
from acey_qt.widgets.style import theme
from acey_qt.widgets.style.look import Look


class Series(NamedTuple):
    name: str
    values: Sequence[int]
    seat: int | None = None  # gives the line its colour, and its number at the end


def ticks(low: int, high: int, most: int) -> range:
    """Round whole numbers that span low to high in about `most` steps."""
    rough = max(1, (high - low) / most)
    unit = 10 ** floor(log10(rough))
    step = next(unit * factor for factor in (1, 2, 5, 10) if unit * factor >= rough)
    return range(low // step * step, max(ceil(high / step), low // step + 1) * step + 1, step)


class Chart(QLabel):
    def __init__(self, look: Look) -> None:
        super().__init__()
        self.look = look
        self._title = ""
        self.series: Sequence[Series] = ()
        self._format: Callable[[int], str] = str
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def plot(
        self, title: str, series: Sequence[Series], format_value: Callable[[int], str]
    ) -> None:
        self._title, self.series, self._format = title, series, format_value
        ends = (
            f"{s.name}: {format_value(s.values[0])} → {format_value(s.values[-1])}" for s in series
        )
        self.setAccessibleName(title)
        self.setAccessibleDescription("; ".join(ends))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(self.look.px(300), self.look.px(120))

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter, moved(painter, 0, 0, self.look.zoom):
            area = QRectF(0, 0, self.width() / self.look.zoom, self.height() / self.look.zoom)
            draw_box(painter, area, 12, self.look.scheme.panel)
            title = QRectF(16, 8, area.width() - 32, 22)
            draw_text(painter, title, self._title, 14, self.look.scheme.text, LEFT, bold=True)
            if self.series:
                self._draw_lines(painter, area)

    def _draw_lines(self, painter: QPainter, area: QRectF) -> None:
        scheme = self.look.scheme
        low, high = (end(end(line.values) for line in self.series) for end in (min, max))
        levels = ticks(low, high, 4)
        last = max(1, *(len(line.values) - 1 for line in self.series))
        left = 24 + max(text_width(self._format(level), 12) for level in levels)
        plot = area.adjusted(left, 44, -64, -30)

        def at(index: float, value: int) -> QPointF:
            up = (value - levels[0]) / (levels[-1] - levels[0])
            return QPointF(
                plot.left() + plot.width() * index / last, plot.bottom() - plot.height() * up
            )

        for level in levels:
            y = at(0, level).y()
            draw_box(painter, QRectF(plot.left(), y, plot.width(), 1), 0, scheme.hover)
            draw_text(
                painter,
                QRectF(0, y - 8, left - 8, 16),
                self._format(level),
                12,
                scheme.muted,
                RIGHT,
            )
        for index in (tick for tick in ticks(0, last, 8) if tick <= last):
            spot = around(at(index, 0).x(), plot.bottom() + 16, 60, 16)
            draw_text(painter, spot, f"{index:,}", 12, scheme.muted)

        badges: list[QRectF] = []
        for line in self.series:
            colour = QColor(theme.SEAT_COLOURS[(line.seat or 1) - 1])
            set_style(painter, None, colour if scheme is theme.DARK else colour.darker(165), 2)
            # More points than pixels would only be slow.
            count = len(line.values)
            indexes = [*range(0, count - 1, 1 + count // 600), count - 1]
            points = [at(index, line.values[index]) for index in indexes]
            painter.drawLines([end for pair in pairwise(points) for end in pair])
            if line.seat:
                badge = around(points[-1].x() + 12, points[-1].y(), 18, 18)
                badges.append(_clear_of(badge, badges))
        for line, badge in zip(self.series, badges, strict=False):
            draw_badge(painter, badge, line.seat or 1)


def _clear_of(badge: QRectF, others: Sequence[QRectF]) -> QRectF:
    """Players who end level would hide each other's numbers."""
    tries = (badge.translated(17 * across, -17 * up) for up in range(10) for across in range(3))
    return next(
        (
            spot
            for spot in tries
            if not any(spot.adjusted(2, 2, -2, -2).intersects(other) for other in others)
        ),
        badge,
    )
