"""The panels that lie on the table's prompt, such as the one for a pause."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QBoxLayout, QFrame

from acey_qt.app.table.screen import TableScreen
from acey_qt.i18n.translation import tr
from acey_qt.widgets.kit.announce import announce
from acey_qt.widgets.kit.buttons import Button
from acey_qt.widgets.kit.labels import label
from acey_qt.widgets.kit.layouts import rescale, row


class PromptPanel(QFrame):
    """Covers the table's prompt, and leaves the cards in sight and the seats' menus in reach."""

    def __init__(self, screen: TableScreen, on_click: Callable[[], None]) -> None:
        super().__init__(screen)
        self._screen, self._prompt = screen, screen.table.prompt
        self._title = label(kind="heading")
        self._button = Button("", on_click, "primary")
        self.setObjectName("paused")
        self.setProperty("television", screen.table.is_television)
        self._layout = row((self._title, 1), self._button, gap=18, margin=(22, 8, 10, 8))
        self.setLayout(self._layout)
        self._prompt.installEventFilter(self)
        self.hide()

    def show_panel(self, text: str, button: str) -> None:
        if self.isHidden() or text != self._title.text():
            announce(self, text)
        self._title.setText(text)
        self._button.setText(button.replace("&", "&&"))
        rescale(self, self._screen.appearance)
        self.show()
        self.raise_()
        self._place()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Move, QEvent.Type.Resize) and not self.isHidden():
            self._place()
        return False

    def _place(self) -> None:
        """Centre the panel on the prompt. If it is too wide, the button goes below the text."""
        self._layout.setDirection(QBoxLayout.Direction.LeftToRight)
        if self._layout.sizeHint().width() > self._screen.table.width():
            self._layout.setDirection(QBoxLayout.Direction.TopToBottom)
        self._layout.activate()
        self.resize(self.sizeHint().expandedTo(self._prompt.size()))
        centre = self._prompt.mapTo(self._screen, self._prompt.rect().center())
        corner = centre - self.rect().center()
        self.move(max(0, corner.x()), corner.y())


class PausePanel(PromptPanel):
    def present(self) -> None:
        self.show_panel(tr("The game is paused."), tr("Resume"))
        self.keep_focus()

    def keep_focus(self) -> None:
        """Take the focus back from the controls, which take it with each new decision."""
        if self.isVisible():
            self._button.setFocus()
