"""The order in which Tab moves the focus."""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QScrollArea, QWidget


def order_tabs_as_laid_out(top: QWidget) -> None:
    """Make Tab follow the layout, instead of the order in which widgets were created."""
    for first, second in pairwise(_focusable(top)):
        QWidget.setTabOrder(first, second)


def _focusable(widget: QWidget) -> Iterator[QWidget]:
    if widget.focusPolicy() & Qt.FocusPolicy.TabFocus:
        yield widget
    if isinstance(widget, QScrollArea) and (content := widget.widget()):
        yield from _focusable(content)
    elif (layout := widget.layout()) is not None:
        yield from _focusable_in(layout, widget)


def _focusable_in(layout: QLayout, parent: QWidget) -> Iterator[QWidget]:
    # WORKAROUND: the wrappers that PySide6's `itemAt` returns outlive their items, and crash when
    # the memory is reused. Use `itemAt` once PySide6 invalidates them.
    parts = (*parent.children(), *layout.children())
    # `indexOf` returns -1 for a child that is not directly in this layout.
    placed = {layout.indexOf(each): each for each in parts if isinstance(each, QWidget | QLayout)}
    for part in (placed[index] for index in sorted(placed.keys() - {-1})):
        yield from _focusable(part) if isinstance(part, QWidget) else _focusable_in(part, parent)
