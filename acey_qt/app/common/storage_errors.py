"""The dialog that tells the player of an error in storage."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtWidgets import QWidget

from acey_qt.i18n.translation import tr
from acey_qt.storage.errors import StorageError
from acey_qt.widgets.kit.dialogs import inform
from acey_qt.widgets.style.appearance import Appearance


@contextmanager
def reporting_storage_errors(parent: QWidget, appearance: Appearance) -> Iterator[None]:
    """Show a StorageError from the `with` block in a dialog, instead of raising it."""
    try:
        yield
    except StorageError as error:
        inform(parent, appearance, tr("Saved games"), str(error))
