"""A saved game on the real table, a move at a time."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QKeySequence, QShortcut

from acey_qt.app.pages.page import Navigator, Page
from acey_qt.app.screen import STEPS_IN_LOG, TableScreen
from acey_qt.language import tr
from acey_qt.model.game import Game, Step
from acey_qt.model.options import Rules
from acey_qt.widgets.kit.basics import Button, label
from acey_qt.widgets.kit.fields import Slider
from acey_qt.widgets.kit.layouts import column, frame, row
from acey_qt.widgets.table import timing
from acey_qt.widgets.table.animator import paced


class ReplayPage(Page):
    def __init__(self, navigator: Navigator, game: Game, steps: Sequence[Step], start: int) -> None:
        super().__init__(navigator, tr("Replay"))
        self._steps = steps
        self.view = TableScreen(self.look, navigator.speaker, game, steps[0], playable=False)
        self.view.rested.connect(self._wait_for_next)
        self._auto = QTimer(self)
        self._auto.setSingleShot(True)
        self._auto.timeout.connect(self._forward)

        self.slider = Slider(self.look, tr("Move"))
        self.slider.setRange(0, len(steps) - 1)
        self.slider.valueChanged.connect(self._seek)
        self._position = label()
        self._previous = Button(tr("Previous"), self._backward, repeats=True)
        self._next = Button(tr("Next"), self._forward, repeats=True)
        self._play = Button(tr("Play"), self._wait_for_next)
        self._play.setCheckable(True)
        for key, act in {
            Qt.Key.Key_Left: self._backward,
            Qt.Key.Key_Right: self._forward,
            Qt.Key.Key_Home: lambda: self._seek(0),
            Qt.Key.Key_End: lambda: self._seek(len(steps) - 1),
        }.items():
            QShortcut(QKeySequence(key), self, act)

        about = tr("Game number {seed}") if game.over else tr("This game is still in play.")
        upper = row((self._position, 1), label(about.format(seed=game.deck.seed), "muted"))
        lower = row(self.back_button(), (self.slider, 1), self._previous, self._next, self._play)
        self.view.foot.add(frame("bar", column(upper, lower, margin=(14, 10, 14, 10))))
        self.setLayout(row(self.view))
        self._seek(min(max(0, start - steps[0].number), len(steps) - 1))

    @property
    def rules(self) -> Rules:
        return self.view.rules

    def enter(self) -> None:
        self._next.setFocus()

    def leave(self) -> None:
        self._play.setChecked(False)
        self._auto.stop()
        self.view.animator.skip()

    def apply_preferences(self) -> None:
        self.view.apply_preferences()

    def _seek(self, index: int) -> None:
        self._point_at(index)
        self.view.jump(self._steps[max(0, index - STEPS_IN_LOG) : index + 1])

    def _backward(self) -> None:
        self._play.setChecked(False)
        self._seek(max(0, self.slider.value() - 1))

    def _forward(self) -> None:
        if (index := self.slider.value() + 1) < len(self._steps):
            self._point_at(index)
            self.view.play(self._steps[index])

    def _point_at(self, index: int) -> None:
        self._auto.stop()
        with QSignalBlocker(self.slider):
            self.slider.setValue(index)
        words = tr("Replay: move {move:,} of {last:,}")
        self._position.setText(
            words.format(move=self._steps[index].number, last=self._steps[-1].number)
        )
        more = index < len(self._steps) - 1
        self._previous.setEnabled(index > 0)
        self._next.setEnabled(more)
        self._play.setEnabled(more)
        self._play.setChecked(more and self._play.isChecked())

    def _wait_for_next(self) -> None:
        self._auto.stop()
        self._play.setText(tr("Pause") if self._play.isChecked() else tr("Play"))
        if self._play.isChecked() and not self.view.animator.busy:
            self._auto.start(paced(self.look, timing.READ) or timing.READ)
