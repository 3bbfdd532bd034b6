"""Opening the window and running until it closes."""

import signal
import sys
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication

from acey_qt import __version__
from acey_qt.app.errors import ErrorReporter
from acey_qt.app.startup import create_application
from acey_qt.app.translations import install_translations
from acey_qt.app.window import MainWindow
from acey_qt.assets import resource
from acey_qt.model.console import GameConsole
from acey_qt.widgets.kit.painting import blank_pixmap, painting

APP_ID = "org.acey_qt.Acey"


def app_icon(*sizes: int) -> QIcon:
    icon, drawing = QIcon(), QSvgRenderer(str(resource("icon.svg")))
    for size in sizes:
        pixmap = blank_pixmap(QSize(size, size), 1)
        with painting(pixmap) as painter:
            drawing.render(painter)
        icon.addPixmap(pixmap)
    return icon


def configure(app: QApplication) -> None:
    app.setApplicationVersion(__version__)
    app.setDesktopFileName(APP_ID)
    app.setWindowIcon(app_icon(32, 128))
    app.setStyle("Fusion")
    app.setCursorFlashTime(0)  # A blinking cursor would be the only thing to wake the program.
    install_translations(app)


def run_window(folder: Path, console: GameConsole | None, *, resume: bool) -> int:
    # Qt's event loop would hold Python's handler back, and every move is saved already.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    app = create_application()
    configure(app)
    window = MainWindow(folder)
    if resume:
        window.continue_game(window.store.game_to_resume())
    elif console:
        window.start_game(console)
    else:
        window.show_setup()
    sys.excepthook = ErrorReporter(window, window.look, folder)
    window.show()
    return app.exec()
