"""The dialogs that export a saved game, a ledger or a season."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QDateTime, QLocale

from acey_qt.app.common.storage_errors import reporting_storage_errors
from acey_qt.app.pages.page import Page
from acey_qt.games.common.api.export import Exported, GameExport
from acey_qt.i18n.translation import tr
from acey_qt.model.options import Rules
from acey_qt.model.steps import View
from acey_qt.play.reader import GameReader
from acey_qt.storage.export import write_atomically
from acey_qt.widgets.kit.buttons import Button
from acey_qt.widgets.kit.dialogs import Dialog, inform
from acey_qt.widgets.kit.fields import Switch
from acey_qt.widgets.kit.file_dialogs import ask_where_to_save
from acey_qt.widgets.kit.labels import label
from acey_qt.widgets.kit.progress import ProgressBar
from acey_qt.worker.messages import ReportProgress

T = TypeVar("T")


def file_stem(unix_time: float) -> str:
    return f"acey-{QDateTime.fromSecsSinceEpoch(int(unix_time)).toString('yyyy-MM-dd-HHmm')}"


def ask_to_save_csv(page: Page, title: str, stem: str, content: Callable[[str], bytes]) -> None:
    """Ask where to save a small CSV file. `content` is given the separator."""

    def save(separator: str, path: Path) -> None:
        _save(page, path, content(separator))

    _ask_where_to_save_csv(page, title, stem, save)


def _ask_where_to_save_csv(
    page: Page, title: str, stem: str, save: Callable[[str, Path], None]
) -> None:
    commas, semicolons = tr("CSV files (*.csv)"), tr("CSV files with semicolons (*.csv)")
    savers = {commas: partial(save, ","), semicolons: partial(save, ";")}
    # Excel follows the system's format for numbers, whatever language Acey speaks.
    first_type = semicolons if QLocale.system().decimalPoint() == "," else commas
    ask_where_to_save(page, page.appearance, title, f"{stem}.csv", savers, first_type)


def _save(page: Page, path: Path, content: bytes) -> bool:
    """Write the file, or say why that failed. Return whether it was written."""
    try:
        write_atomically(path, content)
    except OSError as error:
        text = tr("{path} could not be written: {cause}.").format(path=path, cause=error.strerror)
        inform(page, page.appearance, tr("Not exported"), text)
        return False
    return True


class Exporter:
    """Asks where to export one game, and has the page's worker make the file's content."""

    def __init__(self, page: Page, game_id: int, unix_time: float) -> None:
        self._page, self._appearance, self._game_id = page, page.appearance, game_id
        self._stem = file_stem(unix_time)

    def ask_for_csv(self) -> None:
        def start(separator: str, path: Path) -> None:
            self._run(
                partial(GameReader.csv, separator=separator), partial(_save, self._page, path)
            )

        _ask_where_to_save_csv(self._page, tr("Export the moves"), self._stem, start)

    def ask_for(self, export: GameExport[Rules, View]) -> None:
        """Ask whether the game's own format should hold its secrets, and then where to save it."""
        title = tr(export.title)

        def ask_where() -> None:
            savers = {tr(export.file_type): partial(start, secrets.isChecked())}
            name = self._stem + export.suffix
            ask_where_to_save(self._page, self._appearance, title, name, savers)

        def start(with_secrets: bool, path: Path) -> None:
            self._run(partial(GameReader.export, with_secrets=with_secrets), partial(save, path))

        def save(path: Path, exported: Exported) -> None:
            if _save(self._page, path, exported.content) and exported.left_out:
                notice = export.left_out_notice(exported.left_out)
                inform(self._page, self._appearance, title, notice)

        dialog = Dialog(self._page, self._appearance, title)
        secrets = Switch(self._appearance, tr(export.secrets_label), on=False)
        go_on = Button(tr("Export…"), dialog.accept, "default")
        dialog.accepted.connect(ask_where)
        description = label(tr(export.description), wrap=True)
        dialog.present(description, secrets, buttons=[Button(tr("Cancel"), dialog.reject), go_on])
        go_on.setFocus()

    def _run(
        self, work: Callable[[GameReader, ReportProgress], T], then: Callable[[T], object]
    ) -> None:
        """Do the work in the worker. That may be killed at any moment, so it writes no file."""
        page = self._page
        with reporting_storage_errors(page, self._appearance):
            task = partial(work, page.navigator.reader_of(self._game_id))
            dialog = Dialog(page, self._appearance, tr("Exporting the moves"))
            bar = ProgressBar(dialog.windowTitle())

            def done(result: T) -> None:
                dialog.accept()
                then(result)

            def failed(error: Exception) -> None:
                dialog.reject()
                raise error

            dialog.rejected.connect(page.worker.run_long(task, done, bar.set_share, failed).cancel)
            dialog.present(bar, buttons=[Button(tr("Cancel"), dialog.reject)])
