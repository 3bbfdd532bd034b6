"""The timer that deals the next hand, after a pause or once everyone has asked for it."""

from collections.abc import Callable
from math import ceil

from PySide6.QtWidgets import QApplication

from acey_qt.app.table.screen import TableScreen
from acey_qt.i18n.translation import tr
from acey_qt.model.steps import Action, EndGame
from acey_qt.phones.pace import Pace, until_deal_words
from acey_qt.widgets.kit.clock import Clock
from acey_qt.widgets.table import timing

# This is shorter than `timing.BETWEEN_HANDS`, which leaves time to look up from a phone.
_BETWEEN_HANDS_AT_SCREEN_MS = 4000


class AutoDealer:
    """Decides when the next hand is dealt.

    The pause runs from when a result was first shown. It ends in a deal if the host wants automatic
    deals, or has asked for this one. The deal comes sooner only if everyone has asked.
    If the phones have agreed to end the game, the end takes the place of the deal.
    """

    def __init__(
        self, screen: TableScreen, clock: Clock, pace: Pace, deal: Callable[[Action], None]
    ) -> None:
        self._screen, self._clock, self._pace, self._deal = screen, clock, pace, deal
        self._timer = clock.timer(screen, self._on_timeout)
        self._text_timer = clock.timer(screen, self._show_wait)
        self._is_waiting = False
        self.is_due = False  # Everyone has asked, so the deal comes at once.
        self._shown_at: tuple[int, float] | None = None  # a round, and when its result was shown

    def schedule(self) -> None:
        """Start the wait, or go on with it after a change. The table must be at rest."""
        screen, pace, now = self._screen, self._pace, self._clock.now()
        view = screen.step.view
        self.stop()
        # With no result to read, a deal is a formality, which the MoveTimer makes for a phone.
        is_formality = view.actor in pace.reach and not view.has_result
        if not self._ends_game and (not view.next_deal or is_formality):
            self.reset()
            return
        self._is_waiting = True
        if not self._shown_at or self._shown_at[0] != view.round:
            self._shown_at = view.round, now
        has_clicked, is_automatic = pace.has_asked(view, None), screen.deals_automatically
        screen_is_ready = has_clicked or not screen.has_players
        if self._ends_game:
            pace.until_deal.reset()
            ms = self._pause_ms() - ceil(now - self._shown_at[1]) if view.has_result else 0
            self._timer.start(max(0, ms))
        elif screen_is_ready and (has_clicked or pace.readers(view)) and not pace.awaited(view):
            self.is_due = True
            self._timer.start(0)
        elif is_automatic or has_clicked:
            ms = self._pause_ms() - (0 if is_automatic else ceil(now - self._shown_at[1]))
            self._timer.start(pace.until_deal.run((view.next_deal, view.round), max(0, ms)))
        else:
            pace.until_deal.reset()
            pace.needs_click = screen.has_players or not pace.readers(view)
        self._show_wait()

    def stop(self) -> None:
        self._timer.stop()
        self._text_timer.stop()
        self._is_waiting = self.is_due = self._pace.needs_click = False
        self._screen.wait_text = ""

    def reset(self) -> None:
        """Stop, so that the next wait is a whole one."""
        self.stop()
        self._pace.until_deal.reset()
        self._shown_at = None

    def skip_wait(self) -> None:
        """Take a click or a key on the table. That of a player at the screen may be a stray one."""
        screen = self._screen
        if not self._is_waiting:
            return
        if not screen.has_players:
            self._timer.start(0)
        elif screen.step.view.actor not in screen.seats:  # The screen has no button to deal with.
            self._pace.ask(screen.step.view, None)
            self._pace.asked.emit()

    @property
    def _ends_game(self) -> bool:
        view = self._screen.step.view
        return view.is_between_hands and self._pace.is_ending(view)

    def _pause_ms(self) -> int:
        screen = self._screen
        if not screen.step.view.has_result:
            return timing.READ
        has_phones = screen.seats != screen.setup.people
        return timing.BETWEEN_HANDS if has_phones else _BETWEEN_HANDS_AT_SCREEN_MS

    def _show_wait(self) -> None:
        """Put the time left, and who is awaited, on a table that has phones."""
        screen, pace = self._screen, self._pace
        view, ms = screen.step.view, pace.until_deal.ms_left
        if not (pace.reach and view.has_result):
            return
        if not pace.needs_click:
            time = until_deal_words().format(seconds=ceil(ms / 1000)) if ms else ""
            text = f"{time} {pace.deal_text(view, screen.setup.shown_names)}".strip()
        elif view.actor in screen.seats:
            text = ""
        else:
            text = tr("Click the table or press any key for the next hand.")
        screen.show_wait(text)
        if ms and ms > 1000:
            self._text_timer.start(ms % 1000 or 1000)

    def _on_timeout(self) -> None:
        screen = self._screen
        is_busy = QApplication.activeModalWidget() or QApplication.activePopupWidget()
        if self._ends_game:
            self._deal(EndGame())
        elif screen.has_players and is_busy and not self._pace.has_asked(screen.step.view, None):
            self.reset()  # A player at the screen is using a dialog or a menu.
            self.schedule()
            self._pace.restarted.emit()
        elif action := screen.step.view.next_deal:
            self._deal(action)
