"""The functions that open the main window and run the event loop until it closes."""

import gc
import signal
import socket
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QSize, QSocketNotifier, Qt, QTimer
from PySide6.QtWidgets import QApplication

from acey_qt.app.shell.errors import ErrorReporter
from acey_qt.app.shell.signals import stopping
from acey_qt.app.shell.startup import create_application
from acey_qt.app.shell.window import MainWindow
from acey_qt.assets import resource
from acey_qt.model.options import Rules
from acey_qt.model.setup import Setup
from acey_qt.play.evening import EveningSession
from acey_qt.version import __version__
from acey_qt.widgets.kit.clock import Clock
from acey_qt.widgets.kit.painting import blank_pixmap, painting
from acey_qt.widgets.kit.sources import release_sources
from acey_qt.widgets.table import timing

if TYPE_CHECKING:
    from acey_qt.phones.addresses import Endpoint

APP_ID = "org.acey_qt.Acey"


def _set_icon(app: QApplication) -> None:
    from PySide6.QtGui import QIcon
    from PySide6.QtSvg import QSvgRenderer

    icon = QIcon()
    drawing = QSvgRenderer(str(resource("icon.svg")))
    for size in (32, 128):
        pixmap = blank_pixmap(QSize(size, size), 1)
        with painting(pixmap) as painter:
            drawing.render(painter)
        icon.addPixmap(pixmap)
    app.setWindowIcon(icon)


def configure(app: QApplication) -> None:
    """Apply the settings that hold for every window."""
    app.setApplicationVersion(__version__)
    app.setDesktopFileName(APP_ID)
    app.setCursorFlashTime(0)  # A blinking cursor would keep waking an idle program.
    # By default, Tab on macOS passes over buttons.
    app.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)


def open_window(
    folder: Path,
    setup: Setup[Rules] | None,
    *,
    resume: bool,
    invite: "Endpoint | None",
    evening: str | None,
) -> MainWindow:
    """Make the application, and show its window with the page that the arguments ask for."""
    release_sources()  # The first page's modules can then reuse that memory.
    app = create_application()
    configure(app)
    window = MainWindow(folder, Clock())
    gc.freeze()  # Collections then skip all that is loaded so far, and do not delay frames.
    if resume:
        between_games = window.router.evening_to_resume()
        game_id = 0 if between_games else window.store.archive.game_to_resume()
        if invite:  # The phones must hold their seats before the table is shown.
            window.phones.resume(invite)
        if between_games:
            window.router.continue_evening(between_games)
        else:
            window.router.continue_game(game_id)
    elif setup:
        named = None if evening is None else EveningSession.named(window.store, evening)
        window.router.start_game(setup, named)
    else:
        window.router.show_setup()
    sys.excepthook = ErrorReporter(window, window.appearance, folder)
    window.show()
    QTimer.singleShot(timing.AFTER_FIRST_PICTURE, app, lambda: _set_icon(app))
    if invite:
        if not resume:
            window.phones.invite(invite)
        elif window.phones.needs_host:
            window.phones.wanted.emit()
        if hub := window.phones.hub:
            print(hub.link, flush=True)
        if window.phones.trouble:
            print(f"acey-qt: {window.phones.trouble}", file=sys.stderr, flush=True)
    return window


def run_window(window: MainWindow) -> int:
    """Run the event loop, and return the exit status once the window has closed."""
    app = QApplication.instance()
    assert app
    _wake_for_signals(app)
    # The handler may run in the middle of a move, so it only asks the event loop to end.
    with stopping(app.exit):
        status = app.exec()
        window.shut_down()
    return status


def _wake_for_signals(app: QCoreApplication) -> None:
    """Make a signal wake the event loop, as Python cannot handle one while Qt waits."""
    reader, writer = socket.socketpair()  # Windows can watch a socket, but not a pipe.
    writer.setblocking(False)
    signal.set_wakeup_fd(writer.detach())
    notifier = QSocketNotifier(reader.fileno(), QSocketNotifier.Type.Read, app)
    notifier.activated.connect(lambda: reader.recv(1))
