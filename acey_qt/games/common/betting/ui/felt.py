"""The items on a poker table: the pots, a seat's stake and the dealer's button.

Positions and sizes are in the table's units, from each item's top left corner.
"""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from acey_qt.i18n.amounts import money
from acey_qt.i18n.translation import tr
from acey_qt.widgets.kit.painting import around, draw_box, faded, grown
from acey_qt.widgets.kit.text import CENTRE, LEFT, draw_text, text_width
from acey_qt.widgets.style import theme
from acey_qt.widgets.table.chips import draw_chips, draw_chips_around
from acey_qt.widgets.table.item import TableItem, TableSurface


class ShownPot(NamedTuple):
    """A pot's amount and, once it has been won, the names of its winners."""

    amount: int
    taken_by: str = ""


class Pots(TableItem):
    """The main pot and any side pots, in one row."""

    def __init__(self, table: TableSurface) -> None:
        super().__init__(table, 470, 112)
        self._pots: Sequence[ShownPot] = ()
        self.amount = 0

    def set_pots(self, pots: Sequence[ShownPot], total: int) -> None:
        """Show these pots. `total` includes the stakes that are not in them yet."""
        self._pots, self.amount = pots, total
        self.redraw(tr("Pot: {amount}").format(amount=money(total)), *pots)
        descriptions = (
            f"{self._title(n)} {money(pot.amount)} {pot.taken_by}" for n, pot in enumerate(pots)
        )
        self.setAccessibleDescription(", ".join(map(str.strip, descriptions)))

    @property
    def _has_stakes_outside(self) -> bool:
        return self.amount > sum(pot.amount for pot in self._pots) > 0

    def draw(self, painter: QPainter) -> None:
        draw_box(
            painter, grown(self.area, -1), 20, faded("black", 0.16), faded(theme.FELT_GOLD, 0.22)
        )
        # Until the first stakes are gathered, their total is shown as the pot.
        pots = self._pots or [ShownPot(self.amount)]
        # Each pot gets room in proportion to its figure, so that all can use one font size.
        widths = [max(110, text_width(money(pot.amount), 36, True)) + 22 for pot in pots]
        scale = (self.area.width() - 12) / sum(widths)
        left = 6.0
        for index, (pot, width) in enumerate(zip(pots, widths, strict=True)):
            if index:
                draw_box(painter, QRectF(left - 0.5, 18, 1, 60), 0, faded(theme.FELT_GOLD, 0.35))
            area = QRectF(left, 8, width * scale, 100)
            self._draw_pot(painter, area, index, pot, min(36, int(36 * scale)))
            left = area.right()
        if self._has_stakes_outside:
            words = tr("{amount} in all, with the bets").format(amount=money(self.amount))
            draw_text(painter, QRectF(0, 82, self.area.width(), 24), words, 17, theme.FELT_MUTED)

    def _draw_pot(
        self, painter: QPainter, area: QRectF, index: int, pot: ShownPot, size: int
    ) -> None:
        """Draw a pot's title, amount and winners, with chips to their left if there is room."""
        figure, title = money(pot.amount), self._title(index)
        text_room = max(text_width(figure, 36, True), text_width(title, 16, True))
        has_line_below = pot.taken_by or self._has_stakes_outside
        top = area.top() if has_line_below else area.top() + 12
        if area.width() >= text_room + 96:
            left = area.center().x() - text_room / 2 + 42
            draw_chips(painter, pot.amount, left - 10, top + 66, 2)
            title_area, align = QRectF(left, top + 4, text_room + 2, 20), LEFT
        else:
            title_area, align = QRectF(area.left() + 2, top + 4, area.width() - 4, 20), CENTRE
        draw_text(painter, title_area, title, 16, theme.FELT_MUTED, align, bold=True, smallest=14)
        figure_area = QRectF(title_area.left(), title_area.bottom(), title_area.width(), 44)
        draw_text(
            painter, figure_area, figure, size, theme.FELT_GOLD, align, bold=True, smallest=13
        )
        winners_area = QRectF(area.left() + 2, 82, area.width() - 4, 24)
        draw_text(painter, winners_area, pot.taken_by, 18, theme.FELT_TEXT, bold=True, smallest=16)

    def _title(self, index: int) -> str:
        if len(self._pots) < 2:
            return tr("POT")
        if len(self._pots) > 3:
            return tr("SIDE") if index else tr("MAIN")
        return tr("SIDE POT") if index else tr("MAIN POT")


class StakeItem(TableItem):
    """A seat's stake in this round of bets."""

    def __init__(self, table: TableSurface, name: str) -> None:
        super().__init__(table, 124, 88)
        self._name, self.amount = name, 0
        self.hide()

    def set_amount(self, amount: int) -> None:
        self.amount = amount
        self.redraw(tr("Stake of {name}: {amount}").format(name=self._name, amount=money(amount)))
        self.setVisible(amount > 0)

    def draw(self, painter: QPainter) -> None:
        draw_chips_around(painter, self.amount, 62, 59, 2)
        label = around(62, 74, min(124, text_width(money(self.amount), 18, True) + 20), 26)
        draw_box(painter, label, 13, faded("black", 0.45))
        draw_text(painter, label, money(self.amount), 18, theme.FELT_GOLD, bold=True, smallest=16)


class DealerButton(TableItem):
    def __init__(self, table: TableSurface) -> None:
        super().__init__(table, 40, 40)

    def give_to(self, name: str) -> None:
        self.redraw(tr("Button: {name}").format(name=name))

    def draw(self, painter: QPainter) -> None:
        # These are the shadow, the disc, a gold ring and the letter.
        draw_box(painter, around(20, 22, 36, 36), 18, faded("black", 0.3))
        draw_box(painter, around(20, 19, 36, 36), 18, theme.PAPER)
        draw_box(painter, around(20, 19, 29, 29), 15, None, theme.DARK.gold, 1.5)
        draw_text(painter, around(20, 19, 30, 30), tr("D"), 19, theme.SEAT_BACKGROUND, bold=True)
