"""A large figure with a few words and a small picture."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from acey_qt.model.cards import Card
from acey_qt.widgets.kit.canvas import Canvas
from acey_qt.widgets.kit.painting import around, draw_box
from acey_qt.widgets.kit.text import LEFT, draw_text, text_width
from acey_qt.widgets.style.appearance import Appearance
from acey_qt.widgets.table.pictures import draw_fan

Art = Callable[[QPainter, Appearance, QRectF], None]


class Figure(NamedTuple):
    title: str
    figure: str
    lines: Sequence[str]
    tone: str = "text"  # a colour of the scheme
    art: Art | None = None


class FigureTile(Canvas):
    def __init__(self, appearance: Appearance) -> None:
        super().__init__(appearance, 170, 84, fixed_height=True)
        self._shown = Figure("", "", ())

    def set_figure(self, shown: Figure) -> None:
        self._shown = shown
        self.redraw(f"{shown.title}: {shown.figure}", ", ".join(shown.lines))

    def draw(self, painter: QPainter, area: QRectF) -> None:
        scheme, (title, figure, lines, tone, art) = self.appearance.scheme, self._shown
        draw_box(painter, area, 12, scheme.panel)
        draw_text(
            painter,
            QRectF(16, 10, area.width(), 20),
            title.upper(),
            12,
            scheme.muted,
            LEFT,
            bold=True,
        )
        room, words = area.width() - 28, max((text_width(line, 13) for line in lines), default=0)
        size = next(
            (s for s in range(34, 19, -1) if text_width(figure, s, True) + words + 10 < room), 0
        )
        ink = getattr(scheme, tone)
        if not size:  # There is no room for them side by side.
            draw_text(
                painter, QRectF(16, 29, room, 28), figure, 22, ink, LEFT, bold=True, smallest=11
            )
            draw_text(
                painter,
                QRectF(16, 57, room, 18),
                lines[0] if lines else "",
                12,
                scheme.muted,
                LEFT,
                smallest=10,
            )
            return
        draw_text(painter, QRectF(16, 32, room, 42), figure, size, ink, LEFT, bold=True)
        left = 26 + text_width(figure, size, True)
        for index, line in enumerate(lines):
            draw_text(
                painter, QRectF(left, 35 + 18 * index, room, 18), line, 13, scheme.muted, LEFT
            )
        spare = min(130, area.width() - left - words - 24)
        if art and spare >= 50:
            art(
                painter,
                self.appearance,
                QRectF(area.right() - 14 - spare, 14, spare, area.height() - 26),
            )


def dots(wins: Sequence[bool]) -> Art:
    """The latest games, a dot each."""

    def draw(painter: QPainter, appearance: Appearance, area: QRectF) -> None:
        across = int(area.width() / 15)
        for index, won in enumerate(wins[-3 * across :]):
            x = area.right() - 15 * (across - index % across - 0.5)
            spot = around(x, area.top() + 21 + 15 * (index // across), 11, 11)
            draw_box(
                painter,
                spot,
                6,
                appearance.scheme.fill("accent") if won else appearance.scheme.line,
            )

    return draw


def then_and_now(then: float, now: float) -> Art:
    def draw(painter: QPainter, appearance: Appearance, area: QRectF) -> None:
        for left, share, ink in (
            (50, then, appearance.scheme.line),
            (22, now, appearance.scheme.fill("accent")),
        ):
            height = max(3, area.height() * share * 0.9)
            draw_box(
                painter, QRectF(area.right() - left, area.bottom() - height, 22, height), 4, ink
            )

    return draw


def fan(cards: Sequence[Card]) -> Art:
    def draw(painter: QPainter, appearance: Appearance, area: QRectF) -> None:
        width = min(36, area.width() / 2.6)
        draw_fan(
            painter,
            appearance,
            cards,
            QPointF(area.right() - 1.3 * width, area.center().y()),
            width,
        )

    return draw
