"""The panel that lies on the table while the game is paused."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QFrame

from acey_qt.app.table.screen import TableScreen
from acey_qt.i18n.translation import tr
from acey_qt.widgets.kit.announce import announce
from acey_qt.widgets.kit.buttons import Button
from acey_qt.widgets.kit.labels import label
from acey_qt.widgets.kit.layouts import rescale, row


class PausePanel(QFrame):
    """Covers the table's prompt, and leaves the cards in sight and the seats' menus in reach."""

    def __init__(self, screen: TableScreen, resume: Callable[[], None]) -> None:
        super().__init__(screen)
        self._screen, self._prompt = screen, screen.table.prompt
        self._title = label(tr("The game is paused."), "heading")
        self._resume = Button(tr("Resume"), resume, "primary")
        self.setObjectName("paused")
        self.setLayout(row((self._title, 1), self._resume, gap=18, margin=(22, 8, 10, 8)))
        self._prompt.installEventFilter(self)
        self.hide()

    def present(self) -> None:
        rescale(self, self._screen.appearance)
        self.show()
        self.raise_()
        self._place()
        self.keep_focus()
        announce(self, self._title.text())

    def keep_focus(self) -> None:
        """Take the focus back from the controls, which take it with each new decision."""
        if self.isVisible():
            self._resume.setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Move, QEvent.Type.Resize) and not self.isHidden():
            self._place()
        return False

    def _place(self) -> None:
        self.resize(self.sizeHint().expandedTo(self._prompt.size()))
        centre = self._prompt.mapTo(self._screen, self._prompt.rect().center())
        self.move(centre - self.rect().center())
