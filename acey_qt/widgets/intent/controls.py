"""The base class of each game's controls."""

from collections.abc import Callable, Hashable
from typing import Generic, NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QAbstractButton, QFrame, QWidget

from acey_qt.i18n.translation import tr
from acey_qt.model.steps import Action, ViewT
from acey_qt.widgets.intent.keys import SPACE
from acey_qt.widgets.intent.move_buttons import MoveButtons
from acey_qt.widgets.kit.buttons import ENTER_SIGN
from acey_qt.widgets.kit.clock import Clock
from acey_qt.widgets.kit.labels import label, restyle
from acey_qt.widgets.style.appearance import Appearance


class MoveDraft(NamedTuple):
    """A move that is being prepared."""

    typed: str = ""  # This is the text in the amount box.
    is_selected: bool = False  # The next key would replace what is typed.
    chosen: str | None = None  # This names a selected choice, such as In-Between's call on a pair.
    marked: tuple[int, ...] = ()  # These are the positions of the cards marked in the hand.
    uncovered: bool = False  # The player has turned their hidden cards face up.


class Controls(QFrame, Generic[ViewT]):
    """The bar under the table. The `PressFilter` asks it which button each key presses.

    Signals:
        chosen(Action): The player has chosen this move.
        changed(): The move that the player is preparing has changed.
        offered(): A decision has come on screen.
        uncover_requested(bool): The player asks to see their hidden hand, or to cover it again.
    """

    chosen = Signal(object)
    changed = Signal()
    offered = Signal()
    uncover_requested = Signal(bool)

    def __init__(self, appearance: Appearance, clock: Clock) -> None:
        super().__init__()
        self.appearance = appearance
        self.move_buttons = MoveButtons(self, clock)
        # This maps a `KeyPress.name` to the button that the key presses.
        self.keys: dict[str, QAbstractButton] = {}
        # These keys press buttons of the page, which are not among the game's moves.
        self.page_keys: dict[str, QAbstractButton] = {}
        # After a pause this long, a key is no longer part of an amount that was being typed.
        self.typing_pause_ms = 1000
        self.is_retry = False  # An old decision is being tried again, so nobody can leave.
        self.view: ViewT | None = None  # the decision on offer
        self.move_ahead: Hashable = None  # the meaning of the move that is set ahead, if any
        # The page adds this text to the question before the player in turn leaves.
        self.leaving_note: Callable[[], str] = str
        # These widgets are disabled while no decision is on offer.
        self.turn_widgets: list[QWidget] = [self]
        self.setObjectName("bar")
        self.hint = label(kind="muted", wrap=True, name="hint")

    # Each game overrides the following methods.

    def present(self, view: ViewT) -> None:
        """Set the controls for this decision. Give each move’s button to `move_buttons.allow`."""
        raise NotImplementedError

    def button_for(self, key: str, focused: QAbstractButton | None) -> QAbstractButton | None:
        return focused if focused and key in (ENTER_SIGN, SPACE) else self.keys.get(key)

    def take_focus(self) -> None:
        """Put the focus where it is most useful."""

    @property
    def takes_typing(self) -> bool:
        """Whether this decision has a box for an amount."""
        return False

    def is_typed_in(self, widget: QWidget | None) -> bool:
        """Return whether `widget` is the amount box."""
        return False

    def take_typing(self, text: str) -> None:
        """Append this text, unchanged, to the amount box."""

    def draft(self) -> MoveDraft:
        return MoveDraft()

    def restore_draft(self, draft: MoveDraft) -> None:
        """Go on preparing a move, now that the same decision is on offer again."""

    def update_view(self, view: ViewT, draft: MoveDraft) -> None:
        """Keep the decision on offer, with a new view of it, such as with its hand uncovered."""

    def follow(self, view: ViewT, *, is_shown: bool) -> None:
        """Update the moves that need no turn. Until the table shows `view`, only remove some."""

    def clear(self) -> None:
        """Hide what is left of the last decision, until the next is offered."""
        # The bar keeps its height, or the table would be resized on every turn.
        self.setMinimumHeight(max(self.minimumHeight(), self.minimumSizeHint().height()))

    def queued_move(self, view: ViewT) -> Action | None:
        """Return the move that the player has chosen in advance, if any."""
        return None

    # The controller calls the following methods.

    def offer(self, view: ViewT, *, unannounced: bool = False) -> None:
        """Enable the controls for the decision in `view`.

        If `unannounced`, the player may not expect the decision yet. The move buttons are then
        disabled briefly, so that a press meant to skip an animation makes no move.
        """
        self.view, self.move_buttons.seat = view, view.actor
        with self.move_buttons.changing(hold_all=unannounced):
            self._set_active(True)
            self.present(view)
            self.setMinimumHeight(0)
            self.offered.emit()

    def withdraw(self) -> None:
        """Disable the controls, because nobody at this screen may act now."""
        if self.view:
            self.move_buttons.remember()
        self.view = None
        self._set_active(False)
        self.show_text(tr("Click or press any key to skip ahead."))
        self.changed.emit()

    def show_text(self, hint: str, kind: str = "muted") -> None:
        restyle(self.hint, "kind", kind)
        self.hint.setText(hint)

    def clear_hover(self) -> None:
        """Call this after a press has passed through, as Qt then sends no button a Leave event."""
        for button in self.findChildren(QAbstractButton):
            button.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, False)

    def _set_active(self, active: bool) -> None:
        for widget in self.turn_widgets:
            widget.setEnabled(active)
            # A disabled button would swallow the click that is meant to skip ahead.
            widget.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not active)
