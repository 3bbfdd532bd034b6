"""The page of past games."""

from collections.abc import Callable
from functools import cache

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLineEdit

from acey_qt.app.common.storage_errors import reporting_storage_errors
from acey_qt.app.pages import empty
from acey_qt.app.pages.dates import day_and_time
from acey_qt.app.pages.exporter import Exporter
from acey_qt.app.pages.page import Navigator, Page
from acey_qt.app.pages.results.podium import Podium
from acey_qt.games import GAMES, definition_of
from acey_qt.games.common.api.export import GameExport
from acey_qt.games.common.api.help import rules_name, rules_title
from acey_qt.i18n.locale import using_bought_chips
from acey_qt.i18n.translation import bidi_isolated, join_with_and, quoted, tr
from acey_qt.model.game import AnyGame
from acey_qt.model.options import Rules
from acey_qt.model.player import name_key
from acey_qt.model.setup import setup_of
from acey_qt.model.standings import winners
from acey_qt.model.steps import View
from acey_qt.storage.archive import HistoryEntry
from acey_qt.storage.codec import Summary
from acey_qt.storage.errors import StorageError
from acey_qt.widgets.kit.buttons import Button
from acey_qt.widgets.kit.dialogs import confirm
from acey_qt.widgets.kit.labels import label
from acey_qt.widgets.kit.layouts import STRETCH, ScaledLayout, column, frame, row
from acey_qt.widgets.kit.record_table import RecordTable
from acey_qt.widgets.kit.scrolling import scrolling
from acey_qt.widgets.table.pictures import EmptyState
from acey_qt.widgets.table.scoreboard import Score, Scoreboard


class HistoryPage(Page):
    """Lists the saved games, with the chosen one's standings and the buttons that act on it."""

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator, tr("Past games"))
        self._entries: list[HistoryEntry] = []
        self._error = ""
        self.grid = RecordTable[HistoryEntry](self.appearance, tr("Past games"))
        self._no_match = EmptyState(self.appearance)
        self._empty = _empty_state(navigator)
        self._search = QLineEdit()
        self._search.setObjectName("search")
        self._search.setAccessibleName(tr("Search by name"))
        self._search.setPlaceholderText(tr("Search by name"))
        self._search.textChanged.connect(self._refresh_list)
        self._podium = Podium(self.appearance, 300, 200)
        self._scores = Scoreboard(self.appearance)
        places = scrolling(column(self._scores, STRETCH, margin=(8, 10, 0, 0)), tr("Places"))
        self._seed_note = label(kind="note", wrap=True)
        below = frame(
            "panel", column((places, 1), row(self._seed_note, margin=(14, 0, 10, 10)), gap=2)
        )
        self._details_layout = column((self._podium, 1), (below, 1), gap=12)
        self._details = frame("details", self._details_layout)

        self._continue = self._button(tr("Continue"), navigator.continue_game, "default")
        self._results = self._button(tr("Results"), self._show_results, "default")
        self._play_again_button = self._button(tr("Play the same deals"), self._play_again)
        self._view_buttons = [
            self._button(tr("Replay"), navigator.show_replay),
            self._button(tr("Review"), navigator.show_review),
            self._button(tr("Export CSV…"), lambda game_id: self._exporter(game_id).ask_for_csv()),
        ]
        self._own_export = self._button("", self._export_in_own_format)
        self._delete = self._button(tr("Delete…"), self._ask_to_delete)
        buttons = row(*self._view_buttons, self._play_again_button, self._delete, margin=12)
        buttons.add(STRETCH, self._own_export, self._continue, self._results)
        self._body = row((self.grid, 5), (self._no_match, 5), (self._details, 2), gap=12)
        self._list, self._bar = frame("rows", self._body), frame("bar", buttons)
        self.lay_out((self._list, 1), (self._empty, 1), beside_title=self._search, foot=self._bar)
        self.grid.chosen_changed.connect(self._show_chosen)
        self.grid.activated.connect(self._open)

    def enter(self) -> None:
        self._error = ""
        try:
            self._entries = [each for each in self.services.store.archive.history() if each.begun]
        except StorageError as error:
            self._entries = []
            self._error = str(error)
        self._refresh_list()
        (self.grid if self.grid.chosen else self).setFocus()

    def reworded(self) -> Page:
        page = HistoryPage(self.navigator)
        page._entries = self._entries
        page._search.setText(self._search.text())
        page._refresh_list()
        page.grid.selectRow(self.grid.currentIndex().row())
        return page

    def _refresh_list(self) -> None:
        chosen = self.grid.chosen
        wanted = name_key(self._search.text())
        matches = cache(lambda name: wanted in name_key(name))
        entries = [
            entry
            for entry in self._entries
            if not wanted or (entry.summary and any(map(matches, entry.summary.names)))
        ]
        headings = [tr("Date"), tr("Game"), tr("Rules"), tr("Players"), tr("Result")]
        # `wide` holds the indexes of the Players and Result columns.
        self.grid.fill(headings, entries, _cells, wide=(3, 4))
        if chosen and chosen in entries:
            self.grid.selectRow(entries.index(chosen))
        self._no_match.redraw(tr("No game has a player of that name."))
        kept = tr("Every game you play is kept here, move by move.")
        self._empty.table.show_text("" if self._error else tr("No games yet"), self._error or kept)
        self._empty.setVisible(not self._entries)
        for part in (self._list, self._bar, self._search):
            part.setVisible(bool(self._entries))
        self.grid.setVisible(bool(entries))
        self._no_match.setVisible(not entries)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Put the chosen game's details beside the list in a wide window, or else under it."""
        across, down = ScaledLayout.Direction.LeftToRight, ScaledLayout.Direction.TopToBottom
        self._body.setDirection(across if self._is_wide else down)
        self._details_layout.setDirection(down if self._is_wide else across)
        self._show_chosen()

    @property
    def _is_wide(self) -> bool:
        return self.width() >= self.appearance.px(1200)

    def _button(self, title: str, act: Callable[[int], None], kind: str = "") -> Button:
        """Return a button that calls `act` with the id of the chosen game."""
        return Button(title, lambda: act(self.grid.chosen.id) if self.grid.chosen else None, kind)

    def _show_chosen(self) -> None:
        entry = self.grid.chosen
        readable, finished = bool(entry and entry.readable), bool(entry and entry.finished)
        self._continue.setVisible(not finished)
        self._results.setVisible(finished)
        # The deals of an unfinished game would reveal the cards that are still to come.
        self._play_again_button.setEnabled(readable and finished)
        for button in (*self._view_buttons, self._continue, self._results):
            button.setEnabled(readable)
        export = _own_format(entry)
        self._own_export.setText(tr(export.button) if export else "")
        self._own_export.setVisible(export is not None)
        self._own_export.setEnabled(finished)
        self._delete.setEnabled(entry is not None)
        self._details.setVisible(
            readable and (self._is_wide or self.height() >= self.appearance.px(580))
        )
        if entry and not self._details.isHidden():
            game = entry.row.read_game()
            with using_bought_chips(game.rules.has_buy_in):
                self._describe(game)

    def _describe(self, game: AnyGame) -> None:
        setup = setup_of(game)
        words, looks = definition_of(game.rules).words(setup.shown_names), setup.looks
        standings = game.standings()
        title = "" if game.over else words.progress(game.view())
        self._podium.present(
            words, standings, looks, f"{tr(game.title)}  ·  {rules_title(game.rules)}", title
        )
        scores = [
            Score(looks[e.seat], words.names[e.seat], e.result, words.result(e)) for e in standings
        ]
        self._scores.set_scores(scores)
        seed_text = tr("Game number {seed} fixed its deals.") if game.over else ""
        self._seed_note.setText(seed_text.format(seed=game.deck.seed))

    def _open(self) -> None:
        (self._results if self._continue.isHidden() else self._continue).click()

    def _show_results(self, game_id: int) -> None:
        with reporting_storage_errors(self, self.appearance):
            self.navigator.show_results(self.navigator.reader_of(game_id))

    def _play_again(self, game_id: int) -> None:
        with reporting_storage_errors(self, self.appearance):
            self.navigator.start_game(self.navigator.reader_of(game_id).setup.as_it_began())

    def _ask_to_delete(self, game_id: int) -> None:
        def delete() -> None:
            self.navigator.delete_game(game_id)
            self.enter()

        text = tr("Its moves and its part in the statistics will be gone for good.")
        if (evening := self.services.store.evenings.of_game(game_id)) and evening.id:
            leaves = tr("It also leaves the ledger of {evening}, whose totals may change.")
            text += " " + leaves.format(evening=bidi_isolated(quoted(evening.name)))
        confirm(self, self.appearance, tr("Delete this game?"), text, tr("Delete"), delete)

    def _exporter(self, game_id: int) -> Exporter:
        assert self.grid.chosen
        return Exporter(self, game_id, self.grid.chosen.row.date or 0)

    def _export_in_own_format(self, game_id: int) -> None:
        if export := _own_format(self.grid.chosen):
            self._exporter(game_id).ask_for(export)


def _empty_state(navigator: Navigator) -> empty.NoGamesYet:
    features = (
        (empty.podium_icon, tr("Results"), tr("Who won, and who pays whom.")),
        (empty.cards_icon, tr("Replay"), tr("Watch any game again, at your own pace.")),
        (empty.line_icon, tr("Review"), tr("See how good each decision was, and why.")),
    )
    note = tr("Each move is saved at once, so you can stop and go on later.")
    return empty.NoGamesYet(navigator, features, note)


def _own_format(entry: HistoryEntry | None) -> GameExport[Rules, View] | None:
    """Return the file format that the entry's game has besides CSV, if it has one."""
    summary = entry.summary if entry and entry.readable else None
    return GAMES[summary.game].export() if summary else None


def _rules_template(summary: Summary) -> str:
    """Return the text of the Rules column, with a note if the game was unusual.

    "Arranged" means that the order of the cards was given instead of being shuffled.
    """
    if summary.arranged:
        return tr("{rules} (arranged)")
    if summary.rerun:
        return tr("{rules} (same deals)")
    return tr("{rules} (ended early)") if summary.cut_short else "{rules}"


def _cells(entry: HistoryEntry) -> list[str]:
    date = day_and_time(entry.row.date) if entry.row.date else ""
    if not ((summary := entry.summary) and entry.readable):
        return [date, tr("Unreadable"), "", "", tr("This game’s record is damaged.")]
    game = entry.row.read_game()
    definition = GAMES[summary.game]
    names = [bidi_isolated(name) for name in summary.names]
    words = definition.words(dict(enumerate(names, 1)))
    winning_seats = winners(summary.standings)
    if not entry.finished:
        outcome = tr("Unfinished: {progress}").format(progress=words.progress(game.view()))
    elif winning_seats:
        who = join_with_and([names[seat - 1] for seat in winning_seats])
        outcome = f"{who}  {words.outcome(summary.standings[0])}"
    else:
        outcome = tr("No winner")
    rules = _rules_template(summary).format(rules=rules_name(game.rules))
    return [date, tr(definition.game.title), rules, ", ".join(names), outcome]
