"""The table on which one past decision is made again."""

from collections.abc import Callable
from functools import partial

from msgspec import structs
from PySide6.QtWidgets import QWidget

from acey_qt.app.pages.page import Page
from acey_qt.app.pages.practice.answer import AnswerPanel
from acey_qt.app.table.screen import STEPS_IN_LOG, TableScreen
from acey_qt.games import definition_of
from acey_qt.games.common.review.grades import GradedMove
from acey_qt.i18n.translation import tr
from acey_qt.model.screen import SharedScreen
from acey_qt.model.steps import Action, View
from acey_qt.play.practice import Answer, Round
from acey_qt.play.reader import GameReader
from acey_qt.storage.errors import unreadable
from acey_qt.widgets.intent.press_filter import FilterTarget
from acey_qt.widgets.kit.buttons import Button, KeyButton
from acey_qt.widgets.kit.labels import label
from acey_qt.widgets.kit.layouts import frame, row
from acey_qt.worker.worker import Job

_NEXT_KEY = "N"


class PracticeTable(QWidget):
    """Deals a round's current mistake, and grades each answer. Only the first answer counts."""

    def __init__(
        self, page: Page, reader: GameReader, goal: str, round_: Round, go_on: Callable[[], None]
    ) -> None:
        """`goal` names what the coach aims for. Raise StorageError if the move cannot be read."""
        assert round_.current
        if not (decision := reader.decision(round_.current.step)):
            raise unreadable()
        super().__init__()
        self._page, self._round, self._mistake = page, round_, round_.current
        self._grader = reader.grader(goal)
        self._is_practice = True
        self._jobs: list[Job] = []
        self._original: GradedMove[View] | None = None
        step, self._played = decision
        seat = step.view.actor or 0
        seats = frozenset([seat])
        round_.player = reader.setup.looks[seat], reader.setup.shown_names[seat]
        # Those who joined later are not at the table yet.
        players = reader.setup.players[: len(step.view.scores)]
        latecomers = max(0, reader.setup.latecomers - len(reader.setup.players) + len(players))
        setup = structs.replace(reader.setup, players=players, latecomers=latecomers)
        self.view = TableScreen(page.services, page.worker, setup, step, SharedScreen(seats))
        assert self.view.controls
        self.controls = self.view.controls
        # The coach's advice would give the answer away, so it is hidden until a move is graded.
        self.controls.is_retry = self.view.suppresses_coach = True
        self.controls.chosen.connect(self._answer)
        self.view.coach.goals.set_value(goal)
        self.view.coach.goals.hide()

        self._panel = AnswerPanel(definition_of(setup.rules).review_text())
        self._panel.hide()
        self.progress = label(kind="strong")
        self._message = label(
            tr("What will you do now? The game stays as it was played."), wrap=True
        )
        self._go_on = go_on
        self._next = KeyButton(page.appearance, tr("Skip"), _NEXT_KEY, self._leave)
        # As one of the move buttons, it has their guards against a late or repeated press.
        self.controls.page_keys[_NEXT_KEY] = self._next
        self.controls.move_buttons.allow(self._next)
        back = Button(tr("Back"), page.navigator.back)
        bar = row(
            back, self.progress, (self._message, 1), self._next, gap=12, margin=(12, 6, 12, 6)
        )
        self.view.foot.add(self._panel, frame("bar", bar), self.controls)
        self.setLayout(row(self.view))
        earlier = reader.steps(step.number - STEPS_IN_LOG, step.number - 1)
        self.view.jump([*(each.seen_by(seats) for each in earlier), step])
        self.controls.offer(self.view.step.view)

    def begin(self) -> None:
        """Take the presses, and grade again any answers that were given before a rebuilding."""
        target = FilterTarget(self.view, self.controls, self.view.hurry)
        self._page.services.press_filter.watch(target)
        self.view.setFocus()
        self.controls.move_buttons.hold_all()  # This disables the buttons for a moment.
        self.controls.take_focus()
        self._grade(self._played, self._keep_original)
        for action in self._round.tried:
            self._grade(action, self._show_answer)

    def stop(self) -> None:
        self._page.services.press_filter.unwatch(self.controls)
        self.view.coach.clear()
        for job in self._jobs:
            job.cancel()

    def _leave(self) -> None:
        (self._go_on if self._is_practice else self._page.navigator.back)()

    def _grade(self, action: Action, done: Callable[[GradedMove[View]], None]) -> None:
        work = partial(self._grader.grade, self.view.step.view, action)
        self._jobs.append(self._page.worker.run(work, done))

    def _keep_original(self, graded: GradedMove[View]) -> None:
        self._original = graded
        # The review can deal any one decision again, and a good one has nothing to retire.
        self._is_practice = graded.is_mistake or len(self._round.mistakes) > 1

    def _answer(self, action: Action) -> None:
        self._round.tried[1:] = []  # Only the first answer and the latest one matter.
        self._round.tried.append(action)
        if self._mistake not in self._round.answers:  # Going on now would lose the answer.
            self.controls.move_buttons.allow(self._next, False)
        self._grade(action, self._show_answer)

    def _show_answer(self, graded: GradedMove[View]) -> None:
        assert self._original  # The worker does its jobs in order.
        answers, record = self._round.answers, self._page.services.store.practice
        if self._is_practice:
            if self._mistake not in answers:
                count = record.add_answer(*self._mistake, is_good=not graded.is_mistake)
                answers[self._mistake] = Answer(graded, count, self.view.setup.rules)
            self._message.setText(_standing(answers[self._mistake], graded))
        else:
            self._message.setText(tr("You can try other moves now."))
        self._panel.show_answer(graded, self._original)
        self.controls.move_buttons.allow(self._next)
        if self.view.suppresses_coach:
            self._next.setText(tr("Next", "mistake") if self._is_practice else tr("Done"))
            self.controls.move_buttons.hold(self._next)
            self.view.suppresses_coach = False
            self.view.apply_preferences()
        self.controls.take_focus()


def _standing(first: Answer, latest: GradedMove[View]) -> str:
    if first.retires:
        return tr("Answered well twice, so this one is retired.")
    if first.good_in_a_row:
        return tr("Answer it well once more, next time, to retire it.")
    if latest.is_mistake:
        return tr("This one will come back. You can try other moves now.")
    return tr("Only the first answer counts, so this one will come back.")
