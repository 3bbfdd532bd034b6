"""Questions and messages. None runs its own event loop, so none can stall the program."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QDialog, QWidget

from acey_qt.i18n.translation import tr
from acey_qt.widgets.kit.buttons import Button
from acey_qt.widgets.kit.focus import order_tabs_as_laid_out
from acey_qt.widgets.kit.labels import label
from acey_qt.widgets.kit.layouts import STRETCH, LayoutItem, column, rescale, row
from acey_qt.widgets.kit.scrolling import snug_scrolling
from acey_qt.widgets.style.appearance import Appearance


class Dialog(QDialog):
    """It closes when the widget that opened it is hidden, so it never acts on one that is gone."""

    WIDTH = 440

    def __init__(self, owner: QWidget, appearance: Appearance, title: str) -> None:
        super().__init__(owner.window())
        self.appearance = appearance
        owner.installEventFilter(self)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # Minimising the window hides it spontaneously, and changes nothing.
        if event.type() == QEvent.Type.Hide and not event.spontaneous() and self.isVisible():
            self.reject()
        return False

    def present(self, *items: LayoutItem, buttons: list[LayoutItem]) -> None:
        heading = label(self.windowTitle(), "heading")
        self._content = column(*items, gap=14)
        body = snug_scrolling(self._content, self.windowTitle())
        self.setLayout(column(heading, (body, 1), row(STRETCH, *buttons), gap=14, margin=22))
        order_tabs_as_laid_out(self)
        self.fit()
        self.open()

    def fit(self) -> None:
        """Qt's own size is at most two thirds of the screen, which can cut wrapped text off."""
        content = self._content
        rescale(self, self.appearance)
        self.ensurePolished()
        margins, least, window = (
            2 * self.appearance.px(22),
            self.minimumSizeHint(),
            self.parentWidget(),
        )
        needed = content.minimumSize().width() + margins + self.appearance.px(12)
        usual = min(self.appearance.px(self.WIDTH), window.width() if window else 9999)
        width = max(usual, least.width(), needed)
        inside = max(
            content.heightForWidth(width - margins),
            content.sizeHint().height() * (not content.hasHeightForWidth()),
        )
        self.resize(width, min(least.height() + inside, window.height() if window else 9999))


def confirm(
    parent: QWidget,
    appearance: Appearance,
    title: str,
    text: str,
    yes: str,
    then: Callable[[], object],
) -> None:
    """Ask something that play cannot make untrue. For anything else, there is `Question`."""
    dialog = Dialog(parent, appearance, title)
    dialog.accepted.connect(then)
    cancel = Button(tr("Cancel"), dialog.reject)
    dialog.present(label(text, wrap=True), buttons=[cancel, Button(yes, dialog.accept, "default")])
    cancel.setFocus()  # A second Enter, meant for the table, must not say yes.


def inform(parent: QWidget, appearance: Appearance, title: str, text: str) -> Dialog:
    dialog = Dialog(parent, appearance, title)
    message = label(text, wrap=True)
    message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    close = Button(tr("Close"), dialog.accept, "default")
    dialog.present(message, buttons=[close])
    close.setFocus()
    return dialog
