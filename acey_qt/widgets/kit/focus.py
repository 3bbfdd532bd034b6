"""Tab order."""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QScrollArea, QWidget


def order_tabs_as_laid_out(top: QWidget) -> None:
    """Qt's own order is the order of creation, which puts a new seat after the Start button."""
    for first, second in pairwise(_stops(top)):
        QWidget.setTabOrder(first, second)


def _stops(widget: QWidget) -> Iterator[QWidget]:
    if widget.focusPolicy() & Qt.FocusPolicy.TabFocus:
        yield widget
    if isinstance(widget, QScrollArea) and (content := widget.widget()):
        yield from _stops(content)
    elif (layout := widget.layout()) is not None:
        yield from _stops_in(layout, widget)


def _stops_in(layout: QLayout, holder: QWidget) -> Iterator[QWidget]:
    # Not by `itemAt`: its wrappers outlive their items, and crash when the memory is reused.
    parts = (*holder.children(), *layout.children())
    placed = {layout.indexOf(each): each for each in parts if isinstance(each, QWidget | QLayout)}
    for part in (placed[index] for index in sorted(placed.keys() - {-1})):
        yield from _stops(part) if isinstance(part, QWidget) else _stops_in(part, holder)
