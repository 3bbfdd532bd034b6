"""The picture of how a hand ended."""

from math import ceil

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from acey_qt.app.pages.review import marks
from acey_qt.games.common.review.story import Outcome, ShownHand
from acey_qt.model.card_names import card_name
from acey_qt.widgets.kit.canvas import Canvas
from acey_qt.widgets.kit.painting import grown, moved
from acey_qt.widgets.kit.text import (
    LEFT,
    RIGHT,
    draw_paragraph,
    draw_text,
    draw_title,
    text_width,
)
from acey_qt.widgets.style import theme
from acey_qt.widgets.style.appearance import Appearance
from acey_qt.widgets.table.chips import draw_chips
from acey_qt.widgets.table.pictures import draw_cards, draw_felt_panel

_LINE = 54
_FELT_FROM = 130  # With this much height, the line becomes a picture on felt.


class OutcomePicture(Canvas):
    """A line with the hands and who won. Given more height, it shows the board too."""

    def __init__(self, appearance: Appearance, outcome: Outcome) -> None:
        super().__init__(appearance, 380, 0)
        self._outcome = outcome
        self._per_row = 3 if all(len(hand.cards) <= 2 for hand in outcome.hands) else 2
        self._is_one_line = len(outcome.hands) < self._per_row
        rows = ceil(len(outcome.hands) / self._per_row)
        self._hands_height = rows * _LINE
        self.set_least_height(_LINE + 4 + (0 if self._is_one_line else self._hands_height))
        hands = [
            f"{hand.name}: {', '.join(map(card_name, hand.cards))} ({hand.note})."
            for hand in outcome.hands
        ]
        name = " ".join([f"{outcome.title}:", *hands, outcome.sentence])
        self.redraw(name, ", ".join(map(card_name, outcome.shared)))

    def draw(self, painter: QPainter, area: QRectF) -> None:
        if area.height() >= max(_FELT_FROM, self.least_size[1] + 20):
            self._draw_on_felt(painter, area)
            return
        scheme, outcome = self.appearance.scheme, self._outcome
        line = QRectF(6, area.center().y() - self.least_size[1] / 2 + 2, area.width() - 12, _LINE)
        hands = QRectF(line.left(), line.bottom(), line.width(), self._hands_height)
        title = outcome.title.upper()
        if area.width() > 760 or not self._is_one_line:
            draw_title(painter, line, title, 12, scheme.muted)
            line.setLeft(line.left() + text_width(title, 12, True) + 18)
        if self._is_one_line and outcome.hands:
            hands = QRectF(line.left(), line.top(), line.width() * 0.6, _LINE)
            line.setLeft(hands.right())
        self._draw_hands(painter, hands, (scheme.text, scheme.muted, scheme.accent))
        self._draw_sentence(painter, line, scheme.text)

    def _draw_on_felt(self, painter: QPainter, area: QRectF) -> None:
        outcome = self._outcome
        draw_felt_panel(painter, self.appearance, area, rim=False)
        line = QRectF(18, 4, area.width() - 36, _LINE)
        draw_title(painter, line, outcome.title.upper(), 12, theme.FELT_MUTED)
        line.setLeft(line.left() + text_width(outcome.title.upper(), 12, True) + 18)
        self._draw_sentence(painter, line, theme.FELT_GOLD)
        rest = QRectF(18, line.bottom(), area.width() - 36, area.height() - _LINE - 18)
        board_height = min(190, rest.height() - self._hands_height - 12)
        if outcome.shared and board_height >= 50:
            spare = rest.height() - board_height - self._hands_height - 12
            board = QRectF(rest.left(), rest.top() + spare / 3, rest.width(), board_height)
            draw_cards(painter, self.appearance, board, outcome.shared)
            rest.setTop(board.bottom() + 12)
        if outcome.hands:
            colours = (theme.FELT_TEXT, theme.FELT_MUTED, theme.FELT_GOLD)
            self._draw_hands(painter, rest, colours, is_centred=True)

    def _draw_sentence(self, painter: QPainter, line: QRectF, colour: str) -> None:
        outcome = self._outcome
        width = min(text_width(outcome.sentence, 17, True) + 4, line.width() - 66)
        words = QRectF(line.right() - width, line.top(), width, line.height())
        draw_paragraph(painter, words, outcome.sentence, 17, colour, RIGHT, bold=True)
        if outcome.chips:
            with moved(painter, words.left() - 10, line.bottom() - 7, 0.75):
                draw_chips(painter, outcome.chips, 0, 0, 2)

    def _draw_hands(
        self,
        painter: QPainter,
        area: QRectF,
        colours: tuple[str, str, str],
        *,
        is_centred: bool = False,
    ) -> None:
        """Draw the hands in rows. The colours are for a name, a note and a winner's name."""
        hands = self._outcome.hands
        rows = max(1, ceil(len(hands) / self._per_row))
        columns = max(1, ceil(len(hands) / rows))
        width, height = area.width() / columns, area.height() / rows
        widths = (max(text_width(each.name, 15, True), text_width(each.note, 13)) for each in hands)
        words_width = max(widths, default=0)
        for index, hand in enumerate(hands):
            row, column = divmod(index, columns)
            cell = QRectF(area.left() + column * width, area.top() + row * height, width, height)
            if height > 130:
                self._draw_large_hand(painter, grown(cell, -10), hand, colours)
                continue
            card_width = min(
                46,
                (height - 8) / 1.4,
                width * 0.5 / marks.small_cards_width(len(hand.cards), 1),
            )
            cards_width = marks.small_cards_width(len(hand.cards), card_width) + 10
            if is_centred:
                cell.setLeft(cell.left() + max(0, width - cards_width - words_width - 8) / 2)
            middle = cell.center().y()
            marks.draw_small_cards(
                painter, self.appearance, hand.cards, cell.left(), middle, card_width
            )
            name = QRectF(
                cell.left() + cards_width, middle - 20, cell.width() - cards_width - 6, 20
            )
            draw_title(painter, name, hand.name, 15, colours[2 if hand.has_won else 0], smallest=12)
            draw_text(painter, name.translated(0, 20), hand.note, 13, colours[1], LEFT, smallest=10)

    def _draw_large_hand(
        self, painter: QPainter, cell: QRectF, hand: ShownHand, colours: tuple[str, str, str]
    ) -> None:
        height = min(170, cell.height() - 46, cell.width() / len(hand.cards) * 1.9)
        cards = QRectF(cell.left(), cell.center().y() - height / 2 - 23, cell.width(), height)
        draw_cards(painter, self.appearance, cards, hand.cards)
        name = QRectF(cell.left(), cards.bottom() + 6, cell.width(), 22)
        draw_text(painter, name, hand.name, 16, colours[2 if hand.has_won else 0], bold=True)
        draw_text(painter, name.translated(0, 20), hand.note, 14, colours[1], smallest=11)
