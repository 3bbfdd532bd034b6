"""The base of what is painted on a page, and the panel that holds it."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QLabel, QSizePolicy, QWidget

from acey_qt.widgets.kit.labels import label
from acey_qt.widgets.kit.layouts import LayoutItem, column, row
from acey_qt.widgets.kit.painting import moved, painting
from acey_qt.widgets.kit.text import RIGHT
from acey_qt.widgets.style.appearance import Appearance


def paint_zoomed(widget: QWidget, zoom: float, draw: Callable[[QPainter, QRectF], None]) -> None:
    with painting(widget) as painter, moved(painter, 0, 0, zoom):
        draw(painter, QRectF(0, 0, widget.width() / zoom, widget.height() / zoom))


class Canvas(QLabel):
    """Draws in pixels as they are before zooming. It is a label for screen readers."""

    def __init__(
        self, appearance: Appearance, width: int, height: int, *, fixed_height: bool = False
    ) -> None:
        """Its least size."""
        super().__init__()
        self.appearance, self._least = appearance, (width, height)
        policy = QSizePolicy.Policy
        upright = policy.Fixed if fixed_height else policy.Expanding
        self.setSizePolicy(policy.Expanding, upright)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        raise NotImplementedError

    def redraw(self, name: str, description: str = "") -> None:
        self.setAccessibleName(name)
        self.setAccessibleDescription(description)
        self.update()

    def set_least_height(self, height: int) -> None:
        if height != self._least[1]:
            self._least = (self._least[0], height)
            self.updateGeometry()

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def minimumSizeHint(self) -> QSize:
        return QSize(*map(self.appearance.px, self._least))

    def paintEvent(self, event: QPaintEvent) -> None:
        paint_zoomed(self, self.appearance.zoom, self.draw)


class Panel(QFrame):
    """A title in capitals, with a note or a control at its right, over its items."""

    def __init__(self, title: str, *items: LayoutItem, beside: LayoutItem | str = "") -> None:
        super().__init__()
        self.setObjectName("panel")
        self.title, self.note = label(title.upper(), "section"), label(kind="note", wrap=True)
        self.note.setAlignment(RIGHT)
        self.note.setMinimumWidth(0)  # That is, its longest word.
        if isinstance(beside, str):
            self.note.setText(beside)
        header = row(self.title, (self.note, 1), *[] if isinstance(beside, str) else [beside])
        self.setLayout(column(header, *items, gap=6, margin=(16, 11, 16, 12)))
