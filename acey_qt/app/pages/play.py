"""The page on which a game is played."""

from functools import partial

from acey_qt.app.controller import Controller
from acey_qt.app.hosting import Hosting
from acey_qt.app.pages.page import Navigator, Page
from acey_qt.app.screen import STEPS_IN_LOG, TableScreen
from acey_qt.language import tr
from acey_qt.model.options import Rules
from acey_qt.model.steps import Action, EndGame, Step, View
from acey_qt.play.session import Session
from acey_qt.widgets.intent.guard import Guarded
from acey_qt.widgets.kit.dialogs import confirm
from acey_qt.widgets.kit.focus import order_tabs_as_laid_out
from acey_qt.widgets.kit.layouts import discard, row


class PlayPage(Page):
    def __init__(self, navigator: Navigator, session: Session) -> None:
        super().__init__(navigator, tr(session.kind.game.title))
        self.session, self.game_id, self._in_front = session, session.id, False
        suits = Hosting.suits(session)
        self.hosting = Hosting(self, self.services, session, self._submit) if suits else None
        self._holder = row()
        self.setLayout(self._holder)
        self._build()

    @property
    def rules(self) -> Rules:
        return self.session.setup.rules

    def begin(self) -> None:
        self.session.watch(self._present)

    def enter(self) -> None:
        self._in_front = True
        self.services.guard.watch(Guarded(self.view, self.controls, self.view.hurry))
        self.controller.set_paused(False)
        self.view.setFocus()
        if self.controls.view:
            self.controls.take_focus()
        elif self.session.over and not self.view.animator.busy:
            self._results.start(0)

    def leave(self) -> None:
        self._in_front = False
        self.controller.set_paused(True)
        self._results.stop()
        self.services.guard.unwatch(self.controls)

    def dispose(self) -> None:
        self.view.coach.clear()
        self.session.close()

    def apply_preferences(self) -> None:
        self.view.apply_preferences()

    def catch_up(self) -> None:
        """Show a saved game as it stands, with its latest moves in the log."""
        if self.view.setup != self.session.setup:
            self._rebuild()
        self.view.jump(self.session.recent_steps(STEPS_IN_LOG))

    def ask_to_end(self) -> None:
        text = tr("Everyone keeps what they have, and the results are final.")
        confirm(self, self.look, tr("End this game?"), text, tr("End game"), self._end)

    def _build(self) -> None:
        session = self.session
        self.view = TableScreen(self.services, session.setup, session.step, session.setup.people)
        assert self.view.controls
        self.controls = self.view.controls
        self.controller = Controller(session, self.view, self.services)
        # Not at once, for this page is in the middle of showing a step.
        self._results = self.services.clock.timer(self.view, self._show_results)
        self.controller.game_over.connect(lambda: self._results.start(0))
        self.controller.overtaken.connect(self.catch_up)
        self.view.foot.add(self.controls)
        self._holder.add(self.view)
        for seat, plate in self.view.table.seats.items():
            if self.hosting:
                plate.offer_menu()
                plate.pressed.connect(partial(self.hosting.pop_up, seat))

    def _rebuild(self) -> None:
        """A screen is made for its players, and they have changed."""
        self.controller.retire()
        self.services.guard.unwatch(self.controls)
        discard(self.view)
        self._build()
        self.view.show()
        order_tabs_as_laid_out(self)
        if self._in_front:
            self.enter()
        else:
            self.controller.set_paused(True)

    def _present(self, step: Step[View]) -> None:
        if self.view.setup == self.session.setup:
            self.controller.present(step)
        else:
            draft = self.controller.draft_for(step)
            self.catch_up()
            self.controller.take_up(draft)

    def _submit(self, action: Action, seat: int) -> None:
        self.controller.submit(action, seat)

    def _end(self) -> None:
        if not self.session.over:
            self.controller.submit(EndGame())

    def _show_results(self) -> None:
        if self._in_front:
            self.navigator.show_results(self.session.record(), just_ended=True)
