"""The list of what has happened in the game."""

from collections.abc import Iterable

from PySide6.QtCore import QEvent, QRect, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QResizeEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from acey_qt.i18n.translation import LogLine, tr
from acey_qt.widgets.style.appearance import Appearance

# Older rows are dropped, so that a long game does not slow the list. A replay still shows them.
MOST_ROWS = 600
_TONE = Qt.ItemDataRole.UserRole  # This role holds a line's tone, which sets its colour and weight.


class GameLog(QListWidget):
    """A list of log lines that keeps its end in view unless the user scrolls away."""

    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self.appearance = appearance
        self.setAccessibleName(tr("Game log"))
        self.setWordWrap(True)
        self.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # The scroll bar is always shown, so that the rows keep their width as the log fills.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self._keeps_end_in_view = True
        self._viewport_width = 0
        bar = self.verticalScrollBar()
        bar.rangeChanged.connect(self._follow)
        bar.actionTriggered.connect(self._note_scrolling)
        self.currentRowChanged.connect(self._note_current_row)

    def minimumSizeHint(self) -> QSize:
        return QSize(1, self.appearance.px(62))

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def add(self, lines: Iterable[LogLine]) -> None:
        for line in lines:
            item = QListWidgetItem(line.text)
            item.setData(_TONE, line.tone)
            self._format(item)
            self.addItem(item)
        if (excess := self.count() - MOST_ROWS) > 0:
            self.model().removeRows(0, excess)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != self._viewport_width:
            # A scroll area receives the resize events of its viewport.
            self._viewport_width = event.size().width()
            self._format_all()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() in (QEvent.Type.StyleChange, QEvent.Type.FontChange):
            self._format_all()

    def _follow(self, _: int, end: int) -> None:
        self.verticalScrollBar().setEnabled(end > 0)
        if self._keeps_end_in_view:
            self.verticalScrollBar().setValue(end)

    def _note_scrolling(self) -> None:
        bar = self.verticalScrollBar()
        self._keeps_end_in_view = bar.sliderPosition() >= bar.maximum()

    def _note_current_row(self, row: int) -> None:
        self._keeps_end_in_view = row <= 0 or row == self.count() - 1

    def _format_all(self) -> None:
        for row in range(self.count()):
            self._format(self.item(row))

    def _format(self, item: QListWidgetItem) -> None:
        tone = item.data(_TONE)
        scheme = self.appearance.scheme
        colour = getattr(scheme, {"plain": "text", "heading": "accent"}.get(tone, tone))
        font = self.font()
        font.setBold(tone == "heading")
        item.setFont(font)
        item.setForeground(QColor(colour))
        # The row is measured once here, or the view would measure all rows for each new one.
        bounds = QRect(0, 0, max(1, self._viewport_width - 10), 9999)
        text = QFontMetrics(font).boundingRect(bounds, Qt.TextFlag.TextWordWrap, item.text())
        item.setSizeHint(QSize(1, text.height() + self.appearance.px(9)))
