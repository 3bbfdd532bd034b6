"""The handler that logs an unexpected exception and shows it, so that the program can go on."""

import sys
import time
from pathlib import Path
from types import TracebackType

from PySide6.QtWidgets import QWidget

from acey_qt.i18n.translation import tr
from acey_qt.version import __version__
from acey_qt.widgets.kit.dialogs import inform
from acey_qt.widgets.style.appearance import Appearance

_MAX_LOG_BYTES = 1_000_000


class ErrorReporter:
    """A `sys.excepthook`, which PySide6 also calls for exceptions in slots."""

    def __init__(self, window: QWidget, appearance: Appearance, folder: Path) -> None:
        self._window = window
        self._log = folder / "errors.log"
        self._appearance = appearance
        self._showing = False

    def __call__(
        self, error_type: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        import traceback

        report = "".join(traceback.format_exception(error_type, error, trace))
        try:
            self._write(f"{time.strftime('%Y-%m-%d %H:%M:%S')} Acey {__version__}\n{report}\n")
            where = tr("The details are in {path}.").format(path=self._log)
        except OSError:
            print(report, file=sys.stderr)
            where = tr("The details could not be written to {path}.").format(path=self._log)
        if not self._showing:  # An error while painting would otherwise open dialogs without end.
            self._showing = True
            text = tr("Acey ran into an error that it did not expect: {error}")
            text = text.format(error=f"{error_type.__name__}: {error}"[:300])
            dialog = inform(
                self._window, self._appearance, tr("Something went wrong"), f"{text}\n\n{where}"
            )
            dialog.finished.connect(self._closed)

    def _closed(self, _result: int) -> None:
        self._showing = False

    def _write(self, report: str) -> None:
        self._log.parent.mkdir(parents=True, exist_ok=True)
        if self._log.exists() and self._log.stat().st_size > _MAX_LOG_BYTES:
            self._log.replace(self._log.with_suffix(".old.log"))
        with self._log.open("a", encoding="utf-8", errors="replace") as file:
            file.write(report)
