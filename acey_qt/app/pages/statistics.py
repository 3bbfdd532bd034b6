"""Each player's record, game by game."""

from acey_qt.amounts import percent
from acey_qt.app.pages.page import Navigator, Page
from acey_qt.games import GAMES
from acey_qt.language import isolated, tr
from acey_qt.storage.archive import Entry
from acey_qt.storage.errors import StorageError
from acey_qt.storage.statistics import Career, careers
from acey_qt.widgets.kit.basics import Segments, empty_note
from acey_qt.widgets.kit.chart import Chart, Series
from acey_qt.widgets.kit.grid import Grid
from acey_qt.widgets.table.seat import LEVEL_TITLES


class StatisticsPage(Page):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator, tr("Statistics"))
        self._history: list[Entry] = []
        self._games = Segments(
            {key: tr(kind.game.title) for key, kind in GAMES.items()}, tr("Game")
        )
        self.grid, self.chart, self._empty = (
            Grid[Career](self.look, tr("Players")),
            Chart(self.look),
            empty_note(),
        )
        self.lay_out((self.grid, 1), (self.chart, 1), (self._empty, 2), beside_title=self._games)
        self._games.picked.connect(self._show_game)
        self.grid.chosen_changed.connect(self._plot)

    def enter(self) -> None:
        self._empty.setText(
            tr(
                "Finish a game to see figures here. Games that were arranged, dealt before, or "
                "ended before anyone moved or before their set length do not count."
            )
        )
        try:
            self._history = self.services.store.archive.history()
        except StorageError as error:
            self._empty.setText(str(error))
        played = (entry.summary.game for entry in self._history if entry.finished and entry.summary)
        self._show_game(self._games.value or next(played, next(iter(GAMES))))
        self.grid.setFocus()

    def _show_game(self, key: str) -> None:
        self._games.set_value(key)
        self._words = words = GAMES[key].words({})

        def cells(career: Career) -> list[str]:
            won = f"{career.won:,} ({percent(career.won / career.played)})"
            kind, played = tr(LEVEL_TITLES[career.level]), f"{career.played:,}"
            return [
                isolated(career.name),
                kind,
                played,
                won,
                words.net(career.net),
                words.best(career.best),
            ]

        found = careers(self._history, key)
        headings = [
            tr("Player"),
            tr("Plays as"),
            tr("Played"),
            tr("Won"),
            tr(words.net_title),
            tr(words.best_title),
        ]
        self.grid.fill(headings, found, cells, words=2)
        self.grid.setVisible(bool(found))
        self.chart.setVisible(bool(found))
        self._empty.setVisible(not found)

    def _plot(self) -> None:
        if career := self.grid.chosen:
            title = tr("{figure}, game by game: {name}").format(
                figure=tr(self._words.net_title), name=isolated(career.name)
            )
            self.chart.plot(
                title, [Series(isolated(career.name), career.running_net)], self._words.net
            )
