"""The main window."""

from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import structs
from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QGuiApplication, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QToolTip, QWidget

from acey_qt.app.common.evening_service import EveningService
from acey_qt.app.common.keep_awake import KeepAwake
from acey_qt.app.common.language import apply_language
from acey_qt.app.common.phone_service import PhoneService
from acey_qt.app.common.services import Services
from acey_qt.app.shell.menus import Menus
from acey_qt.app.shell.notice import NoticeBar
from acey_qt.app.shell.preferences import load_preferences
from acey_qt.app.shell.router import Router
from acey_qt.i18n.catalogues import chosen_language, load_locale
from acey_qt.i18n.locale import set_locale
from acey_qt.i18n.translation import tr
from acey_qt.storage.store import Store
from acey_qt.widgets.intent.press_filter import PressFilter
from acey_qt.widgets.intent.question import refresh_questions
from acey_qt.widgets.kit.clock import Clock
from acey_qt.widgets.kit.layouts import column, discard, frame, rescale, row
from acey_qt.widgets.style.appearance import Appearance, zoom_for
from acey_qt.widgets.table.item import TABLE_NAME
from acey_qt.widgets.table.sound import SoundPlayer
from acey_qt.worker.worker import Worker

if TYPE_CHECKING:
    from acey_qt.app.invitation.panel import InvitationPanel
    from acey_qt.app.shell.backup_dialogs import BackupDialogs

_USUAL_SIZE = QSize(1280, 820)
_SMALLEST_SIZE = QSize(800, 540)
# If the database stays locked for longer than this, the move waits in memory and play goes on.
_LOCK_TIMEOUT_SECONDS = 0.05


class MainWindow(QMainWindow):
    """Owns what the pages share, and keeps the zoom in step with its own size."""

    def __init__(self, folder: Path, clock: Clock) -> None:
        super().__init__()
        # The store may report a problem as it opens, before the language saved in it can be read.
        set_locale(load_locale(chosen_language()))
        self.folder = folder
        self.notice = NoticeBar()
        self.notice.damage_found.connect(self._repair_store, Qt.ConnectionType.QueuedConnection)
        self.store = Store(
            folder, self.notice, _LOCK_TIMEOUT_SECONDS, self.notice.damage_found.emit
        )
        self.notice.retry.timeout.connect(self._retry_saving)
        self.appearance = Appearance(load_preferences(self.store.settings))
        self._apply_language()
        self.notice.show_kept(folder)
        worker = Worker(self)
        hosting = EveningService(self, self.store)
        self.phones = PhoneService(self, worker, folder, self.appearance, clock, hosting)
        self.phones.wanted.connect(self._show_invitation)
        self.phones.requested.connect(lambda: self._show_invitation(for_request=True))
        self._invitation: InvitationPanel | None = None
        self._is_invitation_on_page = False
        self.services = Services(
            self.store,
            self.appearance,
            SoundPlayer(self.appearance),
            worker,
            clock,
            PressFilter(self, clock),
            self.phones,
            hosting,
            KeepAwake(),
        )
        self.phones.changed.connect(self._keep_awake_for_phones)
        self.router = Router(self.services)
        self.router.page_stack.page_changed.connect(self._follow_page)
        self._shutting_down = False

        self.setWindowTitle("Acey")
        # The invitation panel is added to this row, so that it covers nothing of the page.
        self._page_row = row((self.router.page_stack, 1), gap=0)
        self.setCentralWidget(frame("central", column(self.notice, (self._page_row, 1), gap=0)))
        self._menus = Menus(self.menuBar(), self.router, self)
        self.router.page_stack.page_changed.connect(
            lambda: QTimer.singleShot(0, self, self._menus.refresh)
        )
        self._restore_geometry()
        self._restyle()
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._restyle)

    def show_preferences(self) -> None:
        from acey_qt.app.pages.preferences import PreferencesDialog

        PreferencesDialog(self, self.appearance, self.services.sound_player, self.set_preference)

    def set_preference(self, key: str, value: object) -> None:
        self.appearance.preferences = structs.replace(self.appearance.preferences, **{key: value})
        self.store.settings.put(key, value)
        if key in ("language", "money_sign"):
            self._reword()
        self._apply_preferences()
        if key == "text_size":
            self._tell_text_size()

    def change_text_size(self, steps: int) -> None:
        """Make the text larger or smaller by so many steps. 0 restores the usual size."""
        wanted = self.appearance.preferences.text_size + 25 * steps if steps else 100
        self.set_preference("text_size", max(100, min(wanted, 200)))

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def back_up(self) -> None:
        self._backup_dialogs().ask_where_to_back_up()

    def restore(self) -> None:
        self._backup_dialogs().ask_what_to_restore(self._restored)

    def shut_down(self) -> None:
        """Close without asking, and save whatever can be saved."""
        if not self._shutting_down:
            self._shutting_down = True
            self.router.page_stack.leave_all()
            self.phones.close()
            self.services.keep_awake.close()
            self.services.worker.close()
            self.store.settings.put("window", bytes(self.saveGeometry().data()))
            self.close()
            self.hide()  # Backing up a large store takes a moment, which nobody need watch.
            self.store.close()
            self.notice.keep_unseen(self.folder)
            self.notice.retry.stop()

    def showEvent(self, event: QShowEvent) -> None:
        self.windowHandle().installEventFilter(self.services.press_filter)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_invitation()

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._shutting_down:
            self.store.saver.verify()
        if not self._shutting_down and self.store.saver.unsaved_moves:
            event.ignore()
            self._backup_dialogs().ask_before_quitting(self.services.clock, self.shut_down)
        else:
            self.shut_down()

    def _restore_geometry(self) -> None:
        available = self.screen().availableSize() * 0.9
        self.setMinimumSize(_SMALLEST_SIZE.boundedTo(available))
        self.resize(_USUAL_SIZE.boundedTo(available))
        if self.size() != _USUAL_SIZE:  # The screen is small, so the window needs all of it.
            self.setWindowState(Qt.WindowState.WindowMaximized)
        self.restoreGeometry(self.store.settings.get("window", bytes, b""))

    def _keep_awake_for_phones(self) -> None:
        hub = self.phones.hub
        self.services.keep_awake.set_needed("phones", bool(hub and hub.guests.admitted))

    def _show_invitation(self, *, for_request: bool = False) -> None:
        from acey_qt.app.invitation.panel import InvitationPanel

        if self._page_shows_invitation():
            return
        if not self._invitation:
            self._invitation = InvitationPanel(self, self.services)
            self._page_row.add(self._invitation)
            self._invitation.hide()
            self._invitation.closed.connect(self._fit_invitation)
            self._invitation.closed.connect(lambda: self.router.page_stack.page.enter())
        self._invitation.present(for_request=for_request)
        self._fit_invitation()

    def _page_shows_invitation(self) -> bool:
        return any(page.shows_invitation for page in self.router.page_stack.pages[-1:])

    def _follow_page(self) -> None:
        """Hand the invitation over between the panel and a page that shows it itself."""
        was_on_page, self._is_invitation_on_page = (
            self._is_invitation_on_page,
            self._page_shows_invitation(),
        )
        if self._invitation:
            self._invitation.refresh()
            if self._is_invitation_on_page:
                self._invitation.hide()
                self._fit_invitation()
        hub = self.phones.hub
        # Without a server, an invitation that is in trouble still holds its guests' seats.
        needs_host = hub.guests.requests if hub else self.phones.invitation and self.phones.trouble
        if was_on_page and needs_host:
            self._show_invitation()

    def _fit_invitation(self) -> None:
        """Zoom the page for the room that the panel leaves it, and the panel for that zoom."""
        if self._zoom() != self.appearance.zoom:
            self._restyle()
        if self._invitation:
            self._invitation.fit()

    def _apply_language(self) -> None:
        if message := apply_language(self.appearance.preferences):
            self.notice.tell(message)

    def _reword(self) -> None:
        """Build again everything that shows text, in the present language and money sign."""
        self._apply_language()
        self._menus.build()
        if panel := self._invitation:
            was_open = panel.isVisible()
            self._invitation = None
            discard(panel)
            if was_open:
                self._show_invitation()
        self.router.page_stack.reword()

    def _backup_dialogs(self) -> "BackupDialogs":
        from acey_qt.app.shell.backup_dialogs import BackupDialogs

        return BackupDialogs(self, self.appearance, self.store, self.notice.tell)

    def _retry_saving(self) -> None:
        self.store.retry()
        refresh_questions(self)

    def _repair_store(self) -> None:
        """Repair the store, and load again any preference or game that the damage had hidden."""
        if not self._shutting_down:
            self.store.finish_check()
            before = self.appearance.preferences
            self.appearance.preferences = load_preferences(self.store.settings)
            if self.appearance.preferences != before:
                self._reword()
                self._apply_preferences()
            if self.router.page_stack.pages:
                self.router.page_stack.page.enter()

    def _restored(self) -> None:
        self.appearance.preferences = load_preferences(self.store.settings)
        self.router.start_afresh()
        self._reword()
        self._apply_preferences()

    def _apply_preferences(self) -> None:
        self._restyle()
        # Tables are opaque, so updating the window does not repaint them.
        for table in self.findChildren(QWidget, TABLE_NAME):
            table.update()
        self._menus.refresh()
        self._fit_invitation()
        self.router.page_stack.apply_preferences()

    def _tell_text_size(self) -> None:
        wanted = self.appearance.preferences.text_size
        possible = round(100 * self._zoom() / zoom_for(self.size()))
        text = (
            tr("Text size {wanted}%")
            if possible >= wanted
            else tr("Text size {wanted}%. This window has room for {got}%; enlarge it for more.")
        ).format(wanted=wanted, got=possible)
        QToolTip.showText(self.mapToGlobal(self.rect().center()), text, self, msecShowTime=2500)

    def _zoom(self) -> float:
        size, text_size = self.size(), self.appearance.preferences.text_size
        if self._invitation and not self._invitation.isHidden():
            size -= QSize(round(self._invitation.WIDTH * zoom_for(size, text_size)), 0)
        return zoom_for(size, text_size)

    def _restyle(self) -> None:
        self.appearance.zoom = self._zoom()
        if (sheet := self.appearance.style_sheet()) != self.styleSheet():
            QApplication.setPalette(self.appearance.palette())
            self.setStyleSheet(sheet)
            rescale(self, self.appearance)
        self.update()
