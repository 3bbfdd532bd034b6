"""The part of the coach's panel that shows the outs as cards."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from acey_qt.games.holdem.model.outs import Outs
from acey_qt.games.holdem.outs_text import (
    group_title,
    outs_count,
    outs_spoken,
    why_no_outs,
)
from acey_qt.i18n.translation import labelled, tr
from acey_qt.model.cards import Card
from acey_qt.model.hands import Category
from acey_qt.widgets.kit.canvas import Canvas
from acey_qt.widgets.kit.painting import draw_box, faded, grown, moved
from acey_qt.widgets.kit.text import LEFT, RIGHT, draw_paragraph, draw_text, draw_title, text_width
from acey_qt.widgets.style.appearance import Appearance
from acey_qt.widgets.table.card_art import CARD, CORNER_RADIUS, draw_card

Group = tuple[Category, list[Card]]

_TOP = 4  # This is a margin.
_LINE = 18  # This is the height of a line of text.
_ROW = 53  # A row has a line of titles over its cards.
_WIDEST_PITCH = 25.0  # A card and the gap after it are at most this wide.
_CARD_GAP, _GROUP_GAP = 2, 10


class OutsPicture(Canvas):
    """Shows up to four groups of outs in two rows. Its height is fixed, so the log stays still."""

    def __init__(self, appearance: Appearance) -> None:
        super().__init__(appearance, 1, _TOP + _LINE + 2 * _ROW, fixed_height=True)
        self.set_outs(None)

    def set_outs(self, outs: Outs | None) -> None:
        self._outs = outs
        if outs and outs.groups:
            self.redraw(labelled(tr("Your outs"), outs_count(outs)), outs_spoken(outs))
        else:
            self.redraw(labelled(tr("Your outs"), why_no_outs(outs)))

    def draw(self, painter: QPainter, area: QRectF) -> None:
        scheme, outs, title = self.appearance.scheme, self._outs, tr("Your outs").upper()
        header = QRectF(0, _TOP, area.width(), _LINE)
        draw_title(painter, header, title, 12, scheme.muted)
        if not (outs and outs.groups):
            box = area.adjusted(0, header.bottom() + 4, 0, 0)
            draw_box(painter, box, 9, scheme.window)
            draw_paragraph(painter, grown(box, -12), why_no_outs(outs), 13, scheme.muted)
            return
        header.setLeft(text_width(title, 12, True) + 8)
        draw_text(painter, header, outs_count(outs), 12, scheme.muted, RIGHT, smallest=11)
        rows = _in_rows(list(outs.groups.items()))
        pitch = min(_WIDEST_PITCH, *(_widest_pitch(row, area.width()) for row in rows))
        for index, row in enumerate(rows):
            with moved(painter, 0, header.bottom() + 2 + index * _ROW):
                self._draw_titles(painter, row, area.width())
                self._draw_cards(painter, row, area.width(), pitch)

    def _draw_titles(self, painter: QPainter, row: Sequence[Group], width: float) -> None:
        """Share the line between the titles, in proportion to their lengths."""
        titles = [group_title(*group) for group in row]
        needed = sum(text_width(title, 12) for title in titles)
        room = width - _GROUP_GAP * (len(row) - 1)
        for title, align in zip(titles, (LEFT, RIGHT), strict=False):
            share = room * text_width(title, 12) / needed
            line = QRectF(0 if align == LEFT else width - share, 0, share, _LINE)
            draw_text(painter, line, title, 12, self.appearance.scheme.text, align)

    def _draw_cards(
        self, painter: QPainter, row: Sequence[Group], width: float, pitch: float
    ) -> None:
        """Put the first group at the left, and any second one at the right."""
        scale, edge = (pitch - _CARD_GAP) / CARD.width(), faded("black", 0.45)
        for index, (_, cards) in enumerate(row):
            left = width + _CARD_GAP - pitch * len(cards) if index else 0
            for place, card in enumerate(cards):
                with moved(painter, left + place * pitch, _LINE, scale):
                    draw_card(painter, self.appearance, card, small=True)
                    # A card's own edge is too faint on the light scheme's panel.
                    draw_box(painter, CARD, CORNER_RADIUS, None, edge, 0.8 / scale)


def _in_rows(groups: list[Group]) -> list[list[Group]]:
    """The two strongest groups are often the longest, so they never share a row."""
    rows = [groups[:1] + groups[3:], groups[1:3]]
    return [row for row in rows if row]


def _widest_pitch(row: Sequence[Group], width: float) -> float:
    room = width + _CARD_GAP - _GROUP_GAP * (len(row) - 1)
    return room / sum(len(cards) for _, cards in row)
