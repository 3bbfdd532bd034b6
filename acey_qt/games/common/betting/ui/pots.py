"""The items that show the pots of a poker table, and who won each of them.

Positions and sizes are in the table's units, from each item's top left corner.
"""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from acey_qt.i18n.amounts import money
from acey_qt.i18n.translation import tr
from acey_qt.widgets.kit.painting import draw_box, faded, grown, moved
from acey_qt.widgets.kit.text import (
    CENTRE,
    LEFT,
    NARROWEST,
    RIGHT,
    draw_paragraph,
    draw_text,
    paragraph_height,
    text_width,
)
from acey_qt.widgets.style import theme
from acey_qt.widgets.table.chips import draw_chips, draw_chips_around
from acey_qt.widgets.table.item import TableItem, TableSurface

_SMALL_SIZE, _FIGURE_SIZE = 16, 32  # These are font sizes.
_HEADLINE_LEAST = 15  # A side pot's headline that would be smaller leaves out its reason.
_LINE = 19  # the height of a line of small text
_CHIPS_WIDTH = 76
_NARROWEST_COLUMN = 84
_LIST_COLUMNS = 3
_AWARD_CHIPS_WIDTH = 96
# A sentence that has more height than these is the only one, or else one of two.
_ONLY_AWARD_HEIGHT, _TALL_AWARD_HEIGHT = 100, 56


class ShownPot(NamedTuple):
    """A pot's amount, and ways to say who is in it or has won it. The first that fits is drawn."""

    amount: int
    players: tuple[str, ...] = ()


class Pots(TableItem):
    """A box with the main pot and any side pots."""

    def __init__(self, table: TableSurface) -> None:
        super().__init__(table, 1, 1)
        self._pots: Sequence[ShownPot] = ()
        self._is_blank = False
        self.amount = 0

    def set_pots(self, pots: Sequence[ShownPot], total: int, *, blank: bool = False) -> None:
        """Show these pots. `total` includes the stakes that are not in them yet.

        A `blank` box is the background of the sentences that say who won.
        """
        self._pots, self.amount, self._is_blank = pots, total, blank
        self.redraw(tr("Pot: {amount}").format(amount=money(total)), blank, *pots)
        descriptions = (
            " ".join([self._title(index), money(pot.amount), *pot.players[:1]])
            for index, pot in enumerate(pots)
        )
        self.setAccessibleDescription(", ".join(descriptions))

    def draw(self, painter: QPainter) -> None:
        box = grown(self.area, -1)
        if self._is_blank:
            draw_box(painter, box, 20, faded("black", 0.42), faded(theme.FELT_GOLD, 0.8), 1.6)
            return
        draw_box(painter, box, 20, faded("black", 0.16), faded(theme.FELT_GOLD, 0.22))
        area = box.adjusted(5, 4, -5, -4)
        if self.amount > sum(pot.amount for pot in self._pots) > 0:
            words = tr("{amount} in all, with the bets").format(amount=money(self.amount))
            area.setBottom(area.bottom() - _LINE - 1)
            line = QRectF(area.left(), area.bottom(), area.width(), _LINE)
            draw_text(painter, line, words, _SMALL_SIZE, theme.FELT_TEXT)
        # Until the first stakes are gathered, their total is shown as the pot.
        pots = self._pots or [ShownPot(self.amount)]
        widest = max(text_width(money(pot.amount), _SMALL_SIZE, True) for pot in pots)
        if max(widest + 10, _NARROWEST_COLUMN) * len(pots) <= area.width():
            self._draw_columns(painter, area, pots)
        else:
            self._draw_list(painter, area, pots)

    def _draw_columns(self, painter: QPainter, area: QRectF, pots: Sequence[ShownPot]) -> None:
        """Draw the pots side by side, each with chips to its left if all have room for them."""
        width = area.width() / len(pots)
        widest = max(text_width(money(pot.amount), _FIGURE_SIZE, True) for pot in pots)
        tallest = area.height() - _LINE * (2 if pots[0].players else 1) - 4
        size = max(
            _SMALL_SIZE, int(min(_FIGURE_SIZE, _FIGURE_SIZE * (width - 10) / widest, tallest))
        )
        has_chips = len(pots) < 3 and width > widest + _CHIPS_WIDTH + 20
        for index, pot in enumerate(pots):
            cell = QRectF(area.left() + width * index, area.top(), width, area.height())
            if index:
                divider = QRectF(cell.left() - 0.5, cell.top() + 10, 1, cell.height() - 20)
                draw_box(painter, divider, 0, faded(theme.FELT_GOLD, 0.35))
            self._draw_pot(painter, cell.adjusted(4, 0, -4, 0), index, pot, size, has_chips)

    def _draw_pot(
        self, painter: QPainter, cell: QRectF, index: int, pot: ShownPot, size: int, has_chips: bool
    ) -> None:
        room = cell.width() - _CHIPS_WIDTH - 8 if has_chips else cell.width()
        players = next((p for p in pot.players if text_width(p, _SMALL_SIZE) * 0.85 <= room), "")
        lines = [
            (self._title(index), _SMALL_SIZE, _LINE, theme.FELT_MUTED, True),
            (money(pot.amount), size, size + 1, theme.FELT_GOLD, True),
        ]
        if pot.players:
            lines.append((players, _SMALL_SIZE, _LINE, theme.FELT_MUTED, False))
        left, top = cell.left(), cell.center().y() - sum(line[2] for line in lines) / 2
        if has_chips and pot.amount:
            room = min(room, max(text_width(line[0], line[1], line[4]) for line in lines) + 2)
            left = cell.center().x() + (_CHIPS_WIDTH + 8 - room) / 2
            draw_chips(painter, pot.amount, left - 8, cell.center().y() + 24, 2)
        else:
            room = cell.width()
        align = LEFT if has_chips and pot.amount else CENTRE
        for text, text_size, height, colour, bold in lines:
            rect = QRectF(left, top, room, height)
            draw_text(painter, rect, text, text_size, colour, align, bold=bold)
            top += height

    def _draw_list(self, painter: QPainter, area: QRectF, pots: Sequence[ShownPot]) -> None:
        """Draw only each pot's title and amount, in several rows."""
        width = area.width() / _LIST_COLUMNS
        height = area.height() / ceil(len(pots) / _LIST_COLUMNS)
        for index, pot in enumerate(pots):
            line, column = divmod(index, _LIST_COLUMNS)
            left, top = area.left() + width * column + 5, area.top() + height * line
            title, figure = (
                QRectF(left, top, 38, height),
                QRectF(left + 41, top, width - 51, height),
            )
            draw_text(painter, title, self._title(index), _SMALL_SIZE, theme.FELT_MUTED, RIGHT)
            amount = money(pot.amount)
            draw_text(painter, figure, amount, 20, theme.FELT_GOLD, LEFT, bold=True, smallest=16)

    def _title(self, index: int) -> str:
        if len(self._pots) < 2:
            return tr("POT")
        if len(self._pots) > 3:
            return tr("SIDE") if index else tr("MAIN")
        return tr("SIDE POT") if index else tr("MAIN POT")


class AwardLine(TableItem):
    """The sentence that says who won one pot, and why."""

    def __init__(self, table: TableSurface) -> None:
        super().__init__(table, 1, 1)
        self._sentence = self._brief = ""
        self._amount, self._is_main, self._has_box = 0, False, False
        self._is_headline = False
        self.hide()

    def set_award(
        self,
        sentence: str,
        brief: str,
        amount: int,
        *,
        is_main: bool,
        has_box: bool,
        is_headline: bool,
    ) -> None:
        """Show the sentence. `brief` lacks the reason, and is for a side pot that has no room."""
        self._sentence, self._brief, self._amount = sentence, brief, amount
        self._is_main, self._has_box = is_main, has_box
        self._is_headline = is_headline
        self.redraw(sentence, is_main, has_box)

    def draw(self, painter: QPainter) -> None:
        if self._has_box:
            draw_box(painter, self.area.adjusted(0, 1, 0, -1), 10, faded("black", 0.42))
        area, height = self.area.adjusted(10, 0, -10, 0), self.area.height()
        colour = theme.FELT_GOLD if self._is_main else theme.FELT_TEXT
        if self._is_headline:
            needed = paragraph_height(painter, area.width(), self._sentence, _HEADLINE_LEAST, True)
            words = self._sentence if self._is_main or needed <= height + 1 else self._brief
            draw_paragraph(painter, area, words, 30, colour, bold=True)
            return
        is_alone, is_tall = height > _ONLY_AWARD_HEIGHT, height > _TALL_AWARD_HEIGHT
        size = 24 if is_alone else 19 if is_tall else 17
        if is_alone:  # A short sentence is centred, together with its chips.
            spare = area.width() - _AWARD_CHIPS_WIDTH - text_width(self._sentence, size, True)
            area.setLeft(area.left() + max(0, spare / 2 - 10))
        if is_tall:
            scale = 1 if is_alone else 0.74
            with moved(painter, area.left(), height / 2, scale):
                draw_chips_around(painter, self._amount, _AWARD_CHIPS_WIDTH / 2 - 4, 22, 2)
            area.setLeft(area.left() + _AWARD_CHIPS_WIDTH * scale)
        for bold in (True, False) if is_tall else (False,):
            needed = paragraph_height(painter, area.width(), self._sentence, _SMALL_SIZE, bold)
            if needed <= height + 1:
                draw_paragraph(painter, area, self._sentence, size, colour, LEFT, bold=bold)
                return
        fits = text_width(self._sentence, _SMALL_SIZE) * NARROWEST < area.width() - 2
        if self._is_main and not fits:
            draw_paragraph(painter, area, self._sentence, _SMALL_SIZE, colour, LEFT)
            return
        draw_text(painter, area, self._sentence if fits else self._brief, _SMALL_SIZE, colour, LEFT)
