"""Each player's record, game by game."""

from acey_qt.amounts import percent
from acey_qt.app.pages.page import Navigator, Page
from acey_qt.games.uis import game_ui
from acey_qt.language import tr
from acey_qt.model.games import GAMES
from acey_qt.storage.database import StorageError
from acey_qt.storage.records import Entry
from acey_qt.storage.statistics import Career, careers
from acey_qt.widgets.kit.basics import Segments, empty_note
from acey_qt.widgets.kit.chart import Chart, Series
from acey_qt.widgets.kit.grid import Grid
from acey_qt.widgets.table.seat import LEVEL_TITLES


class StatisticsPage(Page):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator, tr("Statistics"))
        self._history: list[Entry] = []
        self._games = Segments({key: tr(game.title) for key, game in GAMES.items()}, tr("Game"))
        self.grid, self.chart, self._empty = (
            Grid(self.look, tr("Players")),
            Chart(self.look),
            empty_note(),
        )
        self.lay_out((self.grid, 1), (self.chart, 1), (self._empty, 2), beside_title=self._games)
        self._games.picked.connect(self._show_game)
        self.grid.chosen_changed.connect(self._plot)

    def enter(self) -> None:
        self._empty.setText(tr("Finish a game to see figures here. Arranged games do not count."))
        try:
            self._history = self.navigator.store.history()
        except StorageError as error:
            self._empty.setText(str(error))
        played = (entry.summary.game for entry in self._history if entry.finished and entry.summary)
        self._show_game(self._games.value or next(played, next(iter(GAMES))))
        self.grid.setFocus()

    def _show_game(self, key: str) -> None:
        self._games.set_value(key)
        self._ui = ui = game_ui(key)

        def cells(career: Career) -> list[str]:
            won = f"{career.won:,} ({percent(career.won / career.played)})"
            kind, played = tr(LEVEL_TITLES[career.level]), f"{career.played:,}"
            return [
                career.name,
                kind,
                played,
                won,
                ui.net_text(career.net),
                ui.best_text(career.best),
            ]

        found = careers(self._history, key)
        headings = [
            tr("Player"),
            tr("Plays as"),
            tr("Played"),
            tr("Won"),
            tr(ui.net_title),
            tr(ui.best_title),
        ]
        self.grid.fill(headings, found, cells, words=2)
        self.grid.setVisible(bool(found))
        self.chart.setVisible(bool(found))
        self._empty.setVisible(not found)

    def _plot(self) -> None:
        if career := self.grid.chosen:
            title = tr("{figure}, game by game: {name}").format(
                figure=tr(self._ui.net_title), name=career.name
            )
            self.chart.plot(title, [Series(career.name, career.running_net)], self._ui.net_text)
