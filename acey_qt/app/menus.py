"""The menu bar. No shortcut is one that a text field takes for itself, as it does Ctrl+E."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import qVersion
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from acey_qt import __version__
from acey_qt.language import tr
from acey_qt.widgets.kit.dialogs import inform

if TYPE_CHECKING:
    from acey_qt.app.window import MainWindow


class Menus:
    def __init__(self, window: "MainWindow") -> None:
        self._window = window
        bar, role = window.menuBar(), QAction.MenuRole

        menu = bar.addMenu(tr("&Game"))
        self._add(menu, tr("&New game"), "Ctrl+N", window.show_setup)
        self._end = self._add(menu, tr("&End game"), "Ctrl+W", window.end_game)
        menu.addSeparator()
        preferences = self._add(menu, tr("&Preferences…"), "Ctrl+,", window.show_preferences)
        preferences.setMenuRole(role.PreferencesRole)
        self._add(menu, tr("&Quit"), "Ctrl+Q", window.close).setMenuRole(role.QuitRole)
        menu.aboutToShow.connect(self.refresh)

        menu = bar.addMenu(tr("&View"))
        self._toggles = {
            "coach": self._toggle(menu, tr("&Coach"), "F2", "coach"),
            "sound": self._toggle(menu, tr("&Sound"), "Ctrl+M", "sound"),
        }
        self._add(menu, tr("&Full screen"), "F11", window.toggle_full_screen)

        menu = bar.addMenu(tr("H&istory"))
        self._add(menu, tr("&Past games"), "Ctrl+O", window.show_history)
        self._add(menu, tr("&Statistics"), "Ctrl+T", window.show_statistics)

        menu = bar.addMenu(tr("&Help"))
        self._add(menu, tr("&How to play"), "F1", window.show_help)
        self._add(menu, tr("&About Acey"), "", self._about).setMenuRole(role.AboutRole)

    def refresh(self) -> None:
        self._end.setEnabled(self._window.game_in_sight() is not None)
        for key, action in self._toggles.items():
            action.setChecked(getattr(self._window.look.preferences, key))

    def _add(self, menu: QMenu, title: str, keys: str, act: Callable[[], object]) -> QAction:
        action = menu.addAction(title)
        action.setShortcut(QKeySequence(keys))
        action.setAutoRepeat(False)
        action.triggered.connect(lambda: act())
        return action

    def _toggle(self, menu: QMenu, title: str, keys: str, key: str) -> QAction:
        action = self._add(
            menu, title, keys, lambda: self._window.set_preference(key, action.isChecked())
        )
        action.setCheckable(True)
        return action

    def _about(self) -> None:
        text = tr(
            "Acey {version}: In-Between and five-card draw, for play money, offline.\n\n"
            "It is free software under the MIT licence. It uses Qt {qt} and PySide6, "
            "under the GNU Lesser General Public License, version 3.\n\n"
            "Your games are kept in {folder}."
        )
        details = {"version": __version__, "qt": qVersion(), "folder": self._window.folder}
        inform(self._window, self._window.look, tr("About Acey"), text.format(**details))
