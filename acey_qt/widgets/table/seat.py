"""A player's place at the table."""

from math import cos, pi, sin
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter

from acey_qt.i18n.translation import bidi_isolated, join_with_and, tr
from acey_qt.model.player import LEVEL_TITLES, Player
from acey_qt.widgets.kit.badge import draw_badge
from acey_qt.widgets.kit.painting import around, draw_box, draw_chevron, faded, grown
from acey_qt.widgets.kit.text import LEFT, RIGHT, draw_text, text_width
from acey_qt.widgets.style.theme import DARK, PLATE
from acey_qt.widgets.table.item import TableItem, TableSurface


class SeatState(NamedTuple):
    score: str = ""
    move: str = ""
    tone: str = "muted"
    to_play: bool = False
    present: bool = True


def seat_centres(count: int, half_width: float, half_height: float) -> list[QPointF]:
    """Evenly round a racetrack, clockwise from the middle of its near side."""
    straight, bend = half_width - half_height, pi * half_height
    half_lap = 2 * straight + bend

    def on_left_half(along: float) -> QPointF:
        if along <= straight:
            return QPointF(-along, half_height)
        if along >= straight + bend:
            return QPointF(along - half_lap, -half_height)
        angle = (along - straight) / half_height
        return QPointF(-straight - half_height * sin(angle), half_height * cos(angle))

    distances = (2 * half_lap * index / count for index in range(count))
    return [on_left_half(d) if d < half_lap else -on_left_half(d - half_lap) for d in distances]


class Seat(TableItem):
    """Signals:
    pressed(): it has been clicked, having been given a menu.
    """

    pressed = Signal()

    def __init__(self, table: TableSurface, player: Player) -> None:
        super().__init__(table, 220, 96)
        self.name, self._number, self._level = (
            bidi_isolated(player.name),
            player.number,
            player.level,
        )
        self._spoken_name = join_with_and([player.name])
        self.state, self._has_menu = SeatState(), False
        self._in_reach: bool | None = None

    def set_phone(self, in_reach: bool | None) -> None:
        """None for a seat that is played at this screen."""
        if in_reach != self._in_reach:
            self._in_reach = in_reach
            self._describe()

    def offer_menu(self) -> None:
        self._has_menu = True
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, False)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.pressed.emit()

    def set_state(self, state: SeatState) -> None:
        if state == self.state:
            return
        self.state = state
        self._describe()

    def _describe(self) -> None:
        state = self.state
        seat = tr("seat {number}").format(number=self._number)
        level = self._level and tr("{level} computer").format(level=tr(LEVEL_TITLES[self._level]))
        level = level or (tr("on a phone") if self._in_reach else None)
        parts = (self._spoken_name, state.score, seat, level, self._tag())
        self.redraw(", ".join(filter(None, parts)), state, self._in_reach)

    def draw(self, painter: QPainter) -> None:
        state, plate = self.state, QRectF(10, 10, 200, 64)
        if state.to_play:
            for spread in (9, 7, 5, 3):
                draw_box(painter, grown(plate, spread), 99, faded(DARK.gold, 0.17))
            draw_box(painter, plate, 99, PLATE, DARK.gold, 3)
        else:
            draw_box(painter, plate.translated(0, 3), 99, faded("black", 0.3))
            draw_box(painter, plate, 99, PLATE, DARK.line, 1.2)
        draw_badge(painter, around(42, 42, 46, 46), self._number, state.present)

        name_ink, score_ink = (DARK.text, DARK.accent) if state.present else (DARK.muted,) * 2
        name = QRectF(70, 17, 130, 24)
        if self._has_menu and text_width(self.name, 18, True) < name.width() - 22:
            draw_chevron(painter, QPointF(188, 30), 5, DARK.muted, up=False)
        draw_text(painter, name, self.name, 18, name_ink, LEFT, bold=True, smallest=16)
        figures = QRectF(70, 40, 130, 24)
        draw_text(painter, figures, state.score, 19, score_ink, LEFT, bold=True, smallest=12)
        level = tr(LEVEL_TITLES[self._level]) if self._level else tr("phone") * bool(self._in_reach)
        if text_width(state.score, 19, True) + text_width(level, 16) < figures.width() - 6:
            draw_text(painter, figures.translated(0, 1), level, 16, DARK.muted, RIGHT)

        if words := self._tag():
            tag = around(110, 80, min(212, text_width(words, 16, True) + 24), 25)
            fill, ink = (
                (DARK.gold, DARK.on_gold) if state.to_play else (PLATE, getattr(DARK, state.tone))
            )
            if self._in_reach is False:
                fill, ink = DARK.bad, DARK.on_gold
            draw_box(painter, tag, 99, fill, fill if state.to_play else DARK.line, 1.2)
            draw_text(painter, tag, words, 16, ink, bold=True, smallest=11)

    def _tag(self) -> str:
        if self._in_reach is False:
            return tr("out of reach")
        if not self.state.to_play:
            return self.state.move
        return tr("playing") if self._level else tr("your turn")
