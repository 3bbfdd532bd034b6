"""Rows and columns whose spacing follows the window's zoom."""

import gc

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QBoxLayout, QFrame, QLayout, QSizePolicy, QWidget

from acey_qt.widgets.style.appearance import Appearance

# `findChildren` is given this name, because without one PySide6 wraps every child that it passes.
_LAYOUT_NAME = "box"
STRETCH = None
# An item is a widget or a layout, alone or with its stretch factor, or STRETCH for empty space.
LayoutItem = QWidget | QLayout | tuple[QWidget | QLayout, int] | None
Margin = int | tuple[int, int, int, int]  # This is all sides, or left, top, right and bottom.


class ScaledLayout(QBoxLayout):
    """A box layout whose gap and margins are multiplied by the zoom."""

    def __init__(self, direction: QBoxLayout.Direction, gap: int, margin: Margin) -> None:
        super().__init__(direction)
        self.setObjectName(_LAYOUT_NAME)
        self._gap = gap
        self._margins = (margin,) * 4 if isinstance(margin, int) else margin
        self._appearance: Appearance | None = None

    def add(self, *items: LayoutItem) -> "ScaledLayout":
        for item in items:
            part, stretch = item if isinstance(item, tuple) else (item, 0)
            if part is None:
                self.addStretch(1)
            elif isinstance(part, QWidget):
                self.addWidget(part, stretch)
            else:
                self.addLayout(part, stretch)
            if part is not None and self._appearance:
                rescale(part, self._appearance)
        return self

    def set_margin(self, margin: tuple[int, int, int, int]) -> None:
        self._margins = margin
        if self._appearance:
            self.rescale(self._appearance)

    def rescale(self, appearance: Appearance) -> None:
        self._appearance = appearance
        self.setSpacing(appearance.px(self._gap))
        self.setContentsMargins(*map(appearance.px, self._margins))


def rescale(top: QWidget | QLayout, appearance: Appearance) -> None:
    """Apply the zoom to every row and column within `top`, and to any added to them later."""
    for box in (top, *top.findChildren(ScaledLayout, _LAYOUT_NAME)):
        if isinstance(box, ScaledLayout):
            box.rescale(appearance)


def row(*items: LayoutItem, gap: int = 8, margin: Margin = 0) -> ScaledLayout:
    return ScaledLayout(QBoxLayout.Direction.LeftToRight, gap, margin).add(*items)


def column(*items: LayoutItem, gap: int = 8, margin: Margin = 0) -> ScaledLayout:
    return ScaledLayout(QBoxLayout.Direction.TopToBottom, gap, margin).add(*items)


def frame(name: str, layout: QLayout | None = None) -> QFrame:
    """Return a container that the style sheet knows by `name`."""
    container = QFrame()
    container.setObjectName(name)
    if layout is not None:
        container.setLayout(layout)
    return container


def centred(widget: QWidget, margin: Margin = 0) -> ScaledLayout:
    """Return a row that makes the widget as wide as it may be, and centres it."""
    return row(STRETCH, (widget, 1000), STRETCH, gap=0, margin=margin)


def keep_place(widget: QWidget, *, fixed_share: bool = True) -> None:
    """Keep a widget's space while it is hidden. With `fixed_share`, its text sets no width."""
    policy = widget.sizePolicy()
    policy.setRetainSizeWhenHidden(True)
    if fixed_share:
        policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
    widget.setSizePolicy(policy)


def discard(widget: QWidget) -> None:
    widget.hide()
    widget.deleteLater()


def discard_and_collect(widget: QWidget) -> None:
    """Discard a widget that holds large pictures, and free them as soon as it is destroyed.

    Its Python objects refer to one another. Python's collector counts objects and not bytes, so
    by itself it would leave megabytes of pictures in memory for many games.
    """
    widget.destroyed.connect(lambda: QTimer.singleShot(0, gc.collect))
    discard(widget)


class ReplaceableColumn(QFrame):
    """A column whose items are replaced all at once."""

    def __init__(self, gap: int = 8) -> None:
        super().__init__()
        self._gap = gap
        self._layout = column()
        self._content = frame("rows")
        self.setLayout(self._layout.add(self._content))

    def fill(self, *items: LayoutItem) -> None:
        discard(self._content)
        self._content = frame("rows", column(*items, gap=self._gap))
        self._layout.add(self._content)
