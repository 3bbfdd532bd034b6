"""The page on which a past decision is tried again."""

from collections.abc import Sequence
from functools import partial

from acey_qt.app.pages.page import Navigator, Page, SavedGamePage
from acey_qt.app.pages.review.verdicts import GRADE_TITLES, GRADE_TONES
from acey_qt.app.table.screen import STEPS_IN_LOG, TableScreen
from acey_qt.games import definition_of
from acey_qt.games.common.review.grades import GradedMove
from acey_qt.i18n.translation import tr
from acey_qt.model.screen import SharedScreen
from acey_qt.model.steps import Action, View
from acey_qt.play.reader import GameReader
from acey_qt.storage.errors import unreadable
from acey_qt.widgets.intent.press_filter import FilterTarget
from acey_qt.widgets.kit.announce import announce
from acey_qt.widgets.kit.buttons import Button
from acey_qt.widgets.kit.labels import label, restyle
from acey_qt.widgets.kit.layouts import frame, row
from acey_qt.worker.worker import Job


class RetryPage(SavedGamePage):
    """Offers one past decision on the table, and grades the new answer. It stores nothing."""

    def __init__(
        self, navigator: Navigator, reader: GameReader, goal: str, steps: Sequence[int]
    ) -> None:
        """`steps` holds the number of this decision's step, and then those to try next.

        `goal` names what the coach aims for when it grades the new move.
        """
        super().__init__(navigator, tr("Try again"), reader)
        if not (decision := reader.decision(steps[0])):
            raise unreadable()
        self._grader = reader.grader(goal)
        self._review_text = definition_of(self.rules).review_text()
        self._opened_with = reader, goal, steps
        self._job: Job | None = None
        self._tried: Action | None = None
        step, played = decision
        seats = frozenset([step.view.actor or 0])
        self.view = TableScreen(self.services, self.worker, reader.setup, step, SharedScreen(seats))
        assert self.view.controls
        self.controls = self.view.controls
        # The coach's advice would give the answer away, so it is hidden until a move is graded.
        self.controls.is_retry = self.view.suppresses_coach = True
        self.controls.chosen.connect(self._grade)
        self.view.coach.goals.set_value(goal)
        self.view.coach.goals.hide()

        text = tr("Last time: {move}. What will you do now? The game stays as it was played.")
        self._grade_title = label(kind="strong")
        self._message = label(
            text.format(move=self._review_text.move(step.view, played)), wrap=True
        )
        bar = row(self.back_button(), self._grade_title, (self._message, 1), margin=(12, 6, 12, 6))
        if steps[1:]:
            show_next = partial(navigator.show_retry, reader.id, goal, steps[1:])
            bar.add(Button(tr("Next mistake"), show_next))
        self.view.foot.add(frame("bar", bar), self.controls)
        self.setLayout(row(self.view))
        earlier = reader.steps(step.number - STEPS_IN_LOG, step.number - 1)
        self.view.jump([*(each.seen_by(seats) for each in earlier), step])
        self.controls.offer(self.view.step.view)

    def enter(self) -> None:
        self.services.press_filter.watch(FilterTarget(self.view, self.controls, self.view.hurry))
        self.view.setFocus()
        self.controls.move_buttons.hold_all()  # This disables the buttons for a moment.
        self.controls.take_focus()

    def leave(self) -> None:
        self.services.press_filter.unwatch(self.controls)

    def apply_preferences(self) -> None:
        self.view.apply_preferences()

    def reworded(self) -> Page:
        page = RetryPage(self.navigator, *self._opened_with)
        page.controls.restore_draft(self.controls.draft())
        if self._tried:
            page._grade(self._tried)
        return page

    def _grade(self, action: Action) -> None:
        self._tried = action
        if self._job:
            self._job.cancel()
        work = partial(self._grader.grade, self.view.step.view, action)
        self._job = self.worker.run(work, self._show_grade)

    def _show_grade(self, graded: GradedMove[View]) -> None:
        if graded.played == graded.best:
            text = tr("{played} is just what the coach would do.")
        elif graded.grade == "best":
            text = tr("{played} is as good as the coach’s move: {best}.")
        else:
            text = tr("{played} costs {cost}. The coach’s move: {best}.")
            text += " " + self._review_text.method(graded.goal)
        text = text.format(**self._review_text.comparison(graded))
        restyle(self._grade_title, "kind", GRADE_TONES[graded.grade])
        self._grade_title.setText(tr(GRADE_TITLES[graded.grade]))
        self._message.setText(text)
        announce(self, f"{self._grade_title.text()}. {text}")
        if self.view.suppresses_coach:
            self.view.suppresses_coach = False
            self.view.apply_preferences()
        self.controls.take_focus()
