"""The base classes of the table and of everything on it except the cards."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QLabel, QWidget

from acey_qt.widgets.kit.painting import blank_pixmap, painting
from acey_qt.widgets.style.appearance import Appearance

TABLE_NAME = "table"  # The window finds its tables by this object name.


class TableSurface(QWidget):
    """The parent of cards and table items, which take their `Appearance` from it."""

    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self.appearance = appearance


class TableItem(QLabel):
    """A widget that draws in the table's coordinates, and caches its picture until it changes.

    Its drawing is scaled from `area` to the widget's size in pixels.
    It is a QLabel so that screen readers read its accessible name.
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

    def redraw(self, name: str, *state: object) -> None:
        """Paint again if `name` or `state` has changed.

        `name` is the accessible name. `state` is every other value that the picture depends on.
        """
        if (name, state) != self._showing:
            self._showing = (name, state)
            self._drawn_for = None
            self.setAccessibleName(name)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        conditions = (self.size(), self.devicePixelRatioF(), self.appearance.preferences)
        if conditions != self._drawn_for:
            self._drawn_for = conditions
            self._picture = blank_pixmap(self.size(), self.devicePixelRatioF())
            with painting(self._picture) as painter:
                scale = self.width() / self.area.width()
                painter.scale(scale, scale)
                self.draw(painter)
        QPainter(self).drawPixmap(0, 0, self._picture)
