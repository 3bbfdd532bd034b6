"""The timer that deals the next hand without a click."""

from collections.abc import Callable
from math import ceil

from PySide6.QtWidgets import QApplication

from acey_qt.app.table.screen import TableScreen
from acey_qt.model.steps import Action
from acey_qt.widgets.kit.clock import Clock
from acey_qt.widgets.table import timing

# This is shorter than `timing.BETWEEN_HANDS`, which leaves time to look up from a phone.
_BETWEEN_HANDS_AT_SCREEN_MS = 4000


class AutoDealer:
    """Deals the next hand some time after a result was first shown, if the host wants that."""

    def __init__(self, screen: TableScreen, clock: Clock, deal: Callable[[Action], None]) -> None:
        self._screen, self._clock, self._deal = screen, clock, deal
        self._timer = clock.timer(screen, self._on_timeout)
        self._due: tuple[Action, int, float] | None = None  # the move, its round and its time

    def schedule(self) -> None:
        """Start the wait, or go on with it after a move out of turn. The table must be at rest."""
        screen, now = self._screen, self._clock.now()
        view = screen.step.view
        if not (view.next_deal and screen.deals_automatically):
            self.reset()
            return
        if not self._due or self._due[:2] != (view.next_deal, view.round):
            self._due = view.next_deal, view.round, now + self._pause_ms()
        self._timer.start(max(0, ceil(self._due[2] - now)))

    def stop(self) -> None:
        self._timer.stop()

    def reset(self) -> None:
        """Stop, so that the next wait is a whole one."""
        self._timer.stop()
        self._due = None

    def skip_wait(self) -> None:
        """Deal at once, unless someone plays at the screen, whose stray press must not deal."""
        if self._timer.isActive() and not self._screen.seats:
            self._timer.start(0)

    def _pause_ms(self) -> int:
        screen = self._screen
        if screen.step.view.turn is not None:  # There is no result to read.
            return timing.READ
        has_phones = screen.seats != screen.setup.people
        return timing.BETWEEN_HANDS if has_phones else _BETWEEN_HANDS_AT_SCREEN_MS

    def _on_timeout(self) -> None:
        assert self._due
        action, self._due = self._due[0], None
        if self._screen.seats and (
            QApplication.activeModalWidget() or QApplication.activePopupWidget()
        ):
            self.schedule()  # A player at the screen is busy with a dialog or a menu.
        else:
            self._deal(action)
