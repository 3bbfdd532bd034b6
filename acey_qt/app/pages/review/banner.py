"""The strip of felt with the verdict and the main figures of a review."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from acey_qt.games.common.review.verdict import Verdict
from acey_qt.model.player import Look
from acey_qt.widgets.kit.badge import draw_badge
from acey_qt.widgets.kit.canvas import Canvas
from acey_qt.widgets.kit.painting import around, draw_box
from acey_qt.widgets.kit.text import LEFT, draw_figure, draw_paragraph, draw_title, text_width
from acey_qt.widgets.style import theme
from acey_qt.widgets.style.appearance import Appearance
from acey_qt.widgets.table.pictures import draw_felt_panel


class BannerFigure(NamedTuple):
    """A figure under its title."""

    title: str
    text: str
    colour: str = theme.FELT_GOLD


class ReviewBanner(Canvas):
    """A player's badge, the verdict on their play, and figures at the right."""

    def __init__(self, appearance: Appearance) -> None:
        super().__init__(appearance, 300, 72, fixed_height=True)
        self._content = (Look(1), "", Verdict("", ""))
        self._figures: Sequence[BannerFigure] = ()

    def show_verdict(
        self, look: Look, name: str, verdict: Verdict, figures: Sequence[BannerFigure]
    ) -> None:
        self._content, self._figures = (look, name, verdict), figures
        self.redraw(verdict.text, ", ".join(f"{f.title}: {f.text}" for f in figures))

    def draw(self, painter: QPainter, area: QRectF) -> None:
        look, name, verdict = self._content
        middle, right = area.center().y(), area.width() - 22
        draw_felt_panel(painter, self.appearance, area)
        draw_box(painter, around(39, middle, 52, 52), 26, theme.SEAT_BACKGROUND)
        draw_badge(painter, around(39, middle, 46, 46), look, name)
        for title, text, colour in reversed(self._figures):
            needed = max(text_width(title.upper(), 12, True), text_width(text, 24, True)) + 2
            width = min(needed, area.width() / 8)
            upper = QRectF(right - width, middle - 25, width, 18)
            draw_figure(painter, upper, title.upper(), 12, theme.FELT_MUTED, smallest=10)
            draw_figure(painter, upper.adjusted(0, 18, 0, 31), text, 24, colour, smallest=14)
            right -= width + 26
        words = QRectF(78, 6, right - 78, area.height() - 12)
        size = next(
            (n for n in range(24, 18, -1) if text_width(verdict.text, n, True) < words.width()), 0
        )
        if size:
            draw_title(painter, words, verdict.opening, size, theme.FELT_GOLD)
            words.setLeft(words.left() + text_width(verdict.opening, size, True))
            draw_title(painter, words, verdict.rest, size, theme.FELT_TEXT)
        else:
            upper, lower = words.adjusted(0, 0, 0, -30), words.adjusted(0, 28, 0, 0)
            draw_title(painter, upper, verdict.opening, 21, theme.FELT_GOLD, smallest=15)
            draw_paragraph(
                painter, lower, verdict.rest.strip(), 17, theme.FELT_TEXT, LEFT, bold=True
            )
