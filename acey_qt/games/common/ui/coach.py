"""The base of the coaches whose advice is too slow to work out in the window's process."""

from collections.abc import Callable
from typing import Generic, TypeVar

from acey_qt.games.common.ui.move_bar import MoveBar
from acey_qt.i18n.translation import tr
from acey_qt.model.steps import Action, ViewT
from acey_qt.widgets.table.coach import Coach
from acey_qt.widgets.table.context import Cancellable, TableContext

T = TypeVar("T")


class BackgroundCoach(Coach[ViewT], Generic[ViewT, T]):
    """Asks the worker process for advice of type `T`, and shows it until the view changes."""

    def __init__(
        self, context: TableContext, controls: MoveBar[ViewT] | None, rows: int, row_height: int
    ) -> None:
        super().__init__(context.appearance, rows, row_height)
        self._job_runner = context.background
        self._controls = controls
        self._job: Cancellable | None = None
        self._view: ViewT | None = None
        self._advice: T | None = None
        if controls:
            controls.changed.connect(self._refresh)
        self._refresh()

    def task_for(self, view: ViewT) -> Callable[[], T] | None:
        """Return a pure function that works out the advice, or None if there is none to give."""
        raise NotImplementedError

    def suggested_action(self, advice: T) -> Action:
        raise NotImplementedError

    def show_advice(self, view: ViewT, advice: T) -> None:
        raise NotImplementedError

    def show_no_advice(self) -> None:
        """Empty the panel. A subclass adds its own headline and empty bars."""
        self.advice.clear()
        self.suggestion.setText(tr("No suggestion yet"))

    def show_view(self, view: ViewT) -> None:
        self.clear()
        self._view = view
        if task := self.task_for(view):
            self._job = self._job_runner.run(task, self._take)

    def clear(self) -> None:
        if self._job:
            self._job.cancel()
        self._advice = None
        self._refresh()

    def follow(self) -> None:
        if self._controls and self._advice:
            self._controls.propose(self.suggested_action(self._advice))

    def _take(self, advice: T) -> None:
        self._advice = advice
        self._refresh()
        if self._controls:
            # Disable the button briefly, so that a press cannot follow advice not yet read.
            self._controls.move_buttons.hold(self.suggestion)

    def _refresh(self) -> None:
        if controls := self._controls:
            can_follow = bool(self._advice) and controls.view == self._view
            controls.move_buttons.allow(self.suggestion, can_follow)
        if self._view and self._advice:
            self.show_advice(self._view, self._advice)
        else:
            self.show_no_advice()
