"""The buttons under the results."""

from functools import partial

from acey_qt.app.pages.page import Navigator
from acey_qt.i18n.translation import tr
from acey_qt.model.steps import View
from acey_qt.play.reader import GameReader
from acey_qt.widgets.intent.controls import Controls
from acey_qt.widgets.kit.buttons import Button, KeyButton
from acey_qt.widgets.kit.layouts import row


class ResultsBar(Controls[View]):
    """The Review, Replay, New game and Play again buttons.

    The base class disables them briefly when a game ends, so that a late click presses none.
    """

    def __init__(self, navigator: Navigator, reader: GameReader) -> None:
        appearance = navigator.services.appearance
        super().__init__(appearance, navigator.services.clock)

        def play_again() -> None:
            navigator.start_game(reader.setup.with_new_deals())

        show_review = partial(navigator.show_review, reader.id)
        review = KeyButton(appearance, tr("Review"), "R", show_review, "large")
        new = KeyButton(appearance, tr("New game"), "N", navigator.show_setup, "large")
        play = KeyButton(appearance, tr("Play again"), "P", play_again, "primary")
        replay = Button(tr("Replay"), lambda: navigator.show_replay(reader.id), "large")
        self._buttons = (review, replay, new, play)
        self.keys = {button.key: button for button in (review, new, play)}
        self.setLayout(row(review, replay, (self.hint, 1), new, play, gap=10, margin=10))
        text = (
            tr("Game number {seed}, with arranged cards.")
            if reader.setup.arranged
            else tr("Game number {seed} fixed the deals. Past games can deal them again.")
        )
        self.show_text(text.format(seed=reader.setup.seed), "note")

    def present(self, view: View) -> None:
        for button in self._buttons:
            self.move_buttons.allow(button)

    def take_focus(self) -> None:
        self._buttons[0].setFocus()  # Review gets the focus, so that Enter starts no game.
