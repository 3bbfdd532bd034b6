"""Bar charts of gains and losses, and of each player's counts by category."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from acey_qt.model.player import Look
from acey_qt.widgets.kit.badge import draw_badge
from acey_qt.widgets.kit.canvas import Canvas
from acey_qt.widgets.kit.painting import around, draw_box
from acey_qt.widgets.kit.text import LEFT, draw_figure, draw_text, draw_title, text_width
from acey_qt.widgets.style.appearance import Appearance


class BreakdownPart(NamedTuple):
    """One bar of a `Breakdown`. `figure` is the value as text."""

    title: str
    note: str
    value: float
    figure: str


class Breakdown(Canvas):
    """A bar chart of the parts of a result. The last part is the sum of the others."""

    def __init__(self, appearance: Appearance) -> None:
        super().__init__(appearance, 195, 136)
        self.parts: Sequence[BreakdownPart] = ()

    def set_parts(self, parts: Sequence[BreakdownPart]) -> None:
        self.parts = parts
        self.redraw(", ".join(f"{part.title}: {part.figure}" for part in parts))

    def draw(self, painter: QPainter, area: QRectF) -> None:
        if not self.parts:
            return
        scheme = self.appearance.scheme
        row_height = area.height() / len(self.parts)
        title_width = min(area.width() * 0.5, max(text_width(p.note, 12) for p in self.parts) + 10)
        figure_width = max(text_width(part.figure, 16, True) for part in self.parts) + 10
        values = [0, *(part.value for part in self.parts)]
        scale = max(0, area.width() - title_width - figure_width) / (max(values) - min(values) or 1)
        zero_x = title_width - min(values) * scale
        for index, part in enumerate(self.parts):
            y = row_height * (index + 0.5)
            is_sum = index == len(self.parts) - 1
            title = QRectF(0, y - (17 if part.note else 9), title_width - 4, 18)
            draw_title(painter, title, part.title, 14, scheme.text, smallest=11)
            draw_text(
                painter, title.translated(0, 17), part.note, 12, scheme.muted, LEFT, smallest=10
            )
            tone = "good" if part.value > 0 else "bad"
            if is_sum:
                tone = "accent"
            colour = getattr(scheme, tone if part.value else "muted")
            thickness = min(26, row_height * 0.5)
            bar = QRectF(zero_x, y - thickness / 2, part.value * scale, thickness).normalized()
            draw_box(painter, bar, 4, scheme.fill(tone))
            axis_height = row_height - 10 if is_sum else row_height
            draw_box(painter, around(zero_x, y, 1, axis_height), 0, scheme.muted)
            draw_figure(painter, QRectF(0, y - 10, area.width(), 20), part.figure, 16, colour)
            if is_sum:
                draw_box(
                    painter, QRectF(0, y - row_height / 2 + 1, area.width(), 1), 0, scheme.line
                )


class ShareRow(NamedTuple):
    """One player's row in `ShareBars`."""

    look: Look
    name: str
    note: str
    counts: Sequence[int]
    figures: tuple[str, str]  # These are shown before and after the bar.


class ShareBars(Canvas):
    """A stacked bar for each player, with a segment in proportion to each of the row's `counts`.

    `tones` names each segment's colour, as a field of `theme.Scheme`.
    """

    def __init__(self, appearance: Appearance, tones: Sequence[str]) -> None:
        super().__init__(appearance, 195, 110)
        self._tones = tones
        self.lines: Sequence[ShareRow] = ()

    def set_lines(self, lines: Sequence[ShareRow], title: str) -> None:
        self.lines = lines
        spoken = (f"{line.name}: {' '.join(line.figures).strip()}" for line in lines)
        self.redraw(title, "; ".join(spoken))

    def draw(self, painter: QPainter, area: QRectF) -> None:
        scheme = self.appearance.scheme
        lines = self.lines[: int(area.height() / 17)]
        if not lines:
            return
        row_height = min(46, area.height() / len(lines))
        disc = min(28, row_height - 2)  # This is the badge's diameter.
        size = 14 if row_height > 22 else 12
        # These are the widths of the columns of figures on each side of the bars.
        before, after = (
            max(text_width(line.figures[side], size, True) for line in lines) for side in (0, 1)
        )
        needed = max(text_width(s.name, size, True) + text_width(s.note, 12) for s in lines) + 16
        left = disc + 8 + min(needed, area.width() * 0.4)
        for index, line in enumerate(lines):
            y = row_height * (index + 0.5)
            badge = around(disc / 2, y, disc, disc)
            draw_badge(painter, badge, line.look, line.name)
            name = QRectF(disc + 8, y - 10, left - disc - 12, 20)
            draw_title(painter, name, line.name, size, scheme.text, smallest=12)
            name.setLeft(name.left() + text_width(line.name, size, True) + 7)
            if text_width(line.note, 12) <= name.width():
                draw_text(painter, name, line.note, 12, scheme.muted, LEFT)
            track = QRectF(left + before + 8, y - 5, area.width() - left - before - after - 16, 10)
            self._draw_bar(painter, track, line.counts)
            first_colour, last_colour = (getattr(scheme, self._tones[end]) for end in (0, -1))
            figure_rect = QRectF(left, y - 10, before + 1, 20)
            draw_figure(painter, figure_rect, line.figures[0], size, first_colour)
            figure_rect.setRight(area.right())
            draw_figure(painter, figure_rect, line.figures[1], size, last_colour)

    def _draw_bar(self, painter: QPainter, track: QRectF, counts: Sequence[int]) -> None:
        x = track.left()
        if not any(counts):
            draw_box(painter, track, 5, self.appearance.scheme.raised)
        for count, tone in zip(counts, self._tones, strict=True):
            if count:
                width = track.width() * count / sum(counts)
                segment = QRectF(x, track.top(), max(2, width - 2), track.height())
                draw_box(painter, segment, 5, self.appearance.scheme.fill(tone))
                x += width
