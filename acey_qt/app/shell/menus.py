"""The menu bar."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Protocol, cast

from PySide6.QtCore import qVersion
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMenu, QMenuBar

from acey_qt.app.common.shortcuts import shortcuts
from acey_qt.app.shell.router import Router
from acey_qt.games import GAMES
from acey_qt.i18n.translation import counted, join_with_and, tr
from acey_qt.version import __version__
from acey_qt.widgets.kit.dialogs import inform
from acey_qt.widgets.kit.layouts import discard
from acey_qt.widgets.style.appearance import Appearance

if TYPE_CHECKING:
    from acey_qt.app.table.hosting import HostMenus

_TIME_LIMITS = (0, 15, 30, 45, 60, 120)  # in seconds


class Window(Protocol):
    """The parts of the main window that the menus use."""

    folder: Path
    appearance: Appearance

    def show_preferences(self) -> None: ...
    def set_preference(self, key: str, value: object) -> None: ...
    def change_text_size(self, steps: int) -> None: ...
    def toggle_full_screen(self) -> None: ...
    def back_up(self) -> None: ...
    def restore(self) -> None: ...
    def close(self) -> bool: ...


class Menus:
    """Fills the menu bar. Call `build` again when the language changes."""

    def __init__(self, bar: QMenuBar, router: Router, window: Window) -> None:
        self._bar, self._router, self._window = bar, router, window
        # The menu's item is made anew for each move, so the key needs an action of its own.
        take_back = QAction(bar.window())
        take_back.setShortcuts(shortcuts("take back"))
        take_back.setAutoRepeat(False)
        take_back.triggered.connect(lambda: self._ask_to_take_back())
        bar.window().addAction(take_back)
        self.build()

    def build(self) -> None:
        bar, router, window, role = self._bar, self._router, self._window, QAction.MenuRole
        for old in bar.actions():
            bar.removeAction(old)
            discard(cast(QMenu, old.parent()))

        # Each toggle has a function that returns the name of its preference.
        self._toggles: dict[QAction, Callable[[], str]] = {}

        menu = bar.addMenu(tr("&Game"))
        self._add(menu, tr("&New game"), "new", router.show_setup)
        self._end_action = self._add(menu, tr("&End game"), "end", router.end_game)
        menu.addSeparator()
        self._add(menu, tr("&Back up…"), "", window.back_up)
        self._add(menu, tr("&Restore…"), "", window.restore)
        menu.addSeparator()
        preferences = self._add(menu, tr("&Preferences…"), "preferences", window.show_preferences)
        preferences.setMenuRole(role.PreferencesRole)
        self._add(menu, tr("&Quit"), "quit", window.close).setMenuRole(role.QuitRole)
        menu.aboutToShow.connect(self.refresh)

        self._table_menu = bar.addMenu(tr("&Table"))
        self._join_action = self._add(
            self._table_menu, tr("&Add a player…"), "join", self._ask_who_joins
        )
        self._add(self._table_menu, tr("&Invite phones…"), "invite", router.services.phones.invite)
        self._table_menu.addSeparator()
        self._add_pace_actions(self._table_menu)
        self._table_menu.addSeparator()
        self._fixed_entry_count = len(self._table_menu.actions())  # The seats’ menus follow these.
        self._table_menu.aboutToShow.connect(self._list_seats)

        menu = bar.addMenu(tr("&View"))
        self._add_toggle(menu, tr("&Coach"), lambda: "coach")
        self._add_toggle(menu, tr("&Sound"), lambda: "sound")
        self._television_actions = [
            self._add_toggle(menu, tr("Code for la&tecomers"), lambda: "television_code"),
            self._add_toggle(menu, tr("&Game log"), lambda: "television_log"),
        ]
        menu.aboutToShow.connect(self.refresh)
        menu.addSeparator()
        self._add(menu, tr("&Larger text"), "larger", lambda: window.change_text_size(1))
        self._add(menu, tr("S&maller text"), "smaller", lambda: window.change_text_size(-1))
        self._add(menu, tr("&Usual text size"), "usual size", lambda: window.change_text_size(0))
        self._add(menu, tr("&Full screen"), "full screen", window.toggle_full_screen)

        menu = bar.addMenu(tr("H&istory"))
        self._add(menu, tr("&Past games"), "history", router.show_history)
        past = self._add(menu, tr("Past &evenings"), "", router.show_past_evenings)
        # Somebody who only plays against the computer is shown nothing of evenings.
        menu.aboutToShow.connect(
            lambda: past.setVisible(bool(router.services.store.evenings.all()))
        )
        self._add(menu, tr("&Statistics"), "statistics", router.show_statistics)
        self._add(menu, tr("Practise my &mistakes"), "", router.show_practice)

        menu = bar.addMenu(tr("&Help"))
        self._add(menu, tr("&How to play"), "help", router.show_help)
        first_hands = menu.addMenu(tr("Play a &first hand"))
        for key, definition in GAMES.items():
            self._add(
                first_hands, tr(definition.game.title), "", partial(router.show_first_hand, key)
            )
        self._add(menu, tr("&What beats what"), "ranking", router.show_ranking)
        self._add(menu, tr("&About Acey"), "", self._show_about).setMenuRole(role.AboutRole)

    def refresh(self) -> None:
        page = self._router.current_game_page()
        self._end_action.setEnabled(page is not None)
        self._review_action.setEnabled(page is not None)
        self._pause_action.setEnabled(page is not None)
        self._pause_action.setChecked(bool(page and page.is_paused))
        self._last_hand_action.setEnabled(bool(page and page.session.words.has_recaps))
        self._join_action.setEnabled(
            bool((host_menus := self._host_menus()) and host_menus.joining)
        )
        for action in self._television_actions:
            action.setVisible(bool(page and page.view.corners))
        for action, key in self._toggles.items():
            action.setChecked(getattr(self._window.appearance.preferences, key()))

    def _add_pace_actions(self, menu: QMenu) -> None:
        self._pause_action = self._add(menu, tr("&Pause"), "pause", self._toggle_pause)
        self._pause_action.setCheckable(True)
        self._last_hand_action = self._add(
            menu, tr("&Last hand…"), "last hand", self._show_last_hand
        )
        self._review_action = self._add(menu, tr("&Review so far"), "review", self._show_review)
        self._add_toggle(menu, tr("&Deal the next hand automatically"), self._auto_deal_key)
        self._add_toggle(menu, tr("&Watch the hand after folding"), lambda: "watch_after_fold")
        self._add_time_limits(menu.addMenu(tr("&Time limit for a move")))

    def _add_time_limits(self, menu: QMenu) -> None:
        group, actions = QActionGroup(menu), {}
        for seconds in _TIME_LIMITS:
            title = counted("{count} second", "{count} seconds", seconds)
            choose = partial(self._window.set_preference, "move_seconds", seconds)
            actions[seconds] = self._add(
                menu, title if seconds else tr("No time limit"), "", choose
            )
            actions[seconds].setCheckable(True)
            group.addAction(actions[seconds])

        def tick_current() -> None:
            for seconds, action in actions.items():
                action.setChecked(seconds == self._window.appearance.preferences.move_seconds)

        menu.aboutToShow.connect(tick_current)

    def _toggle_pause(self) -> None:
        if page := self._router.current_game_page():
            page.toggle_pause()

    def _show_last_hand(self) -> None:
        if page := self._router.current_game_page():
            page.show_last_hand()

    def _show_review(self) -> None:
        if page := self._router.current_game_page():
            self._router.show_review(page.session.id)

    def _auto_deal_key(self) -> str:
        page = self._router.current_game_page()
        return page.view.auto_deal_key if page else "auto_deal"

    def _host_menus(self) -> "HostMenus | None":
        """Return the menus that manage the players of the game in play, if one is shown."""
        page = self._router.current_game_page()
        return page.host_menus if page else None

    def _ask_who_joins(self) -> None:
        if host_menus := self._host_menus():
            host_menus.ask_who_joins()

    def _ask_to_take_back(self) -> None:
        if host_menus := self._host_menus():
            host_menus.take_back.ask()

    def _list_seats(self) -> None:
        self.refresh()
        for action in self._table_menu.actions()[self._fixed_entry_count :]:
            self._table_menu.removeAction(action)
            if action.parent() is self._table_menu:
                action.deleteLater()
        if host_menus := self._host_menus():
            host_menus.take_back.add_to(self._table_menu)
            self._table_menu.addSeparator()
            for menu in host_menus.seat_menus():
                self._table_menu.addMenu(menu)

    def _add(self, menu: QMenu, title: str, command: str, slot: Callable[[], object]) -> QAction:
        """Add a menu item. `command` names its keys in `shortcuts`, or is "" for no keys."""
        action = menu.addAction(title)
        action.setShortcuts(shortcuts(command))
        action.setAutoRepeat(False)
        action.triggered.connect(lambda: slot())
        return action

    def _add_toggle(self, menu: QMenu, title: str, key: Callable[[], str]) -> QAction:
        action = self._add(
            menu, title, key(), lambda: self._window.set_preference(key(), action.isChecked())
        )
        action.setCheckable(True)
        self._toggles[action] = key
        return action

    def _show_about(self) -> None:
        text = tr(
            "Acey {version}: {games}, without the internet. "
            "Acey only keeps the score, and moves no money.\n\n"
            "It is free software under the MIT licence. It uses Qt {qt} and PySide6, "
            "under the GNU Lesser General Public License, version 3.\n\n"
            "The translations are model-translated, and no native speaker has checked them. "
            "To correct one, or to add another with Qt Linguist, see docs/translating.md.\n\n"
            "Your games are kept in {folder}."
        )
        games = join_with_and([tr(definition.game.title) for definition in GAMES.values()])
        text = text.format(
            games=games, version=__version__, qt=qVersion(), folder=self._window.folder
        )
        inform(self._bar, self._window.appearance, tr("About Acey"), text)
