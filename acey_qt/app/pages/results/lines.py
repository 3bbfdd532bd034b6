"""The lines of the results: a player's standing, a highlight and a payment."""

from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from acey_qt.games.common.api.words import Words
from acey_qt.games.common.review.text import HighlightText
from acey_qt.i18n.amounts import cash, money, tone_of
from acey_qt.i18n.translation import tr
from acey_qt.model.cards import Card
from acey_qt.model.hands import HAND_SIZE
from acey_qt.model.payments import Payment
from acey_qt.model.player import Look
from acey_qt.model.standings import Standing, winners
from acey_qt.model.steps import View
from acey_qt.widgets.kit.badge import draw_badge
from acey_qt.widgets.kit.canvas import Canvas
from acey_qt.widgets.kit.layouts import ScaledLayout, column
from acey_qt.widgets.kit.painting import around, draw_box, grown, moved
from acey_qt.widgets.kit.text import (
    LEFT,
    RIGHT,
    draw_figure,
    draw_paragraph,
    draw_text,
    draw_title,
    text_width,
)
from acey_qt.widgets.style import theme
from acey_qt.widgets.style.appearance import Appearance
from acey_qt.widgets.table.chips import draw_chips_around
from acey_qt.widgets.table.pictures import draw_cards, draw_felt_panel

_CHIPS_SHOWN = 195  # The chips of a payment are decoration.


class ResultLine(Canvas):
    """A painted line that fills its share of a panel. Screen readers say `spoken`.

    It is enlarged when it has more than `line_size`, and is drawn as a tile from `tile_size` on.
    """

    line_size: ClassVar[tuple[int, int]]
    tile_size: ClassVar[tuple[int, int]]
    largest_scale: ClassVar[float] = 1.7

    def __init__(self, appearance: Appearance, height: int, spoken: str) -> None:
        super().__init__(appearance, 130, height)
        self.redraw(spoken)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        is_tile = area.height() >= self.tile_size[1]
        width, height = self.tile_size if is_tile else self.line_size
        scale = min(area.width() / width, area.height() / height, self.largest_scale)
        scale = scale if is_tile else max(1, scale)
        with moved(painter, 0, 0, scale):
            inside = QRectF(0, 0, area.width() / scale, area.height() / scale)
            if is_tile:
                self.draw_tile(painter, inside.adjusted(0, 3, 0, -3))
            else:
                self.draw_line(painter, inside)

    def draw_line(self, painter: QPainter, area: QRectF) -> None:
        raise NotImplementedError

    def draw_tile(self, painter: QPainter, area: QRectF) -> None:
        raise NotImplementedError


def stacked(lines: Iterable[QWidget]) -> ScaledLayout:
    """Return a column that the lines share equally."""
    return column(*((line, 1) for line in lines), gap=0)


class StandingLine(ResultLine):
    """Shows a player's place, score and net gain or loss. `gone` means that they left the game."""

    line_size, tile_size = (380, 40), (290, 76)

    def __init__(
        self,
        appearance: Appearance,
        words: Words[View],
        standing: Standing,
        everyone: Sequence[Standing],
        look: Look,
        *,
        gone: bool,
    ) -> None:
        self._standing, self._name = standing, words.names[standing.seat]
        self._score, self._net = words.score(standing.score), words.result(standing)
        self._look = look
        self._won = standing.seat in winners(everyone)
        self._net_width = max(text_width(words.result(each), 16, True) for each in everyone)
        notes = words.standing_notes(standing, gone=gone)
        self._note = ", ".join(notes)
        spoken = tr("Place {place}: {name}, {score} ({net})").format(
            place=standing.place, name=self._name, score=self._score, net=self._net
        )
        super().__init__(appearance, 31, ", ".join([spoken, *notes]))

    def draw_tile(self, painter: QPainter, area: QRectF) -> None:
        scheme, y = self.appearance.scheme, area.center().y()
        draw_box(painter, area, 10, scheme.chosen if self._won else scheme.window)
        place_colour = scheme.accent if self._won else scheme.muted
        place = str(self._standing.place)
        draw_text(painter, around(16, y, 26, 24), place, 16, place_colour, bold=True)
        draw_badge(painter, around(52, y, 42, 42), self._look, self._name)
        upper = QRectF(83, y - 24, area.width() - 95, 22)
        draw_title(painter, upper, self._name, 17, scheme.text, smallest=12)
        lower = upper.translated(0, 24)
        colour = getattr(scheme, tone_of(self._standing.result))
        draw_figure(painter, lower, self._net, 22, colour, smallest=14)
        lower.setWidth(max(1, lower.width() - text_width(self._net, 22, True) - 8))
        details = ", ".join(filter(None, [self._score, self._note]))
        if text_width(details, 10) > lower.width():  # A sum that is cut short would mislead.
            details = self._score if text_width(self._score, 10) <= lower.width() else ""
        draw_text(painter, lower, details, 14, scheme.muted, LEFT, smallest=10)

    def draw_line(self, painter: QPainter, area: QRectF) -> None:
        scheme, standing, y = self.appearance.scheme, self._standing, area.center().y()
        if self._won:
            draw_box(painter, area.adjusted(0, 1, 0, -1), 8, scheme.chosen)
        else:
            draw_box(painter, QRectF(8, area.bottom() - 1, area.width() - 16, 1), 0, scheme.raised)
        place_colour = scheme.accent if self._won else scheme.muted
        draw_text(
            painter,
            QRectF(2, y - 10, 26, 20),
            str(standing.place),
            13,
            place_colour,
            bold=self._won,
        )
        disc = around(43, y, 25, 25)
        draw_badge(painter, disc, self._look, self._name)
        space = area.adjusted(63, 0, -8, 0)
        colour = getattr(scheme, tone_of(standing.result))
        draw_figure(painter, space, self._net, 16, colour)
        space.setRight(space.right() - self._net_width - 14)
        # The score is left out unless more than 70 pixels remain for the name.
        if space.width() > 70 + text_width(self._score, 13):
            draw_text(painter, space, self._score, 13, scheme.text, RIGHT)
            space.setRight(space.right() - text_width(self._score, 13) - 8)
        name = QRectF(space.left(), y - (15 if self._note else 9), space.width(), 18)
        draw_title(painter, name, self._name, 14, scheme.text, smallest=12)
        draw_text(painter, name.translated(0, 14), self._note, 11, scheme.muted, LEFT)


class HighlightLine(ResultLine):
    """Shows a notable moment of the game, with its cards."""

    line_size, tile_size = (380, 84), (300, 170)

    def __init__(
        self, appearance: Appearance, text: HighlightText, cards: Sequence[Card], when: str
    ) -> None:
        super().__init__(
            appearance, 62, " ".join([f"{text.title}:", text.figure, text.sentence, when])
        )
        self._text, self._when = text, when
        # None is drawn as a card that lies face down.
        self._cards: Sequence[Card | None] = cards or (None,) * HAND_SIZE

    def draw_tile(self, painter: QPainter, area: QRectF) -> None:
        felt = area.adjusted(0, 0, 0, -64)
        draw_felt_panel(painter, self.appearance, felt, rim=False)
        draw_cards(painter, self.appearance, grown(felt, -14), self._cards)
        self._draw_words(painter, QRectF(2, felt.bottom() + 6, area.width() - 4, 58))

    def draw_line(self, painter: QPainter, area: QRectF) -> None:
        felt = QRectF(0, 2, min(area.width() * 0.4, area.height() * 2.2), area.height() - 4)
        draw_felt_panel(painter, self.appearance, felt, rim=False)
        draw_cards(painter, self.appearance, grown(felt, -7), self._cards)
        top = max(0, area.center().y() - 36)
        self._draw_words(painter, area.adjusted(felt.right() + 12, top, 0, -top))

    def _draw_words(self, painter: QPainter, area: QRectF) -> None:
        scheme, (title, figure, sentence) = self.appearance.scheme, self._text
        line = QRectF(area.left(), area.top(), area.width(), 22)
        colour = scheme.bad if figure.startswith("−") else scheme.good
        draw_figure(painter, line, figure, 16, colour)
        heading = line.adjusted(0, 0, -text_width(figure, 16, True) - 6, 0)
        draw_title(painter, heading, title, 15, scheme.text, smallest=11)
        rest = area.adjusted(0, line.height(), 0, 0)
        draw_paragraph(
            painter, rest, f"{sentence} {self._when}", 13, scheme.muted, LEFT, smallest=10
        )


class PaymentLine(ResultLine):
    """Shows who pays whom, and how much."""

    line_size, tile_size = (330, 40), (270, 92)
    largest_scale = 2.5

    def __init__(
        self,
        appearance: Appearance,
        names: Mapping[int, str],
        looks: Mapping[int, Look],
        payment: Payment,
        spoken: str,
        *,
        in_cents: bool = False,
    ) -> None:
        super().__init__(appearance, 33, spoken)
        self._amount = (cash if in_cents else money)(payment.amount)
        self._names, self._looks, self._payment = names, looks, payment

    def draw_tile(self, painter: QPainter, area: QRectF) -> None:
        """Draw the two players on felt, with the amount between them and chips if they fit."""
        draw_felt_panel(painter, self.appearance, area, rim=False)
        x, y, width = area.center().x(), area.center().y(), area.width()
        if area.height() > 140:
            y += 28
            with moved(painter, x, y - 40, min(1.2, area.height() / 170)):
                draw_chips_around(painter, _CHIPS_SHOWN, 0, 0, 3)
        for seat, side in ((self._payment[0], -1), (self._payment[1], 1)):
            disc = around(x + side * width * 0.32, y - 11, 42, 42)
            draw_box(painter, grown(disc, 2), 23, theme.SEAT_BACKGROUND)
            draw_badge(painter, disc, self._looks[seat], self._names[seat])
            name = around(x + side * width * 0.32, y + 25, width * 0.32, 20)
            draw_text(painter, name, self._names[seat], 15, theme.FELT_TEXT, bold=True, smallest=10)
        amount = around(x, y - 11, width * 0.64 - 56, 32)
        draw_text(painter, amount, self._amount, 26, theme.FELT_GOLD, bold=True, smallest=12)
        draw_text(painter, around(x, y + 18, 40, 26), "→", 26, theme.FELT_TEXT, bold=True)

    def draw_line(self, painter: QPainter, area: QRectF) -> None:
        scheme, (payer, payee, _), y = self.appearance.scheme, self._payment, area.center().y()
        pill = around(area.center().x(), y, area.width(), area.height() - 4)
        draw_box(painter, pill, 21, scheme.window)
        draw_figure(painter, pill.adjusted(0, 0, -12, 0), self._amount, 16, scheme.accent)
        space = area.width() - max(44, text_width(self._amount, 16, True)) - 49
        badge_width = 29 if space > 190 else 0  # A narrow line has no badges.
        payer_width, payee_width = (
            text_width(self._names[seat], 14, True) + badge_width for seat in (payer, payee)
        )
        # Each name gets half of the space, and a long one also gets what a short one leaves.
        payer_space = space / 2
        if payee_width < payer_space < payer_width:
            payer_space = min(payer_width, space - payee_width - 1)
        elif payer_width < payer_space < payee_width:
            payer_space = max(payer_width + 1, space - payee_width)
        draw_text(painter, around(payer_space + 19, y, 18, 20), "→", 15, scheme.muted)
        for seat, left, width in (
            (payer, 7, payer_space),
            (payee, payer_space + 32, space - payer_space),
        ):
            if badge_width:
                disc = around(left + 11, y, 24, 24)
                draw_badge(painter, disc, self._looks[seat], self._names[seat])
            name = QRectF(left + badge_width, y - 10, max(1, width - badge_width), 20)
            draw_title(painter, name, self._names[seat], 14, scheme.text, smallest=12)
