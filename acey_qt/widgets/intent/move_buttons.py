"""The buttons that make moves. Each is disabled for a moment when its meaning changes."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import ceil

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QAbstractButton, QPushButton

from acey_qt.widgets.kit.clock import Clock

HOLD_MS = 500

Meaning = tuple[int | None, str]  # A meaning is the seat that would move, and the button's text.


class MoveButtons(QObject):
    """Enables the buttons that make moves. A button is "held" while it is briefly disabled.

    A button is held when its meaning changes, so that a press meant for the old move does not make
    the new one.

    Signals:
        opened(): A button's hold has ended.
        prepared(): The player has typed an amount or marked cards for a button.
    """

    opened = Signal()
    prepared = Signal()

    def __init__(self, parent: QObject, clock: Clock) -> None:
        super().__init__(parent)
        self.seat: int | None = None
        self._clock = clock
        self._timer = clock.timer(self, self._end_expired_holds)
        self._legal: dict[QAbstractButton, bool] = {}
        self._previous: dict[QAbstractButton, Meaning | None] = {}
        self._held_until: dict[QAbstractButton, float] = {}
        self._changing = self._paused = False

    def __contains__(self, button: object) -> bool:
        return button in self._legal

    def allow(self, button: QAbstractButton, legal: bool = True) -> None:
        """Say whether a button's move is legal. Call this instead of `setEnabled`."""
        self._legal[button] = legal
        self._update_enabled(button)

    def meaning(self, button: QAbstractButton) -> Meaning | None:
        """Return what a press of the button would do now, or None if nothing."""
        return self._offered_meaning(button) if button.isEnabled() else None

    def prepare(self, button: QAbstractButton) -> None:
        """End a button's hold, because the player has typed or marked what it is to do."""
        if not self._changing:
            self._held_until.pop(button, None)
            self._update_enabled(button)
            self.prepared.emit()

    def set_paused(self, paused: bool) -> None:
        """Disable every button while the game is paused. Afterwards they are held."""
        self._paused = paused
        if not paused:
            self.hold_all()
        for button in self._legal:
            self._update_enabled(button)

    def cancel_presses(self) -> None:
        """Release every button, so that a press begun on an earlier decision does not click."""
        for button in self._legal:
            button.setDown(False)

    def remember(self) -> None:
        """Record each button's meaning, to compare with its meaning at the next decision."""
        self._previous = {button: self._offered_meaning(button) for button in self._legal}

    @contextmanager
    def changing(self, *, hold_all: bool = False) -> Iterator[None]:
        """Hold each button whose meaning has changed by the end of the `with` block."""
        self._changing = True
        try:
            yield
        finally:
            self._changing = False
        for button in self._legal:
            meaning = self._offered_meaning(button)
            if meaning and (hold_all or self._previous.get(button, meaning) != meaning):
                self.hold(button)

    def hold(self, button: QAbstractButton) -> None:
        self._held_until[button] = self._clock.now() + HOLD_MS
        self._update_enabled(button)
        self._set_timer()

    def hold_all(self) -> None:
        for button in filter(self._offered_meaning, self._legal):
            self.hold(button)

    def _offered_meaning(self, button: QAbstractButton) -> Meaning | None:
        offered = self._legal.get(button) and not button.isHidden()
        return (self.seat, button.accessibleName() or button.text()) if offered else None

    def _update_enabled(self, button: QAbstractButton) -> None:
        # A card that cannot be played stays enabled, so that it can still be read.
        usable = self._legal[button] or not isinstance(button, QPushButton)
        button.setEnabled(usable and not self._paused and button not in self._held_until)

    def _end_expired_holds(self) -> None:
        now = self._clock.now()
        for button in [each for each, until in self._held_until.items() if until <= now]:
            del self._held_until[button]
            self._update_enabled(button)
        self._set_timer()
        self.opened.emit()

    def _set_timer(self) -> None:
        if self._held_until:
            self._timer.start(max(0, ceil(min(self._held_until.values()) - self._clock.now())))
