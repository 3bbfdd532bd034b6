"""The bar that takes the controls' place when the game is over."""

from acey_qt.app.pages.page import Navigator
from acey_qt.language import tr
from acey_qt.model.steps import View
from acey_qt.play.session import Session
from acey_qt.widgets.intent.controls import Controls
from acey_qt.widgets.kit.basics import Button
from acey_qt.widgets.kit.layouts import STRETCH, row


class AfterGame(Controls[View]):
    """Guarded as a game's controls are, or a click too many would sweep the standings away."""

    def __init__(self, navigator: Navigator, session: Session) -> None:
        super().__init__(navigator.services.look, navigator.services.clock)
        self._buttons = review, replay, new, again = (
            Button(tr("Review"), lambda: navigator.show_review(session.id), "large"),
            Button(tr("Replay"), lambda: navigator.show_replay(session.id), "large"),
            Button(tr("New game"), navigator.show_setup, "large"),
            Button(
                tr("Play again"),
                lambda: navigator.start_game(session.setup.with_new_deals()),
                "primary",
            ),
        )
        self.setLayout(row(review, replay, STRETCH, new, again, margin=12))

    def present(self, view: View) -> None:
        for button in self._buttons:
            self.gate.allow(button)

    def take_focus(self) -> None:
        self._buttons[0].setFocus()  # Not Play again, so that Enter starts no game.
