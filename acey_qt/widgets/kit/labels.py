"""Labels that keep a user's text as text."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QWidget


def label(text: str = "", kind: str = "", *, wrap: bool = False, name: str = "") -> QLabel:
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)  # Or a player called <b> would not be.
    made.setText(text)
    made.setObjectName(name)
    made.setProperty("kind", kind)
    made.setWordWrap(wrap)
    if wrap:
        made.setMinimumWidth(1)  # A long word must not push its neighbours out of the window.
    return made


def restyle(widget: QWidget, key: str, value: object) -> None:
    """Change a property that the style sheet looks at."""
    if widget.property(key) != value:
        widget.setProperty(key, value)
        if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
            widget.style().unpolish(widget)
            widget.style().polish(widget)
            widget.update()
