"""What pages have in common, and what they may ask of the window."""

from typing import TYPE_CHECKING, Protocol

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from acey_qt.app.services import Services
from acey_qt.language import tr
from acey_qt.model.options import Rules
from acey_qt.model.setup import Setup
from acey_qt.widgets.kit.basics import Button, label
from acey_qt.widgets.kit.layouts import STRETCH, Item, centred, column, frame, row

if TYPE_CHECKING:
    from acey_qt.play.record import GameRecord


class Navigator(Protocol):
    services: Services

    def show_setup(self) -> None: ...
    def start_game(self, setup: Setup[Rules]) -> None: ...
    def continue_game(self, game_id: int) -> None: ...
    def delete_game(self, game_id: int) -> None: ...
    def show_replay(self, game_id: int, step: int = 0) -> None: ...
    def show_review(self, game_id: int) -> None: ...
    def back(self) -> None: ...
    def record_of(self, game_id: int) -> "GameRecord": ...


class Page(QWidget):
    def __init__(self, navigator: Navigator, title: str) -> None:
        super().__init__()
        self.navigator, self.services = navigator, navigator.services
        self.look = self.services.look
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

    def dispose(self) -> None:
        """It will not be shown again."""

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
