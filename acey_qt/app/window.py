"""The main window: a trail of pages, of which the last is shown.

Pages are imported when first opened, because PySide6 builds each class on import and that is most
of the start-up time.
"""

from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import structs
from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QGuiApplication, QResizeEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QStackedWidget

from acey_qt.app.faults import reporting_faults
from acey_qt.app.menus import Menus
from acey_qt.app.notice import NoticeBar
from acey_qt.app.pages.page import Page
from acey_qt.app.preferences import load_preferences
from acey_qt.model.console import GameConsole
from acey_qt.model.games import GAMES
from acey_qt.storage.database import Notice
from acey_qt.storage.store import Store
from acey_qt.widgets.kit.focus import order_tabs_as_laid_out
from acey_qt.widgets.kit.layouts import column, discard, frame, rescale
from acey_qt.widgets.style.look import Look, zoom_for
from acey_qt.widgets.table.sound import Speaker

if TYPE_CHECKING:
    from acey_qt.app.pages.play import PlayPage

_USUAL_SIZE, _SMALLEST_SIZE = QSize(1280, 820), QSize(800, 540)
_RETRY_MS = 5000


class MainWindow(QMainWindow):
    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.folder = folder
        self.notice, self._stack = NoticeBar(), QStackedWidget()
        self._trail: list[Page] = []
        self._game: PlayPage | None = None
        self._retry = QTimer(self)
        self._retry.setInterval(_RETRY_MS)
        self.store = Store(folder, self._post)
        self._retry.timeout.connect(self.store.retry)
        self.look = Look(load_preferences(self.store.settings))
        self.speaker = Speaker(self.look)

        self.setWindowTitle("Acey")
        self.setCentralWidget(frame("central", column(self.notice, (self._stack, 1), gap=0)))
        self._menus = Menus(self)
        room = self.screen().availableSize()
        self.setMinimumSize(_SMALLEST_SIZE.boundedTo(room * 0.9))
        self.resize(_USUAL_SIZE.boundedTo(room * 0.9))
        if self.size() != _USUAL_SIZE:
            self.setWindowState(Qt.WindowState.WindowMaximized)  # A small screen is all needed.
        self.restoreGeometry(self.store.settings.get("window", bytes, b""))
        self._restyle()
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._restyle)

    @property
    def page(self) -> Page:
        return self._trail[-1]

    # Games

    def show_setup(self) -> None:
        from acey_qt.app.pages.setup import SetupPage

        if not (self._trail and isinstance(self.page, SetupPage)):
            self._begin_trail(SetupPage(self))

    def start_game(self, console: GameConsole) -> None:
        self._open_table(console, self.store.record(console))
        console.announce()

    def continue_game(self, game_id: int) -> None:
        with reporting_faults(self, self.look):
            self._open_table(self.store.resume(game_id), game_id).catch_up()

    def game_in_sight(self) -> "PlayPage | None":
        game = self._game
        return game if game and game is self.page and game.console.good() else None

    def end_game(self) -> None:
        if game := self.game_in_sight():
            game.ask_to_end()

    def delete_game(self, game_id: int) -> None:
        with reporting_faults(self, self.look):
            self.store.delete(game_id)
            if self._game and self._game.game_id == game_id:
                self._trail.remove(self._game)
                self._drop(self._game)

    # Other pages

    def show_history(self) -> None:
        from acey_qt.app.pages.history import HistoryPage

        self._push(HistoryPage(self))

    def show_statistics(self) -> None:
        from acey_qt.app.pages.statistics import StatisticsPage

        self._push(StatisticsPage(self))

    def show_replay(self, game_id: int, step: int = 0) -> None:
        from acey_qt.app.pages.replay import ReplayPage

        with reporting_faults(self, self.look):
            self._push(ReplayPage(self, *self.store.public_record(game_id), step))

    def show_review(self, game_id: int) -> None:
        from acey_qt.app.pages.review import ReviewPage

        with reporting_faults(self, self.look):
            self._push(ReviewPage(self, game_id, *self.store.public_record(game_id)))

    def show_help(self) -> None:
        from acey_qt.app.pages.help import HelpPage

        known = (page.rules for page in reversed(self._trail) if page.rules)
        self._push(HelpPage(self, next(known, next(iter(GAMES.values())).presets["classic"].rules)))

    def back(self) -> None:
        if len(self._trail) == 1:
            self.show_setup()
            return
        self._drop(self._trail.pop())
        self._show_last()

    # Preferences

    def show_preferences(self) -> None:
        from acey_qt.app.pages.preferences import PreferencesDialog

        PreferencesDialog(self, self.look, self.speaker, self.set_preference)

    def set_preference(self, key: str, value: object) -> None:
        self.look.preferences = structs.replace(self.look.preferences, **{key: value})
        self.store.settings.put(key, value)
        self._restyle()
        self._menus.refresh()
        for page in self._trail:
            page.apply_preferences()

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if zoom_for(self.size()) != self.look.zoom:
            self._restyle()

    def closeEvent(self, event: QCloseEvent) -> None:
        for page in self._trail:
            page.leave()
        self.store.settings.put("window", bytes(self.saveGeometry().data()))
        self.store.close()
        self._retry.stop()

    def _restyle(self) -> None:
        self.look.zoom = zoom_for(self.size())
        if (sheet := self.look.style_sheet()) != self.styleSheet():
            QApplication.setPalette(self.look.palette())
            self.setStyleSheet(sheet)
            rescale(self, self.look)
        self.update()

    def _post(self, notice: Notice) -> None:
        self.notice.post(notice)
        if notice.lasting:
            self._retry.start()
        else:
            self._retry.stop()

    # The trail

    def _open_table(self, console: GameConsole, game_id: int) -> "PlayPage":
        from acey_qt.app.pages.play import PlayPage

        page = PlayPage(self, console, game_id)
        self._begin_trail(page)
        self._game = page
        return page

    def _begin_trail(self, page: Page) -> None:
        old, self._trail = self._trail, []
        self._push(page)
        for each in old:
            self._drop(each)

    def _push(self, page: Page) -> None:
        """A kind of page is in the trail only once, so that Back never goes round in circles."""
        if self._trail:
            self.page.leave()
        for twin in [each for each in self._trail if type(each) is type(page)]:
            self._trail.remove(twin)
            self._drop(twin)
        self._trail.append(page)
        rescale(page, self.look)
        self._stack.addWidget(page)
        self._show_last()
        order_tabs_as_laid_out(page)

    def _show_last(self) -> None:
        self._stack.setCurrentWidget(self.page)
        self.page.enter()
        QTimer.singleShot(0, self, self._menus.refresh)

    def _drop(self, page: Page) -> None:
        page.leave()
        self._stack.removeWidget(page)
        discard(page)
        if page is self._game:
            self._game = None
