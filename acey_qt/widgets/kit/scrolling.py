"""Areas that scroll."""

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtWidgets import QScrollArea

from acey_qt.widgets.kit.layouts import ScaledLayout, frame


class _SnugArea(QScrollArea):
    def sizeHint(self) -> QSize:
        content = self.widget()
        assert content
        # Not the viewport's: to wrap that, PySide6 would build every kind of widget that it knows.
        wrapped = content.heightForWidth(content.width())
        return QSize(content.sizeHint().width(), max(wrapped, content.minimumSizeHint().height()))

    def minimumSizeHint(self) -> QSize:
        return QSize(1, 1)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A scroll area watches its content."""
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize):
            self.updateGeometry()
        return super().eventFilter(watched, event)


def snug_scrolling(layout: ScaledLayout, name: str) -> QScrollArea:
    """As tall as its content, unless there is no room."""
    area = scrolling(layout, name, _SnugArea)
    area.setObjectName("page")
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return area


def scrolling(
    layout: ScaledLayout, name: str, kind: type[QScrollArea] = QScrollArea
) -> QScrollArea:
    area = kind()
    area.setAccessibleName(name)
    area.setWidgetResizable(True)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    area.setWidget(frame("scrolled", layout))
    # When wrapped text makes the content taller, Qt can leave the layout at the old height.
    area.verticalScrollBar().rangeChanged.connect(layout.update)
    return area
