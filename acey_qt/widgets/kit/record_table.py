"""A read-only table whose cells are computed only when they are scrolled into view."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Generic, TypeVar

from PySide6.QtCore import (
    QAbstractTableModel,
    QEvent,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
    Signal,
)
from PySide6.QtWidgets import QHeaderView, QTableView

from acey_qt.widgets.kit.text import LEFT
from acey_qt.widgets.style.appearance import Appearance

T = TypeVar("T")
Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_DISPLAY = Qt.ItemDataRole.DisplayRole


class RecordModel(QAbstractTableModel, Generic[T]):
    """A table model with a row for each record. `cells` gives the texts of a row."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.fill((), (), lambda record: ())

    def fill(
        self, headings: Sequence[str], records: Sequence[T], cells: Callable[[T], Sequence[str]]
    ) -> None:
        self.beginResetModel()
        self._headings = headings
        self.records = records
        self._cells_in_row = cache(lambda row: cells(records[row]))
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.records)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._headings)

    def data(self, index: Index, role: int = _DISPLAY) -> object:
        if role == Qt.ItemDataRole.TextAlignmentRole:
            return LEFT
        if role != _DISPLAY or not index.isValid():
            return None
        return self._cells_in_row(index.row())[index.column()]

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> object:
        if orientation != Qt.Orientation.Horizontal or section >= len(self._headings):
            return None
        return self._headings[section] if role == _DISPLAY else None


class RecordTable(QTableView, Generic[T]):
    """A table of records in which one row at a time is selected.

    Signals:
        chosen_changed(): Another record, or none, is now `chosen`.
    """

    chosen_changed = Signal()

    def __init__(self, appearance: Appearance, name: str) -> None:
        super().__init__()
        self.appearance = appearance
        self.rows: RecordModel[T] = RecordModel(self)
        self.setModel(self.rows)
        self.setAccessibleName(name)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self.verticalHeader().setDefaultSectionSize(self.appearance.px(32))
        self.horizontalHeader().setDefaultAlignment(LEFT)
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setResizeContentsPrecision(20)
        self.selectionModel().currentRowChanged.connect(self.chosen_changed)

    @property
    def chosen(self) -> T | None:
        index = self.currentIndex()
        return self.rows.records[index.row()] if index.isValid() else None

    def fill(
        self,
        headings: Sequence[str],
        records: Sequence[T],
        cells: Callable[[T], Sequence[str]],
        *,
        wide: Sequence[int],
    ) -> None:
        """Replace the records. The `wide` columns share the width that the others leave."""
        self.rows.fill(headings, records, cells)
        mode = QHeaderView.ResizeMode
        for index in range(len(headings)):
            resize_mode = mode.Stretch if index in wide else mode.ResizeToContents
            self.horizontalHeader().setSectionResizeMode(index, resize_mode)
        self.selectRow(0)
        self.chosen_changed.emit()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange:
            self.verticalHeader().setDefaultSectionSize(self.appearance.px(32))
