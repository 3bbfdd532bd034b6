"""The small items on a poker table: a stake, a marker, an empty place and a hand's label.

Positions and sizes are in the table's units, from each item's top left corner.
"""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from acey_qt.games.common.betting.ui.layout import LABEL_HEIGHT, words_width
from acey_qt.i18n.amounts import money
from acey_qt.i18n.translation import join_with_and, labelled, tr
from acey_qt.widgets.kit.painting import around, draw_box, faded, grown, moved
from acey_qt.widgets.kit.text import LEFT, NARROWEST, RIGHT, draw_paragraph, draw_text, text_width
from acey_qt.widgets.style import theme
from acey_qt.widgets.table.card_art import CARD, CORNER_RADIUS, MARGIN, PICTURE
from acey_qt.widgets.table.chips import draw_chips, draw_chips_around
from acey_qt.widgets.table.item import TableItem, TableSurface

_TALL_STAKE, _FLAT_STAKE = QRectF(0, 0, 108, 80), QRectF(0, 0, 150, 40)
_TALL_CHIPS_SCALE, _FLAT_CHIPS_SCALE = 0.88, 0.66
_FLAT_STACK_WIDTH = 27
_AMOUNT_SIZE, _AMOUNT_HEIGHT = 19, 27


class StakeItem(TableItem):
    """A seat's stake in this round of bets. Its amount is outlined in the player's colour."""

    def __init__(self, table: TableSurface, colour: int, name: str) -> None:
        super().__init__(table, _TALL_STAKE.width(), _TALL_STAKE.height())
        self._name, self._colour, self.amount = name, theme.player_colour(colour), 0
        self.hide()

    def set_flat(self, flat: bool) -> None:
        self.area = _FLAT_STAKE if flat else _TALL_STAKE

    def set_amount(self, amount: int) -> None:
        if amount != self.amount:
            self.amount = amount
            words = tr("Stake of {name}: {amount}")
            self.redraw(words.format(name=self._name, amount=money(amount)))
        self.setVisible(amount > 0)

    def draw(self, painter: QPainter) -> None:
        figure, room, middle = money(self.amount), self.area.width() - 2, self.area.center().x()
        width = text_width(figure, _AMOUNT_SIZE, True) + 20
        if self.area == _FLAT_STAKE:
            stacks = 2 if width + 2 * _FLAT_STACK_WIDTH <= room else 1
            width = min(width, room - _FLAT_STACK_WIDTH)
            label = around(middle + _FLAT_STACK_WIDTH * stacks / 2, 24, width, _AMOUNT_HEIGHT)
            with moved(painter, label.left() - 2, 37, _FLAT_CHIPS_SCALE):
                draw_chips(painter, self.amount, 0, 0, stacks)
        else:
            label = around(middle, 65, min(width, room), _AMOUNT_HEIGHT)
            with moved(painter, middle, 50, _TALL_CHIPS_SCALE):
                draw_chips_around(painter, self.amount, 0, 0, 2)
        draw_box(painter, label, 99, faded("black", 0.5), faded(self._colour, 0.75), 1.3)
        inside = label.adjusted(6, 0, -6, 0)
        draw_text(painter, inside, figure, _AMOUNT_SIZE, theme.FELT_GOLD, bold=True, smallest=16)


class Marker(TableItem):
    """The disc of the dealer or of a blind. `title` is its accessible name, with a {name}."""

    def __init__(self, table: TableSurface, letters: str, title: str, colour: str) -> None:
        super().__init__(table, 40, 40)
        self._letters, self._title, self._colour = letters, title, colour
        self.hide()

    def give_to(self, name: str) -> None:
        self.redraw(self._title.format(name=name))

    def draw(self, painter: QPainter) -> None:
        disc, is_one_letter = around(20, 19, 36, 36), len(self._letters) == 1
        draw_box(painter, disc.translated(0, 3), 18, faded("black", 0.3))
        draw_box(painter, disc, 18, self._colour)
        if is_one_letter:
            draw_box(painter, grown(disc, -3.5), 15, None, theme.DARK.gold, 1.5)
        size = 19 if is_one_letter else 16
        draw_text(painter, grown(disc, -3), self._letters, size, theme.SEAT_BACKGROUND, bold=True)


class EmptyPlace(TableItem):
    """The outline of a card of the board that is still to come, with the name of its street."""

    def __init__(self, table: TableSurface, street: str) -> None:
        super().__init__(table, PICTURE.width(), PICTURE.height())
        self._street = street
        self.redraw(labelled(tr("Empty place"), street) if street else tr("Empty place"))

    def draw(self, painter: QPainter) -> None:
        outline = grown(CARD.translated(MARGIN, MARGIN), -1)
        painter.setBrush(faded("black", 0.08))
        painter.setPen(QPen(faded(theme.FELT_MUTED, 0.45), 1.8, Qt.PenStyle.DashLine))
        painter.drawRoundedRect(outline, CORNER_RADIUS, CORNER_RADIUS)
        draw_text(painter, grown(outline, -6), self._street, 19, theme.FELT_MUTED)


class HandLabel(TableItem):
    """Says whose hand lies above it in a showdown, what it is, and its chance to win."""

    def __init__(self, table: TableSurface, colour: int, name: str) -> None:
        super().__init__(table, 1, 1)
        self._name, self._colour = join_with_and([name]), theme.player_colour(colour)
        self._titles: tuple[str, ...] = ("",)
        self._chance, self._has_won = "", False
        self.hide()

    def set_hand(self, *titles: str) -> None:
        """Name the hand. The first of these titles that fits is drawn."""
        self._titles = titles
        self._describe()

    def set_chance(self, chance: str) -> None:
        self._chance = chance
        self._describe()

    def set_won(self, has_won: bool) -> None:
        if has_won != self._has_won:
            self._has_won = has_won
            self._describe()

    def _describe(self) -> None:
        chance = self._chance and chance_words(self._chance)
        about = ", ".join(filter(None, (self._titles[0], chance)))
        self.redraw(labelled(self._name, about) if about else self._name, self._has_won)

    def draw(self, painter: QPainter) -> None:
        box = grown(self.area, -1)
        if box.height() > LABEL_HEIGHT:
            self._draw_panel(painter, box)
            return
        line = theme.DARK.gold if self._has_won else theme.DARK.line
        draw_box(painter, box, 14, theme.SEAT_BACKGROUND, line, 2 if self._has_won else 1.2)
        upper = QRectF(box.left() + 8, 3, box.width() - 16, 24)
        lower = QRectF(upper.left(), 25, upper.width(), 22)
        room = lower.width() / NARROWEST - 2
        title = next((t for t in self._titles if text_width(t, 16, True) < room), self._titles[-1])
        if self._chance:
            size = 24 if upper.width() > 180 else 19
            draw_text(painter, upper, self._chance, size, theme.DARK.good, RIGHT, bold=True)
            name_area = upper.adjusted(0, 0, -text_width(self._chance, size, True) - 6, 0)
            draw_text(
                painter, name_area, self._name, 18, self._colour, LEFT, bold=True, smallest=16
            )
        else:
            name_area = upper if title else box.adjusted(8, 0, -8, 0)
            draw_text(painter, name_area, self._name, 18, self._colour, bold=True, smallest=16)
        colour = theme.FELT_GOLD if self._has_won else theme.FELT_TEXT
        draw_text(painter, lower, title, 18, colour, bold=self._has_won, smallest=16)

    def _draw_panel(self, painter: QPainter, box: QRectF) -> None:
        """Draw a panel for the cards to lie on, with the words at its left."""
        line = theme.DARK.gold if self._has_won else None
        draw_box(painter, box, 18, faded("black", 0.26), line, 2)
        left, width = box.left() + 12, words_width(box.width()) - 14
        top = box.center().y() - (64 if self._chance else 50)
        name, title = QRectF(left, top, width, 36), QRectF(left, top + 36, width, 58)
        draw_text(painter, name, self._name, 30, theme.FELT_TEXT, RIGHT, bold=True, smallest=20)
        colour = theme.FELT_GOLD if self._has_won else theme.FELT_MUTED
        fitting = (t for t in self._titles if text_width(t, 18, True) < 1.7 * width)
        words = next(fitting, self._titles[-1])
        draw_paragraph(painter, title, words, 23, colour, RIGHT, bold=True)
        chance = QRectF(left, title.bottom(), width, 34)
        draw_text(painter, chance, self._chance, 30, theme.DARK.good, RIGHT, bold=True)


def chance_words(percentage: str) -> str:
    return tr("{chance} to win").format(chance=percentage)
