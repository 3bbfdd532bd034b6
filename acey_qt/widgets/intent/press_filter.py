"""The event filter that sees every press first, and drops those that the player did not mean."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence, QMouseEvent
from PySide6.QtWidgets import QAbstractButton, QAbstractSpinBox, QApplication, QLineEdit, QWidget

from acey_qt.i18n.translation import tr
from acey_qt.model.steps import View
from acey_qt.widgets.intent.controls import Controls
from acey_qt.widgets.intent.keys import SPACE, KeyPress, latin_shortcut, read_key
from acey_qt.widgets.intent.repeats import Position, RepeatedPresses
from acey_qt.widgets.intent.typing_ahead import BACKSPACE, TypingAhead, begins_amount
from acey_qt.widgets.kit.buttons import ENTER_SIGN
from acey_qt.widgets.kit.clock import Clock

_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)
_RELEASES = (QEvent.Type.MouseButtonRelease, QEvent.Type.KeyRelease)
_COMMAND = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.MetaModifier


class FilterTarget(NamedTuple):
    """The screen whose presses are filtered, its controls, and how to skip its animation."""

    screen: QWidget
    controls: Controls[View]
    skip: Callable[[], None]


class PressFilter(QObject):
    """An event filter for the QWindow, so that it also sees presses begun on other pages.

    A "run" is a series of quick presses of one key or on one spot. A run makes moves only while all
    its presses mean the same move, so that a double click cannot also answer the next decision.

    The private methods that handle an event return True if no widget is to receive it.
    """

    def __init__(self, window: QWidget, clock: Clock) -> None:
        super().__init__(window)
        self._window = window
        self._clock = clock
        self._target: FilterTarget | None = None
        self._repeats = RepeatedPresses()
        self._typing = TypingAhead()
        self._last_seat: int | None = None  # This is the seat of the person who was last asked.
        self._same_person = True  # This decision and the one before it are for the same seat.
        self._stale_press = False  # The decision has changed since the latest press began.
        self._skipping_key = ""  # This key skipped an animation, so its run types nothing.

    def watch(self, target: FilterTarget) -> None:
        if self._target:
            self.unwatch(self._target.controls)
        self._target = target
        self._typing = TypingAhead()
        self._stale_press = True
        self._last_seat = target.controls.move_buttons.seat
        target.controls.offered.connect(self._on_decision_offered)
        target.controls.move_buttons.prepared.connect(self._on_move_prepared)

    def unwatch(self, controls: Controls[View]) -> bool:
        """Stop filtering for these controls. Return False if they were not being watched."""
        if not self._target or self._target.controls is not controls:
            return False
        self._target = None
        controls.offered.disconnect(self._on_decision_offered)
        controls.move_buttons.prepared.disconnect(self._on_move_prepared)
        return True

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        event_type = event.type()
        if event_type == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            return self._key_pressed(event)
        if event_type in _PRESSES and isinstance(event, QMouseEvent):
            return self._clicked(event)
        if self._target and event_type in _RELEASES and self._stale_press:
            self._target.controls.move_buttons.cancel_presses()
        elif self._target and event_type == QEvent.Type.WindowUnblocked:
            # A dialog has closed, and the second half of a double click must not make a move.
            self._target.controls.move_buttons.hold_all()
        return False

    def _clicked(self, event: QMouseEvent) -> bool:
        self._typing.stop_dropping()
        position = event.position()
        widget = (
            None if QApplication.activePopupWidget() else self._window.childAt(position.toPoint())
        )
        self._stale_press = False
        return not self._record_press((position.x(), position.y()), _as_button(widget))

    def _key_pressed(self, event: QKeyEvent) -> bool:
        key = read_key(event)
        if key.name != ENTER_SIGN and _is_command(event):
            return self._trigger_shortcut(event)
        if key.text in ("", "\t"):
            return False
        target = self._target
        focus = self._window.focusWidget()
        if not target or QApplication.activePopupWidget() or not _is_within(focus, target):
            self._record_press(key.name, None)
            return False
        if not target.controls.view:
            self._skip(target, key, repeated=event.isAutoRepeat())
            return True
        return self._key_at_decision(target.controls, key, event)

    def _key_at_decision(self, controls: Controls[View], key: KeyPress, event: QKeyEvent) -> bool:
        """Handle a key while a decision is on offer: drop it, type it or press its button."""
        focus = self._window.focusWidget()
        now = self._clock.now()
        button = controls.page_keys.get(key.name) or controls.button_for(
            key.name, _as_button(focus)
        )
        ends_amount = key.text in ("\r", BACKSPACE) or (key.name.isalpha() and button is not None)
        still_skipping = key.name == self._skipping_key and self._repeats.continues_run(
            key.name, now
        )
        self._skipping_key = key.name if still_skipping else ""
        if self._typing.swallows(now, controls.typing_pause_ms, last=ends_amount) or still_skipping:
            self._record_press(key.name, None)
            return True
        if button is None:
            self._record_press(key.name, None)
            if key.name == ENTER_SIGN and _as_button(focus):
                return True  # The controls have said that Enter is not to press the focused button.
            return self._type(controls, key, event.text(), focus)
        if event.isAutoRepeat():
            self._record_press(key.name, None)
            return True
        if not self._record_press(key.name, button):
            return True
        if key.name == SPACE:  # Qt presses the button, and clicks it on release.
            self._stale_press = False
            return False
        button.click()
        return True

    def _trigger_shortcut(self, event: QKeyEvent) -> bool:
        """Trigger a menu's shortcut that Qt has missed.

        It misses them all when no Latin layout is installed. It also gives Undo to any text field,
        even one that has nothing to undo, and the amount box has the focus on most turns.
        """
        keys, undo = latin_shortcut(event), QKeySequence("Ctrl+Z")
        if undo in (keys, QKeySequence(event.keyCombination())):
            keys = undo if self._target and not _can_undo(self._window.focusWidget()) else None
        if keys and not event.isAutoRepeat():
            for action in self._window.findChildren(QAction):
                if action.isEnabled() and keys in action.shortcuts():
                    action.trigger()
                    return True
        return False

    def _skip(self, target: FilterTarget, key: KeyPress, *, repeated: bool) -> None:
        """Skip the animation, and keep the key if it is part of an amount typed ahead."""
        self._record_press(key.name, None)
        if repeated:
            return
        is_move = key.name.isalpha() and key.name in target.controls.keys
        typed = self._typing.note("\r" if is_move else key.text, self._clock.now())
        self._skipping_key = "" if typed else key.name
        target.skip()

    def _type(
        self, controls: Controls[View], key: KeyPress, native_text: str, focus: QWidget | None
    ) -> bool:
        """Handle a key that presses no button. If it belongs in the amount box, put it there."""
        in_box = controls.is_typed_in(focus)
        must_forward = key.text != native_text if in_box else begins_amount(key.text)
        if controls.takes_typing and must_forward:
            controls.take_typing(key.text)
            return True
        if begins_amount(key.text) and not controls.takes_typing:
            # Otherwise the Enter that ends the amount would make some other move.
            self._typing.drop_the_rest(self._clock.now())
        return False

    def _record_press(self, source: str | Position, button: QAbstractButton | None) -> bool:
        """Record a press. Return False if it would make a move that its run may not make."""
        move_buttons = self._target.controls.move_buttons if self._target else None
        makes_move = move_buttons is not None and button in move_buttons
        meaning = move_buttons.meaning(button) if move_buttons and button and makes_move else None
        return self._repeats.press(source, meaning, self._clock.now()) or not makes_move

    def _on_decision_offered(self) -> None:
        assert self._target
        controls = self._target.controls
        self._same_person = self._last_seat in (None, controls.move_buttons.seat)
        self._last_seat = controls.move_buttons.seat
        self._stale_press = True
        text, unfinished = self._typing.take(self._clock.now())
        if text and self._same_person and controls.takes_typing:
            controls.take_typing(text)
            if not unfinished:
                controls.take_focus()  # This selects the amount, so that typing replaces it.
        elif text:
            self._typing.drop_the_rest()
            controls.show_text(tr("What was typed before this turn began is dropped."), "warning")

    def _on_move_prepared(self) -> None:
        if self._same_person:
            # This makes "5, Enter, 7, Enter" two bets for a person who plays alone.
            self._repeats.forget()


def _as_button(widget: QWidget | None) -> QAbstractButton | None:
    return widget if isinstance(widget, QAbstractButton) else None


def _can_undo(focus: QWidget | None) -> bool:
    field = focus.findChild(QLineEdit) if isinstance(focus, QAbstractSpinBox) else focus
    return isinstance(field, QLineEdit) and field.isUndoAvailable()


def _is_within(focus: QWidget | None, target: FilterTarget) -> bool:
    return focus is None or focus is target.screen or target.screen.isAncestorOf(focus)


def _is_command(event: QKeyEvent) -> bool:
    """Return whether Ctrl or Alt is down. Both at once are AltGr on Windows, which types."""
    modifiers = event.modifiers()
    return bool(modifiers & _COMMAND) != bool(modifiers & Qt.KeyboardModifier.AltModifier)
