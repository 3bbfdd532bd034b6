"""The replay page."""

from collections.abc import Iterator

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QKeySequence, QShortcut

from acey_qt.app.pages.page import Navigator, Page, SavedGamePage
from acey_qt.app.table.screen import STEPS_IN_LOG, TableScreen
from acey_qt.i18n.translation import tr
from acey_qt.model.screen import SharedScreen
from acey_qt.model.steps import ONLOOKER, Step, View
from acey_qt.play.reader import GameReader
from acey_qt.widgets.kit.buttons import Button
from acey_qt.widgets.kit.fields import Slider, Switch
from acey_qt.widgets.kit.labels import label
from acey_qt.widgets.kit.layouts import column, frame, row
from acey_qt.widgets.table import timing
from acey_qt.widgets.table.animator import paced


class ReplayPage(SavedGamePage):
    """Shows a saved game on its table, one move at a time."""

    def __init__(self, navigator: Navigator, reader: GameReader, start: int) -> None:
        super().__init__(navigator, tr("Replay"), reader)
        last_step = next(reader.steps(reader.last, reader.last)).seen_by(ONLOOKER)
        self.view = TableScreen(self.services, self.worker, reader.setup, last_step, None)
        self.view.rested.connect(self._schedule_next_move)
        self._play_timer = self.services.clock.timer(self, self._forward)

        self.slider = Slider(self.appearance, tr("Move"))
        self.slider.takes_wheel = True
        self.slider.setRange(0, reader.last)
        self.slider.valueChanged.connect(self._seek)
        self._position = label()
        self._previous = Button(tr("Previous"), self._backward, repeats=True)
        self._next = Button(tr("Next"), self._forward, repeats=True)
        self._play = Button(tr("Play"), self._schedule_next_move)
        self._play.setCheckable(True)
        for key, act in {
            Qt.Key.Key_Left: self._backward,
            Qt.Key.Key_Right: self._forward,
            Qt.Key.Key_Home: lambda: self._seek(0),
            Qt.Key.Key_End: lambda: self._seek(reader.last),
        }.items():
            QShortcut(QKeySequence(key), self, act)

        about = (
            tr("Game number {seed} fixes these deals")
            if reader.over
            else tr("This game is still in play.")
        )
        self._all_cards = Switch(self.appearance, tr("Show all cards"), on=False)
        self._all_cards.toggled.connect(lambda: self._seek(self.slider.value()))
        upper = row(
            (self._position, 1),
            self._all_cards,
            (label(about.format(seed=reader.setup.seed), "muted", wrap=True), 1),
            gap=14,
        )
        lower = row(self.back_button(), (self.slider, 1), self._previous, self._next, self._play)
        self.view.foot.add(frame("bar", column(upper, lower, margin=(14, 10, 14, 10))))
        self.setLayout(row(self.view))
        self._all_cards.setVisible(reader.over and reader.has_secrets)
        self._seek(start)

    def enter(self) -> None:
        self._next.setFocus()

    def leave(self) -> None:
        self._play.setChecked(False)
        self._play_timer.stop()
        self.view.animator.skip()

    def apply_preferences(self) -> None:
        self.view.apply_preferences()

    def reworded(self) -> Page:
        page = ReplayPage(self.navigator, self.reader, self.slider.value())
        page._all_cards.setChecked(self._all_cards.isChecked())
        return page

    def _steps(self, first: int, last: int) -> Iterator[Step[View]]:
        """Return these steps, with the hidden cards left out unless all cards are to be shown."""
        steps = self.reader.steps(first, last)
        setup = self.reader.setup
        screen = SharedScreen(setup.people, watched=bool(self.services.phones.reach(setup)))
        return steps if self._all_cards.isChecked() else map(screen.for_log, steps)

    def _seek(self, number: int) -> None:
        """Show the table after move `number`, without an animation."""
        recent = list(self._steps(number - STEPS_IN_LOG, number))
        self._show_position(number, lost=not recent or recent[-1].number != number)
        # If the recent moves are all missing from a damaged record, show the next readable one.
        self.view.jump(recent or [next(self._steps(number, self.reader.last))])

    def _backward(self) -> None:
        self._play.setChecked(False)
        self._seek(max(0, self.slider.value() - 1))

    def _forward(self) -> None:
        number = min(self.slider.value() + 1, self.reader.last)
        step = next(self._steps(number, number), None)
        if step and self.view.step.number == number - 1:
            self._show_position(number)
            self.view.play(step)
        else:
            self._seek(number)

    def _show_position(self, number: int, *, lost: bool = False) -> None:
        self._play_timer.stop()
        with QSignalBlocker(self.slider):
            self.slider.setValue(number)
        template = (
            tr("Replay: move {move:,} of {last:,} is damaged or lost")
            if lost
            else tr("Replay: move {move:,} of {last:,}")
        )
        self._position.setText(template.format(move=number, last=self.reader.last))
        more = number < self.reader.last
        self._previous.setEnabled(number > 0)
        self._next.setEnabled(more)
        self._play.setEnabled(more)
        self._play.setChecked(more and self._play.isChecked())

    def _schedule_next_move(self) -> None:
        self._play_timer.stop()
        self._play.setText(tr("Pause") if self._play.isChecked() else tr("Play"))
        if self._play.isChecked() and not self.view.animator.busy:
            # `paced` returns 0 when animation is off, but each move still needs time to be read.
            self._play_timer.start(paced(self.appearance, timing.READ) or timing.READ)
