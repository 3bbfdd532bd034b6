"""The page of past evenings and seasons."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint

from acey_qt.app.pages import naming
from acey_qt.app.pages.dates import day_of
from acey_qt.app.pages.evening import words
from acey_qt.app.pages.evening.figures import FigureTable
from acey_qt.app.pages.evening.panels import fill_season, panel_of, season_plot
from acey_qt.app.pages.exporter import ask_to_save_csv
from acey_qt.app.pages.page import Navigator, Page
from acey_qt.i18n.amounts import grouped, signed_cash
from acey_qt.i18n.translation import bidi_isolated, join_with_and, tr
from acey_qt.model.evening import Evening
from acey_qt.model.ledger import Ledger, season_of
from acey_qt.model.player import name_key
from acey_qt.storage.errors import StorageError
from acey_qt.storage.evenings import in_group
from acey_qt.storage.export import season_csv
from acey_qt.widgets.kit.buttons import Button
from acey_qt.widgets.kit.canvas import Panel
from acey_qt.widgets.kit.chart import Chart
from acey_qt.widgets.kit.dialogs import confirm
from acey_qt.widgets.kit.fields import Dropdown
from acey_qt.widgets.kit.labels import label
from acey_qt.widgets.kit.layouts import column, frame, row
from acey_qt.widgets.kit.record_table import RecordTable
from acey_qt.widgets.table.pictures import EmptyState


class PastEveningsPage(Page):
    """Shows a group's season beside the list of its evenings."""

    def __init__(self, navigator: Navigator, group: str | None) -> None:
        """With no `group`, or one that has no evenings, the page shows that of the latest."""
        super().__init__(navigator, tr("Past evenings"))
        self._group = group
        self._ledgers: list[Ledger] = []
        self._groups = Dropdown(self.appearance, tr("Group"))
        self._groups.setObjectName("filter")
        self._groups.activated.connect(self._choose_group)
        self.grid = RecordTable[Ledger](self.appearance, tr("Past evenings"))
        self.season = FigureTable(self.appearance, tr("Season"), self._rename)
        self._empty = EmptyState(self.appearance)
        self.chart = Chart(self.appearance)
        course = Panel(tr("How the season went"), (self.chart, 1))
        left = column((panel_of(self.season), 1), (course, 1), gap=12)
        self._body = frame("rows", row((left, 1), (self.grid, 1), gap=12))
        self._continue = self._button(tr("Continue"), navigator.continue_evening)
        self._open = self._button(tr("Ledger"), navigator.show_ledger, "default")
        self._note = label(kind="note", wrap=True)
        export = Button(tr("Export the season…"), self._export)
        delete = self._button(tr("Delete…"), self._ask_to_delete)
        self._bar = frame(
            "bar", row(export, (self._note, 1), delete, self._continue, self._open, margin=12)
        )
        self.lay_out((self._body, 1), (self._empty, 1), beside_title=self._groups, foot=self._bar)
        self.grid.chosen_changed.connect(self._show_chosen)
        self.grid.activated.connect(self._open.click)

    def enter(self) -> None:
        self._refresh()
        (self.grid if self.grid.chosen else self).setFocus()

    def reworded(self) -> Page:
        page = PastEveningsPage(self.navigator, self._group)
        page._refresh()
        page.grid.selectRow(self.grid.currentIndex().row())
        return page

    def _refresh(self) -> None:
        evenings, chosen = self.services.store.evenings.all(), self.grid.chosen
        if self._group is None or not in_group(evenings, self._group):
            self._group = evenings[0].group if evenings else None
        groups = {name_key(each.group): each.group for each in evenings}
        self._groups.clear()
        for key in sorted(groups, key=lambda key: (not key, key)):
            self._groups.addItem(groups[key] or tr("Without a group"), groups[key])
        self._groups.setCurrentIndex(self._groups.findData(groups.get(name_key(self._group or ""))))
        text = tr(
            "No evenings yet. After a game with two or more people, "
            "choose Next game, and Acey keeps a ledger."
        )
        try:
            theirs = sorted(in_group(evenings, self._group or ""), key=lambda each: each.began)
            self._ledgers = self.services.store.evenings.ledgers(theirs)
        except StorageError as error:
            self._ledgers, text = [], str(error)
        self._empty.redraw(text)
        self._empty.setVisible(not self._ledgers)
        for widget in (self._body, self._bar, self._groups):
            widget.setVisible(bool(self._ledgers))
        season = season_of(self._ledgers)
        fill_season(self.season, season, with_best=True)
        if any(each.counted for each in self._ledgers):
            self.chart.plot(tr("How the season went"), season_plot(self._ledgers, season))
        else:
            self.chart.show_text(tr("No game has counted yet."))
        hint = tr("Click a person to rename them.")
        self._note.setText(words.SEPARATOR.join([words.evening_count(len(self._ledgers)), hint]))
        latest_first = self._ledgers[::-1]
        headings = [tr("Date"), tr("Name", "of an evening"), tr("Games"), tr("Result")]
        self.grid.fill(headings, latest_first, _cells, wide=(1, 3))
        for index, ledger in enumerate(latest_first):
            if chosen and ledger.evening.id == chosen.evening.id:
                self.grid.selectRow(index)

    def _choose_group(self) -> None:
        self._group = self._groups.currentData()
        self._refresh()

    def _button(self, title: str, act: Callable[[Evening], None], kind: str = "") -> Button:
        return Button(
            title, lambda: act(self.grid.chosen.evening) if self.grid.chosen else None, kind
        )

    def _show_chosen(self) -> None:
        chosen = self.grid.chosen
        self._continue.setEnabled(bool(chosen and not chosen.evening.is_settled))

    def _rename(self, name: str, at: QPoint) -> None:
        naming.ask_to_rename_person(self, self._group or "", name)

    def _export(self) -> None:
        ask_to_save_csv(
            self, tr("Export the season"), "acey-season", partial(season_csv, self._ledgers)
        )

    def _ask_to_delete(self, evening: Evening) -> None:
        def delete() -> None:
            self.navigator.delete_evening(evening)
            self.enter()

        text = tr(
            "Its ledger and its part in the season will be gone for good. "
            "Its games stay in Past games."
        )
        confirm(self, self.appearance, tr("Delete this evening?"), text, tr("Delete"), delete)


def _cells(ledger: Ledger) -> list[str]:
    evening, leaders = ledger.evening, words.leaders(ledger)
    if not evening.is_settled:
        result = tr("Not settled yet")
    elif leaders:
        names = join_with_and([bidi_isolated(ledger.names[key]) for key in leaders])
        result = f"{names}  {signed_cash(ledger.totals[leaders[0]])}"
    else:
        result = tr("No winner")
    return [day_of(evening.began), evening.name, grouped(len(ledger.games)), result]
