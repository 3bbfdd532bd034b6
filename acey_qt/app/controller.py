"""Joins a session to a screen and its controls, and moves for the computer players."""

from PySide6.QtCore import QObject, QTimer, Signal

from acey_qt.app.screen import TableScreen
from acey_qt.model.errors import IllegalActionError
from acey_qt.model.steps import Action, Step, View
from acey_qt.play.session import Session
from acey_qt.play.worker import Job, Worker
from acey_qt.storage.errors import FellBehindError
from acey_qt.widgets.kit.announce import announce
from acey_qt.widgets.table import timing
from acey_qt.widgets.table.animator import paced


class Controller(QObject):
    """Signals:
    game_over(): the last step has been shown.
    overtaken(): another copy of the program played on, and the session now has its game.
    """

    game_over = Signal()
    overtaken = Signal()

    def __init__(self, session: Session, screen: TableScreen, worker: Worker) -> None:
        super().__init__(screen)
        assert screen.controls
        self._session, self._screen, self._controls = session, screen, screen.controls
        self._worker = worker
        self._paused = False
        # A computer player moves once it has decided, and has also been seen to think.
        self._job: Job | None = None
        self._decided: Action | None = None
        self._thought = False
        self._thinking = QTimer(self)
        self._thinking.setSingleShot(True)
        self._thinking.timeout.connect(self._finish_thinking)
        screen.rested.connect(self._invite)
        screen.hurried.connect(self._hurry)
        self._controls.chosen.connect(self.answer)

    def begin(self) -> None:
        self._session.watch(self._present)

    def answer(self, action: Action) -> None:
        """Play the move of the player who is asked on the screen."""
        step = self._screen.step
        self.submit(action, step.view.actor, step.number)

    def submit(self, action: Action, seat: int | None = None, step: int | None = None) -> None:
        try:
            self._session.submit(action, seat, step)
        except FellBehindError:
            self.overtaken.emit()
        except IllegalActionError as error:
            announce(self._screen, str(error))
            self._screen.table.prompt.say(str(error), self._screen.table.prompt.question)

    def set_paused(self, paused: bool) -> None:
        """Computer players wait while the table is out of sight."""
        self._paused = paused
        if paused:
            self._screen.animator.skip()
        self._think()

    def _person_to_act(self) -> bool:
        return self._session.step.view.actor in self._session.setup.people

    def _present(self, step: Step[View]) -> None:
        self._stop_thinking()
        self._screen.cut_short()
        focus = self._screen.focusWidget()
        if self._person_to_act():
            self._controls.offer_early(step.view)
        else:
            self._controls.withdraw()
        if not self._controls.isEnabled() or focus is not self._screen.focusWidget():
            self._screen.setFocus()  # Here any key skips ahead.
        self._screen.play(step)

    def _invite(self) -> None:
        self._think()
        if self._person_to_act():
            self._controls.offer(self._screen.step.view)
            return
        self._controls.withdraw()
        if self._session.over:
            self.game_over.emit()

    def _hurry(self) -> None:
        if self._thinking.isActive():
            self._thinking.start(0)
        elif self._person_to_act():
            self._controls.take_focus()

    def _think(self) -> None:
        self._stop_thinking()
        move = self._session.computer_move()
        if not move or self._paused or self._screen.animator.busy:
            return
        self._thinking.start(paced(self._screen.look, timing.THINK))
        if self._session.kind.quick:
            self._decide(move())
        else:
            self._job = self._worker.run(move, self._decide)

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
