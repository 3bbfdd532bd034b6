"""The buttons that make moves, each held shut for a moment when its meaning has changed."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import ceil

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QAbstractButton, QPushButton

from acey_qt.widgets.kit.clock import Clock

HOLD_MS = 500

Meaning = tuple[int | None, str]  # the seat, and what the button says


class MoveButtons(QObject):
    """Signals:
    opened(): a button's hold has run out.
    prepared(): the player has just said what a button is to do.
    """

    opened = Signal()
    prepared = Signal()

    def __init__(self, parent: QObject, clock: Clock) -> None:
        super().__init__(parent)
        self.seat: int | None = None
        self._clock, self._timer = clock, clock.timer(self, self._open)
        self._legal: dict[QAbstractButton, bool] = {}
        self._shown: dict[QAbstractButton, Meaning | None] = {}  # when a move was last on offer
        self._held_until: dict[QAbstractButton, float] = {}
        self._changing = False

    def __contains__(self, button: object) -> bool:
        return button in self._legal

    def allow(self, button: QAbstractButton, legal: bool = True) -> None:
        """In place of `setEnabled`, for every button that makes a move."""
        self._legal[button] = legal
        self._apply(button)

    def meaning(self, button: QAbstractButton) -> Meaning | None:
        """What a press of it would do now, if anything."""
        return self._label(button) if button.isEnabled() else None

    def prepare(self, button: QAbstractButton) -> None:
        """The player has typed or marked what it is to do, so it needs no hold."""
        if not self._changing:
            self._held_until.pop(button, None)
            self._apply(button)
            self.prepared.emit()

    def let_go(self) -> None:
        """A press that began on another decision must not click when it is released."""
        for button in self._legal:
            button.setDown(False)

    def remember(self) -> None:
        """What the buttons say is about to go."""
        self._shown = {button: self._label(button) for button in self._legal}

    @contextmanager
    def changing(self, *, hold_all: bool = False) -> Iterator[None]:
        """The game changes the buttons within this, and each with a new meaning is then held."""
        self._changing = True
        try:
            yield
        finally:
            self._changing = False
        for button in self._legal:
            label = self._label(button)
            if label and (hold_all or self._shown.get(button, label) != label):
                self.hold(button)

    def hold(self, button: QAbstractButton) -> None:
        self._held_until[button] = self._clock.now() + HOLD_MS
        self._apply(button)
        self._set_timer()

    def hold_all(self) -> None:
        for button in filter(self._label, self._legal):
            self.hold(button)

    def _label(self, button: QAbstractButton) -> Meaning | None:
        offered = self._legal.get(button) and not button.isHidden()
        return (self.seat, button.accessibleName() or button.text()) if offered else None

    def _apply(self, button: QAbstractButton) -> None:
        # A card that cannot be played is still there to be read.
        usable = self._legal[button] or not isinstance(button, QPushButton)
        button.setEnabled(usable and button not in self._held_until)

    def _open(self) -> None:
        now = self._clock.now()
        for button in [each for each, until in self._held_until.items() if until <= now]:
            del self._held_until[button]
            self._apply(button)
        self._set_timer()
        self.opened.emit()

    def _set_timer(self) -> None:
        if self._held_until:
            self._timer.start(max(0, ceil(min(self._held_until.values()) - self._clock.now())))
