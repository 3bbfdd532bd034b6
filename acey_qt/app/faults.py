"""Telling the player that a saved game cannot be reached."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtWidgets import QWidget

from acey_qt.language import tr
from acey_qt.storage.errors import StorageError
from acey_qt.widgets.kit.dialogs import inform
from acey_qt.widgets.style.look import Look


@contextmanager
def reporting_faults(parent: QWidget, look: Look) -> Iterator[None]:
    """Explain a saved game that cannot be reached, and carry on."""
    try:
        yield
    except StorageError as error:
        inform(parent, look, tr("Saved games"), str(error))
