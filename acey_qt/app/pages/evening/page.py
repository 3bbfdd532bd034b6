"""The page between the games of an evening."""

from functools import partial

from acey_qt.app.pages.page import Navigator, Page
from acey_qt.games import GAMES
from acey_qt.i18n.translation import tr
from acey_qt.widgets.kit.buttons import Button
from acey_qt.widgets.kit.layouts import row


class EveningPage(Page):
    """Asks for the next game of the evening that the window is hosting."""

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator, tr("Between games"))
        session = self.services.evening.session
        games = [
            Button(tr(each.game.title), partial(session.choose_game, key))
            for key, each in GAMES.items()
        ]
        self.fill(row(*games), Button(tr("Next game"), self.start_next_game, "primary"))

    def start_next_game(self) -> None:
        session = self.services.evening.session
        setup = session.next_setup(session.next_game or next(iter(GAMES)))
        self.navigator.start_game(setup, session)

    def reworded(self) -> Page:
        return EveningPage(self.navigator)
