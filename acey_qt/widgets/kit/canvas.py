"""The base of the widgets that paint themselves on a page, and the panel that holds them."""

from typing import cast

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QLabel, QSizePolicy, QWidget

from acey_qt.widgets.kit.labels import label
from acey_qt.widgets.kit.layouts import LayoutItem, column, row
from acey_qt.widgets.kit.painting import moved, painting
from acey_qt.widgets.kit.text import RIGHT
from acey_qt.widgets.style.appearance import Appearance


class ZoomedDrawing:
    """A mixin that applies the window's zoom, so that `draw` and `least_size` can ignore it."""

    appearance: Appearance
    least_size: tuple[int, int]  # This is the minimum width and height.

    def draw(self, painter: QPainter, area: QRectF) -> None:
        raise NotImplementedError

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def minimumSizeHint(self) -> QSize:
        return QSize(*map(self.appearance.px, self.least_size))

    def paintEvent(self, event: QPaintEvent) -> None:
        widget = cast(QWidget, self)
        zoom = self.appearance.zoom
        with painting(widget) as painter, moved(painter, 0, 0, zoom):
            self.draw(painter, QRectF(0, 0, widget.width() / zoom, widget.height() / zoom))


class Canvas(ZoomedDrawing, QLabel):
    """A drawing with a minimum size. It is a QLabel so that screen readers read its name."""

    def __init__(
        self, appearance: Appearance, width: int, height: int, *, fixed_height: bool = False
    ) -> None:
        super().__init__()
        self.appearance = appearance
        self.least_size = (width, height)
        policy = QSizePolicy.Policy
        self.setSizePolicy(policy.Expanding, policy.Fixed if fixed_height else policy.Expanding)

    def redraw(self, name: str, description: str = "") -> None:
        """Set what screen readers say of the drawing, and paint it again."""
        self.setAccessibleName(name)
        self.setAccessibleDescription(description)
        self.update()

    def set_least_height(self, height: int) -> None:
        if height != self.least_size[1]:
            self.least_size = (self.least_size[0], height)
            self.updateGeometry()


class Panel(QFrame):
    """A frame that holds items under a title. `beside` is a note or a control by the title."""

    def __init__(self, title: str, *items: LayoutItem, beside: LayoutItem | str = "") -> None:
        super().__init__()
        self.setObjectName("panel")
        self.title = label(title.upper(), "section")
        self.note = label(kind="note", wrap=True)
        self.note.setAlignment(RIGHT)
        self.note.setMinimumWidth(0)  # With 0, Qt uses the width of the longest word.
        header = row(self.title, (self.note, 1))
        if isinstance(beside, str):
            self.note.setText(beside)
        else:
            header.add(beside)
        self.setLayout(column(header, *items, gap=6, margin=(16, 11, 16, 12)))
