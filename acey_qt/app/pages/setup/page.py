"""The setup page, which is the first page of the window."""

from contextlib import suppress
from functools import partial

from PySide6.QtGui import QKeyEvent

from acey_qt.app.pages.page import Navigator, Page
from acey_qt.app.pages.setup.choices import SetupChoices
from acey_qt.app.pages.setup.groups import ask_for_name
from acey_qt.app.pages.setup.header import Logo, SavedGame
from acey_qt.app.pages.setup.players import PlayerList
from acey_qt.app.pages.setup.rules_picker import RulesPicker
from acey_qt.app.pages.setup.saved_items import SavedItemsPicker
from acey_qt.app.pages.setup.seat_source import SetupSeatSource
from acey_qt.app.pages.setup.tiles import GameTile
from acey_qt.games import GAMES
from acey_qt.i18n.translation import YOU, bidi_isolated, join_with_and, tr, trn
from acey_qt.model.characters import as_namesake, as_player, free_characters
from acey_qt.model.game import AnyGame, game_for
from acey_qt.model.options import Rules
from acey_qt.model.player import Player
from acey_qt.model.setup import set_up
from acey_qt.storage.errors import StorageError
from acey_qt.storage.groups import GROUPS_KEY, Group, stored_group
from acey_qt.widgets.kit.buttons import ENTER_KEYS, ENTER_SIGN, Button, KeyButton
from acey_qt.widgets.kit.focus import order_tabs_as_laid_out
from acey_qt.widgets.kit.labels import label
from acey_qt.widgets.kit.layouts import column, frame, row

# Beyond either limit, the title counts the players instead of naming them.
_MOST_NAMES_IN_TITLE = 4
_MOST_LETTERS_IN_TITLE = 30


class SetupPage(Page):
    """Lets the user choose a game, its rules and its players, or continue a saved game."""

    def __init__(self, navigator: Navigator, choices: SetupChoices) -> None:
        super().__init__(navigator, tr("New game"))
        appearance, self._settings = self.appearance, self.services.store.settings
        self._choices = choices
        self._saved_id = 0
        self._pickers: dict[str, RulesPicker] = {}  # Each is made when its game is first chosen.

        self._saved = SavedGame(appearance)
        self._continue = Button(
            tr("Continue"), lambda: navigator.continue_game(self._saved_id), "large"
        )
        self._unfinished = frame(
            "panel", row((self._saved, 1), self._continue, margin=(0, 0, 8, 0))
        )
        self._tiles = {
            key: GameTile(
                appearance,
                definition,
                partial(self._choose_game, key),
                partial(self._show_help, key),
            )
            for key, definition in GAMES.items()
        }
        titles = tr("Saved groups"), tr("Delete this group")
        self._groups = SavedItemsPicker[Group[Rules]](
            appearance, self._settings, titles, self._apply_group
        )
        self._groups.open(GROUPS_KEY, stored_group())
        self._save_group = Button(tr("Save group…"), self._ask_to_save_group, "small")
        beside = row(self._groups, self._save_group, gap=6)
        self.players = PlayerList(appearance, self.services.store.archive, beside)
        self.players.changed.connect(self._refresh)
        self._seat_source = SetupSeatSource(self.players, lambda: self.rules)
        self._rules_layout = row()
        self._title, self._details = label(kind="heading"), label(kind="muted")
        for line in (self._title, self._details):
            line.setMinimumWidth(1)
        self._start = KeyButton(
            appearance, tr("Start game"), ENTER_SIGN, self._start_game, "primary"
        )
        self._start.setObjectName("start")
        invite = Button(tr("Invite phones…"), self.services.phones.invite, "large")
        bar = row(
            (column(self._title, self._details, gap=2), 1),
            invite,
            self._start,
            margin=(18, 9, 10, 9),
        )
        self.fill(
            row((Logo(appearance), 1), (self._unfinished, 2), gap=12),
            (row(*self._tiles.values(), gap=12), 2),
            (row((self._rules_layout, 3), (self.players, 4), gap=12), 3),
            foot=frame("bar", bar),
        )
        last = choices.game or self._settings.get("game", str, "")
        self._choose_game(last if last in GAMES else next(iter(GAMES)))

    @property
    def rules(self) -> Rules:
        return self._picker(self._choices.game).rules

    def enter(self) -> None:
        self.services.phones.enter(self._seat_source)
        self._unfinished.hide()
        self._start.setFocus()
        with suppress(StorageError):  # Starting a game will say what is wrong.
            if latest := self.services.store.archive.latest_unfinished():
                self._saved_id, game, date = latest
                self._saved.present(game, date)
                name = tr("Continue {game}: {round}")
                self._continue.setAccessibleName(
                    name.format(game=tr(game.title), round=self._saved.progress)
                )
                self._unfinished.show()

    def reworded(self) -> Page:
        page = SetupPage(self.navigator, self._choices)
        self.services.phones.enter(page._seat_source)
        return page

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and not event.isAutoRepeat():
            self._start.click()

    def _picker(self, key: str) -> RulesPicker:
        if key not in self._pickers:
            game = GAMES[key].game
            # The default is the classic rules at the medium length.
            default = game.lengths.applied(game.presets["classic"].rules, game.lengths.values[1])
            last = self._settings.get(f"rules/{key}", type(default), default)
            rules = self._choices.rules.get(key, last)
            self._pickers[key] = picker = RulesPicker(self.appearance, rules, self._settings)
            picker.changed.connect(self._refresh)
            self._rules_layout.add(picker)
            picker.setVisible(key == self._choices.game)
        return self._pickers[key]

    def _show_help(self, key: str) -> None:
        self.navigator.show_help(self._picker(key).rules)

    def _choose_game(self, key: str) -> None:
        players = self._choices.players.get(key)
        self._choices.game = key
        self._picker(key)
        for other_key, picker in self._pickers.items():
            picker.setVisible(other_key == key)
        for other_key, tile in self._tiles.items():
            tile.setChecked(other_key == key)
        game = GAMES[key].game
        self.players.set_players(players or self._last_players(game), game.seats)

    def _last_players(self, game: type[AnyGame]) -> list[Player]:
        """Return who played this game last, or else the user and the default opponents."""
        key = f"players/{game.key}"
        players: list[Player] = self._settings.get(key, list[Player], [])
        stored: list[dict[str, object]] = self._settings.get(key, list[dict[str, object]], [])
        # A release before 3.0.0 had no characters, so nobody chose to play without them.
        if not any("character" in fields for fields in stored):
            players = list(map(as_namesake, players))
        # `game.seats` is the range of the numbers of players that the game allows.
        if len(players) in game.seats:
            return players
        players = [Player(YOU)]
        for level in GAMES[game.key].default_opponents[: game.seats[-1] - 1]:
            players.append(as_player(free_characters(level, players)[0]))
        return players

    def _refresh(self) -> None:
        """Remember the current choices, and update the buttons, the summary and the phones."""
        players, picker = self.players.players, self._picker(self._choices.game)
        for button in (self._start, self._save_group):
            button.setEnabled(not self.players.problem)
        picker.set_seats(len(players))
        group = Group(picker.rules, players)
        choices = self._choices
        choices.rules[choices.game], choices.players[choices.game] = picker.rules, players
        choices.group_name = self._groups.point_at(lambda each: each == group) or choices.group_name
        self._title.setText(self._title_for(players))
        self._details.setText("  ·  ".join(picker.describe()))
        if self.parent():  # The page stack sets the tab order when it adds the page.
            order_tabs_as_laid_out(self)
        if (phones := self.services.phones).seat_source is self._seat_source and phones.hub:
            phones.enter(self._seat_source)
            phones.changed.emit()

    def _title_for(self, players: list[Player]) -> str:
        definition = GAMES[self._choices.game]
        game = tr(definition.game.title)
        names = [bidi_isolated(player.name) for player in players if player.name not in ("", YOU)]
        if not names:
            title = tr(definition.words.title_when_alone)
        elif len(names) <= _MOST_NAMES_IN_TITLE and len("".join(names)) <= _MOST_LETTERS_IN_TITLE:
            title = tr("{game} with {players}")
        else:
            title = trn("{game} for {count} player", "{game} for {count} players", len(players))
        return title.format(game=game, players=join_with_and(names or [""]), count=len(players))

    def _apply_group(self, group: Group[Rules]) -> None:
        game = game_for(group.rules)
        self._choose_game(game.key)
        self._picker(game.key).choose(group.rules)
        if len(group.players) in game.seats:
            self.players.set_players(group.players, game.seats)

    def _ask_to_save_group(self) -> None:
        def save(name: str) -> None:
            self._groups.keep(name, Group(self.rules, self.players.players))
            self._refresh()

        ask_for_name(self, self.appearance, self._choices.group_name, save)

    def _start_game(self) -> None:
        self._settings.put("game", self._choices.game)
        self._settings.put(f"rules/{self._choices.game}", self.rules)
        self._settings.put(f"players/{self._choices.game}", self.players.players)
        self.navigator.start_game(set_up(self.rules, self.players.players))
