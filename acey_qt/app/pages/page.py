"""What pages have in common, and what they may ask of the window."""

from typing import Protocol

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from acey_qt.language import tr
from acey_qt.model.console import GameConsole
from acey_qt.model.options import Rules
from acey_qt.storage.store import Store
from acey_qt.widgets.kit.basics import Button, label
from acey_qt.widgets.kit.layouts import STRETCH, Item, centred, column, frame, row
from acey_qt.widgets.style.look import Look
from acey_qt.widgets.table.sound import Speaker


class Navigator(Protocol):
    store: Store
    look: Look
    speaker: Speaker

    def show_setup(self) -> None: ...
    def start_game(self, console: GameConsole) -> None: ...
    def continue_game(self, game_id: int) -> None: ...
    def delete_game(self, game_id: int) -> None: ...
    def show_replay(self, game_id: int, step: int = 0) -> None: ...
    def show_review(self, game_id: int) -> None: ...
    def back(self) -> None: ...


class Page(QWidget):
    def __init__(self, navigator: Navigator, title: str) -> None:
        super().__init__()
        self.navigator, self.look = navigator, navigator.look
        self.setAccessibleName(title)

    @property
    def rules(self) -> Rules | None:
        """The rules that help should explain while this page is shown."""
        return None

    def enter(self) -> None:
        """The page has come to the front."""
        self.setFocus()

    def leave(self) -> None:
        """Another page has."""

    def apply_preferences(self) -> None:
        """The preferences have changed."""

    def back_button(self) -> Button:
        QShortcut(QKeySequence("Esc"), self, self.navigator.back).setAutoRepeat(False)
        return Button(tr("Back"), self.navigator.back)

    def lay_out(self, *items: Item, beside_title: Item = STRETCH) -> None:
        """The usual shape: Back and the title, over the page's own items."""
        title = label(self.accessibleName(), "title")
        header = row(self.back_button(), title, STRETCH, beside_title, gap=16)
        self.setLayout(centred(frame("sheet", column(header, *items, gap=12)), (24, 16, 24, 18)))
