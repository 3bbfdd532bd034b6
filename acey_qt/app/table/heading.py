"""The lines above the table: the game and its stakes, and any level with its clock."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QLabel, QSizePolicy

from acey_qt.widgets.kit.labels import label, restyle
from acey_qt.widgets.kit.layouts import column, frame, row

_SEPARATOR = "  ·  "
_URGENT_SECONDS = 60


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

    def set_parts(self, optional: Sequence[str], needed: Sequence[str] = ()) -> None:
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


class Heading(QFrame):
    """The caption of the table. A game whose stakes rise has a second line, for its level."""

    def __init__(self, level: Sequence[str]) -> None:
        super().__init__()
        self.caption = PartsLine()
        self._level, self._rise = label(kind="accent", name="level"), PartsLine()
        self._clock = label(kind="strong", name="level")
        self._clock.setMinimumWidth(1)
        self.level_row = row(self._level, (self._rise, 1), self._clock, gap=14)
        line = frame("levels", self.level_row)
        self.setLayout(column(self.caption, line, gap=2, margin=(18, 8, 14, 0)))
        line.setVisible(bool(level))
        self.show_level(level)

    def show_level(self, parts: Sequence[str]) -> None:
        """Show what `Words.level` has returned."""
        self._level.setText(parts[0] if parts else "")
        self._rise.set_parts(parts[1:])

    def show_clock(self, caption: str, seconds: int) -> None:
        """Show the time left in place of the caption's {time}."""
        self._clock.setText(caption.format(time=f"{seconds // 60}:{seconds % 60:02}"))
        restyle(self._clock, "kind", "accent" if seconds <= _URGENT_SECONDS else "strong")
