"""Joins a console to a screen and its controls, and moves for the computer players."""

from PySide6.QtCore import QObject, QTimer, Signal

from acey_qt.app.screen import TableScreen
from acey_qt.model.console import GameConsole
from acey_qt.model.errors import IllegalActionError
from acey_qt.model.game import Action, Step
from acey_qt.storage.store import FellBehindError
from acey_qt.strategy.games import computer_move, whim
from acey_qt.widgets.kit.announce import announce
from acey_qt.widgets.table import timing
from acey_qt.widgets.table.animator import paced


class Controller(QObject):
    """Signals:
    game_over(): the last step has been shown.
    overtaken(): another copy of the program played on, and the console now has its game.
    """

    game_over = Signal()
    overtaken = Signal()

    def __init__(self, console: GameConsole, screen: TableScreen) -> None:
        super().__init__(screen)
        assert screen.controls
        self._console, self._screen, self._controls = console, screen, screen.controls
        self._paused = False
        self._thinking = QTimer(self)
        self._thinking.setSingleShot(True)
        self._thinking.timeout.connect(self._move_for_computer)
        console.stepped.connect(self._present)
        screen.rested.connect(self._invite)
        screen.hurried.connect(self._hurry)
        self._controls.chosen.connect(self.submit)

    def submit(self, action: Action) -> None:
        try:
            self._console.submit(action, self._screen.step.number)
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
        return bool(self._console.actor and self._console.actor.is_person)

    def _present(self, step: Step) -> None:
        self._thinking.stop()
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
        if self._person_to_act():
            self._controls.offer(self._screen.step.view)
            return
        self._controls.withdraw()
        if self._console.good():
            self._think()
        else:
            self.game_over.emit()

    def _think(self) -> None:
        self._thinking.stop()
        waiting = self._paused or self._screen.animator.busy or self._person_to_act()
        if self._console.good() and not waiting:
            self._thinking.start(paced(self._screen.look, timing.THINK))

    def _hurry(self) -> None:
        if self._thinking.isActive():
            self._thinking.start(0)
        elif self._person_to_act():
            self._controls.take_focus()

    def _move_for_computer(self) -> None:
        game = self._console.game
        self.submit(computer_move(game, whim(game, self._console.last_step.number)))
