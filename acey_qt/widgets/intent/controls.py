"""What a game's controls must do."""

from typing import Generic, NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QAbstractButton, QFrame, QWidget

from acey_qt.i18n.translation import tr
from acey_qt.model.steps import Action, V
from acey_qt.widgets.intent.keys import SPACE
from acey_qt.widgets.intent.move_buttons import MoveButtons
from acey_qt.widgets.kit.buttons import ENTER_SIGN
from acey_qt.widgets.kit.clock import Clock
from acey_qt.widgets.kit.labels import label, restyle
from acey_qt.widgets.style.appearance import Appearance


class MoveDraft(NamedTuple):
    """A move that is being prepared."""

    typed: str = ""
    is_selected: bool = False  # The next key would replace what is typed.
    chosen: str | None = None
    marked: tuple[int, ...] = ()
    uncovered: bool = False


class Controls(QFrame, Generic[V]):
    """The bar under the table. The `PressFilter` reads the keys, and asks it what each presses.

    Signals:
        chosen(Action): the player's move.
        changed(): what the player is about to do has changed; the coach follows it.
        offered(): a decision has come on screen.
        uncover_requested(bool): the player asks to see their hidden hand, or to cover it again.
    """

    chosen = Signal(object)
    changed = Signal()
    offered = Signal()
    uncover_requested = Signal(bool)

    def __init__(self, appearance: Appearance, clock: Clock) -> None:
        super().__init__()
        self.appearance = appearance
        self.move_buttons = MoveButtons(self, clock)
        self.keys: dict[str, QAbstractButton] = {}
        self.typing_pause_ms = 1000  # after which a key no longer belongs to a dropped amount
        self.rehearsing = False  # An old decision is being tried again, so nobody can leave.
        self.view: V | None = None  # the decision on offer
        self.setObjectName("bar")
        self.hint = label(kind="muted", wrap=True, name="hint")

    # What each game provides

    def present(self, view: V) -> None:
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
        return False

    def take_typing(self, text: str) -> None:
        """Add this, exactly, to what has been typed."""

    def draft(self) -> MoveDraft:
        return MoveDraft()

    def restore_draft(self, draft: MoveDraft) -> None:
        """Go on preparing a move, now that the same decision is on offer again."""

    def turn_hand(self, view: V, draft: MoveDraft) -> None:
        """Keep the decision on offer, with its hand uncovered or covered as in `view`."""

    def queued_move(self, view: V) -> Action | None:
        """A move that the player has asked for in advance."""
        return None

    def is_bystander(self, view: V) -> bool:
        """Whether no person has anything at stake, so that one press may skip to the result."""
        return False

    # What the controller calls

    def offer(self, view: V, *, unannounced: bool = False) -> None:
        """A person is to act. If that comes `unannounced`, a press to skip may be on its way."""
        self.view, self.move_buttons.seat = view, view.actor
        with self.move_buttons.changing(hold_all=unannounced):
            self._set_live(True)
            self.present(view)
            self.offered.emit()

    def withdraw(self) -> None:
        """Nobody may act just now."""
        if self.view:
            self.move_buttons.remember()
        self.view = None
        self._set_live(False)
        self.show_text(tr("Click or press any key to skip ahead."))
        self.changed.emit()

    def show_text(self, hint: str, kind: str = "muted") -> None:
        restyle(self.hint, "kind", kind)
        self.hint.setText(hint)

    def _set_live(self, live: bool) -> None:
        self.setEnabled(live)
        # A disabled button would swallow the click that is meant to skip ahead.
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not live)
