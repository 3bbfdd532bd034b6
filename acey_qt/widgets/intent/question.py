"""A dialog that asks about a game while the game goes on."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from acey_qt.i18n.translation import tr
from acey_qt.widgets.intent.move_buttons import HOLD_MS
from acey_qt.widgets.kit.announce import announce
from acey_qt.widgets.kit.buttons import Button
from acey_qt.widgets.kit.clock import Clock
from acey_qt.widgets.kit.dialogs import Dialog
from acey_qt.widgets.kit.labels import label
from acey_qt.widgets.style.appearance import Appearance


class Question(Dialog):
    """A yes-or-no dialog that updates its text as the game changes, and closes once obsolete."""

    def __init__(
        self,
        owner: QWidget,
        appearance: Appearance,
        clock: Clock,
        title: str,
        yes: str,
        text: Callable[[], str | None],
    ) -> None:
        """`text` returns the question's current wording, or None once it no longer applies."""
        super().__init__(owner, appearance, title)
        self._text = text
        self.message = label(text() or "", wrap=True)
        self.cancel = Button(tr("Cancel"), self.reject)
        self.yes = Button(yes, kind="default")
        self._enable_yes_timer = clock.timer(self, lambda: self.yes.setEnabled(True))

    def ask(self, then: Callable[[], object], is_true: Callable[[], bool] = lambda: True) -> None:
        """A click on the confirming button counts only if `is_true` then returns True."""
        self.yes.clicked.connect(lambda: self.accept() if is_true() else None)
        self.accepted.connect(then)
        self.present(self.message, buttons=[self.cancel, self.yes])
        self.cancel.setFocus()  # An Enter that was meant for the game must not confirm.
        self.refresh()

    def refresh(self) -> None:
        text = self._text()
        if text is None:
            self.reject()
        elif text != self.message.text():
            self.message.setText(text)
            self.fit()
            announce(self, text)
            self.yes.setEnabled(False)  # The next click may be meant for the old text.
            self._enable_yes_timer.start(HOLD_MS)


def refresh_questions(window: QWidget) -> None:
    """Update or close the open questions. Call this after every change to the game."""
    for question in window.findChildren(
        Question, options=Qt.FindChildOption.FindDirectChildrenOnly
    ):
        if question.isVisible():
            question.refresh()
