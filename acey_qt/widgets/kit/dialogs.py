"""Dialogs for questions and messages. None runs an event loop, so none can stall the program."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QDialog, QWidget

from acey_qt.i18n.translation import tr
from acey_qt.widgets.kit.buttons import Button
from acey_qt.widgets.kit.focus import order_tabs_as_laid_out
from acey_qt.widgets.kit.labels import label
from acey_qt.widgets.kit.layouts import STRETCH, LayoutItem, column, rescale, row
from acey_qt.widgets.kit.scrolling import fitted_scrolling
from acey_qt.widgets.style.appearance import Appearance

_MARGIN = 22
_SCROLL_BAR_WIDTH = 12


class Dialog(QDialog):
    """A dialog that closes when its owner is hidden, so that it never acts on a closed page."""

    WIDTH = 440

    def __init__(self, owner: QWidget, appearance: Appearance, title: str) -> None:
        super().__init__(owner.window())
        self.appearance = appearance
        owner.installEventFilter(self)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # Minimising the window sends a spontaneous Hide, which must not close the dialog.
        if event.type() == QEvent.Type.Hide and not event.spontaneous() and self.isVisible():
            self.reject()
        return False

    @property
    def main_window(self) -> QWidget:
        """The window that limits this dialog's size, even if another dialog has opened it."""
        window: QWidget = self
        while parent := window.parentWidget():
            window = parent
        return window

    def present(self, *items: LayoutItem, buttons: list[LayoutItem]) -> None:
        """Lay out the items above the buttons, and open the dialog."""
        heading = label(self.windowTitle(), "heading")
        self._content = column(*items, gap=14)
        body = fitted_scrolling(self._content, self.windowTitle())
        self.setLayout(column(heading, (body, 1), row(STRETCH, *buttons), gap=14, margin=_MARGIN))
        order_tabs_as_laid_out(self)
        self.fit()
        self.open()

    def fit(self) -> None:
        """Resize to the content. Qt stops at two thirds of the screen, which can cut text off."""
        rescale(self, self.appearance)
        self.ensurePolished()
        px = self.appearance.px
        window = self.main_window
        content = self._content
        least = self.minimumSizeHint()
        margins = 2 * px(_MARGIN)
        needed = content.minimumSize().width() + margins + px(_SCROLL_BAR_WIDTH)
        width = max(min(px(self.WIDTH), window.width()), least.width(), needed)
        if content.hasHeightForWidth():
            content_height = content.heightForWidth(width - margins)
        else:
            content_height = content.sizeHint().height()
        self.resize(width, min(least.height() + content_height, window.height()))


def confirm(
    parent: QWidget,
    appearance: Appearance,
    title: str,
    text: str,
    yes: str,
    then: Callable[[], object],
) -> None:
    """Ask a question with a fixed text. Use `Question` if a move could make the text untrue."""
    dialog = Dialog(parent, appearance, title)
    dialog.accepted.connect(then)
    cancel = Button(tr("Cancel"), dialog.reject)
    dialog.present(label(text, wrap=True), buttons=[cancel, Button(yes, dialog.accept, "default")])
    cancel.setFocus()  # An Enter that was meant for the game must not confirm.


def inform(parent: QWidget, appearance: Appearance, title: str, text: str) -> Dialog:
    dialog = Dialog(parent, appearance, title)
    message = label(text, wrap=True)
    message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    close = Button(tr("Close"), dialog.accept, "default")
    dialog.present(message, buttons=[close])
    close.setFocus()
    return dialog
