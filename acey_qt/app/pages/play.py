"""The page on which a game is played."""

from functools import partial

from acey_qt.app.pages.page import Navigator, Page
from acey_qt.app.table.absence import AbsencePanel, Absences
from acey_qt.app.table.controller import Controller
from acey_qt.app.table.going_home import GoingHome
from acey_qt.app.table.hosting import HostMenus
from acey_qt.app.table.move_clock import MoveClock
from acey_qt.app.table.pause_panel import PausePanel
from acey_qt.app.table.screen import STEPS_IN_LOG, TableScreen
from acey_qt.app.table.take_back import TakeBackPrompt
from acey_qt.i18n.locale import Locale
from acey_qt.i18n.translation import tr
from acey_qt.model.options import Rules
from acey_qt.model.steps import Action, Event, Step, View
from acey_qt.phones.messages import LevelClock
from acey_qt.phones.pace import Pace
from acey_qt.phones.seat_source import GameSeatSource, no_clock
from acey_qt.play.going_home import LeavingTotals
from acey_qt.play.session import Session
from acey_qt.storage.errors import FellBehindError
from acey_qt.widgets.intent.press_filter import FilterTarget
from acey_qt.widgets.intent.question import refresh_questions
from acey_qt.widgets.kit.buttons import Button
from acey_qt.widgets.kit.dialogs import inform
from acey_qt.widgets.kit.focus import order_tabs_as_laid_out
from acey_qt.widgets.kit.layouts import discard_and_collect, row


class PlayPage(Page):
    """Shows a game in play on a TableScreen, and sends the guests' phones what it has shown.

    A step is one move with the state that follows it. A draft is a move that a player has begun to
    enter, such as a typed bet.
    """

    def __init__(self, navigator: Navigator, session: Session) -> None:
        title, bought_chips = tr(session.definition.game.title), session.setup.rules.has_buy_in
        super().__init__(navigator, title, bought_chips=bought_chips)
        self.session, self.game_id = session, session.id
        self._is_current = False
        self.is_paused = False  # The host has paused the game.
        self._take_back = TakeBackPrompt(
            self,
            self.services,
            session,
            lambda action, seat, step: self.controller.submit(action, seat, step),
            lambda: self.view,
        )
        self._take_back.asking_changed.connect(self._update_running)
        self._totals = LeavingTotals(self.services.evening.session, session)
        self._going_home = GoingHome(self, self.services, session, self._totals)
        self._pace = Pace(self.services.clock.now)
        self._absences = Absences(
            self.services.phones, session, self._pace, lambda action: self.controller.submit(action)
        )
        self._pace.returned.connect(self._on_guest_returned)
        self._pace.asked.connect(self._update_waits)
        self._pace.restarted.connect(self._publish)
        self.host_menus = HostMenus(
            self,
            self.services,
            session,
            lambda action, seat: self.controller.submit(action, seat),
            lambda: self.view,
            self._take_back,
            self._totals,
            self._absences,
        )
        saved_clocks = self.services.store.clocks
        self._move_clock = MoveClock(self, self.services.clock, saved_clocks, lambda: session.id)
        self._move_clock.ticked.connect(self._on_clock_ticked)
        self._move_clock.counting_changed.connect(
            partial(self.services.keep_awake.set_needed, f"clock {id(self)}")
        )
        self._timed_move_timer = self.services.clock.timer(self, self._on_clock_ticked)
        self._phones = self.services.phones
        self._seat_source = GameSeatSource(
            session, self._submit_for_phone, self._totals, self._pace
        )
        self._seat_source.level_clock = self._level_clock
        self._phones.changed.connect(self._on_phones_changed)
        self._phones.asking_changed.connect(self._update_running)
        self._update_phone_seats()
        self._layout = row()
        self.setLayout(self._layout)
        self._build()

    @property
    def rules(self) -> Rules:
        return self.session.setup.rules

    def begin(self) -> None:
        """Offer the seats to phones, and start showing the session's steps."""
        self._phones.enter(self._seat_source)
        self.session.watch(self._present)

    def resume(self) -> None:
        self._move_clock.load()
        self.begin()
        self.catch_up()

    def enter(self) -> None:
        if self.was_behind_other_amounts:  # The game may have gone on, with the wrong money sign.
            self.was_behind_other_amounts = False
            self.reworded()
        self._is_current = True
        self._update_running()
        if self.is_paused:
            self._pause_panel.present()
            return
        self.services.press_filter.watch(FilterTarget(self.view, self.controls, self.view.hurry))
        self.view.setFocus()
        if self.controls.view:  # Somebody at this screen has a move to make.
            self.controls.take_focus()
        elif self.session.over and not self.view.animator.busy:
            self._results_timer.start(0)

    def leave(self) -> None:
        self._is_current = False
        self._update_running()
        if self.session.over:
            self._move_clock.forget()
        else:
            self._move_clock.save()
        self._results_timer.stop()
        self.services.press_filter.unwatch(self.controls)

    def dispose(self) -> None:
        self._phones.changed.disconnect(self._on_phones_changed)
        self._phones.asking_changed.disconnect(self._update_running)
        if self._phones.seat_source is self._seat_source and not self.session.over:
            self._phones.enter(None)
        self.controller.stop()
        self._move_clock.set_running(False)
        # Phones go on showing the results, and must not keep this page alive.
        self._seat_source.submit = self.session.submit
        self._seat_source.level_clock = no_clock
        self.session.close()

    def reworded(self) -> Page:
        self.setAccessibleName(tr(self.session.definition.game.title))
        draft = self.controller.draft_for(None)
        self._rebuild()
        self.catch_up()
        self.controller.restore_draft(draft)
        return self

    def apply_preferences(self) -> None:
        if self.view.corners:  # The size of its seats follows that of the text.
            self.view.table.arrange()
        self.view.apply_preferences()
        self._update_waits()

    def toggle_pause(self) -> None:
        """Pause or resume the clocks, the animation, the computer players and everybody's moves."""
        self.is_paused = self._seat_source.is_paused = not self.is_paused
        self.view.animator.set_frozen(self.is_paused)
        self.view.setFocus()  # Otherwise Qt moves the focus as buttons are disabled or hidden.
        self.controls.move_buttons.set_paused(self.is_paused)
        self._pause_button.setEnabled(not self.is_paused)
        if self.is_paused:
            self.services.press_filter.unwatch(self.controls)  # No key is to skip or to move.
            self.view.set_uncovered(False)
        else:
            self._pause_panel.hide()
        self.enter()
        self._move_clock.save()
        self._phones.enter(self._seat_source)

    def show_last_hand(self) -> None:
        from acey_qt.app.table.last_hand import LastHandDialog, last_hand

        if found := last_hand(self.session, self.view.rested_number):
            LastHandDialog(self, self.appearance, *found)
        else:
            inform(self, self.appearance, tr("Last hand"), tr("No hand has been finished yet."))

    def catch_up(self) -> None:
        """Show a saved game as it stands, with its latest moves in the log."""
        self._update_phone_seats()
        if self._is_outdated:
            self._rebuild()
        self.controller.jump(self.session.recent_steps(STEPS_IN_LOG))
        refresh_questions(self.window())

    def _build(self) -> None:
        session = self.session
        self.view = TableScreen(
            self.services, self.services.worker, session.setup, session.step, session.screen
        )
        assert self.view.controls
        self.controls = self.view.controls
        self.controls.leaving_note = self._going_home.total_in_turn
        self.controller = Controller(session, self.view, self.services, self._pace)
        self._pace.hurried.connect(self.controller.hurry_computers)
        # A timer opens the results, because game_over is emitted while a step is being shown.
        self._results_timer = self.services.clock.timer(self.view, self._show_results)
        self.controller.game_over.connect(lambda: self._results_timer.start(0))
        self.controller.fell_behind.connect(self.catch_up)
        self.controller.rested.connect(self._on_rested)
        self.view.event_told.connect(self._on_event_told)
        self.view.foot.add(self.controls)
        self.view.set_reach(self._phones.reach(session.setup))
        self._layout.add(self.view)
        for seat, seat_widget in self.view.table.seats.items():
            seat_widget.offer_menu()
            seat_widget.pressed.connect(partial(self.host_menus.pop_up, seat))
        self._add_buttons()

    def _add_buttons(self) -> None:
        """Add the buttons that are the page's own, and that a replay's screen does not have."""
        self._pause_panel = PausePanel(self.view, self.toggle_pause)
        self._absence_panel = AbsencePanel(self.view, self._absences, self.host_menus.pop_up)
        self._pause_button = Button(tr("Pause"), self.toggle_pause, "small")
        self._pause_button.setEnabled(not self.is_paused)
        self.view.heading.level_row.add(self._pause_button)
        self._pause_button.setVisible(bool(self.session.moves.timed(self.view.step.view)))
        if self.session.words.has_recaps:
            self.view.log_heading.add(Button(tr("Last hand"), self.show_last_hand, "small"))

    def _rebuild(self) -> None:
        """Make the screen again, for other players or in another language."""
        self.controller.rested.disconnect(self._on_rested)
        self.controller.stop()
        self.services.press_filter.unwatch(self.controls)
        discard_and_collect(self.view)
        move_ahead, keeps_phones_pace = self.controls.move_ahead, self.view.keeps_phones_pace
        self._build()
        self.view.keeps_phones_pace = keeps_phones_pace
        self.controls.move_ahead = move_ahead
        self.controls.move_buttons.set_paused(self.is_paused)
        self.view.show()
        order_tabs_as_laid_out(self)
        if self._is_current:
            self.enter()
        else:
            self._update_running()

    def _update_running(self) -> None:
        """Let the game go on by itself while it is not paused, and is in front or has phones."""
        is_seen = self._is_current or bool(self._phones.reach(self.session.setup))
        # Any automatic move would end the chance to take back the one that the host is asked about.
        is_asking = self._take_back.is_asking or self._phones.is_asking
        is_running = is_seen and not (self.is_paused or is_asking)
        self.controller.set_running(is_running)
        self._move_clock.set_running(is_running)
        if not is_seen:
            self.view.animator.skip()
        self._refresh_absence_panel()
        self._publish()

    def _update_waits(self) -> None:
        self.controller.update_waits()
        self._refresh_absence_panel()
        if not self.controller.is_about_to_deal:  # The deal would wait for these messages.
            self._publish()

    def _refresh_absence_panel(self) -> None:
        self._absence_panel.refresh(self._pace, is_paused=self.is_paused)

    def _publish(self) -> None:
        if self._phones.hub and self._phones.seat_source is self._seat_source:
            self._phones.hub.publish()

    def _on_guest_returned(self, seat: int) -> None:
        self._absences.come_back(seat)

    def _update_phone_seats(self) -> None:
        self._absences.update()
        self._pace.moves_ahead.keep_only(self._pace.reach)
        self.session.set_phone_seats(frozenset(self._pace.reach))

    @property
    def _is_outdated(self) -> bool:
        """Whether the setup, or who plays at this computer, differs from what the screen shows."""
        session = self.session
        return (self.view.setup, self.view.seats) != (session.setup, session.screen.people)

    def _present(self, step: Step[View]) -> None:
        self._going_home.note(step)
        self._pace.moves_ahead.note(step)
        if self.is_paused and self.session.over:
            self.toggle_pause()
        if step.takes_back:
            self.controls.move_ahead = None  # It was set for a table that no longer stands.
        if self.view.setup == self.session.setup:
            self.controller.present(step)
        elif not self.view.animator.busy:  # Otherwise the newcomer is seated in `_on_rested`.
            self._reload(step)
            self._absences.note(step)
            return
        self._absences.note(step)
        self._refresh_absence_panel()
        refresh_questions(self.window())
        if not self._seat_source.at_rest:
            # The phones hide their buttons while the move is animated.
            self._phones.enter(self._seat_source)

    def _on_phones_changed(self) -> None:
        self._update_phone_seats()
        if not self._phones.hub:
            self.view.keeps_phones_pace = False
        elif self._pace.at_computer - self.view.seats and not self.view.has_players:
            self.view.keeps_phones_pace = True  # Taking over a seat must not stop the deals.
        if self._is_outdated and not self.view.animator.busy:  # Otherwise `_on_rested` does this.
            self._reload(None)
        self.view.set_reach(self._phones.reach(self.session.setup))
        self.controller.update_waits()
        self._refresh_absence_panel()

    def _reload(self, step: Step[View] | None) -> None:
        """Show the game without an animation, and keep the move that is being prepared."""
        draft = self.controller.draft_for(step)
        self.catch_up()
        self.controller.restore_draft(draft)
        self._pause_panel.keep_focus()
        if step:
            self._phones.changed.emit()

    def _on_rested(self) -> None:
        """Bring the questions, the phones and the clock up to what the table now shows."""
        if self._is_outdated:
            self._reload(self.session.step)
            return
        self._seat_source.catch_up()
        self._move_clock.set_move(self.session.moves.timed(self.view.step.view))
        refresh_questions(self.window())
        self._pause_panel.keep_focus()
        self._refresh_absence_panel()
        self._going_home.show_totals()
        self._phones.enter(self._seat_source)
        self._show_clock()
        if self._move_clock.is_due:
            self._timed_move_timer.start(0)  # A step may still be being announced.

    def _on_event_told(self, event: Event) -> None:
        if self._phones.hub and self._seat_source.tell(event):
            self._publish()

    def _level_clock(self) -> LevelClock | None:
        if not (move := (clock := self._move_clock).move):
            return None
        # The caption is worded again, because a phone has a language of its own.
        timed = self.session.moves.timed(self._seat_source.shown[-1].view) or move
        return LevelClock(timed.caption, clock.seconds_left, clock.is_running)

    def _show_clock(self) -> None:
        if move := self._move_clock.move:
            self.view.heading.show_clock(move.caption, self._move_clock.seconds_left)
            if self.view.corners:
                self.view.corners.show_clock(move, self._move_clock.seconds_left)

    def _on_clock_ticked(self) -> None:
        """Show the time left. If there is none, make the timed move once the table is at rest."""
        self._show_clock()
        clock = self._move_clock
        if clock.move and clock.is_due and not self.view.animator.busy:
            self.controller.submit(clock.move.action)

    def _submit_for_phone(
        self, action: Action, seat: int | None, step: int | None, locale: Locale | None = None
    ) -> None:
        try:
            self.session.submit(action, seat, step, locale)
        except FellBehindError:  # Another window has played on in this game.
            self.catch_up()
            raise

    def _show_results(self) -> None:
        if self._is_current:
            self.navigator.show_results(self.session.record(), just_ended=True)
