"""The items that show text on the table."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from acey_qt.widgets.kit.painting import draw_box, faded, grown
from acey_qt.widgets.kit.text import draw_paragraph, draw_text, paragraph_height, text_width
from acey_qt.widgets.style import theme
from acey_qt.widgets.table.item import TableItem, TableSurface

_STRESSED_SIZE, _PLAIN_SIZE, _SMALLEST_SIZE = 23, 18, 17  # These are font sizes.
_LOW_PROMPT = 70  # A lower prompt keeps to one line if it can.
_GAP = 14  # between two sentences in one line


class Prompt(TableItem):
    """Says what has just happened, and who is to do what next."""

    def __init__(self, table: TableSurface, width: float, height: float) -> None:
        super().__init__(table, width, height)
        self.news = self.question = ""
        self._stress_news = False

    def show_text(self, news: str, question: str = "", *, stress_news: bool = False) -> None:
        self.news, self.question, self._stress_news = news, question, stress_news
        self.redraw(f"{news} {question}".strip(), news, stress_news)

    def draw(self, painter: QPainter) -> None:
        inside = self.area.adjusted(16, 4, -16, -4)
        parts = [(self.news, self._stress_news), (self.question, not self._stress_news)]
        alone = not (self.news and self.question)
        parts = [(text, stressed or alone) for text, stressed in parts if text]
        if self.area.height() < _LOW_PROMPT and self._draw_in_one_line(painter, parts):
            return
        draw_box(painter, self.area, 22, faded("black", 0.3))
        if not self._draw_parts(painter, inside, parts):
            # Both sentences do not fit, so only the stressed one is drawn.
            text = next(text for text, stressed in parts if stressed)
            draw_paragraph(painter, inside, text, _STRESSED_SIZE, theme.FELT_TEXT, bold=True)

    def _draw_in_one_line(self, painter: QPainter, parts: list[tuple[str, bool]]) -> bool:
        """Draw (text, bold) pairs in a row, in a box of their width. Return whether they fit."""
        sizes = [_STRESSED_SIZE - 2 if bold else _PLAIN_SIZE for _, bold in parts]
        widths = [
            text_width(text, size, bold) + _GAP
            for (text, bold), size in zip(parts, sizes, strict=True)
        ]
        spare = self.area.width() - sum(widths) - 2 * _GAP
        if spare >= 0 and parts:
            box = self.area.adjusted(spare / 2, 2, -spare / 2, -2)
            draw_box(painter, box, 22, faded("black", 0.3))
            left = box.left() + _GAP
            for (text, bold), size, width in zip(parts, sizes, widths, strict=True):
                rect = QRectF(left, box.top(), width, box.height())
                colour = theme.FELT_TEXT if bold else theme.FELT_MUTED
                draw_text(painter, rect, text, size, colour, bold=bold)
                left += width
        return spare >= 0

    def _draw_parts(self, painter: QPainter, area: QRectF, parts: list[tuple[str, bool]]) -> bool:
        """Draw (text, bold) pairs in a column, as large as they fit. Return whether they fit."""
        for shrink in range(_STRESSED_SIZE - _SMALLEST_SIZE + 1):
            sizes = [
                max(_SMALLEST_SIZE, (_STRESSED_SIZE if bold else _PLAIN_SIZE) - shrink)
                for _, bold in parts
            ]
            heights = [
                paragraph_height(painter, area.width(), text, size, bold)
                for (text, bold), size in zip(parts, sizes, strict=True)
            ]
            if (spare := area.height() - sum(heights)) >= 0:
                top = area.top()
                for (text, bold), size, height in zip(parts, sizes, heights, strict=True):
                    top += spare / (len(parts) + 1)
                    rect = QRectF(area.left(), top, area.width(), height)
                    colour = theme.FELT_TEXT if bold else theme.FELT_MUTED
                    draw_paragraph(painter, rect, text, size, colour, bold=bold)
                    top += height
                return True
        return False


class Caption(TableItem):
    """A line of text on the felt."""

    def __init__(self, table: TableSurface, width: float, size: int) -> None:
        super().__init__(table, width, size * 1.5)
        self._size, self._text, self._colour = size, "", theme.FELT_MUTED

    def show_text(self, text: str, colour: str = theme.FELT_MUTED) -> None:
        self._text, self._colour = text, colour
        self.redraw(text, colour)
        self.setVisible(bool(text))

    def draw(self, painter: QPainter) -> None:
        draw_text(painter, self.area, self._text, self._size, self._colour, bold=True, smallest=14)


class Banner(TableItem):
    """Announces an important event in large text."""

    def __init__(self, table: TableSurface) -> None:
        super().__init__(table, 480, 92)
        self._text, self._colour = "", theme.DARK.gold
        self.hide()

    def show_text(self, text: str, colour: str) -> None:
        self._text, self._colour = text, colour
        self.redraw(text, colour)

    def draw(self, painter: QPainter) -> None:
        draw_box(painter, grown(self.area, -2), 99, faded("black", 0.3))
        draw_box(painter, grown(self.area, -6), 99, theme.SEAT_BACKGROUND, self._colour, 3)
        inside = self.area.adjusted(34, 0, -34, 0)
        draw_text(painter, inside, self._text, 34, self._colour, bold=True, smallest=18)
