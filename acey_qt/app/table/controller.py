"""The Controller of a game in the window."""

from PySide6.QtCore import QObject, Signal

from acey_qt.app.common.services import Services
from acey_qt.app.table.screen import TableScreen
from acey_qt.i18n.translation import tr
from acey_qt.model.errors import IllegalActionError
from acey_qt.model.steps import Action, Step, View
from acey_qt.play.session import Session
from acey_qt.storage.errors import FellBehindError
from acey_qt.widgets.intent.controls import MoveDraft
from acey_qt.widgets.kit.announce import announce
from acey_qt.widgets.table import timing
from acey_qt.widgets.table.animator import paced
from acey_qt.worker.worker import Job

# After a longer wait than this, the player may be pressing a key to skip ahead just as the controls
# are enabled, so the controls briefly ignore presses.
_SHORT_WAIT_MS = 150


class Controller(QObject):
    """Connects a session to a screen and its controls, and moves for the computer players.

    Signals:
        game_over(): The last step has been shown.
        fell_behind(): Another copy of the program played on, and the session now has its game.
    """

    game_over = Signal()
    fell_behind = Signal()

    def __init__(self, session: Session, screen: TableScreen, services: Services) -> None:
        super().__init__(screen)
        assert screen.controls
        self._session, self._screen, self._controls = session, screen, screen.controls
        self._worker, self._clock = services.worker, services.clock
        self._withdrawn_at = self._clock.now()
        self._paused = self._skipping_hand = False
        # A computer player moves once it has decided and its thinking time has passed.
        self._job: Job | None = None
        self._next_action: Action | None = None
        self._thinking_time_passed = False
        self._thinking_timer = self._clock.timer(self, self._finish_thinking)
        screen.rested.connect(self._start_turn)
        screen.skip_requested.connect(self._on_skip_requested)
        self._controls.chosen.connect(self.answer)
        self._controls.move_buttons.opened.connect(self._focus_if_idle)
        self._controls.withdraw()

    def answer(self, action: Action) -> None:
        """Play the move of the player who is asked on the screen."""
        step = self._screen.step
        self.submit(action, step.view.actor, step.number)

    def submit(self, action: Action, seat: int | None = None, step: int | None = None) -> None:
        """Play a move, and show the reason if it is refused. `step` is a step's number."""
        try:
            self._session.submit(action, seat, step)
        except FellBehindError:
            self._withdraw()
            self.fell_behind.emit()
        except IllegalActionError as error:
            announce(self._screen, str(error))
            self._screen.table.prompt.show_text(str(error), self._screen.table.prompt.question)

    def set_paused(self, paused: bool) -> None:
        """Pause or resume the computer players, who wait while the table is hidden."""
        self._paused = paused
        if paused:
            self._screen.animator.skip()
        self._schedule_move()

    def _withdraw(self) -> None:
        """Disable the controls, and note when they stopped offering a decision."""
        if self._controls.view:
            self._withdrawn_at = self._clock.now()
        if not self._paused:
            self._screen.setFocus()  # Otherwise Qt moves the focus as the controls are disabled.
        self._controls.withdraw()

    def present(self, step: Step[View]) -> None:
        """Animate a new step. A half-prepared move is kept if its decision has not changed."""
        draft = self.draft_for(step)
        self._stop_thinking()
        self._screen.abort_animation()
        self._withdraw()
        if self._controls.is_bystander(step.view):
            self._controls.show_text(tr("Click or press any key to skip the rest of the hand."))
        self._screen.play(step)
        if self._skipping_hand or draft is not None:
            self._screen.animator.skip()
        self.restore_draft(draft)

    def draft_for(self, step: Step[View] | None) -> MoveDraft | None:
        """Return the move being prepared, unless `step` has changed the player's decision."""
        offered = self._controls.view
        if not offered or (step and (step.seat or offered.decision != step.view.decision)):
            return None
        return self._controls.draft()._replace(uncovered=self._screen.uncovered)

    def restore_draft(self, draft: MoveDraft | None) -> None:
        if draft is not None and self._controls.view:
            self._screen.set_uncovered(draft.uncovered)
            self._controls.take_focus()
            self._controls.restore_draft(draft)

    def stop(self) -> None:
        """Stop all animation and background work, before the screen is replaced."""
        self._paused = True
        self._stop_thinking()
        self._screen.abort_animation()
        self._screen.coach.clear()

    def _start_turn(self) -> None:
        view = self._screen.shown_view
        self._update_skipping()
        self._schedule_move()
        if view.actor in self._screen.seats and not self._controls.queued_move(view):
            waited = self._clock.now() - self._withdrawn_at > _SHORT_WAIT_MS
            self._controls.offer(view, unannounced=waited and not self._screen.is_skipping)
        elif self._session.over:
            self.game_over.emit()
        elif view.actor in self._session.setup.people - self._screen.seats:
            self._controls.show_text(tr("It is the turn of a player on a phone."))

    def _update_skipping(self) -> None:
        """Keep skipping after one press, for as long as no person has a stake in the hand."""
        wanted = self._skipping_hand or self._screen.is_skipping
        self._skipping_hand = wanted and self._controls.is_bystander(self._screen.step.view)

    def _focus_if_idle(self) -> None:
        if self._controls.view and self._screen.hasFocus():
            self._controls.take_focus()

    def _on_skip_requested(self) -> None:
        self._update_skipping()
        if self._thinking_timer.isActive():
            self._thinking_timer.start(0)
        elif self._controls.view:
            self._controls.take_focus()

    def _schedule_move(self) -> None:
        """Start the timer for a computer's move, a move chosen in advance, or an automatic deal."""
        self._stop_thinking()
        if self._paused or self._screen.animator.busy:
            return
        view = self._screen.step.view
        if move := self._session.computer_move():
            pause = 0 if self._skipping_hand else self._screen.table.thinking_ms
            self._thinking_timer.start(paced(self._screen.appearance, pause))
            if self._session.definition.quick:
                self._set_next_action(move())
            else:
                self._job = self._worker.run(move, self._set_next_action)
        elif view.actor in self._screen.seats and (queued := self._controls.queued_move(view)):
            self._thinking_timer.start(0)
            self._set_next_action(queued)
        elif not self._screen.seats and view.next_deal:
            # Nobody plays at the computer, so the next hand is dealt automatically.
            self._thinking_timer.start(timing.BETWEEN_HANDS if view.turn is None else timing.READ)
            self._set_next_action(view.next_deal)

    def _stop_thinking(self) -> None:
        self._thinking_timer.stop()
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
