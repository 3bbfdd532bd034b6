"""Sees every press before any widget does, and lets through only those that are meant."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAction, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from acey_qt.i18n.translation import tr
from acey_qt.model.steps import View
from acey_qt.widgets.intent.controls import Controls
from acey_qt.widgets.intent.keys import SPACE, KeyPress, latin_shortcut, read_key
from acey_qt.widgets.intent.repeats import RepeatedPresses, Spot
from acey_qt.widgets.intent.typing_ahead import BACKSPACE, TypingAhead, begins_amount
from acey_qt.widgets.kit.buttons import ENTER_SIGN
from acey_qt.widgets.kit.clock import Clock

_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)
_RELEASES = (QEvent.Type.MouseButtonRelease, QEvent.Type.KeyRelease)
_COMMAND = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.MetaModifier


class FilterTarget(NamedTuple):
    screen: QWidget
    controls: Controls[View]
    skip: Callable[[], None]


class PressFilter(QObject):
    """An event filter for the window's QWindow, so that it also knows runs begun on other pages."""

    def __init__(self, window: QWidget, clock: Clock) -> None:
        super().__init__(window)
        self._window, self._clock = window, clock
        self._target: FilterTarget | None = None
        self._repeats, self._typing = RepeatedPresses(), TypingAhead()
        self._last_seat: int | None = None  # of the person who was last asked
        self._same_person = True
        self._stale_press = False
        self._skipping_key = ""  # The rest of its run types nothing.

    def watch(self, target: FilterTarget) -> None:
        if self._target:
            self.unwatch(self._target.controls)
        self._target, self._typing, self._stale_press = target, TypingAhead(), True
        self._last_seat = target.controls.move_buttons.seat
        target.controls.offered.connect(self._note_decision)
        target.controls.move_buttons.prepared.connect(self._note_preparing)

    def unwatch(self, controls: Controls[View]) -> bool:
        """False if these were not the controls being guarded."""
        if not self._target or self._target.controls is not controls:
            return False
        self._target = None
        controls.offered.disconnect(self._note_decision)
        controls.move_buttons.prepared.disconnect(self._note_preparing)
        return True

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            return self._key_pressed(event)
        if kind in _PRESSES and isinstance(event, QMouseEvent):
            return self._clicked(event)
        if self._target and kind in _RELEASES and self._stale_press:
            self._target.controls.move_buttons.let_go()
        elif self._target and kind == QEvent.Type.WindowUnblocked:
            # The press that closed a dialog may come again.
            self._target.controls.move_buttons.hold_all()
        return False

    def _clicked(self, event: QMouseEvent) -> bool:
        """True, here and below, for a press that is to go no further."""
        self._typing.stop_dropping()
        spot = event.position()
        under = None if QApplication.activePopupWidget() else self._window.childAt(spot.toPoint())
        self._stale_press = False
        return not self._counts((spot.x(), spot.y()), _as_button(under))

    def _key_pressed(self, event: QKeyEvent) -> bool:
        key, target, focus = read_key(event), self._target, self._window.focusWidget()
        if key.name != ENTER_SIGN and _is_command(event):
            return self._command(event)
        if key.text in ("", "\t"):
            return False
        elsewhere = QApplication.activePopupWidget() or not (target and _within(focus, target))
        if elsewhere or not target:
            self._counts(key.name, None)
            return False
        if not target.controls.view:
            self._skip(target, key, repeated=event.isAutoRepeat())
            return True

        controls, now = target.controls, self._clock.now()
        button = controls.button_for(key.name, _as_button(focus))
        ends_amount = key.text in ("\r", BACKSPACE) or (key.name.isalpha() and button is not None)
        still_skipping = key.name == self._skipping_key and self._repeats.goes_on(key.name, now)
        self._skipping_key = key.name if still_skipping else ""
        if self._typing.swallows(now, controls.typing_pause_ms, last=ends_amount) or still_skipping:
            self._counts(key.name, None)
            return True
        if button is None:
            self._counts(key.name, None)
            if key.name == ENTER_SIGN and _as_button(focus):
                return True  # The controls have said that Enter is not to press it.
            return self._type(controls, key, event.text(), focus)
        if event.isAutoRepeat():
            self._counts(key.name, None)
            return True
        if not self._counts(key.name, button):
            return True
        if key.name == SPACE:  # Qt presses the button, and clicks it on release.
            self._stale_press = False
            return False
        button.click()
        return True

    def _command(self, event: QKeyEvent) -> bool:
        """Qt finds no menu shortcut when no Latin layout is installed at all."""
        if (keys := latin_shortcut(event)) and not event.isAutoRepeat():
            for action in self._window.findChildren(QAction):
                if action.isEnabled() and keys in action.shortcuts():
                    action.trigger()
                    return True
        return False

    def _skip(self, target: FilterTarget, key: KeyPress, *, repeated: bool) -> None:
        self._counts(key.name, None)
        if repeated:
            return
        is_move = key.name.isalpha() and key.name in target.controls.keys
        typed = self._typing.note("\r" if is_move else key.text, self._clock.now())
        self._skipping_key = "" if typed else key.name
        target.skip()

    def _type(
        self, controls: Controls[View], key: KeyPress, native: str, focus: QWidget | None
    ) -> bool:
        in_box = controls.is_typed_in(focus)
        needs_help = key.text != native if in_box else begins_amount(key.text)
        if controls.takes_typing and needs_help:
            controls.take_typing(key.text)
            return True
        if begins_amount(key.text) and not controls.takes_typing:
            self._typing.drop_the_rest(
                self._clock.now()
            )  # Or its Enter would make some other move.
        return False

    def _counts(self, source: str | Spot, button: QAbstractButton | None) -> bool:
        """Note the press. False if it would make a move that its run may not."""
        move_buttons = self._target.controls.move_buttons if self._target else None
        moves = move_buttons is not None and button in move_buttons
        meaning = move_buttons.meaning(button) if move_buttons and button and moves else None
        return self._repeats.press(source, meaning, self._clock.now()) or not moves

    def _note_decision(self) -> None:
        assert self._target
        controls = self._target.controls
        self._same_person = self._last_seat in (None, controls.move_buttons.seat)
        self._last_seat, self._stale_press = controls.move_buttons.seat, True
        text, unfinished = self._typing.take(self._clock.now())
        if text and self._same_person and controls.takes_typing:
            controls.take_typing(text)
            if not unfinished:
                controls.take_focus()  # Selected, so that a new amount takes its place.
        elif text:
            self._typing.drop_the_rest()
            controls.show_text(tr("What was typed before this turn began is dropped."), "warning")

    def _note_preparing(self) -> None:
        if self._same_person:
            # So that "5, Enter, 7, Enter" is two bets for one who plays alone.
            self._repeats.forget()


def _as_button(widget: QWidget | None) -> QAbstractButton | None:
    return widget if isinstance(widget, QAbstractButton) else None


def _within(focus: QWidget | None, target: FilterTarget) -> bool:
    return focus is None or focus is target.screen or target.screen.isAncestorOf(focus)


def _is_command(event: QKeyEvent) -> bool:
    """Ctrl or Alt with a key. Both at once are AltGr on Windows, which types."""
    modifiers = event.modifiers()
    return bool(modifiers & _COMMAND) != bool(modifiers & Qt.KeyboardModifier.AltModifier)
