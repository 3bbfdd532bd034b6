"""The list of past games."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QDateTime, QLocale

from acey_qt.app.faults import reporting_faults
from acey_qt.app.pages.page import Navigator, Page
from acey_qt.games import GAMES
from acey_qt.language import isolated, listed, tr
from acey_qt.model.standings import winners
from acey_qt.storage.archive import Entry
from acey_qt.storage.errors import StorageError
from acey_qt.storage.files import discard_draft
from acey_qt.storage.records import Summary
from acey_qt.widgets.kit.basics import Button, empty_note
from acey_qt.widgets.kit.dialogs import Dialog, confirm, inform
from acey_qt.widgets.kit.file_dialogs import ask_where_to_save
from acey_qt.widgets.kit.grid import Grid
from acey_qt.widgets.kit.layouts import STRETCH, row
from acey_qt.widgets.kit.progress import ProgressBar


class HistoryPage(Page):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator, tr("Past games"))
        self.grid, self._empty = Grid[Entry](self.look, tr("Past games")), empty_note()
        self._continue = self._button(tr("Continue"), navigator.continue_game, "default")
        self._again = self._button(tr("Play the same deals"), self._play_again)
        self._readers = [
            self._button(tr("Replay"), navigator.show_replay),
            self._button(tr("Review"), navigator.show_review),
            self._button(tr("Export CSV…"), self._ask_where_to_export),
        ]
        self._delete = self._button(tr("Delete…"), self._ask_to_delete)
        buttons = row(self._continue, *self._readers, self._again, STRETCH, self._delete)
        self.lay_out((self.grid, 1), (self._empty, 1), buttons)
        self.grid.chosen_changed.connect(self._refresh_buttons)
        self.grid.activated.connect(self._open)

    def enter(self) -> None:
        chosen = self.grid.chosen
        self._empty.setText(tr("No games yet. Every game you play is kept here, move by move."))
        try:
            entries = self.services.store.archive.history()
        except StorageError as error:
            entries = []
            self._empty.setText(str(error))
        headings = [tr("Date"), tr("Game"), tr("Players"), tr("Winner")]
        self.grid.fill(headings, entries, _cells, words=4, wide=(2, 3))
        if chosen and chosen in entries:
            self.grid.selectRow(entries.index(chosen))
        self.grid.setVisible(bool(entries))
        self._empty.setVisible(not entries)
        (self.grid if entries else self).setFocus()

    def _button(self, title: str, act: Callable[[int], None], kind: str = "") -> Button:
        return Button(title, lambda: act(self.grid.chosen.id) if self.grid.chosen else None, kind)

    def _refresh_buttons(self) -> None:
        entry = self.grid.chosen
        readable, finished = bool(entry and entry.readable), bool(entry and entry.finished)
        self._continue.setEnabled(readable and not finished)
        self._again.setEnabled(readable and finished)  # Earlier, it would show the cards to come.
        for button in self._readers:
            button.setEnabled(readable)
        self._delete.setEnabled(entry is not None)

    def _open(self) -> None:
        (self._continue if self._continue.isEnabled() else self._readers[0]).click()

    def _play_again(self, game_id: int) -> None:
        with reporting_faults(self, self.look):
            self.navigator.start_game(self.navigator.record_of(game_id).setup)

    def _ask_to_delete(self, game_id: int) -> None:
        def delete() -> None:
            self.navigator.delete_game(game_id)
            self.enter()

        text = tr("Its moves and its part in the statistics will be gone for good.")
        confirm(self, self.look, tr("Delete this game?"), text, tr("Delete"), delete)

    def _ask_where_to_export(self, game_id: int) -> None:
        assert self.grid.chosen
        name = f"acey-{_when(self.grid.chosen).toString('yyyy-MM-dd-HHmm')}.csv"
        export = partial(self._export, game_id)
        ask_where_to_save(self, tr("Export the moves"), tr("CSV files (*.csv)"), name, export)

    def _export(self, game_id: int, path: Path) -> None:
        with reporting_faults(self, self.look):
            record = self.navigator.record_of(game_id)
            dialog = Dialog(self, self.look, tr("Exporting the moves"))
            bar = ProgressBar(dialog.windowTitle())

            def failed(error: Exception) -> None:
                dialog.accept()
                if not isinstance(error, OSError):
                    raise error
                problem = tr("{path} could not be written: {cause}.")
                text = problem.format(path=path, cause=error.strerror)
                inform(self, self.look, tr("Not exported"), text)

            job = self.services.worker.run_long(
                partial(record.export, path), lambda _: dialog.accept(), bar.set_share, failed
            )
            dialog.rejected.connect(job.cancel)
            dialog.rejected.connect(partial(discard_draft, path))
            dialog.present(bar, buttons=[Button(tr("Cancel"), dialog.reject)])


def _when(entry: Entry) -> QDateTime:
    return QDateTime.fromSecsSinceEpoch(int(entry.row.date or 0))


def _kind_of_game(summary: Summary) -> str:
    if summary.arranged:
        return tr("{game} (arranged)")
    if summary.rerun:
        return tr("{game} (same deals)")
    return tr("{game} (ended early)") if summary.cut_short else "{game}"


def _cells(entry: Entry) -> list[str]:
    date = (
        QLocale().toString(_when(entry), QLocale.FormatType.ShortFormat) if entry.row.date else ""
    )
    if not ((summary := entry.summary) and entry.readable):
        return [date, tr("Unreadable"), "", tr("This game’s record is damaged.")]
    title = tr(GAMES[summary.game].game.title)
    names = [isolated(name) for name in summary.names]
    first = [names[seat - 1] for seat in winners(summary.standings)]
    outcome = listed(first) if first else tr("Nobody")
    return [
        date,
        _kind_of_game(summary).format(game=title),
        ", ".join(names),
        outcome
        if entry.finished
        else tr(GAMES[summary.game].words.unfinished).format(round=summary.round),
    ]
