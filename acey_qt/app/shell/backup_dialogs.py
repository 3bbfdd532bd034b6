"""The dialogs for backing up, restoring, and quitting with unsaved moves."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from acey_qt.app.common.storage_errors import reporting_storage_errors
from acey_qt.i18n.translation import bidi_isolated, tr
from acey_qt.storage.errors import IncompleteBackupError
from acey_qt.storage.store import Store
from acey_qt.widgets.intent.question import Question
from acey_qt.widgets.kit.buttons import Button
from acey_qt.widgets.kit.clock import Clock
from acey_qt.widgets.kit.dialogs import confirm
from acey_qt.widgets.kit.file_dialogs import ask_where_to_save, ask_which_file
from acey_qt.widgets.style.appearance import Appearance


class BackupDialogs:
    """Opens each of the dialogs, and reports its result through `tell`."""

    def __init__(
        self, window: QWidget, appearance: Appearance, store: Store, tell: Callable[[str], None]
    ) -> None:
        self._window = window
        self._appearance = appearance
        self._store = store
        self._tell = tell
        self._file_type = tr("Acey’s saved games (*.sqlite3)")

    def ask_where_to_back_up(self) -> None:
        name = f"acey-backup-{time.strftime('%Y-%m-%d')}.sqlite3"
        title = tr("Back up the saved games")
        ask_where_to_save(
            self._window, self._appearance, title, name, {self._file_type: self._back_up}
        )

    def ask_what_to_restore(self, restored: Callable[[], None]) -> None:
        def restore(path: Path, *, allow_gaps: bool = False) -> None:
            with reporting_storage_errors(self._window, self._appearance):
                try:
                    replaced_copy = self._store.backups.restore(path, allow_gaps=allow_gaps)
                except IncompleteBackupError as error:
                    confirm_incomplete(path, str(error))
                    return
                restored()
                message = (
                    tr("What could be read is restored. What it replaced is kept as {path}.")
                    if allow_gaps
                    else tr("The backup is restored. What it replaced is kept as {path}.")
                )
                self._tell(message.format(path=replaced_copy))

        def confirm_incomplete(path: Path, problem: str) -> None:
            title, yes = tr("Restore an incomplete backup?"), tr("Restore the rest")
            go_on = partial(restore, path, allow_gaps=True)
            confirm(self._window, self._appearance, title, problem, yes, go_on)

        def confirm_restore(path: Path) -> None:
            text = tr(
                "The games and settings in {name} will take the place of those here. "
                "A copy of the present ones is kept, so that you can restore them in turn."
            ).format(name=bidi_isolated(path.name))
            title, yes = tr("Restore this backup?"), tr("Restore")
            confirm(self._window, self._appearance, title, text, yes, lambda: restore(path))

        ask_which_file(self._window, tr("Restore a backup"), self._file_type, confirm_restore)

    def ask_before_quitting(self, clock: Clock, quit_anyway: Callable[[], None]) -> None:
        def text() -> str | None:
            saver = self._store.saver
            template = tr(
                "Moves not saved: {count:,}. {cause}\n\n"
                "If you quit now they may be lost. Acey keeps trying while it is open, "
                "and a backup on another drive will include them."
            )
            count = saver.unsaved_moves
            return template.format(count=count, cause=saver.fault) if count else None

        def back_up() -> None:
            dialog.reject()
            self.ask_where_to_back_up()

        title, yes = tr("Quit with moves unsaved?"), tr("Quit anyway")
        dialog = Question(self._window, self._appearance, clock, title, yes, text)
        # Cancel is styled as the default button, because quitting may lose moves.
        dialog.yes.setProperty("kind", "")
        dialog.cancel.setProperty("kind", "default")
        dialog.yes.clicked.connect(dialog.accept)
        dialog.accepted.connect(quit_anyway)
        backup_button = Button(tr("Back up…"), back_up)
        dialog.present(dialog.message, buttons=[dialog.yes, backup_button, dialog.cancel])
        dialog.cancel.setFocus()

    def _back_up(self, path: Path) -> None:
        with reporting_storage_errors(self._window, self._appearance):
            message = (
                tr("The games and settings are backed up in {path}.")
                if self._store.backups.back_up(path)
                else tr("Only the unsaved games are backed up in {path}: the rest cannot be read.")
            )
            self._tell(message.format(path=path))
