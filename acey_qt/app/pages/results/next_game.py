"""Going on from the results once every guest has asked on their phone."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from acey_qt.app.pages.page import Page
from acey_qt.i18n.translation import bidi_isolated
from acey_qt.phones.pace import Pace, waiting_words
from acey_qt.phones.seat_source import GameSeatSource

_RETRY_MS = 500  # No signal says that a dialog or a menu has closed.


class NextGameWait(QObject):
    """Offers Next game to the phones, if nobody played the page's game at the computer.

    Signals:
        changed(str): This now says who is awaited. It is empty until somebody has asked.
    """

    changed = Signal(str)

    def __init__(self, page: Page, go_on: Callable[[], None]) -> None:
        super().__init__(page)
        self._page, self._phones, self._go_on = page, page.services.phones, go_on
        self._timer = page.services.clock.timer(self, self._go_on_if_free)
        self._pace: Pace | None = None

    def start(self) -> None:
        source = self._phones.seat_source
        if not (isinstance(source, GameSeatSource) and source.session.id == self._page.game_id):
            return
        if source.pace.is_left_to_phones(source.session.step.view):
            self._pace = source.pace
            self._pace.result_readers = self._readers
            self._pace.asked.connect(self._update)
            self._phones.changed.connect(self._update)
            self._page.services.evening.changed.connect(self._update)
            self._update()

    def stop(self) -> None:
        self._timer.stop()
        pace, self._pace = self._pace, None
        # After a change of language, the new page has already taken over.
        if pace and pace.result_readers == self._readers:
            pace.result_readers = None
            self._publish()

    def _readers(self) -> list[str]:
        """Return the players and watchers in reach, but for those who are absent or gone home."""
        hub, evening = self._phones.hub, self._page.services.evening.session.evening
        if not hub:
            return []
        return [
            guest.name
            for guest in hub.guests.admitted
            if hub.is_connected(guest) and not (guest.is_absent or evening.has_gone(guest.name))
        ]

    def _update(self) -> None:
        if not self._pace:
            return
        awaited = self._pace.awaited_for_next_game()
        self.changed.emit(waiting_words([*map(bidi_isolated, awaited or ())]))
        self._timer.start(0)  # The page must not close while a phone's request is being handled.
        self._publish()

    def _publish(self) -> None:
        if self._phones.hub:
            self._phones.hub.publish()

    def _go_on_if_free(self) -> None:
        if not self._pace or self._pace.awaited_for_next_game() != []:
            return
        if self._page.is_free():
            self._go_on()
        else:
            self._timer.start(_RETRY_MS)
