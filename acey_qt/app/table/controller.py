"""Joins a session to a screen and its controls, and moves for the computer players."""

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

_AT_ONCE_MS = 150  # A decision that follows a move sooner than this left no time to skip in.


class Controller(QObject):
    """Signals:
    game_over(): the last step has been shown.
    overtaken(): another copy of the program played on, and the session now has its game.
    """

    game_over = Signal()
    overtaken = Signal()

    def __init__(self, session: Session, screen: TableScreen, services: Services) -> None:
        super().__init__(screen)
        assert screen.controls
        self._session, self._screen, self._controls = session, screen, screen.controls
        self._worker, self._clock = services.worker, services.clock
        self._withdrawn_at = self._clock.now()
        self._paused = self._skipping_on = False
        # A computer player moves once it has decided, and has also been seen to think.
        self._job: Job | None = None
        self._decided: Action | None = None
        self._thought = False
        self._thinking = self._clock.timer(self, self._finish_thinking)
        screen.rested.connect(self._invite)
        screen.hurried.connect(self._hurry)
        self._controls.chosen.connect(self.answer)
        self._controls.move_buttons.opened.connect(self._focus_if_idle)
        self._controls.withdraw()

    def answer(self, action: Action) -> None:
        """Play the move of the player who is asked on the screen."""
        step = self._screen.step
        self.submit(action, step.view.actor, step.number)

    def submit(self, action: Action, seat: int | None = None, step: int | None = None) -> None:
        try:
            self._session.submit(action, seat, step)
        except FellBehindError:
            self._withdraw()
            self.overtaken.emit()
        except IllegalActionError as error:
            announce(self._screen, str(error))
            self._screen.table.prompt.show_text(str(error), self._screen.table.prompt.question)

    def set_paused(self, paused: bool) -> None:
        """Computer players wait while the table is out of sight."""
        self._paused = paused
        if paused:
            self._screen.animator.skip()
        self._think()

    def _withdraw(self) -> None:
        if self._controls.view:
            self._withdrawn_at = self._clock.now()
        if not self._paused:
            self._screen.setFocus()  # Before the controls are disabled, or Qt would choose.
        self._controls.withdraw()

    def present(self, step: Step[View]) -> None:
        draft = self.draft_for(step)
        self._stop_thinking()
        self._screen.cut_short()
        self._withdraw()
        if self._controls.is_bystander(step.view):
            self._controls.show_text(tr("Click or press any key to skip the rest of the hand."))
        self._screen.play(step)
        if self._skipping_on or draft is not None:
            self._screen.animator.skip()
        self.restore_draft(draft)

    def draft_for(self, step: Step[View] | None) -> MoveDraft | None:
        """What the player was preparing, if that step leaves their decision as it was."""
        asked = self._controls.view
        unchanged = asked and not (step and (step.seat or asked.decision != step.view.decision))
        if not unchanged:
            return None
        return self._controls.draft()._replace(uncovered=self._screen.uncovered)

    def restore_draft(self, draft: MoveDraft | None) -> None:
        if draft is not None and self._controls.view:
            self._screen.set_uncovered(draft.uncovered)
            self._controls.take_focus()
            self._controls.restore_draft(draft)

    def retire(self) -> None:
        """Its screen is about to be replaced."""
        self._paused = True
        self._stop_thinking()
        self._screen.cut_short()
        self._screen.coach.clear()

    def _invite(self) -> None:
        view = self._screen.shown_view
        self._note_skipping()
        self._think()
        if view.actor in self._screen.seats and not self._controls.queued_move(view):
            waited = self._clock.now() - self._withdrawn_at > _AT_ONCE_MS
            self._controls.offer(view, unannounced=waited and not self._screen.hurrying)
        elif self._session.over:
            self.game_over.emit()
        elif view.actor in self._session.setup.people - self._screen.seats:
            self._controls.show_text(tr("It is the turn of a player on a phone."))

    def _note_skipping(self) -> None:
        wanted = self._skipping_on or self._screen.hurrying
        self._skipping_on = wanted and self._controls.is_bystander(self._screen.step.view)

    def _focus_if_idle(self) -> None:
        if self._controls.view and self._screen.hasFocus():
            self._controls.take_focus()

    def _hurry(self) -> None:
        self._note_skipping()
        if self._thinking.isActive():
            self._thinking.start(0)
        elif self._controls.view:
            self._controls.take_focus()

    def _think(self) -> None:
        self._stop_thinking()
        if self._paused or self._screen.animator.busy:
            return
        if move := self._session.computer_move():
            pause = 0 if self._skipping_on else self._screen.table.thinking_ms
            self._thinking.start(paced(self._screen.appearance, pause))
            if self._session.definition.quick:
                self._decide(move())
            else:
                self._job = self._worker.run(move, self._decide)
        elif self._screen.step.view.actor in self._screen.seats and (
            queued := self._controls.queued_move(self._screen.step.view)
        ):
            self._thinking.start(0)
            self._decide(queued)
        elif not self._screen.seats and (deal := self._screen.step.view.next_deal):
            self._thinking.start(
                timing.BETWEEN_HANDS if self._screen.step.view.turn is None else timing.READ
            )
            self._decide(deal)  # Nobody is at the mouse.

    def _stop_thinking(self) -> None:
        self._thinking.stop()
        if self._job:
            self._job.cancel()
        self._job, self._decided, self._thought = None, None, False

    def _decide(self, action: Action) -> None:
        self._decided = action
        self._move_if_ready()

    def _finish_thinking(self) -> None:
        self._thought = True
        self._move_if_ready()

    def _move_if_ready(self) -> None:
        if self._decided and self._thought:
            self.answer(self._decided)
