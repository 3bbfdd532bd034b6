"""The page on which a game is played, to its standings."""

from acey_qt.app.controller import Controller
from acey_qt.app.pages.page import Navigator, Page
from acey_qt.app.screen import STEPS_IN_LOG, TableScreen
from acey_qt.app.standings import celebrate, show_standings
from acey_qt.language import tr
from acey_qt.model.options import Rules
from acey_qt.model.steps import EndGame
from acey_qt.play.session import Session
from acey_qt.widgets.kit.basics import Button
from acey_qt.widgets.kit.dialogs import confirm
from acey_qt.widgets.kit.layouts import STRETCH, frame, row


class PlayPage(Page):
    def __init__(self, navigator: Navigator, session: Session) -> None:
        super().__init__(navigator, tr(session.kind.game.title))
        self.session = session
        self.view = TableScreen(self.services, session.setup, session.step, playable=True)
        assert self.view.controls
        self.controls = self.view.controls
        self.controller = Controller(session, self.view, self.services.worker)
        self.controller.game_over.connect(self._show_standings)
        self.controller.overtaken.connect(self.catch_up)
        self.view.foot.add(self.controls)
        self._review: Button | None = None
        self.setLayout(row(self.view))

    @property
    def rules(self) -> Rules:
        return self.session.setup.rules

    def begin(self) -> None:
        self.controller.begin()

    def enter(self) -> None:
        self.controller.set_paused(False)
        (self._review or self.view).setFocus()
        if self.controls.isEnabled():
            self.controls.take_focus()

    def leave(self) -> None:
        self.controller.set_paused(True)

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

    def _show_standings(self) -> None:
        navigator, session = self.navigator, self.session
        self.view.retire()
        show_standings(self.view.table, session)
        again = Button(
            tr("Play again"),
            lambda: navigator.start_game(session.setup.with_new_deals()),
            "primary",
        )
        self._review = Button(tr("Review"), lambda: navigator.show_review(session.id), "large")
        buttons = row(
            self._review,
            Button(tr("Replay"), lambda: navigator.show_replay(session.id), "large"),
            STRETCH,
            Button(tr("New game"), navigator.show_setup, "large"),
            again,
            margin=12,
        )
        self.controls.hide()
        self.view.foot.add(frame("bar", buttons))
        self.view.animator.finished.connect(self._offer_review)
        self.view.animator.play(celebrate(self.view.table, session))

    def _offer_review(self) -> None:
        # Not Play again: one Enter too many would sweep the standings away unread.
        if self._review and self.view.hasFocus():
            self._review.show()  # Its bar is new, and may not have been shown yet.
            self._review.setFocus()
