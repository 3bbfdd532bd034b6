"""The buttons under the results."""

from collections.abc import Callable
from functools import partial

from msgspec import structs

from acey_qt.app.common.services import Services
from acey_qt.app.pages.dates import day_name
from acey_qt.app.pages.page import Navigator
from acey_qt.i18n.translation import tr
from acey_qt.model.errors import SetupError
from acey_qt.model.game import game_for
from acey_qt.model.ledger import would_count
from acey_qt.model.setup import set_up
from acey_qt.model.steps import View
from acey_qt.play.evening import EveningSession
from acey_qt.play.reader import GameReader
from acey_qt.widgets.intent.controls import Controls
from acey_qt.widgets.kit.buttons import Button, KeyButton
from acey_qt.widgets.kit.layouts import STRETCH, column, row


def evening_of(services: Services, game_id: int) -> EveningSession | None:
    """Return the evening or the guest list that has this game, if any does."""
    if game_id in services.evening.session.evening.games:
        return services.evening.session
    evening = services.store.evenings.of_game(game_id)
    return EveningSession(services.store, evening) if evening else None


def _has_company(session: EveningSession) -> bool:
    # An evening that only one person is left in must still be settled.
    return bool(session.evening.id) or len(session.evening.people) > 1


def _play_again(navigator: Navigator, reader: GameReader, session: EveningSession | None) -> None:
    setup = reader.setup.with_new_deals()
    if not session or session.evening.is_settled:
        navigator.start_game(setup)
        return
    if would_count(setup.rules, setup.players):
        session.keep(day_name(session.evening.began))
    if not session.is_open:  # The guests stay, and the game that was for fun is left behind.
        guests = structs.replace(session.evening, games=(), began=0)
        session = EveningSession(navigator.services.store, guests)
    elif any(session.evening.has_gone(each.name) for each in setup.players):
        try:
            setup = set_up(setup.rules, session.seating(game_for(setup.rules).key).players)
        except SetupError:  # Too few are left for this game, so they must choose another.
            _next_game(navigator, session)
            return
    navigator.start_game(setup, session)


def _next_game(navigator: Navigator, session: EveningSession) -> None:
    session.keep(day_name(session.evening.began))
    navigator.show_evening(session)


class ResultsBar(Controls[View]):
    """The Review, Replay, New game and Play again buttons, and Next game among several people.

    The base class disables them briefly when a game ends, so that a late click presses none.
    """

    def __init__(
        self, navigator: Navigator, reader: GameReader, evening: EveningSession | None
    ) -> None:
        appearance = navigator.services.appearance
        super().__init__(appearance, navigator.services.clock)

        onward = []
        self.next_game: Callable[[], None] | None = None
        if evening and _has_company(evening) and not evening.evening.is_settled:
            self.next_game = next_game = partial(_next_game, navigator, evening)
            onward = [KeyButton(appearance, tr("Next game"), "G", next_game, "move-primary")]
        kind = "move" if onward else "large"  # Five buttons must be narrower.

        def play_again() -> None:
            if onward:  # Acey may have been restarted since this game.
                navigator.services.phones.offer_return(self.window())
            _play_again(navigator, reader, evening)

        show_review = partial(navigator.show_review, reader.id)
        review = KeyButton(appearance, tr("Review"), "R", show_review, kind)
        new = KeyButton(appearance, tr("New game"), "N", navigator.show_setup, kind)
        play = KeyButton(
            appearance, tr("Play again"), "P", play_again, kind if onward else "primary"
        )
        replay = Button(tr("Replay"), lambda: navigator.show_replay(reader.id), "large")
        self._buttons = (review, replay, new, play, *onward)
        self.keys = {button.key: button for button in (review, new, play, *onward)}
        if onward:  # Five buttons leave no room for the note between them.
            buttons = row(review, replay, STRETCH, new, play, *onward, gap=10)
            self.setLayout(column(self.hint, buttons, gap=4, margin=(10, 5, 10, 10)))
        else:
            self.setLayout(row(review, replay, (self.hint, 1), new, play, gap=10, margin=10))
        text = (
            tr("Game number {seed}, with arranged cards.")
            if reader.setup.arranged
            else tr("This was game number {seed}. Past games can deal the same cards again.")
        )
        self._note = text.format(seed=reader.setup.seed)
        self.show_wait("")

    def show_wait(self, text: str) -> None:
        """Say which guests the next game waits for, in place of the note."""
        self.show_text(text or self._note, "muted" if text else "note")

    def present(self, view: View) -> None:
        for button in self._buttons:
            self.move_buttons.allow(button)

    def take_focus(self) -> None:
        self._buttons[0].setFocus()  # Review gets the focus, so that Enter starts no game.
