"""The base class of pages, and the protocol through which they open one another."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Protocol

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QWidget

from acey_qt.app.common.services import Services
from acey_qt.i18n.locale import set_bought_chips
from acey_qt.i18n.translation import tr
from acey_qt.model.evening import Evening
from acey_qt.model.options import Rules
from acey_qt.model.setup import Setup
from acey_qt.play.evening import EveningSession
from acey_qt.widgets.kit.buttons import Button
from acey_qt.widgets.kit.labels import label
from acey_qt.widgets.kit.layouts import STRETCH, LayoutItem, column, row
from acey_qt.widgets.kit.scrolling import scrolling
from acey_qt.worker.worker import Worker

if TYPE_CHECKING:
    from acey_qt.play.reader import GameReader


class Navigator(Protocol):
    """What a page may ask of the window. The `Router` implements it."""

    services: Services

    @property
    def has_game_open(self) -> bool: ...
    def show_first_hand(self, key: str) -> None: ...
    def leave_first_hand(self, key: str) -> None: ...
    def show_setup(self) -> None: ...
    def start_game(self, setup: Setup[Rules], evening: EveningSession | None = None) -> None: ...
    def continue_game(self, game_id: int) -> None: ...
    def show_evening(self, session: EveningSession | None = None) -> None: ...
    def start_next_game(self) -> None: ...
    def settle_evening(self) -> None: ...
    def show_ledger(self, evening: Evening) -> None: ...
    def delete_evening(self, evening: Evening) -> None: ...
    def rename_person(self, group: str, old: str, new: str) -> None: ...
    def continue_evening(self, evening: Evening) -> None: ...
    def show_past_evenings(self, group: str = "") -> None: ...
    def delete_game(self, game_id: int) -> None: ...
    def show_replay(self, game_id: int, step: int = 0) -> None: ...
    def show_results(self, reader: "GameReader", *, just_ended: bool = False) -> None: ...
    def show_help(self, rules: Rules | None = None) -> None: ...
    def show_review(self, game_id: int) -> None: ...
    def show_retry(self, game_id: int, goal: str, steps: Sequence[int]) -> None: ...
    def show_practice(self, name: str = "") -> None: ...
    def back(self) -> None: ...
    def reader_of(self, game_id: int) -> "GameReader": ...


class Page(QWidget):
    """The base of every page in the `PageStack`.

    Signals:
        bought_chips_changed(): The page now shows the other kind of amounts.
    """

    bought_chips_changed = Signal()
    shows_invitation = False  # The page shows the invitation itself, in place of the panel.

    def __init__(self, navigator: Navigator, title: str, *, bought_chips: bool = False) -> None:
        """With `bought_chips`, the page's amounts are chips of a game with a buy-in."""
        super().__init__()
        self.bought_chips = bought_chips
        # A page with the other kind of amounts has been in front since this one was written.
        self.was_behind_other_amounts = False
        set_bought_chips(bought_chips)
        self.navigator = navigator
        self.services = navigator.services
        self.appearance = self.services.appearance
        self.game_id: int | None = None  # The page closes if this game is deleted.
        # A page's slow work has a process of its own, so that a live table never waits for it.
        # It runs only while the page is in front.
        self.worker = Worker(self)
        self.worker.pause()
        self.setAccessibleName(title)

    @property
    def rules(self) -> Rules | None:
        """Return the rules that the help should explain while this page is shown."""
        return None

    def set_bought_chips(self, bought_chips: bool) -> None:
        """Change the kind of amounts, for a page that shows one game after another."""
        self.bought_chips = bought_chips
        self.bought_chips_changed.emit()

    def enter(self) -> None:
        """Respond to this page's coming to the front."""
        self.setFocus()

    def leave(self) -> None:
        """Respond to this page's leaving the front."""

    def dispose(self) -> None:
        """Release what the page holds, because it will not be shown again."""

    def apply_preferences(self) -> None:
        """Respond to a change of the preferences."""

    def reworded(self) -> "Page":
        """Return this page in the present language and money sign, with the user's choices kept."""
        raise NotImplementedError

    def is_free(self) -> bool:
        """Return whether phones may leave this page without closing what the host is looking at."""
        is_covered = QApplication.activeModalWidget() or QApplication.activePopupWidget()
        return self.isVisible() and not is_covered

    def back_button(self) -> Button:
        QShortcut(QKeySequence("Esc"), self, self.navigator.back).setAutoRepeat(False)
        return Button(tr("Back"), self.navigator.back)

    def lay_out(
        self, *items: LayoutItem, beside_title: LayoutItem = STRETCH, foot: LayoutItem = STRETCH
    ) -> None:
        """Lay out the usual page: Back and the title, then the items, then an optional bar."""
        title = label(self.accessibleName(), "title")
        header = row(self.back_button(), title, STRETCH, gap=14)
        if beside_title is not None:  # The default, STRETCH, is None.
            header.add(beside_title)
        self.fill(*items, head=header, foot=foot)

    def fill(
        self, *items: LayoutItem, head: LayoutItem = STRETCH, foot: LayoutItem = STRETCH
    ) -> None:
        """Lay out the items between `head` and `foot`. They scroll if they do not fit."""
        scroller = scrolling(column(*items, gap=12), self.accessibleName())
        scroller.setObjectName("page")
        # The scroll area follows the focus of its children, and needs none itself.
        scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        # STRETCH is None, so a default `head` or `foot` is left out.
        parts = [part for part in (head, (scroller, 1), foot) if part is not None]
        self.setLayout(column(*parts, gap=12, margin=(16, 12, 16, 12)))


class SavedGamePage(Page):
    """The base of the pages about one saved game."""

    def __init__(self, navigator: Navigator, title: str, reader: "GameReader") -> None:
        super().__init__(navigator, title, bought_chips=reader.setup.rules.has_buy_in)
        self.reader = reader

    @property
    def rules(self) -> Rules:
        return self.reader.setup.rules
