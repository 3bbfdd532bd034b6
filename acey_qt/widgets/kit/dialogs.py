"""Questions and messages. None runs its own event loop, so none can stall the program."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from acey_qt.language import tr
from acey_qt.widgets.kit.basics import Button, label
from acey_qt.widgets.kit.focus import order_tabs_as_laid_out
from acey_qt.widgets.kit.layouts import STRETCH, Item, column, rescale, row
from acey_qt.widgets.style.look import Look


class Dialog(QDialog):
    WIDTH = 440

    def __init__(self, parent: QWidget, look: Look, title: str) -> None:
        super().__init__(parent.window())
        self.look = look
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def present(self, *items: Item, buttons: list[Item]) -> None:
        heading = label(self.windowTitle(), "heading")
        self.setLayout(column(heading, *items, row(STRETCH, *buttons), gap=14, margin=22))
        rescale(self, self.look)
        order_tabs_as_laid_out(self)
        # Qt's own first size is at most two thirds of the screen, which can cut wrapped text off.
        self.ensurePolished()
        least = self.minimumSizeHint()
        width = max(self.look.px(self.WIDTH), least.width())
        self.resize(width, max(self.heightForWidth(width), least.height()))
        self.open()


def confirm(
    parent: QWidget, look: Look, title: str, text: str, yes: str, then: Callable[[], object]
) -> None:
    dialog = Dialog(parent, look, title)
    dialog.accepted.connect(then)
    cancel = Button(tr("Cancel"), dialog.reject)
    dialog.present(label(text, wrap=True), buttons=[cancel, Button(yes, dialog.accept, "default")])
    cancel.setFocus()  # A second Enter, meant for the table, must not say yes.


def inform(parent: QWidget, look: Look, title: str, text: str) -> Dialog:
    dialog = Dialog(parent, look, title)
    message = label(text, wrap=True)
    message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    close = Button(tr("Close"), dialog.accept, "default")
    dialog.present(message, buttons=[close])
    close.setFocus()
    return dialog
