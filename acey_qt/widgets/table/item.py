"""The base of everything painted on the table but the cards."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QLabel, QWidget

from acey_qt.widgets.kit.painting import blank_pixmap, painting
from acey_qt.widgets.style.appearance import Appearance


class TableSurface(QWidget):
    """What cards and pieces lie on. They take their look from it."""

    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self.appearance = appearance


class TableItem(QLabel):
    """Draws itself in the table's units, and only again when it or its size has changed.

    It is a label for screen readers, which read its accessible name.
    """

    def __init__(self, table: TableSurface, width: float, height: float) -> None:
        super().__init__(table)
        self.appearance = table.appearance
        self.area = QRectF(0, 0, width, height)
        self._picture = QPixmap()
        self._showing: object = None
        self._drawn_for: object = None
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError

    def redraw(self, name: str, *looks: object) -> None:
        """`looks` is whatever else the picture depends on, that the name does not say."""
        if (name, looks) != self._showing:
            self._showing, self._drawn_for = (name, looks), None
            self.setAccessibleName(name)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        conditions = (self.size(), self.devicePixelRatioF(), self.appearance.preferences)
        if conditions != self._drawn_for:
            self._drawn_for = conditions
            self._picture = blank_pixmap(self.size(), self.devicePixelRatioF())
            with painting(self._picture) as painter:
                painter.scale(*[self.width() / self.area.width()] * 2)
                self.draw(painter)
        QPainter(self).drawPixmap(0, 0, self._picture)
