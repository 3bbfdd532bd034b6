"""The Controller of a game in the window."""

from collections import deque
from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal

from acey_qt.app.common.services import Services
from acey_qt.app.table.dealer import AutoDealer
from acey_qt.app.table.move_timer import MoveTimer
from acey_qt.app.table.screen import TableScreen
from acey_qt.i18n.translation import tr
from acey_qt.model.errors import IllegalActionError
from acey_qt.model.steps import ONLOOKER, Action, EndGame, Step, TableAction, TakeBack, View
from acey_qt.phones.pace import Pace
from acey_qt.play.session import Session
from acey_qt.storage.errors import FellBehindError
from acey_qt.widgets.intent.controls import MoveDraft
from acey_qt.widgets.kit.announce import announce
from acey_qt.widgets.table import timing
from acey_qt.worker.worker import Job

# After a longer wait than this, the player may be pressing a key to skip ahead just as the controls
# are enabled, so the controls briefly ignore presses.
_SHORT_WAIT_MS = 150
_HURRIED_HAND_MS = 2000  # for the rest of a hand that no person is still in
_HURRIED_TURNS_MS = 3000  # for the computer players' moves, once a phone has hurried them


class Controller(QObject):
    """Connects a session to a screen and its controls, and moves for the computer players.

    Signals:
        rested(): The table shows every step that it has been given.
        game_over(): The last step has been shown.
        fell_behind(): Another copy of the program played on, and the session now has its game.
    """

    rested = Signal()
    game_over = Signal()
    fell_behind = Signal()

    def __init__(
        self, session: Session, screen: TableScreen, services: Services, pace: Pace
    ) -> None:
        super().__init__(screen)
        assert screen.controls
        self._session, self._screen, self._controls = session, screen, screen.controls
        self._worker, self._clock = services.worker, services.clock
        self._withdrawn_at = self._clock.now()
        self._running = True
        self._waiting_steps: deque[Step[View]] = deque()  # They wait for an animation to end.
        # This is set if the step being shown leaves the same decision on offer.
        self._kept_draft: MoveDraft | None = None
        self._pace = pace
        self._is_hurried = False  # A phone has hurried the computer players.
        self._dealer = AutoDealer(screen, self._clock, pace, self.answer)
        self._move_timer = MoveTimer(session, screen, self._clock, pace, self._move_for_person)
        # A computer player moves once it has decided and its thinking time has passed.
        self._job: Job | None = None
        self._next_action: Action | None = None
        self._thinking_time_passed = False
        self._thinking_timer = self._clock.timer(self, self._finish_thinking)
        screen.rested.connect(self._on_rested)
        screen.skip_requested.connect(self._on_skip_requested)
        self._controls.chosen.connect(self._on_chosen)
        self._controls.move_buttons.opened.connect(self._focus_if_idle)
        self._controls.withdraw()

    def answer(self, action: Action) -> None:
        """Play the move of the player who is asked on the screen."""
        step = self._screen.step
        self.submit(action, step.view.actor, step.number)

    def submit(
        self,
        action: Action,
        seat: int | None = None,
        step: int | None = None,
        *,
        is_automatic: bool = False,
    ) -> None:
        """Play a move, and show the reason if it is refused. `step` is a step's number."""
        try:
            self._session.submit(action, seat, step, is_automatic=is_automatic)
        except FellBehindError:
            self._withdraw()
            self.fell_behind.emit()
        except IllegalActionError as error:
            announce(self._screen, str(error))
            self._screen.table.prompt.show_text(str(error), self._screen.table.prompt.question)

    def set_running(self, running: bool) -> None:
        """Start or stop the computer players, moves set ahead and automatic deals."""
        self._running = running
        if not running:
            self._dealer.reset()
        self._schedule_move()

    @property
    def is_about_to_deal(self) -> bool:
        return self._dealer.is_due

    def update_waits(self) -> None:
        """Take in a change to the preferences, or to who is in reach, absent or ready."""
        if self._running and not self._screen.animator.busy:
            self._dealer.schedule()
            self._move_timer.schedule()

    def hurry_computers(self) -> None:
        """Speed up the computer players' moves, up to a person's turn or a hand's result."""
        if self._running and not self._is_hurried:
            self._is_hurried = True
            self._update_deadline(self._screen.step.view)
            if self._thinking_timer.isActive():
                self._thinking_timer.start(0)

    def present(self, step: Step[View]) -> None:
        """Animate a new step. A move out of turn waits for the running animation to end."""
        can_wait = isinstance(step.action, TableAction) and not isinstance(
            step.action, EndGame | TakeBack
        )
        if can_wait and self._screen.animator.busy:
            self._waiting_steps.append(step)
            return
        while self._waiting_steps:
            self._screen.pass_over(self._waiting_steps.popleft())
        self._play(step)

    def jump(self, recent: Sequence[Step[View]]) -> None:
        """Show the last of these steps at once, with them all in the log."""
        self._waiting_steps.clear()
        self._kept_draft = None
        self._screen.jump(recent)

    def draft_for(self, step: Step[View] | None) -> MoveDraft | None:
        """Return the move being prepared, unless `step` has changed the player's decision."""
        offered = self._controls.view
        if not offered or (
            step and (step.seat or step.takes_back or offered.decision != step.view.decision)
        ):
            return None
        return self._controls.draft()._replace(uncovered=self._screen.uncovered)

    def restore_draft(self, draft: MoveDraft | None) -> None:
        if draft is not None and self._controls.view:
            self._screen.set_uncovered(draft.uncovered)
            self._controls.take_focus()
            self._controls.restore_draft(draft)

    def stop(self) -> None:
        """Stop all animation and background work, before the screen is replaced."""
        self.set_running(False)
        self._screen.abort_animation()
        self._screen.coach.clear()

    def _on_chosen(self, action: Action) -> None:
        """Play a move from the controls. The next hand waits for guests who are still reading."""
        view = self._screen.step.view
        if action == view.next_deal and self._pace.awaited(view):
            self._pace.ask(view, None)
            self._withdraw()
            self._controls.show_text("")
            self._pace.asked.emit()
        else:
            self.answer(action)

    def _move_for_person(self, action: Action) -> None:
        step = self._screen.step
        self.submit(action, step.view.actor, step.number, is_automatic=True)

    def _withdraw(self) -> None:
        """Disable the controls, and note when they stopped offering a decision."""
        if self._controls.view:
            self._withdrawn_at = self._clock.now()
        if self._running:
            self._screen.setFocus()  # Otherwise Qt moves the focus as the controls are disabled.
        self._controls.withdraw()

    def _play(self, step: Step[View]) -> None:
        self._stop_thinking()
        self._screen.abort_animation()
        self._kept_draft = self.draft_for(step)
        if self._kept_draft is None:
            self._withdraw()
            if self._is_among_computers(step.view):
                self._controls.show_text(tr("Click or press any key to skip the rest of the hand."))
        self._controls.follow(step.view, is_shown=False)
        self._update_deadline(step.view)
        before = self._screen.step.view
        self._screen.play(step)
        is_deciding = before.turn and before.actor in self._screen.setup.people
        if (
            is_deciding
            and isinstance(step.action, TableAction)
            and not step.takes_back
            and before.decision == step.view.decision
        ):
            # An animation would disturb the cards on the screen, or hide a phone's buttons.
            self._screen.animator.skip()

    def _on_rested(self) -> None:
        if self._waiting_steps:
            self._play(self._waiting_steps.popleft())
        else:
            self._start_turn()
            self.rested.emit()

    def _start_turn(self) -> None:
        view, controls = self._screen.shown_view, self._controls
        if view.actor in self._screen.setup.people:
            self._is_hurried = False
        self._update_deadline(view)
        if view.next_deal:  # The hand is over, and the next has a deadline of its own.
            self._screen.animator.deadline = None
        self._schedule_move()
        if self._kept_draft is not None:
            controls.update_view(view, self._kept_draft)
        elif view.actor in self._screen.seats and not controls.queued_move(view):
            waited = self._clock.now() - self._withdrawn_at > _SHORT_WAIT_MS
            controls.offer(view, unannounced=waited and not self._screen.is_skipping)
        elif self._session.over:
            self.game_over.emit()
        elif view.next_deal and self._pace.reach:
            controls.show_text("")  # The table says what the next hand is waiting for.
        elif view.actor in self._session.setup.people - self._screen.seats:
            controls.show_text(tr("It is the turn of a player on a phone."))
        if self._pace.reach and not controls.view:
            controls.clear()  # The wait for a phone may be long.
        controls.follow(view, is_shown=True)

    def _is_among_computers(self, view: View) -> bool:
        """Return whether no person, at this screen or on a phone, is still in the hand."""
        return not view.over and all(map(view.is_out_of_hand, self._screen.setup.people))

    def _update_deadline(self, view: View) -> None:
        """Hurry the rest of a hand among computer players. After one press, skip all of it."""
        animator, now = self._screen.animator, self._clock.now()
        is_among_computers = self._is_among_computers(view)
        if is_among_computers and self._screen.is_skipping:
            animator.deadline = now
        elif self._is_hurried and (is_among_computers or not view.has_result):
            if animator.deadline is None:
                animator.deadline = now + _HURRIED_TURNS_MS
        elif not is_among_computers:
            animator.deadline = None
        elif animator.deadline is None and not self._screen.appearance.preferences.watch_after_fold:
            animator.deadline = now + _HURRIED_HAND_MS

    def _focus_if_idle(self) -> None:
        if self._controls.view and self._screen.hasFocus():
            self._controls.take_focus()

    def _on_skip_requested(self) -> None:
        self._update_deadline(self._screen.step.view)
        self._dealer.skip_wait()
        if self._thinking_timer.isActive():
            self._thinking_timer.start(0)
        elif self._controls.view and self._running:
            self._controls.take_focus()

    def _schedule_move(self) -> None:
        """Start the timer for a computer's move, a move chosen in advance, or an automatic deal."""
        self._stop_thinking()
        if not self._running or self._screen.animator.busy:
            return
        view = self._screen.step.view
        if move := self._session.computer_move():
            # The move is chosen while the timer runs, so the pause says nothing about the cards.
            at_stake = self._session.definition.at_stake(view.seen_by(ONLOOKER))
            pause = self._screen.table.thinking_ms + round(timing.THINK_HARD * at_stake)
            self._thinking_timer.start(self._screen.animator.length_of(pause))
            if self._session.definition.quick:
                self._set_next_action(move())
            else:
                self._job = self._worker.run(move, self._set_next_action)
        elif queued := self._queued_move(view):
            self._thinking_timer.start(0)
            self._set_next_action(queued)
        self.update_waits()

    def _queued_move(self, view: View) -> Action | None:
        """Return the move that the awaited player has set ahead, at this screen or on a phone."""
        if view.actor in self._screen.seats:
            return self._controls.queued_move(view)
        if view.actor is None:
            return None
        return self._pace.moves_ahead.action(self._session.moves, view, view.actor)

    def _stop_thinking(self) -> None:
        self._thinking_timer.stop()
        self._dealer.stop()
        self._move_timer.stop()
        if self._job:
            self._job.cancel()
        self._job, self._next_action, self._thinking_time_passed = None, None, False

    def _set_next_action(self, action: Action) -> None:
        self._next_action = action
        self._move_if_ready()

    def _finish_thinking(self) -> None:
        self._thinking_time_passed = True
        self._move_if_ready()

    def _move_if_ready(self) -> None:
        if self._next_action and self._thinking_time_passed:
            self.answer(self._next_action)
