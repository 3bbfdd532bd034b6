"""The panels in the corners of a television: the blinds, the prizes, the title and the QR code."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPixmap

from acey_qt.games.common.api.moves import TimedMove
from acey_qt.games.common.api.words import Figure, StakesSummary, Words
from acey_qt.i18n.translation import labelled, tr
from acey_qt.model.steps import View
from acey_qt.widgets.kit.painting import draw_box, grown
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
from acey_qt.widgets.style.theme import DARK
from acey_qt.widgets.table.item import TableItem, TableSurface
from acey_qt.widgets.table.table import Table

_PANEL_SIZE = (334, 122)
_CODE_SIDE = 112
_LEAST_WHOLE_SQUARE = 4  # Rounding a square of fewer pixels down would shrink the code too much.
_MEDALS = (DARK.gold, "#c9d3dc", "#e0a070")
_URGENT_SECONDS = 60


def _draw_panel(painter: QPainter, area: QRectF) -> QRectF:
    """Draw a panel's background, and return the rectangle for its contents."""
    draw_box(painter, grown(area, -1), 16, theme.SEAT_BACKGROUND, DARK.line, 1.2)
    return area.adjusted(16, 10, -16, -8)


class _StakesPanel(TableItem):
    """The blinds with their level and its clock, or how far a game without blinds has come."""

    def __init__(self, table: TableSurface) -> None:
        super().__init__(table, *_PANEL_SIZE)
        self._stakes = StakesSummary("", "")
        self._seconds = self._whole = 0

    def show_stakes(self, stakes: StakesSummary) -> None:
        self._stakes = stakes
        self._describe()

    def show_clock(self, seconds: int, whole: int) -> None:
        self._seconds, self._whole = seconds, whole
        self._describe()

    @property
    def _time(self) -> str:
        return f"{self._seconds // 60}:{self._seconds % 60:02}" if self._whole else ""

    def _describe(self) -> None:
        self.redraw(", ".join(filter(None, (*self._stakes, self._time))))

    def draw(self, painter: QPainter) -> None:
        inside, (title, figure, note, coming) = _draw_panel(painter, self.area), self._stakes
        left, width = inside.left(), inside.width()
        foot = QRectF(left, 88, width, 26)
        if time := self._time:
            colour = DARK.bad if self._seconds < _URGENT_SECONDS else DARK.gold
            draw_figure(painter, QRectF(left + width - 116, 14, 116, 56), time, 44, colour)
            bar = QRectF(left, 80, width, 6)
            draw_box(painter, bar, 3, DARK.line)
            bar.setWidth(max(6, width * self._seconds / self._whole))
            draw_box(painter, bar, 3, colour)
            width -= 124
        draw_title(painter, QRectF(left, 10, width, 24), title, 18, DARK.muted, smallest=14)
        line = QRectF(left, 34, width, 44 if time else 54 if note or coming else 72)
        draw_title(painter, line, figure, 38 if time else 46, DARK.text, smallest=22)
        draw_title(painter, foot, note, 18, DARK.text)
        foot.setLeft(left + text_width(note, 18, True) + 12 * bool(note))
        draw_text(painter, foot, coming, 18, DARK.muted, RIGHT if note else LEFT, smallest=14)


class _PlacesPanel(TableItem):
    """A figure for each of the first three places: its prize, or else its player's score."""

    def __init__(self, table: TableSurface) -> None:
        super().__init__(table, *_PANEL_SIZE)
        self._title = self._note = ""
        self._places: Sequence[Figure] = ()

    def show_places(self, title: str, note: str, places: Sequence[Figure]) -> None:
        self._title, self._note, self._places = title, note, places
        self.redraw(labelled(title, ", ".join(filter(None, [*map(" ".join, places), note]))))

    def draw(self, painter: QPainter) -> None:
        inside = _draw_panel(painter, self.area)
        head = QRectF(inside.left(), 10, inside.width(), 24)
        draw_title(painter, head, self._title, 18, DARK.muted)
        head.setLeft(head.left() + text_width(self._title, 18, True) + 12)
        draw_text(painter, head, self._note, 18, DARK.text, RIGHT, smallest=14)
        pitch = (inside.width() + 10) / max(1, len(self._places))
        for index, ((title, value), colour) in enumerate(zip(self._places, _MEDALS, strict=False)):
            left, width = inside.left() + pitch * index, pitch - 10
            draw_box(painter, QRectF(left, 42, width, 4), 2, colour)
            figure, caption = QRectF(left, 50, width, 40), QRectF(left, 89, width, 24)
            draw_text(painter, figure, value, 32, DARK.text, bold=True, smallest=18)
            draw_text(painter, caption, title, 18, colour, bold=True, smallest=15)


class _Title(TableItem):
    """The names of the evening and the game, and the number of the hand."""

    def __init__(self, table: TableSurface) -> None:
        super().__init__(table, 190, 76)
        self._lines: Sequence[str] = ()

    def show_lines(self, *lines: str) -> None:
        self._lines = [line for line in lines if line]
        self.redraw(", ".join(self._lines))

    def draw(self, painter: QPainter) -> None:
        for index, text in enumerate(self._lines):
            line = QRectF(4, 76 - 25 * (len(self._lines) - index), 186, 25)
            if index:
                draw_text(painter, line, text, 18, theme.FELT_MUTED, LEFT, smallest=15)
            else:
                draw_title(painter, line, text, 22, theme.FELT_TEXT, smallest=17)


class _Code(TableItem):
    """The QR code for latecomers."""

    def __init__(self, table: TableSurface) -> None:
        super().__init__(table, _CODE_SIDE + 92, _CODE_SIDE)
        self._link, self._squares = "", QPixmap()

    def set_link(self, link: str) -> None:
        if link and link != self._link:
            from acey_qt.app.invitation.qr_code import code_pixmap

            self._link, self._squares = link, code_pixmap(link, border=0)
            self.redraw(tr("QR code of the link"), link)
        self.setVisible(bool(link))

    def draw(self, painter: QPainter) -> None:
        card = QRectF(self.area.width() - _CODE_SIDE, 0, _CODE_SIDE, _CODE_SIDE)
        words = QRectF(0, _CODE_SIDE - 66, card.left() - 8, 66)
        draw_paragraph(painter, words, tr("Scan to join"), 18, theme.FELT_MUTED, RIGHT)
        draw_box(painter, card, 8, "white")
        # A camera reads the code best if each square is a whole number of pixels.
        pixels, count = painter.deviceTransform().mapRect(card), self._squares.width()
        ratio = painter.device().devicePixelRatioF()
        square = pixels.width() / (count + 3)
        side = round(count * (int(square) if square >= _LEAST_WHOLE_SQUARE else square))
        corner = (pixels.center() - QRectF(0, 0, side, side).center()).toPoint()
        painter.resetTransform()
        painter.scale(1 / ratio, 1 / ratio)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
        painter.drawPixmap(corner.x(), corner.y(), side, side, self._squares)


class Corners:
    """Puts the four panels on a table, and keeps them up to date."""

    def __init__(self, table: Table[View], words: Words[View], game: str, evening: str) -> None:
        self._table, self._words, self._game, self._evening = table, words, game, evening
        self._stakes, self._places = _StakesPanel(table), _PlacesPanel(table)
        self._title, self._code = _Title(table), _Code(table)
        self._ranked: list[int] = []  # These seats are in the standings.
        table.pin(self._stakes, -1, -1)
        table.pin(self._places, 1, -1)
        table.pin(self._title, -1, 1)
        table.pin(self._code, 1, 1)
        self._code.hide()
        for seat in table.seats.values():
            seat.score_changed.connect(self._show_leaders)

    def show_view(self, view: View) -> None:
        words, progress = self._words, self._words.progress(view)
        stakes = words.stakes_summary(view)
        self._stakes.show_stakes(stakes or StakesSummary(self._game.upper(), progress))
        self._title.show_lines(self._evening, *((self._game, progress) if stakes else ()))
        if prizes := words.prize_figures(view):
            self._places.show_places(tr("PRIZES"), words.players_left(view), prizes)
        else:
            self._ranked = [seat for seat in self._table.on_felt if not view.has_left(seat)]
            self._show_leaders()

    def show_clock(self, move: TimedMove, seconds: int) -> None:
        self._stakes.show_clock(seconds, move.seconds)

    def show_link(self, link: str) -> None:
        """Show the code of this link or, if it is empty, no code."""
        self._code.set_link(link)

    def _show_leaders(self) -> None:
        """Copy the leaders' scores from their seats, so that the two agree in an animation too."""
        if seats := [self._table.seats[seat] for seat in self._ranked]:
            leaders = sorted(seats, key=lambda seat: -seat.state.points)[: len(_MEDALS)]
            figures = [Figure(seat.name, seat.state.score) for seat in leaders]
            self._places.show_places(tr("STANDINGS"), "", figures)
