"""The first page: choose a game, its rules and its players, or go on with a saved game."""

from contextlib import suppress
from functools import partial

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QStackedWidget

from acey_qt.app.pages.page import Navigator, Page
from acey_qt.app.pages.players import PlayerList
from acey_qt.app.pages.rules_picker import RulesPicker
from acey_qt.app.pages.tiles import GameTile
from acey_qt.games import GAMES
from acey_qt.language import tr
from acey_qt.model.cards import parse_cards
from acey_qt.model.game import AnyGame
from acey_qt.model.options import Rules
from acey_qt.model.player import Player, two_people
from acey_qt.model.setup import set_up
from acey_qt.model.steps import ONLOOKER
from acey_qt.storage.errors import StorageError
from acey_qt.widgets.kit.basics import ENTER_KEYS, Button, label
from acey_qt.widgets.kit.focus import order_tabs_as_laid_out
from acey_qt.widgets.kit.layouts import STRETCH, centred, column, frame, row


class SetupPage(Page):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator, tr("New game"))
        self._settings = self.services.store.settings
        self._saved_game = 0
        self._key = ""
        self._drafts: dict[str, list[Player]] = {}

        tiles = {}
        self._pickers, self._picker_stack = {}, QStackedWidget()
        for key, kind in GAMES.items():
            game = kind.game
            tiles[key] = GameTile(
                self.look, tr(game.title), tr(game.summary), parse_cards(kind.picture)
            )
            tiles[key].clicked.connect(partial(self._choose_game, key))
            classic = game.presets["classic"].rules
            rules = self._settings.get(f"rules/{key}", type(classic), classic)
            self._pickers[key] = RulesPicker(self.look, rules, self._settings)
            self._picker_stack.addWidget(self._pickers[key])
        self.players = PlayerList(self.look)
        self.players.changed.connect(self._players_changed)
        self._continue = Button("", lambda: navigator.continue_game(self._saved_game), "large")
        self._start = Button(tr("Start game"), self._start_game, "primary")

        heading = row(
            label("Acey", "title"),
            label(tr("Choose a game and take your seats."), "muted"),
            STRETCH,
            gap=14,
        )
        games = frame("games", row(*tiles.values(), gap=14))
        choices = row((self._picker_stack, 2), (self.players, 3), gap=18)
        buttons = row(self._continue, STRETCH, self._start)
        sheet = frame("setup", column(heading, games, (choices, 1), buttons, gap=12))
        self.setLayout(
            column(STRETCH, (centred(sheet), 1000), STRETCH, gap=0, margin=(28, 12, 28, 16))
        )

        last = self._settings.get("game", str, "")
        tiles.get(last, next(iter(tiles.values()))).click()

    @property
    def rules(self) -> Rules:
        return self._pickers[self._key].rules

    def enter(self) -> None:
        self._continue.hide()
        self._start.setFocus()
        with suppress(StorageError):  # Starting a game will say what is wrong.
            if latest := self.services.store.archive.latest_unfinished():
                self._saved_game, game = latest
                progress = GAMES[game.key].words({}).progress(game.view().seen_by(ONLOOKER))
                self._continue.setText(
                    tr("Continue {game}: {round}").format(game=tr(game.title), round=progress)
                )
                self._continue.show()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and not event.isAutoRepeat():
            self._start.click()

    def _players_changed(self) -> None:
        self._start.setEnabled(self.players.valid)
        order_tabs_as_laid_out(self)

    def _choose_game(self, key: str, _checked: bool = False) -> None:
        self._drafts[self._key] = self.players.players
        self._key = key
        self._picker_stack.setCurrentWidget(self._pickers[key])
        players = self._drafts.get(key) or self._last_players(GAMES[key].game)
        self.players.set_players(players, GAMES[key].game.seats)

    def _last_players(self, game: type[AnyGame]) -> list[Player]:
        players: list[Player] = self._settings.get(f"players/{game.key}", list[Player], [])
        return players if len(players) in game.seats else two_people()

    def _start_game(self) -> None:
        self._settings.put("game", self._key)
        self._settings.put(f"rules/{self._key}", self.rules)
        self._settings.put(f"players/{self._key}", self.players.players)
        self.navigator.start_game(set_up(self.rules, self.players.players))
