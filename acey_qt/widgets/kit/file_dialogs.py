"""File dialogs that do not block the event loop."""

import os
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from acey_qt.i18n.translation import bidi_isolated, tr
from acey_qt.widgets.kit.dialogs import confirm
from acey_qt.widgets.style.appearance import Appearance

PathCallback = Callable[[Path], None]


def ask_where_to_save(
    parent: QWidget,
    appearance: Appearance,
    title: str,
    name: str,
    savers: Mapping[str, PathCallback],
    first_type: str = "",
) -> None:
    """Ask for a path, and call the function that `savers` has for the chosen file type.

    A name that is typed without a suffix gets the suffix of `name`.
    """
    dialog = _dialog(parent, title, list(savers))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.selectNameFilter(first_type or next(iter(savers)))
    dialog.selectFile(name)

    def chosen(typed: str) -> None:
        save = savers.get(dialog.selectedNameFilter()) or next(iter(savers.values()))
        # WORKAROUND: with `setDefaultSuffix`, Qt adds the suffix after GTK's dialog has checked
        # for an existing file. This can go when Qt checks the final name.
        path = Path(typed if "." in Path(typed).name else typed + Path(name).suffix)
        if path != Path(typed) and os.path.lexists(path):
            text = tr("{name} already exists. If you replace it, what it holds now will be lost.")
            text = text.format(name=bidi_isolated(path.name))
            replace = partial(save, path)
            confirm(parent, appearance, tr("Replace this file?"), text, tr("Replace"), replace)
        else:
            save(path)

    dialog.fileSelected.connect(chosen)
    dialog.open()


def ask_which_file(parent: QWidget, title: str, file_type: str, then: PathCallback) -> None:
    dialog = _dialog(parent, title, [file_type])
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.fileSelected.connect(lambda path: then(Path(path)))
    dialog.open()


def _dialog(parent: QWidget, title: str, file_types: list[str]) -> QFileDialog:
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    dialog = QFileDialog(parent, title, folder)
    dialog.setNameFilters(file_types)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return dialog
