"""The page on which a game is played, to its standings."""

from acey_qt.app.controller import Controller
from acey_qt.app.pages.after_game import AfterGame
from acey_qt.app.pages.page import Navigator, Page
from acey_qt.app.screen import STEPS_IN_LOG, TableScreen
from acey_qt.app.standings import celebrate, show_standings
from acey_qt.language import tr
from acey_qt.model.options import Rules
from acey_qt.model.steps import EndGame
from acey_qt.play.session import Session
from acey_qt.widgets.intent.guard import Guarded
from acey_qt.widgets.kit.dialogs import confirm
from acey_qt.widgets.kit.layouts import row


class PlayPage(Page):
    def __init__(self, navigator: Navigator, session: Session) -> None:
        super().__init__(navigator, tr(session.kind.game.title))
        self.session = session
        self.view = TableScreen(self.services, session.setup, session.step, session.setup.people)
        assert self.view.controls
        self.controls = self.view.controls
        self.controller = Controller(session, self.view, self.services)
        self.controller.game_over.connect(self._show_standings)
        self.controller.overtaken.connect(self.catch_up)
        self.view.foot.add(self.controls)
        self.setLayout(row(self.view))

    @property
    def rules(self) -> Rules:
        return self.session.setup.rules

    def begin(self) -> None:
        self.controller.begin()

    def enter(self) -> None:
        self._guard()
        self.controller.set_paused(False)
        self.view.setFocus()
        if self.controls.view:
            self.controls.take_focus()

    def leave(self) -> None:
        self.controller.set_paused(True)
        self.services.guard.unwatch(self.controls)

    def dispose(self) -> None:
        self.view.coach.clear()
        self.session.close()

    def apply_preferences(self) -> None:
        self.view.apply_preferences()

    def catch_up(self) -> None:
        """Show a saved game as it stands, with its latest moves in the log."""
        self.view.jump(self.session.recent_steps(STEPS_IN_LOG))

    def ask_to_end(self) -> None:
        text = tr("Everyone keeps what they have, and the standings are final.")
        confirm(self, self.look, tr("End this game?"), text, tr("End game"), self._end)

    def _end(self) -> None:
        if not self.session.over:
            self.controller.submit(EndGame())

    def _guard(self) -> None:
        self.services.guard.watch(Guarded(self.view, self.controls, self.view.hurry))

    def _show_standings(self) -> None:
        self.view.retire()
        show_standings(self.view.table, self.session)
        guarded = self.services.guard.unwatch(self.controls)
        self.controls.hide()
        self.controls = AfterGame(self.navigator, self.session)
        self.view.foot.add(self.controls)
        self.controls.show()
        if guarded:
            self._guard()
        self.controls.offer(self.view.step.view, unannounced=True)
        self.controls.gate.opened.connect(self._offer_review)
        self.view.animator.finished.connect(self._offer_review)
        self.view.animator.play(celebrate(self.view.table, self.session))

    def _offer_review(self) -> None:
        if self.view.hasFocus() and not self.view.animator.busy:
            self.controls.take_focus()
