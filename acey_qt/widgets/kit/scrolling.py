"""Scroll areas that scroll only vertically."""

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtWidgets import QScrollArea

from acey_qt.widgets.kit.layouts import ScaledLayout, frame


class _FittedArea(QScrollArea):
    def sizeHint(self) -> QSize:
        content = self.widget()
        assert content
        # This avoids `viewport()`, which makes PySide6 build every widget class that it knows.
        wrapped = content.heightForWidth(content.width())
        return QSize(content.sizeHint().width(), max(wrapped, content.minimumSizeHint().height()))

    def minimumSizeHint(self) -> QSize:
        return QSize(1, 1)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Follow the content's size. QScrollArea installs itself as its content's filter."""
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize):
            self.updateGeometry()
        return super().eventFilter(watched, event)


class _InnerArea(QScrollArea):
    def sizeHint(self) -> QSize:
        return QSize(super().sizeHint().width(), self.minimumSizeHint().height())


def inner_scrolling(layout: ScaledLayout, name: str) -> QScrollArea:
    """Return a scroll area for a list on a page. A long list does not make the page scroll too."""
    return scrolling(layout, name, _InnerArea)


def fitted_scrolling(layout: ScaledLayout, name: str) -> QScrollArea:
    """Return a scroll area that is as tall as its content, if there is space for that."""
    area = scrolling(layout, name, _FittedArea)
    area.setObjectName("page")
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return area


def scrolling(
    layout: ScaledLayout, name: str, area_type: type[QScrollArea] = QScrollArea
) -> QScrollArea:
    area = area_type()
    area.setAccessibleName(name)
    area.setWidgetResizable(True)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    area.setWidget(frame("scrolled", layout))
    # When wrapped text makes the content taller, Qt can leave the layout at the old height.
    area.verticalScrollBar().rangeChanged.connect(layout.update)
    return area
