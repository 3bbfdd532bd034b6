"""Plain-text labels, and a helper that restyles a widget."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLabel, QWidget


def label(text: str = "", kind: str = "", *, wrap: bool = False, name: str = "") -> QLabel:
    """Return a plain-text label. The style sheet selects on its `kind` and `name`."""
    widget = QLabel()
    widget.setTextFormat(Qt.TextFormat.PlainText)  # A name such as <b> must not be read as HTML.
    widget.setText(text)
    widget.setObjectName(name)
    widget.setProperty("kind", kind)
    widget.setWordWrap(wrap)
    if wrap:
        widget.setMinimumWidth(1)  # A long word must not push its neighbours out of the window.
    return widget


class ShrinkingLabel(QLabel):
    """A wrapped label that takes a smaller font when its text would make it taller."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setObjectName(name)
        self.setWordWrap(True)
        self.setMinimumWidth(1)

    def setText(self, text: str, /) -> None:
        super().setText(text)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        usual = self.window().fontMetrics()
        bounds = usual.boundingRect(
            QRect(0, 0, self.contentsRect().width(), 0), Qt.TextFlag.TextWordWrap, self.text()
        )
        restyle(self, "shrunk", bounds.height() > self.minimumHeight())


def restyle(widget: QWidget, key: str, value: object) -> None:
    """Change a property that the style sheet selects on, and apply the style again."""
    if widget.property(key) != value:
        widget.setProperty(key, value)
        if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
            widget.style().unpolish(widget)
            widget.style().polish(widget)
            widget.update()
