"""A player's place at the table."""

from functools import partial
from math import cos, floor, pi, sin
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter

from acey_qt.i18n.translation import bidi_isolated, join_with_and, tr
from acey_qt.model.player import LEVEL_TITLES, Player
from acey_qt.widgets.kit.badge import draw_badge
from acey_qt.widgets.kit.painting import (
    around,
    cached_picture,
    draw_box,
    draw_chevron,
    faded,
    grown,
    moved,
)
from acey_qt.widgets.kit.text import LEFT, NARROWEST, RIGHT, draw_text, text_width
from acey_qt.widgets.style.theme import DARK, SEAT_BACKGROUND
from acey_qt.widgets.table.item import TableItem, TableSurface

# A name's font size for each larger text size. It makes up for the room that the felt loses.
_LARGE_NAME_SIZES = {125: 21, 150: 24, 175: 26, 200: 29}


class SeatState(NamedTuple):
    """What a seat shows of the game.

    `move` is the status text under the seat, and `tone` names its colour in `theme.Scheme`.
    A seat is highlighted while `to_play` is true, and is grey unless `present`.
    A status that `stands_out` is drawn on its colour.
    """

    score: str = ""
    move: str = ""
    tone: str = "muted"
    to_play: bool = False
    present: bool = True
    stands_out: bool = False
    points: int = 0  # This is the number that `score` shows.


def seat_centres(count: int, half_width: float, half_height: float) -> list[QPointF]:
    """Return points spaced evenly round an oval, clockwise from the middle of its bottom."""
    # The oval is two straight sides joined by semicircles. `straight` is half of one side's
    # length, and `bend` is the length of one semicircle.
    straight = half_width - half_height
    bend = pi * half_height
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
    """Shows a player's badge, name, score and status.

    Signals:
        pressed(): The seat has been clicked. It takes clicks only after `offer_menu`.
        score_changed(): The score in `state` is another.
    """

    pressed = Signal()
    score_changed = Signal()

    def __init__(self, table: TableSurface, player: Player, on_television: bool = False) -> None:
        super().__init__(table, 220, 96)
        self._on_television = on_television
        self.name = bidi_isolated(player.name)
        self.state = SeatState()
        self._number = player.number
        self._level = player.level  # Only a computer player has a level of skill.
        self.look = player.look
        self._spoken_name = join_with_and([player.name])
        self._has_menu = False
        self._connected: bool | None = None
        self._seconds_left: int | None = None

    def set_phone(self, connected: bool | None) -> None:
        """Say whether the seat's phone is connected. None means that no phone holds the seat."""
        self._connected = connected
        self._describe()

    def set_seconds_left(self, seconds: int | None) -> None:
        """Show the time that is left for this seat's move, or with None, no time."""
        self._seconds_left = seconds
        self._describe()

    def offer_menu(self) -> None:
        self._has_menu = True
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, False)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.pressed.emit()

    def set_state(self, state: SeatState) -> None:
        if state != self.state or not self.accessibleName():
            before, self.state = self.state, state
            self._describe()
            if state.score != before.score:
                self.score_changed.emit()

    def _describe(self) -> None:
        seat = tr("seat {number}").format(number=self._number)
        if self._level:
            played_by = tr("{level} computer").format(level=tr(LEVEL_TITLES[self._level]))
        else:
            played_by = tr("on a phone") if self._connected else ""
        parts = (self._spoken_name, self.state.score, seat, played_by, self._status())
        self.redraw(", ".join(filter(None, parts)), self.state, self._connected)

    def draw(self, painter: QPainter) -> None:
        # The background is the slowest part to draw, and is the same for every seat.
        to_play, ratio = self.state.to_play, self.devicePixelRatioF()
        scale, draw = self.width() / self.area.width(), partial(_draw_background, to_play=to_play)
        with moved(painter, 0, 0, 1 / scale):
            painter.drawPixmap(
                0, 0, cached_picture(f"seat {to_play}", self.area, scale, ratio, draw)
            )
        if self._on_television:
            self._draw_for_television(painter)
        elif self._has_large_text:
            self._draw_large_text(painter)
        else:
            self._draw_badge(painter)
            self._draw_name(painter)
            self._draw_score(painter)
        self._draw_status(painter)

    @property
    def _has_large_text(self) -> bool:
        return self._on_television or self.appearance.preferences.text_size > 100

    @property
    def _colours(self) -> tuple[str, str]:
        """The colours of the name and of the score."""
        return (DARK.text, DARK.accent) if self.state.present else (DARK.muted, DARK.muted)

    def _draw_badge(self, painter: QPainter, disc: QRectF | None = None) -> None:
        usual = around(41, 42, 52, 52) if self.look.character else around(42, 42, 46, 46)
        draw_badge(painter, disc or usual, self.look, self._number, self.state.present)

    def _draw_for_television(self, painter: QPainter) -> None:
        """Fill the plate with the name and the score, and leave out who plays the seat."""
        self._draw_badge(painter)
        name, score = self._colours
        upper, lower = QRectF(71, 12, 128, 27), QRectF(71, 38, 128, 29)
        draw_text(painter, upper, self.name, 25, name, LEFT, bold=True, smallest=17)
        draw_text(painter, lower, self.state.score, 26, score, LEFT, bold=True, smallest=17)

    def _draw_large_text(self, painter: QPainter) -> None:
        """Draw the name and the score beside a small badge. Long text is squeezed, not shrunk."""
        self._draw_badge(painter, around(32, 42, 36, 36))
        size = _LARGE_NAME_SIZES[self.appearance.preferences.text_size]
        (name, score), figure = self._colours, self.state.score
        upper, lower = QRectF(54, 42 - size, 144, size), QRectF(54, 41, 144, size)
        draw_text(painter, upper, self.name, size, name, LEFT, bold=True)
        # A score shrinks only if it would otherwise lose digits.
        widest = lower.width() / NARROWEST - 2
        fitting = floor((size + 1) * min(1, widest / max(1, text_width(figure, size + 1, True))))
        draw_text(painter, lower, figure, fitting, score, LEFT, bold=True)

    def _draw_name(self, painter: QPainter) -> None:
        rect = QRectF(70, 17, 130, 24)
        if self._has_menu and text_width(self.name, 18, True) < rect.width() - 22:
            draw_chevron(painter, QPointF(188, 30), 5, DARK.muted, up=False)
        draw_text(painter, rect, self.name, 18, self._colours[0], LEFT, bold=True, smallest=16)

    def _draw_score(self, painter: QPainter) -> None:
        rect = QRectF(70, 40, 130, 24)
        _, colour = self._colours
        draw_text(painter, rect, self.state.score, 19, colour, LEFT, bold=True, smallest=12)
        if self._level:
            played_by = tr(LEVEL_TITLES[self._level])
        else:
            played_by = tr("phone") if self._connected else ""
        if text_width(self.state.score, 19, True) + text_width(played_by, 16) < rect.width() - 6:
            draw_text(painter, rect.translated(0, 1), played_by, 16, DARK.muted, RIGHT)

    def _draw_status(self, painter: QPainter) -> None:
        if not (status := self._status()):
            return
        if self._connected is False:
            fill, colour = DARK.bad, DARK.on_gold
        elif self.state.to_play:
            fill, colour = DARK.gold, DARK.on_gold
        elif self.state.stands_out:
            fill, colour = getattr(DARK, self.state.tone), DARK.on_gold
        else:
            fill, colour = SEAT_BACKGROUND, getattr(DARK, self.state.tone)
        rect = around(
            110,
            82.5 if self._has_large_text else 80,
            min(212, text_width(status, 16, True) + 24),
            25,
        )
        draw_box(painter, rect, 99, fill, DARK.line if fill == SEAT_BACKGROUND else fill, 1.2)
        draw_text(painter, rect, status, 16, colour, bold=True, smallest=11)

    def _status(self) -> str:
        if self._seconds_left is None:
            return self._untimed_status()
        return f"{self._untimed_status()} · {self._seconds_left}"

    def _untimed_status(self) -> str:
        if self._connected is False:
            return tr("out of reach")
        if not self.state.to_play:
            return self.state.move
        return tr("playing") if self._level or self._connected else tr("your turn")


def _draw_background(painter: QPainter, *, to_play: bool) -> None:
    # `draw_box` limits the corner radius, so 99 makes the ends semicircles.
    outline = QRectF(10, 10, 200, 64)
    if to_play:
        for spread in (9, 7, 5, 3):
            draw_box(painter, grown(outline, spread), 99, faded(DARK.gold, 0.17))
        draw_box(painter, outline, 99, SEAT_BACKGROUND, DARK.gold, 3)
    else:
        draw_box(painter, outline.translated(0, 3), 99, faded("black", 0.3))
        draw_box(painter, outline, 99, SEAT_BACKGROUND, DARK.line, 1.2)
