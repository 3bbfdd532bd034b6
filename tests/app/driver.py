"""A driver that uses the main window as a person does, with real clicks and keys."""

import re
import sys

from PySide6.QtCore import QEvent, QEventLoop, QPoint, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QMenu, QScrollArea, QWidget

from acey_qt.app.shell.window import MainWindow
from acey_qt.model.setup import set_up
from tests.app.clock import ManualClock
from tests.helpers import CLASSIC

LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


def name_of(widget):
    has_text = isinstance(widget, QAbstractButton | QLabel)
    return widget.accessibleName() or (widget.text() if has_text else "")


class Driver:
    """Opens a main window, and finds and works its widgets by the names that they show."""

    def __init__(self, folder, size=(1024, 680), speed="instant", clock=None):
        self.clock = clock or ManualClock()
        self.window = MainWindow(folder, self.clock)
        self.patient = clock is None  # A patient driver waits a moment before each press.
        self.waits_for_worker = True
        self._session = None
        self.window.router.page_stack.page_changed.connect(self._note_table)
        if speed:
            self.window.set_preference("speed", speed)
        self.window.showNormal()
        self.window.resize(*size)
        QApplication.processEvents()

    def _note_table(self):
        self._session = getattr(self.page, "session", self._session)

    @property
    def page(self):
        self._open_first_page()
        return self.window.router.page_stack.page

    def _open_first_page(self):
        """Open the first page only when a test asks for it. Most go straight to a table."""
        if not self.window.router.page_stack.pages:
            self.window.router.show_setup()
            self.settle()

    @property
    def front(self):
        """Return the open dialog, or else the main window."""
        self._open_first_page()
        return QApplication.activeModalWidget() or self.window

    @property
    def console(self):
        """Return the latest table's console, even if the results have replaced that table."""
        return self._session.console

    @property
    def view(self):
        return self.console.view()

    @property
    def table(self):
        return self.page.view.table

    @property
    def log(self):
        on_television = hasattr(self.page, "view") and self.page.view.corners  # Its log is closed.
        log = self.page.view.log if on_television else self.find("Game log")
        return [log.item(row).text() for row in range(log.count())]

    @property
    def animating(self):
        return hasattr(self.page, "view") and self.page.view.animator.busy

    @property
    def working(self):
        owners = (self.window.services, *self.window.router.page_stack.pages)
        return any(owner.worker.busy for owner in owners)

    def wait(self, ms):
        self._advance(ms)
        while self.waits_for_worker and self.working:
            # On Windows, Qt may deliver the reply and then wait on for another event.
            (alarm := QTimer()).start(10)
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
            alarm.stop()
            self._advance(0)

    def _advance(self, ms):
        if isinstance(self.clock, ManualClock):
            self.clock.advance(ms)
        QApplication.processEvents()

    def wait_until(self, condition):
        for _ in range(3000):
            if condition():
                return
            self.wait(20)
        raise AssertionError("that did not happen within a minute")

    def pause(self):
        if self.patient and not self.animating:
            self.wait(600)

    def settle(self):
        for _ in range(2):
            self.wait(0)
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            if not self.front.isActiveWindow() or QApplication.activeWindow() is not self.front:
                self.front.activateWindow()
        QApplication.processEvents()

    def start(self, rules=CLASSIC, players=("Ann", "Bo"), deck="", seed=1):
        self.window.router.start_game(set_up(rules, players, seed, deck))
        self.page.view.animator.skip()
        self.settle()
        self.pause()

    @property
    def game_id(self):
        return self._session.id

    def menu(self, *titles):
        """Trigger the menu bar's action that these titles lead to."""
        menu = self.window.menuBar()
        for title in titles:
            action = next(
                each
                for each in menu.actions()
                if each.text().replace("&", "", 1) == title or each.text() == title
            )
            # After `action.menu()`, PySide6 6.8 would treat the menu's actions as deleted.
            menus = self.window.findChildren(QMenu)
            if menu := next((each for each in menus if each.menuAction() is action), None):
                menu.aboutToShow.emit()
        action.trigger()
        self.settle()

    def pick(self, title):
        """Click an item of the open pop-up menu."""
        menu = QApplication.activePopupWidget()
        action = next(each for each in menu.actions() if each.text() == title)
        QTest.mouseClick(menu, LEFT, PLAIN, menu.actionGeometry(action).center())
        self.settle()

    def visible(self):
        return [widget for widget in self.front.findChildren(QWidget) if widget.isVisible()]

    def names(self):
        return [name for widget in self.visible() if (name := name_of(widget))]

    def shows(self, pattern):
        return any(re.search(pattern, name) for name in self.names())

    def find(self, name, kind=QWidget):
        found = [w for w in self.visible() if isinstance(w, kind) and name_of(w) == name]
        assert found, f"no {name!r} among {self.names()}"
        return found[0]

    def click(self, *targets, double=False):
        for target in targets:
            self.pause()
            widget = self.find(target, QAbstractButton) if isinstance(target, str) else target
            self.click_at_once(widget, double=double)

    def click_at_once(self, widget, *, double=False):
        self.scroll_to(widget)
        press = QTest.mouseDClick if double else QTest.mouseClick
        press(widget.window().windowHandle(), LEFT, PLAIN, self.centre(widget))
        self.settle()

    def scroll_to(self, widget):
        ancestor = widget
        while ancestor := ancestor.parentWidget():
            if isinstance(ancestor, QScrollArea):
                ancestor.ensureWidgetVisible(widget, 0, 0)

    def centre(self, widget) -> QPoint:
        return widget.mapTo(widget.window(), widget.rect().center())

    def press(self, *keys):
        for key in keys:
            self.pause()
            combination = QKeySequence(key)[0]
            QTest.keyClick(
                self.front.windowHandle(), combination.key(), combination.keyboardModifiers()
            )
            self.settle()

    def hold(self, key, text=""):
        """Send the repeats that a held key makes after its first press."""
        for _ in range(3):
            event = QKeyEvent(QEvent.Type.KeyPress, key, PLAIN, text, True)
            QApplication.sendEvent(self.front.windowHandle(), event)
            self.settle()

    def type(self, text, into=None):
        if into:
            self.click(self.find(into))
            self.press("Ctrl+A", "Backspace")
        for character in text:
            self.key(character)
        self.settle()

    def key(self, text, x11_code=0, modifiers=PLAIN):
        scan_code = x11_code - 8 if x11_code and sys.platform == "win32" else x11_code
        code = Qt.Key.Key_Return if text == "\r" else ord(text.upper())
        for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
            event = QKeyEvent(kind, code, modifiers, scan_code, 0, 0, text)
            QApplication.sendEvent(self.front.windowHandle(), event)

    def close(self):
        while dialog := QApplication.activeModalWidget():
            dialog.close()
        self.window.shut_down()
        self.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
