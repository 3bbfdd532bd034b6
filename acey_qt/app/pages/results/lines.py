"""The lines of the results: a player's standing, a highlight and a payment."""

from collections.abc import Iterable, Mapping, Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QResizeEvent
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
from acey_qt.widgets.kit.layouts import STRETCH, ScaledLayout, column
from acey_qt.widgets.kit.painting import around, draw_box, grown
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
from acey_qt.widgets.table.pictures import draw_cards, draw_felt_panel

_MAX_GROWTH = 1.8  # A line may grow to this multiple of its minimum height.


class ResultLine(Canvas):
    """A painted line that grows a little if there is space. Screen readers say `spoken`."""

    def __init__(self, appearance: Appearance, height: int, spoken: str) -> None:
        super().__init__(appearance, 130, height)
        self.redraw(spoken)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setMaximumHeight(round(self.minimumSizeHint().height() * _MAX_GROWTH))


def stacked(lines: Iterable[QWidget]) -> ScaledLayout:
    """Return a column in which the lines grow first, and any space left goes below them."""
    return column(*((line, 100) for line in lines), STRETCH, gap=0)


class StandingLine(ResultLine):
    """Shows a player's place, score and net gain or loss. `gone` means that they left the game."""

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

    def draw(self, painter: QPainter, area: QRectF) -> None:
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

    def __init__(
        self, appearance: Appearance, text: HighlightText, cards: Sequence[Card], when: str
    ) -> None:
        super().__init__(
            appearance, 62, " ".join([f"{text.title}:", text.figure, text.sentence, when])
        )
        self._text, self._when = text, when
        # None is drawn as a card that lies face down.
        self._cards: Sequence[Card | None] = cards or (None,) * HAND_SIZE

    def draw(self, painter: QPainter, area: QRectF) -> None:
        scheme, (title, figure, sentence) = self.appearance.scheme, self._text
        felt = QRectF(0, 2, min(area.width() * 0.4, area.height() * 2.2), area.height() - 4)
        draw_felt_panel(painter, self.appearance, felt, rim=False)
        draw_cards(painter, self.appearance, grown(felt, -7), self._cards)
        top = max(0, area.center().y() - 36)
        line = QRectF(felt.right() + 12, top, area.width() - felt.right() - 12, 22)
        colour = scheme.bad if figure.startswith("−") else scheme.good
        draw_figure(painter, line, figure, 16, colour)
        heading = line.adjusted(0, 0, -text_width(figure, 16, True) - 6, 0)
        draw_title(painter, heading, title, 15, scheme.text, smallest=11)
        rest = QRectF(line.left(), line.bottom(), line.width(), area.bottom() - top - line.bottom())
        draw_paragraph(
            painter, rest, f"{sentence} {self._when}", 13, scheme.muted, LEFT, smallest=10
        )


class PaymentLine(ResultLine):
    """Shows who pays whom, and how much."""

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

    def draw(self, painter: QPainter, area: QRectF) -> None:
        scheme, (payer, payee, _), y = self.appearance.scheme, self._payment, area.center().y()
        pill = around(area.center().x(), y, area.width(), min(42, area.height() - 3))
        draw_box(painter, pill, 99, scheme.window)
        draw_figure(painter, pill.adjusted(0, 0, -12, 0), self._amount, 16, scheme.accent)
        space = area.width() - max(44, text_width(self._amount, 16, True)) - 44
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
        draw_text(painter, around(payer_space + 17, y, 18, 20), "→", 15, scheme.muted)
        for seat, left, width in (
            (payer, 7, payer_space),
            (payee, payer_space + 27, space - payer_space),
        ):
            if badge_width:
                disc = around(left + 11, y, 24, 24)
                draw_badge(painter, disc, self._looks[seat], self._names[seat])
            name = QRectF(left + badge_width, y - 10, max(1, width - badge_width), 20)
            draw_title(painter, name, self._names[seat], 14, scheme.text, smallest=12)
