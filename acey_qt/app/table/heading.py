"""The lines above the table: the game and its stakes, and any level with its clock."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QLabel, QSizePolicy

from acey_qt.widgets.kit.canvas import Canvas
from acey_qt.widgets.kit.layouts import column, frame, row
from acey_qt.widgets.kit.text import LEFT, RIGHT, draw_paragraph, draw_text
from acey_qt.widgets.style.appearance import Appearance

_SEPARATOR = "  ·  "
_URGENT_SECONDS = 60
_LEVEL_WIDTH, _LEVEL_HEIGHT, _STACKED_HEIGHT = 110, 26, 68
_LEVEL_SIZE, _STACKED_SIZE, _SMALLEST = 16, 14, 11  # These are font sizes.


class PartsLine(QLabel):
    """A line of phrases. It leaves out its first phrases if all do not fit, so as not to wrap."""

    def __init__(self) -> None:
        super().__init__()
        self._optional: Sequence[str] = ()
        self._needed: Sequence[str] = ()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("kind", "muted")
        self.setWordWrap(True)
        self.setMinimumWidth(1)
        policy = self.sizePolicy()
        policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
        self.setSizePolicy(policy)

    def set_parts(self, optional: Sequence[str], needed: Sequence[str]) -> None:
        self._optional, self._needed = optional, needed
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._fit()

    def _fit(self) -> None:
        for first in range(len(self._optional) + 1):
            text = _SEPARATOR.join([*self._optional[first:], *self._needed])
            if self.fontMetrics().horizontalAdvance(text) < self.width():
                break
        self.setText(text)


class _LevelLine(Canvas):
    """The level, with what comes next beside or below it. Long text is drawn smaller."""

    def __init__(self, appearance: Appearance) -> None:
        super().__init__(appearance, 1, _LEVEL_HEIGHT, fixed_height=True)
        self._level = self._coming = ""
        self._is_urgent = False

    def show_text(self, level: str, coming: str, *, is_urgent: bool) -> None:
        self._level, self._coming, self._is_urgent = level, coming, is_urgent
        self.redraw(_SEPARATOR.join([level, coming]))

    def draw(self, painter: QPainter, area: QRectF) -> None:
        scheme = self.appearance.scheme
        left = QRectF(0, 0, _LEVEL_WIDTH, _LEVEL_HEIGHT)
        draw_text(painter, left, self._level, _LEVEL_SIZE, scheme.accent, LEFT, bold=True)
        colour = scheme.accent if self._is_urgent else scheme.text
        if self.least_size[1] == _LEVEL_HEIGHT:
            right = area.adjusted(_LEVEL_WIDTH, 0, 0, 0)
            draw_text(
                painter,
                right,
                self._coming,
                _LEVEL_SIZE,
                colour,
                RIGHT,
                bold=True,
                smallest=_SMALLEST,
            )
        else:
            below = area.adjusted(0, _LEVEL_HEIGHT, 0, 0)
            draw_paragraph(
                painter, below, self._coming, _STACKED_SIZE, colour, LEFT, smallest=_SMALLEST
            )


class Heading(QFrame):
    """The caption of the table. A game whose stakes rise has a second line, for its level."""

    def __init__(self, appearance: Appearance, level: Sequence[str]) -> None:
        super().__init__()
        self.caption, self._line = PartsLine(), _LevelLine(appearance)
        self._level: Sequence[str] = ()
        self._clock: tuple[str, int] | None = None  # the arguments of `show_clock`
        self.level_row = row((self._line, 1), gap=14)
        self._levels = frame("levels", self.level_row)
        self.caption_row = row((self.caption, 1))
        self._layout = column(self.caption_row, self._levels, gap=2, margin=(18, 8, 14, 0))
        self.setLayout(self._layout)
        self._has_levels = bool(level)
        self._levels.setVisible(self._has_levels)
        self.show_level(level)

    def move_level(self, side: QBoxLayout | None) -> None:
        """Put the level at the top of this narrow column or, with None, under the caption."""
        holder = self._layout if side is None else side
        if self._has_levels and holder.indexOf(self._levels) < 0:
            holder.insertWidget(1 if side is None else 0, self._levels)
            self._line.set_least_height(_LEVEL_HEIGHT if side is None else _STACKED_HEIGHT)

    def show_level(self, parts: Sequence[str]) -> None:
        """Show what `Words.level` has returned."""
        self._level = parts
        self._update()

    def show_clock(self, caption: str, seconds: int) -> None:
        """Show the time left in place of the caption's {time}."""
        self._clock = caption, seconds
        self._update()

    def _update(self) -> None:
        if not self._level:
            return
        (name, *coming), is_urgent = self._level, False
        if self._clock:
            caption, seconds = self._clock
            time, is_urgent = f"{seconds // 60}:{seconds % 60:02}", seconds < _URGENT_SECONDS
            # A rise that is due comes before the one that the clock is running towards.
            coming.append(time if coming else caption.format(time=time))
        self._line.show_text(name, _SEPARATOR.join(coming), is_urgent=is_urgent)
