"""Pictures of felt, cards and chips for the pages."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from acey_qt.i18n.translation import join_with_and
from acey_qt.model.card_names import card_name
from acey_qt.model.cards import Card, parse_cards
from acey_qt.model.player import Look
from acey_qt.widgets.kit.badge import draw_badge
from acey_qt.widgets.kit.canvas import Canvas
from acey_qt.widgets.kit.painting import around, draw_box, faded, grown, moved
from acey_qt.widgets.kit.text import LEFT, draw_paragraph, draw_text, draw_title, text_width
from acey_qt.widgets.style import theme
from acey_qt.widgets.style.appearance import Appearance
from acey_qt.widgets.table.card_art import CARD, PICTURE, card_pixmap
from acey_qt.widgets.table.chips import draw_chips, draw_chips_around
from acey_qt.widgets.table.felt import draw_table, felt_gradient


def draw_felt_panel(
    painter: QPainter, appearance: Appearance, area: QRectF, *, rim: bool = True
) -> None:
    felt = felt_gradient(appearance, area.center(), max(area.width(), area.height()) * 0.6)
    draw_box(painter, grown(area, -1), 12, felt, theme.BRASS if rim else None, 1.5)


def draw_card_at(
    painter: QPainter,
    appearance: Appearance,
    card: Card | None,
    at: QPointF,
    width: float,
    turn: float = 0,
) -> None:
    scale = width / CARD.width()
    # A rotated card is rendered larger than it is shown, so that it stays sharp.
    pixels = PICTURE.width() * scale * painter.deviceTransform().m11() * (1.5 if turn else 1)
    picture = card_pixmap(appearance, card, max(1, round(pixels)), 1)
    with moved(painter, at.x(), at.y(), scale, turn):
        target = around(0, 0, PICTURE.width(), PICTURE.height())
        painter.drawPixmap(target, picture, QRectF(picture.rect()))


_ROW_GAP = 6


def draw_cards(
    painter: QPainter, appearance: Appearance, area: QRectF, cards: Sequence[Card | str | None]
) -> None:
    """Draw a row of cards, as large as `area` allows.

    A string is drawn as an empty place with that label, and None as a face-down card.
    """
    gaps = max(1, len(cards) - 1)
    # A card is 1.4 times as high as it is wide. Four or more cards may overlap.
    width = min(area.height() / 1.4, area.width() / (1 + gaps * (0.6 if gaps > 2 else 1.1)))
    spacing = min(width * 1.12, (area.width() - width) / gaps)
    for index, card in enumerate(cards):
        at = area.center() + QPointF(spacing * (index - (len(cards) - 1) / 2), 0)
        if isinstance(card, str):
            _draw_empty_place(
                painter, around(at.x(), at.y(), width - 2, width * 1.4 - 2), card, width
            )
        else:
            draw_card_at(painter, appearance, card, at, width)


def _draw_empty_place(painter: QPainter, rect: QRectF, text: str, card_width: float) -> None:
    painter.setBrush(faded("black", 0.1))
    painter.setPen(QPen(faded(theme.FELT_TEXT, 0.6), 1.5, Qt.PenStyle.DashLine))
    painter.drawRoundedRect(rect, 6, 6)
    size = round(min(20, card_width / 5))
    if size < 10 or any(text_width(word, 10, True) > rect.width() - 6 for word in text.split()):
        text, size = "?", 10
    draw_paragraph(painter, grown(rect, -3), text, size, theme.FELT_TEXT, bold=True, smallest=10)


def draw_fan(
    painter: QPainter,
    appearance: Appearance,
    cards: Sequence[Card | None],
    at: QPointF,
    width: float,
) -> None:
    for index, card in enumerate(cards):
        from_middle = (index - (len(cards) - 1) / 2) * 3 / max(3, len(cards) * 0.75)
        target = at + QPointF(from_middle * width * 0.5, from_middle**2 * width * 0.05)
        # The middle card is turned very slightly, so that it is rendered like the others.
        draw_card_at(painter, appearance, card, target, width, from_middle * 10 or 0.01)


class CardsPicture(Canvas):
    """A picture of a few cards on felt, over a caption."""

    _cards: Sequence[Card | str | None] = ()
    _shared: Sequence[Card] = ()
    _caption = ""

    def set_cards(
        self, cards: Sequence[Card | str | None], caption: str = "", shared: Sequence[Card] = ()
    ) -> "CardsPicture":
        """Show these cards, under a row of any `shared` cards."""
        self._cards, self._caption, self._shared = cards, caption, shared
        real = [card for card in (*cards, *shared) if not isinstance(card, str)]
        names = join_with_and([card_name(card) for card in real])
        self.redraw(f"{caption}: {names}" if caption else names)
        return self

    def draw(self, painter: QPainter, area: QRectF) -> None:
        draw_felt_panel(painter, self.appearance, area, rim=bool(self._caption))
        inside = grown(area, -min(14, area.height() / 10))
        if self._caption:
            text = QRectF(6, inside.bottom() - 19, area.width() - 12, 22)
            draw_text(painter, text, self._caption, 14, theme.FELT_TEXT, bold=True, smallest=10)
            inside.setBottom(text.top() - 6)
        if self._shared:
            row_height = (inside.height() - _ROW_GAP) / 2
            top_row = QRectF(inside.left(), inside.top(), inside.width(), row_height)
            draw_cards(painter, self.appearance, top_row, self._shared)
            inside.setTop(top_row.bottom() + _ROW_GAP)
        draw_cards(painter, self.appearance, inside, self._cards)


class ChipsMessage(Canvas):
    """A picture of chips on felt, over a sentence."""

    def __init__(self, appearance: Appearance, amount: int, text: str) -> None:
        super().__init__(appearance, 150, 110)
        self._amount = amount
        self.redraw(text)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        draw_felt_panel(painter, self.appearance, area, rim=False)
        scale = min(area.height() / 130, area.width() / 170, 2)
        with moved(painter, area.center().x(), area.center().y() + 8 * scale, scale):
            draw_chips_around(painter, self._amount or 1, 0, 0, 3)
        text = QRectF(8, area.center().y() + 14 * scale, area.width() - 16, 44)
        draw_paragraph(painter, text, self.accessibleName(), 17, theme.FELT_TEXT, bold=True)


class EmptyState(Canvas):
    """A picture of a table with a sentence on it, which is shown in place of an empty list."""

    def __init__(self, appearance: Appearance) -> None:
        super().__init__(appearance, 300, 150)
        self._heading = ""

    def show_text(self, heading: str, text: str) -> None:
        self._heading = heading
        self.redraw(f"{heading} {text}".strip())

    def draw(self, painter: QPainter, area: QRectF) -> None:
        scale = min(area.width() / 1000, area.height() / 470)
        width, height = area.width() / scale - 24, min(area.height() / scale - 30, 560)
        with moved(painter, area.center().x(), area.center().y(), scale):
            draw_table(painter, self.appearance, around(0, -6, width, height))
            draw_fan(painter, self.appearance, parse_cards("Ts Jh Qc Kd As"), QPointF(0, -82), 112)
            # The chips are decoration, and their amounts mean nothing.
            for side, amount in ((-1, 195), (1, 1830)):
                with moved(painter, side * (width / 8 + 185), -10, 1.4):
                    draw_chips_around(painter, amount, 0, 0, 3)
            heading = around(0, 62, 760, 50)
            draw_text(painter, heading, self._heading, 40, theme.FELT_GOLD, bold=True, smallest=24)
            text = around(0, 124, 760, 68) if self._heading else around(0, 96, 720, 120)
            sentence = self.accessibleName().removeprefix(self._heading).strip()
            draw_paragraph(painter, text, sentence, 23, theme.FELT_TEXT, bold=not self._heading)


class VerdictBanner(Canvas):
    """A strip of felt with a player's badge, a headline and a sentence of detail."""

    def __init__(self, appearance: Appearance) -> None:
        super().__init__(appearance, 300, 74, fixed_height=True)
        self._content = (Look(1), "", "", "")  # These are the arguments of `show_text`.

    def show_text(self, look: Look, name: str, headline: str, detail: str) -> None:
        self._content = (look, name, headline, detail)
        self.redraw(f"{headline} {detail}")

    def draw(self, painter: QPainter, area: QRectF) -> None:
        look, name, headline, detail = self._content
        middle = area.center().y()
        draw_felt_panel(painter, self.appearance, area)
        draw_box(painter, around(40, middle, 52, 52), 26, theme.SEAT_BACKGROUND)
        draw_badge(painter, around(40, middle, 46, 46), look, name)
        available = area.width() - 96
        if area.width() > 940:
            draw_chips(painter, 195, area.right() - 22, middle + 27, 3)
            available -= 130
        upper, lower = (
            QRectF(78, middle - 29, available, 32),
            QRectF(78, middle + 2, available, 30),
        )
        draw_title(painter, upper, headline, 23, theme.FELT_GOLD, smallest=15)
        draw_paragraph(painter, lower, detail, 16, theme.FELT_TEXT, LEFT)
