"""What can be done next."""

from acey_qt.app.pages.page import Navigator
from acey_qt.i18n.translation import tr
from acey_qt.model.steps import View
from acey_qt.play.reader import GameReader
from acey_qt.widgets.intent.controls import Controls
from acey_qt.widgets.kit.buttons import Button, KeyButton
from acey_qt.widgets.kit.layouts import row


class ResultsBar(Controls[View]):
    """Guarded as a game's controls are, or a click too many would sweep the results away."""

    def __init__(self, navigator: Navigator, record: GameReader) -> None:
        super().__init__(appearance := navigator.services.appearance, navigator.services.clock)
        again = record.setup.with_new_deals
        review, new, play = (
            KeyButton(
                appearance, tr("Review"), "R", lambda: navigator.show_review(record.id), "large"
            ),
            KeyButton(appearance, tr("New game"), "N", navigator.show_setup, "large"),
            KeyButton(
                appearance, tr("Play again"), "P", lambda: navigator.start_game(again()), "primary"
            ),
        )
        replay = Button(tr("Replay"), lambda: navigator.show_replay(record.id), "large")
        self._buttons = (review, replay, new, play)
        self.keys = {button.key: button for button in (review, new, play)}
        self.setLayout(row(review, replay, (self.hint, 1), new, play, gap=10, margin=10))
        words = (
            tr("Game number {seed}, with arranged cards.")
            if record.setup.arranged
            else tr("Game number {seed} fixed the deals. Past games can deal them again.")
        )
        self.show_text(words.format(seed=record.setup.seed), "note")

    def present(self, view: View) -> None:
        for button in self._buttons:
            self.move_buttons.allow(button)

    def take_focus(self) -> None:
        self._buttons[0].setFocus()  # Not Play again, so that Enter starts no game.
