"""The creation of the QApplication, with a one-line explanation if that fails.

By itself, Qt would abort and blame xcb-cursor whatever the cause.
"""

import os
import sys
from pathlib import Path

from PySide6.QtCore import QLibraryInfo, QMessageLogContext, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from acey_qt.app.shell.libraries import missing_library_advice
from acey_qt.i18n.translation import tr

# The style is named here because `setStyle` would have PySide6 build QStyle, which is slow.
ARGUMENTS = ["acey-qt", "-style", "Fusion"]


def create_application() -> QApplication:
    warnings: list[str] = []

    def listen(kind: QtMsgType, _: QMessageLogContext, message: str) -> None:
        warnings.append(message)
        if kind == QtMsgType.QtFatalMsg:
            print(f"acey-qt: {_diagnose(warnings)}", file=sys.stderr, flush=True)
            os._exit(1)  # Qt would abort as soon as this returns.

    qInstallMessageHandler(listen)
    app = QApplication(ARGUMENTS)
    qInstallMessageHandler(None)
    return app


def _diagnose(warnings: list[str]) -> str:
    platform = os.environ.get("QT_QPA_PLATFORM", "")
    display = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    if sys.platform != "linux" or not (platform == "" or platform.startswith(("xcb", "wayland"))):
        cause = tr("Qt cannot start: {reason}").format(reason=warnings[0].splitlines()[0] + ".")
    elif not display:
        cause = tr("There is no display: neither DISPLAY nor WAYLAND_DISPLAY is set.")
    elif advice := _missing_library("xcb" if os.environ.get("DISPLAY") else "wayland"):
        cause = f"{advice}."
    else:
        cause = tr("The display {display} does not answer.").format(display=display)
    return cause + " " + tr("To play in the terminal, run: acey-qt text")


def _missing_library(platform: str) -> str | None:
    """Return advice or an error message if Qt's plugin for this platform cannot be loaded."""
    import ctypes

    plugins = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath))
    for plugin in plugins.glob(f"platforms/libq{platform}*.so"):
        try:
            ctypes.CDLL(str(plugin))
        except OSError as error:
            # In a PyInstaller bundle, the system loader's error is wrapped in another.
            cause = str(error.__cause__ or error)
            return missing_library_advice(cause) or cause
    return None
