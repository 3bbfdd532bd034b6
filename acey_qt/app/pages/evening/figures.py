"""A table of people and their figures, for a ledger and for a season."""

from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPoint, QRectF, Qt
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from acey_qt.app.pages.evening.words import shown_name
from acey_qt.i18n.translation import labelled, tr
from acey_qt.model.player import Look
from acey_qt.widgets.kit.badge import draw_badge
from acey_qt.widgets.kit.buttons import Button
from acey_qt.widgets.kit.canvas import Canvas, ZoomedDrawing
from acey_qt.widgets.kit.layouts import STRETCH, ReplaceableColumn, column, discard, row
from acey_qt.widgets.kit.painting import around, draw_box, grown
from acey_qt.widgets.kit.scrolling import inner_scrolling
from acey_qt.widgets.kit.text import (
    LEFT,
    RIGHT,
    draw_figure,
    draw_paragraph,
    draw_text,
    draw_title,
    text_width,
)
from acey_qt.widgets.style.appearance import Appearance

_NAME_LEFT = 58
_NAME_WIDTHS = (60, 120)  # Columns may narrow the names to their own width, within this range.
_MOST_EXTRA_WIDTH = 50
_TOTAL_SIZE = 16
_SCROLL_BAR_WIDTH = 10
_ROW_HEIGHTS = (29, 50)


class Cell(NamedTuple):
    text: str
    tone: str = "text"  # This names a colour of the scheme.


class Heading(NamedTuple):
    title: str
    note: str = ""
    open: Callable[[], object] | None = None  # With this, the heading is a button.


class Line(NamedTuple):
    """One person's row. Its last cell is their total."""

    name: str
    colour: int
    cells: Sequence[Cell]
    place: int = 0
    note: str = ""
    leads: bool = False
    is_here: bool = True


class FigureTable(QWidget):
    """Shows the names, the totals and as many other columns as fit. Two buttons show the rest."""

    def __init__(
        self, appearance: Appearance, name: str, clicked: Callable[[str, QPoint], None]
    ) -> None:
        """`clicked` gets a person's name and the place on the screen for a menu."""
        super().__init__()
        self.appearance, self.clicked = appearance, clicked
        self.headings: Sequence[Heading] = ()
        self.places: dict[int, tuple[float, float]] = {}  # Each shown column has a left and width.
        self._lines: Sequence[Line] = ()
        self._rows: list[_Row] = []
        self._buttons: list[_HeadingButton] = []
        self._skipped = 0  # This many of the last columns before the total are out of view.
        self._head = _Head(appearance, name)
        self._earlier = Button("←", lambda: self._scroll_columns(1), "small", repeats=True)
        self._later = Button("→", lambda: self._scroll_columns(-1), "small", repeats=True)
        self._earlier.setAccessibleName(tr("Earlier columns"))
        self._later.setAccessibleName(tr("Later columns"))
        self._head_row = row(
            STRETCH, self._earlier, self._later, gap=0, margin=(0, 0, _SCROLL_BAR_WIDTH, 0)
        )
        self._head.setLayout(self._head_row)
        self._body, self._foot = ReplaceableColumn(gap=0), _Foot(self)
        area = inner_scrolling(column((self._body, 1)), name)
        area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setLayout(column(self._head, (area, 1), self._foot, gap=0))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def fill(
        self, headings: Sequence[Heading], lines: Sequence[Line], sums: Sequence[Cell] = ()
    ) -> None:
        focused = next((each.line.name for each in self._rows if each.hasFocus()), None)
        self.headings, self._lines = headings, lines
        for button in self._buttons:
            discard(button)
        self._buttons = [_HeadingButton(self.appearance, heading) for heading in headings]
        self._head_row.add(*self._buttons)
        self._head.set_least_height(36 if any(each.note for each in headings) else 28)
        self._rows = [_Row(self, line) for line in lines]
        self._body.fill(*((each, 100) for each in self._rows), STRETCH)
        self._foot.show_sums(sums)
        self._arrange()
        for each in self._rows:
            if each.line.name == focused:
                each.setFocus()

    def spoken(self, cells: Sequence[Cell]) -> str:
        pairs = list(zip(self.headings, cells, strict=True))
        said = (labelled(h.title, c.text) for h, c in [pairs[-1], *pairs[:-1]] if c.text != "–")
        return "; ".join(said)

    def draw_cells(self, painter: QPainter, area: QRectF, cells: Sequence[Cell], size: int) -> None:
        for index, (left, width) in self.places.items():
            rect = QRectF(left + 4, 0, width - 12, area.height())
            text, colour = cells[index].text, getattr(self.appearance.scheme, cells[index].tone)
            if index == len(cells) - 1:
                draw_figure(painter, rect, text, size, colour, smallest=11)
            else:
                draw_text(painter, rect, text, 14, colour, RIGHT, smallest=11)

    @property
    def names_right(self) -> float:
        return min((left for left, _ in self.places.values()), default=0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:  # The zoom may have changed.
            self._arrange()

    def _scroll_columns(self, direction: int) -> None:
        self._skipped += direction * max(1, len(self.places) - 1)
        self._arrange()

    def _least_width(self, index: int, size: int) -> float:
        figures = (text_width(line.cells[index].text, size, size > 14) for line in self._lines)
        return max(min(text_width(self.headings[index].title, 11), 66), 20, *figures) + 12

    def _column_places(self) -> dict[int, tuple[float, float]]:
        count = len(self.headings) - 1
        total = self._least_width(count, _TOTAL_SIZE) + 4
        right = self.width() / self.appearance.zoom - _SCROLL_BAR_WIDTH - total
        longest = max(
            (text_width(shown_name(line.name), 15, True) for line in self._lines), default=0
        )
        room = right - _NAME_LEFT - min(max(longest, _NAME_WIDTHS[0]), _NAME_WIDTHS[1])
        needed = [self._least_width(index, 13) for index in range(count)]
        # So many columns fit from the first on, and turning back stops there.
        from_first = max(1, sum(each <= room for each in accumulate(needed)))
        self._skipped = max(0, min(self._skipped, count - from_first))
        latest_first = needed[: count - self._skipped][::-1]
        widths = latest_first[: max(1, sum(each <= room for each in accumulate(latest_first)))]
        spare = min(room, right - _NAME_LEFT - longest - 8) - sum(widths)
        extra = max(0, min(_MOST_EXTRA_WIDTH, spare / max(1, len(widths))))
        places = {count: (right, total)}
        for back, width in enumerate(widths, self._skipped + 1):
            right -= width + extra
            places[count - back] = (right, width + extra)
        return places

    def _arrange(self) -> None:
        if not self.headings:
            return
        # Showing a button can resize the table and call this again, so `places` is read afresh.
        self.places = self._column_places()
        for index, button in enumerate(self._buttons):
            width = self.places.get(index, (0, 0))[1]
            button.least_size = (int(width), self._head.least_size[1])
            button.updateGeometry()
            button.setVisible(index in self.places)
        for arrow, end in ((self._earlier, 0), (self._later, len(self.headings) - 2)):
            arrow.setEnabled(end not in self.places)
            arrow.setVisible(len(self.places) < len(self.headings))
        self._head.title_width = self.names_right - (4 if self._later.isHidden() else 66)
        for each in self._rows:
            each.setMaximumHeight(self.appearance.px(_ROW_HEIGHTS[1]))
        self.update()


class _Head(Canvas):
    def __init__(self, appearance: Appearance, title: str) -> None:
        super().__init__(appearance, 200, 28, fixed_height=True)
        self.title_width = 0.0
        self.redraw(title)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        rect, title = QRectF(0, 0, self.title_width, 24), self.accessibleName().upper()
        draw_title(painter, rect, title, 12, self.appearance.scheme.muted, smallest=10)


class _HeadingButton(ZoomedDrawing, Button):
    least_size = (20, 28)

    def __init__(self, appearance: Appearance, heading: Heading) -> None:
        super().__init__("", heading.open, "painted")
        self.appearance, self._heading = appearance, heading
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        name = ", ".join(filter(None, heading[:2]))
        # A game's bare name belongs to its tile, which chooses the game.
        is_bare = heading.open and not heading.note
        self.setAccessibleName(labelled(tr("Results"), name) if is_bare else name)
        self.setToolTip(self.accessibleName())
        self.setEnabled(heading.open is not None)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        scheme, (title, note, opens) = self.appearance.scheme, self._heading
        if opens and (self.hasFocus() or self.underMouse()):
            draw_box(
                painter, grown(area, -1), 6, scheme.raised, scheme.text if self.hasFocus() else None
            )
        rect = QRectF(2, 3, area.width() - 10, 18)
        colour = scheme.notice if opens else scheme.muted
        if not note and text_width(title, 10) > rect.width():
            two_lines = QRectF(2, 0, rect.width(), area.height())
            draw_paragraph(painter, two_lines, title, 11, colour, RIGHT, smallest=9)
            return
        draw_text(painter, rect, title, 13, colour, RIGHT, smallest=10)
        draw_text(painter, rect.translated(0, 14), note, 11, scheme.muted, RIGHT, smallest=10)


class _Row(ZoomedDrawing, Button):
    least_size = (200, _ROW_HEIGHTS[0])

    def __init__(self, table: FigureTable, line: Line) -> None:
        super().__init__("", self._open, "painted")
        self.appearance, self._table, self.line = table.appearance, table, line
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAccessibleName(shown_name(line.name))
        self.setAccessibleDescription(
            "; ".join(filter(None, [table.spoken(line.cells), line.note]))
        )

    def _open(self) -> None:
        corner = QPoint(self.appearance.px(_NAME_LEFT), self.height())
        self._table.clicked(self.line.name, self.mapToGlobal(corner))

    def draw(self, painter: QPainter, area: QRectF) -> None:
        scheme, line, y = self.appearance.scheme, self.line, area.center().y()
        fill = scheme.raised if self.underMouse() else scheme.chosen if line.leads else None
        draw_box(painter, QRectF(8, area.bottom() - 1, area.width() - 16, 1), 0, scheme.raised)
        draw_box(painter, grown(area, -1), 8, fill, scheme.text if self.hasFocus() else None)
        colour = scheme.accent if line.leads else scheme.muted
        draw_text(
            painter, around(13, y, 22, 20), str(line.place or ""), 13, colour, bold=line.leads
        )
        side = min(28, area.height() - 5)
        draw_badge(
            painter,
            around(39, y, side, side),
            Look(line.colour),
            shown_name(line.name),
            line.is_here,
        )
        width = self._table.names_right - _NAME_LEFT
        name = QRectF(_NAME_LEFT, y - (16 if line.note else 9), width, 18)
        draw_title(painter, name, shown_name(line.name), 15, scheme.text, smallest=12)
        draw_text(painter, name.translated(0, 14), line.note, 11, scheme.muted, LEFT)
        self._table.draw_cells(painter, area, line.cells, _TOTAL_SIZE)


class _Foot(Canvas):
    def __init__(self, table: FigureTable) -> None:
        super().__init__(table.appearance, 200, 27, fixed_height=True)
        self._table = table
        self.show_sums(())

    def show_sums(self, sums: Sequence[Cell]) -> None:
        self._sums = sums
        self.setHidden(not sums)
        self.redraw(tr("All together", "a sum"), self._table.spoken(sums) if sums else "")

    def draw(self, painter: QPainter, area: QRectF) -> None:
        scheme, area = self.appearance.scheme, area.adjusted(0, 0, -_SCROLL_BAR_WIDTH, 0)
        draw_box(painter, QRectF(0, 0, area.width(), 1), 0, scheme.line)
        title = QRectF(8, 0, self._table.names_right - 8, area.height())
        draw_text(painter, title, self.accessibleName(), 14, scheme.muted, LEFT)
        self._table.draw_cells(painter, area, self._sums, 14)
