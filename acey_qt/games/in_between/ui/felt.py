"""The items that only the In-Between table has."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from acey_qt.games.in_between.model.rules import Gap, Side
from acey_qt.games.in_between.words import winning_words
from acey_qt.i18n.amounts import money
from acey_qt.i18n.translation import tr
from acey_qt.model.cards import RANKS, SUITS, Card, rank_mark
from acey_qt.widgets.kit.painting import around, draw_box, faded, grown
from acey_qt.widgets.kit.text import LEFT, draw_paragraph, draw_text, draw_title
from acey_qt.widgets.style import theme
from acey_qt.widgets.table.chips import draw_chips
from acey_qt.widgets.table.item import TableItem, TableSurface
from acey_qt.widgets.table.pile import draw_pile


class EmptyCardPlace(TableItem):
    """The outline between the two cards, which says which ranks win."""

    def __init__(self, table: TableSurface, width: float) -> None:
        super().__init__(table, width, width * 1.4)
        self._words = ""

    def set_gap(self, gap: Gap | None) -> None:
        self._words = winning_words(gap) if gap else ""
        self.redraw(self._words or tr("Place for the drawn card"))

    def draw(self, painter: QPainter) -> None:
        painter.setBrush(faded("black", 0.1))
        painter.setPen(QPen(faded(theme.FELT_TEXT, 0.55), 2, Qt.PenStyle.DashLine))
        painter.drawRoundedRect(grown(self.area, -2), 10, 10)
        words = self.area.adjusted(16, 52, -16, -52)
        draw_paragraph(painter, words, self._words, 23, theme.FELT_TEXT, bold=True)


class LastDrawn(TableItem):
    """The card that was drawn last, for anyone who skipped or turned off the animation."""

    def __init__(self, table: TableSurface) -> None:
        super().__init__(table, 92, 170)
        self._card: Card | None = None
        self.hide()

    def set_card(self, card: Card | None) -> None:
        self._card = card
        self.redraw(tr("Last drawn: {card}").format(card=card))
        self.setVisible(card is not None)

    def draw(self, painter: QPainter) -> None:
        draw_pile(painter, self.appearance, self.area, self._card, 0, tr("last drawn"))


class RankStrip(TableItem):
    """A chart of how many cards of each rank the deck holds, with the winning ranks underlined."""

    def __init__(self, table: TableSurface) -> None:
        super().__init__(table, 486, 78)
        self._unseen: Sequence[int] = ()
        self._gap: Gap | None = None
        self._call: Side | None = None

    def set_counts(self, unseen: Sequence[int], gap: Gap | None) -> None:
        self._unseen, self._gap, self._call = unseen, gap, None
        counts = ", ".join(f"{rank_mark(rank)}: {n}" for rank, n in enumerate(unseen, 1))
        self.redraw(tr("Cards left by rank. {counts}").format(counts=counts), gap, None)

    def set_call(self, call: Side | None) -> None:
        self._call = call
        self.redraw(self.accessibleName(), self._gap, call)

    def clear_gap(self) -> None:
        self.set_counts(self._unseen, None)

    @property
    def winners(self) -> list[int]:
        return self._gap.winning_ranks(self._call) if self._gap else []

    def draw(self, painter: QPainter) -> None:
        draw_box(painter, self.area, 14, faded("black", 0.3))
        gap, winners = self._gap, self.winners
        for column, rank in enumerate(sorted(RANKS, key=gap.value) if gap else RANKS):
            x, wins = 27 + 36 * column, rank in winners
            colour = theme.DARK.good if wins else theme.FELT_MUTED
            # Each rank has a stack of four bars, and one is lit for each such card in the deck.
            for level in range(len(SUITS)):
                held = bool(self._unseen) and level < self._unseen[rank - 1]
                opacity = (1 if wins else 0.6) if held else 0.1
                draw_box(painter, around(x, 40 - 9 * level, 25, 6.5), 3, faded(colour, opacity))
            draw_text(painter, around(x, 58, 34, 20), rank_mark(rank), 17, colour, bold=wins)
            if wins:
                draw_box(painter, around(x, 71, 36.5, 2.5), 0, colour)


class PotItem(TableItem):
    """The pot, drawn as chips and an amount."""

    def __init__(self, table: TableSurface) -> None:
        super().__init__(table, 380, 76)
        self.amount = -1

    def set_amount(self, amount: int) -> None:
        self.amount = amount
        self.redraw(tr("Pot: {amount}").format(amount=money(amount)))

    def draw(self, painter: QPainter) -> None:
        draw_chips(painter, self.amount, 176, 70, 4)
        title, figure = QRectF(192, 4, 184, 20), QRectF(190, 22, 188, 50)
        draw_title(painter, title, tr("POT"), 16, theme.FELT_MUTED)
        draw_text(
            painter, figure, money(self.amount), 42, theme.FELT_GOLD, LEFT, bold=True, smallest=20
        )
