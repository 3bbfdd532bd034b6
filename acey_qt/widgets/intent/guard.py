"""Sees every press before any widget does, and lets through only those that are meant."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAction, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from acey_qt.language import tr
from acey_qt.model.steps import View
from acey_qt.widgets.intent.controls import Controls
from acey_qt.widgets.intent.keys import SPACE, Key, latin_shortcut, read_key
from acey_qt.widgets.intent.runs import Runs, Spot
from acey_qt.widgets.intent.typing_ahead import BACKSPACE, TypingAhead, begins_amount
from acey_qt.widgets.kit.buttons import ENTER_SIGN
from acey_qt.widgets.kit.clock import Clock

_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)
_RELEASES = (QEvent.Type.MouseButtonRelease, QEvent.Type.KeyRelease)
_COMMAND = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.MetaModifier


class Guarded(NamedTuple):
    screen: QWidget
    controls: Controls[View]
    skip: Callable[[], None]


class Guard(QObject):
    """An event filter for the window's QWindow, so that it also knows runs begun on other pages."""

    def __init__(self, window: QWidget, clock: Clock) -> None:
        super().__init__(window)
        self._window, self._clock = window, clock
        self._guarded: Guarded | None = None
        self._runs, self._typing = Runs(), TypingAhead()
        self._last_seat: int | None = None  # of the person who was last asked
        self._same_person = True
        self._stale_press = False
        self._skipping_key = ""  # The rest of its run types nothing.

    def watch(self, guarded: Guarded) -> None:
        if self._guarded:
            self.unwatch(self._guarded.controls)
        self._guarded, self._typing, self._stale_press = guarded, TypingAhead(), True
        self._last_seat = guarded.controls.gate.seat
        guarded.controls.offered.connect(self._note_decision)
        guarded.controls.gate.prepared.connect(self._note_preparing)

    def unwatch(self, controls: Controls[View]) -> bool:
        """False if these were not the controls being guarded."""
        if not self._guarded or self._guarded.controls is not controls:
            return False
        self._guarded = None
        controls.offered.disconnect(self._note_decision)
        controls.gate.prepared.disconnect(self._note_preparing)
        return True

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            return self._key_pressed(event)
        if kind in _PRESSES and isinstance(event, QMouseEvent):
            return self._clicked(event)
        if self._guarded and kind in _RELEASES and self._stale_press:
            self._guarded.controls.gate.let_go()
        elif self._guarded and kind == QEvent.Type.WindowUnblocked:
            self._guarded.controls.gate.hold_all()  # The press that closed a dialog may come again.
        return False

    def _clicked(self, event: QMouseEvent) -> bool:
        """True, here and below, for a press that is to go no further."""
        self._typing.stop_dropping()
        spot = event.position()
        under = None if QApplication.activePopupWidget() else self._window.childAt(spot.toPoint())
        self._stale_press = False
        return not self._counts((spot.x(), spot.y()), _as_button(under))

    def _key_pressed(self, event: QKeyEvent) -> bool:
        key, guarded, focus = read_key(event), self._guarded, self._window.focusWidget()
        if key.name != ENTER_SIGN and _is_command(event):
            return self._command(event)
        if key.text in ("", "\t"):
            return False
        elsewhere = QApplication.activePopupWidget() or not (guarded and _within(focus, guarded))
        if elsewhere or not guarded:
            self._counts(key.name, None)
            return False
        if not guarded.controls.view:
            self._skip(guarded, key, repeated=event.isAutoRepeat())
            return True

        controls, now = guarded.controls, self._clock.now()
        button = controls.button_for(key.name, _as_button(focus))
        ends_amount = key.text in ("\r", BACKSPACE) or (key.name.isalpha() and button is not None)
        still_skipping = key.name == self._skipping_key and self._runs.goes_on(key.name, now)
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

    def _skip(self, guarded: Guarded, key: Key, *, repeated: bool) -> None:
        self._counts(key.name, None)
        if repeated:
            return
        is_move = key.name.isalpha() and key.name in guarded.controls.keys
        typed = self._typing.note("\r" if is_move else key.text, self._clock.now())
        self._skipping_key = "" if typed else key.name
        guarded.skip()

    def _type(self, controls: Controls[View], key: Key, native: str, focus: QWidget | None) -> bool:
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
        gate = self._guarded.controls.gate if self._guarded else None
        moves = gate is not None and button in gate
        meaning = gate.meaning(button) if gate and button and moves else None
        return self._runs.press(source, meaning, self._clock.now()) or not moves

    def _note_decision(self) -> None:
        assert self._guarded
        controls = self._guarded.controls
        self._same_person = self._last_seat in (None, controls.gate.seat)
        self._last_seat, self._stale_press = controls.gate.seat, True
        text, unfinished = self._typing.take(self._clock.now())
        if text and self._same_person and controls.takes_typing:
            controls.take_typing(text)
            if not unfinished:
                controls.take_focus()  # Selected, so that a new amount takes its place.
        elif text:
            self._typing.drop_the_rest()
            controls.say(tr("What was typed before this turn began is dropped."), "warning")

    def _note_preparing(self) -> None:
        if self._same_person:
            self._runs.forget()  # So that "5, Enter, 7, Enter" is two bets for one who plays alone.


def _as_button(widget: QWidget | None) -> QAbstractButton | None:
    return widget if isinstance(widget, QAbstractButton) else None


def _within(focus: QWidget | None, guarded: Guarded) -> bool:
    return focus is None or focus is guarded.screen or guarded.screen.isAncestorOf(focus)


def _is_command(event: QKeyEvent) -> bool:
    """Ctrl or Alt with a key. Both at once are AltGr on Windows, which types."""
    modifiers = event.modifiers()
    return bool(modifiers & _COMMAND) != bool(modifiers & Qt.KeyboardModifier.AltModifier)
