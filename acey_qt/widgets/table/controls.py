"""What a game's controls must do."""

from typing import Generic

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame

from acey_qt.language import tr
from acey_qt.model.steps import V
from acey_qt.widgets.kit.basics import label, restyle
from acey_qt.widgets.style.look import Look


class Controls(QFrame, Generic[V]):
    """The bar under the table.

    Signals:
        chosen(Action): the player's move.
        changed(): what the player is about to do has changed; the coach follows it.
    """

    chosen = Signal(object)
    changed = Signal()

    def __init__(self, look: Look) -> None:
        super().__init__()
        self.look = look
        self.setObjectName("bar")
        self.hint = label(kind="muted", wrap=True, name="hint")

    def offer(self, view: V) -> None:
        """A person is to act on this view, and the table has come to rest."""
        raise NotImplementedError

    def offer_early(self, view: V) -> None:
        """The same, while the table is still moving. By default the player waits, or skips."""
        self.withdraw()

    def withdraw(self) -> None:
        """Nobody may act just now."""
        self.set_live(False)
        restyle(self.hint, "kind", "muted")
        self.hint.setText(tr("Click or press any key to skip ahead."))
        self.changed.emit()

    def take_focus(self) -> None:
        """Put the focus where typing is most useful."""

    def take_typing(self, text: str) -> None:
        """A key has just skipped ahead, but may also have been meant for these controls."""

    def set_live(self, live: bool) -> None:
        self.setEnabled(live)
        # A disabled button would swallow the click that is meant to skip ahead.
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not live)
