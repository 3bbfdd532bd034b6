"""The part of the statistics that shows a game's own figures, in the game's words."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from acey_qt.app.pages.statistics.figures import Figure, FigureTile
from acey_qt.games.common.api.figures import FigureReport, Rate, RateTable
from acey_qt.i18n.amounts import percent, signed
from acey_qt.i18n.translation import tr
from acey_qt.widgets.kit.canvas import Canvas, Panel
from acey_qt.widgets.kit.chart import Chart, Plot, Series
from acey_qt.widgets.kit.labels import label
from acey_qt.widgets.kit.layouts import column, row
from acey_qt.widgets.kit.painting import around, draw_box, faded, moved
from acey_qt.widgets.kit.text import LEFT, RIGHT, draw_text, draw_title, text_width
from acey_qt.widgets.style.appearance import Appearance

_HEADING_HEIGHT, _ROW_HEIGHT = 24, 36
_GAP = 20  # This lies between two columns.


class RateGrid(Canvas):
    """A table of rates. Each has a track with its margin, and a mark for the reference."""

    def __init__(self, appearance: Appearance) -> None:
        super().__init__(appearance, 380, _HEADING_HEIGHT + _ROW_HEIGHT)
        self.table: RateTable | None = None

    def set_table(self, table: RateTable) -> None:
        self.table = table
        self.set_least_height(_HEADING_HEIGHT + _ROW_HEIGHT * len(table.rows))
        lines = []
        for line in table.rows:
            cells = (
                f"{title}: {_figure(table, rate)} ({_reference(table, rate)})"
                for title, rate in zip(table.columns, line.rates, strict=True)
            )
            lines.append(", ".join([line.title, line.note, *cells]))
        self.redraw(table.title, "; ".join(lines))

    def draw(self, painter: QPainter, area: QRectF) -> None:
        if not ((table := self.table) and table.rows):
            return
        natural = _HEADING_HEIGHT + 1.3 * _ROW_HEIGHT * len(table.rows)
        scale = max(1, min(area.height() / natural, area.width() / 680, 1.4))
        with moved(painter, 0, 0, scale):
            self._draw_table(painter, table, area.width() / scale, area.height() / scale)

    def _draw_table(self, painter: QPainter, table: RateTable, width: float, height: float) -> None:
        scheme = self.appearance.scheme
        left = min(width * 0.26, max(text_width(line.title, 14, True) for line in table.rows) + 30)
        step = (width - left + _GAP - 10) / len(table.columns)
        row_height = (height - _HEADING_HEIGHT) / len(table.rows)
        for index, title in enumerate(table.columns):
            rect = QRectF(left + index * step, 0, step - _GAP / 2, _HEADING_HEIGHT - 4)
            draw_title(painter, rect, title, 13, scheme.text, smallest=11)
        for number, line in enumerate(table.rows):
            box = QRectF(0, _HEADING_HEIGHT + number * row_height, width, row_height)
            if line is table.rows[-1]:
                draw_box(painter, box, 8, scheme.chosen)
            else:
                draw_box(painter, QRectF(8, box.top(), width - 16, 1), 0, scheme.raised)
            name = QRectF(8, box.center().y() - 17, left - 18, 18)
            draw_title(painter, name, line.title, 14, scheme.text, smallest=11)
            draw_text(painter, name.translated(0, 16), line.note, 12, scheme.muted, LEFT)
            for index, rate in enumerate(line.rates):
                cell = QRectF(left + index * step, box.center().y() - 15, step - _GAP, 20)
                self._draw_rate(painter, cell, table, rate)

    def _draw_rate(self, painter: QPainter, line: QRectF, table: RateTable, rate: Rate) -> None:
        scheme, reference = self.appearance.scheme, _reference(table, rate)
        track = QRectF(line.left(), line.bottom() + 3, line.width(), 6)
        if rate.share is None:
            # With no share to show, the reference takes the place of the track.
            upper, lower = line.translated(0, -3), line.translated(0, 13)
            draw_text(painter, upper, table.too_few, 12, scheme.muted, LEFT, smallest=10)
            draw_text(painter, lower, reference, 12, scheme.notice, LEFT, smallest=10)
            return
        draw_box(painter, track, 3, scheme.raised)
        low, high = (track.left() + track.width() * end for end in rate.interval)
        colour = scheme.fill("accent")
        draw_box(painter, QRectF(low, track.top(), high - low, 6), 3, faded(colour, 0.5))
        at = track.left() + track.width() * rate.share
        draw_box(painter, around(at, track.center().y(), 10, 10), 5, colour)
        draw_title(painter, line, percent(rate.share), 16, scheme.accent)
        space = line.adjusted(text_width(percent(rate.share), 16, True) + 6, 0, 0, 0)
        draw_text(painter, space, reference, 12, scheme.notice, RIGHT, smallest=10)
        at = track.left() + track.width() * rate.reference
        draw_box(painter, around(at, track.center().y(), 3, 12), 1, scheme.notice)


def _figure(table: RateTable, rate: Rate) -> str:
    return table.too_few if rate.share is None else percent(rate.share)


def _reference(table: RateTable, rate: Rate) -> str:
    return f"{table.reference_name} {percent(rate.reference)}"


class GameFiguresView(QWidget):
    """Shows a `FigureReport`, apart from its verdict."""

    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self._tiles = [FigureTile(appearance) for _ in range(3)]
        self.grid, self.chart = RateGrid(appearance), Chart(appearance)
        self._grid_note, self._chart_note = (label(kind="note", wrap=True) for _ in range(2))
        self._grid_panel = Panel("", (self.grid, 1), self._grid_note)
        self._chart_panel = Panel("", (self.chart, 1), self._chart_note)
        panels = row((self._grid_panel, 5), (self._chart_panel, 3), gap=12)
        self.setLayout(column(row(*self._tiles, gap=12), (panels, 1), gap=12))

    def present(self, report: FigureReport) -> None:
        table, course = report.table, report.course
        for tile, headline in zip(self._tiles, report.headlines, strict=True):
            tile.set_figure(Figure(*headline))
        self.grid.set_table(table)
        self._grid_panel.title.setText(table.title.upper())
        self._grid_note.setText(table.note)
        self._chart_panel.title.setText(course.title.upper())
        self._chart_note.setText(course.note)
        lines = [
            Series(name, values, colour, strong=colour == 1)
            for colour, (name, values) in enumerate(course.lines.items(), 1)
        ]
        self.chart.plot(
            course.title, Plot(tr("Games"), course.unit, lines, partial(signed, decimals=1))
        )
