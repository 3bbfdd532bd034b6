"""The status log."""

from collections.abc import Iterable

from PySide6.QtCore import QEvent, QRect, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QResizeEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from acey_qt.i18n.translation import LogLine, tr
from acey_qt.widgets.style.appearance import Appearance

# Older rows are dropped, which keeps a long evening as quick as a short one. Replay has them all.
MOST_ROWS = 600
_TONE = Qt.ItemDataRole.UserRole


class GameLog(QListWidget):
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
        # Always there, so that the rows keep their width when the log fills up.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self._following, self._room = True, 0
        bar = self.verticalScrollBar()
        bar.rangeChanged.connect(self._follow)
        bar.actionTriggered.connect(self._note_scrolling)
        self.currentRowChanged.connect(self._note_reading)

    def minimumSizeHint(self) -> QSize:
        return QSize(1, self.appearance.px(62))

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def add(self, lines: Iterable[LogLine]) -> None:
        for line in lines:
            item = QListWidgetItem(line.text)
            item.setData(_TONE, line.tone)
            self._dress(item)
            self.addItem(item)
        if (excess := self.count() - MOST_ROWS) > 0:
            self.model().removeRows(0, excess)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != self._room:
            self._room = event.size().width()  # The viewport's, and not the whole list's.
            self._dress_all()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() in (QEvent.Type.StyleChange, QEvent.Type.FontChange):
            self._dress_all()

    def _follow(self, _: int, end: int) -> None:
        self.verticalScrollBar().setEnabled(end > 0)
        if self._following:
            self.verticalScrollBar().setValue(end)

    def _note_scrolling(self) -> None:
        bar = self.verticalScrollBar()
        self._following = bar.sliderPosition() >= bar.maximum()

    def _note_reading(self, row: int) -> None:
        self._following = row <= 0 or row == self.count() - 1

    def _dress_all(self) -> None:
        for row in range(self.count()):
            self._dress(self.item(row))

    def _dress(self, item: QListWidgetItem) -> None:
        tone, scheme = item.data(_TONE), self.appearance.scheme
        colour = {"plain": scheme.text, "heading": scheme.accent}.get(tone) or getattr(scheme, tone)
        font = self.font()
        font.setBold(tone == "heading")
        item.setFont(font)
        item.setForeground(QColor(colour))
        # Measured here once, or the view would measure every row again for each new one.
        room = QRect(0, 0, max(1, self._room - 10), 9999)
        text = QFontMetrics(font).boundingRect(room, Qt.TextFlag.TextWordWrap, item.text())
        item.setSizeHint(QSize(1, text.height() + self.appearance.px(9)))
