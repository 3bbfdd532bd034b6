"""The base of the pages that show one evening, and the page of an evening's final ledger."""

from functools import partial

from msgspec import structs
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QAbstractButton

from acey_qt.app.common.storage_errors import reporting_storage_errors
from acey_qt.app.pages import naming
from acey_qt.app.pages.dates import day_of
from acey_qt.app.pages.evening import words
from acey_qt.app.pages.evening.figures import FigureTable
from acey_qt.app.pages.evening.panels import (
    Banner,
    CoursePanel,
    PaymentsPanel,
    fill_ledger,
    panel_of,
)
from acey_qt.app.pages.exporter import ask_to_save_csv, file_stem
from acey_qt.app.pages.page import Navigator, Page
from acey_qt.i18n.translation import bidi_isolated, join_with_and, tr
from acey_qt.model.evening import Evening
from acey_qt.model.ledger import Ledger, LedgerGame
from acey_qt.play.ledger_words import unreadable_warning
from acey_qt.storage.errors import StorageError
from acey_qt.storage.export import ledger_csv
from acey_qt.widgets.intent.move_buttons import MoveButtons
from acey_qt.widgets.kit.announce import announce
from acey_qt.widgets.kit.buttons import Button
from acey_qt.widgets.kit.focus import order_tabs_as_laid_out
from acey_qt.widgets.kit.labels import label
from acey_qt.widgets.kit.layouts import STRETCH, column, frame, row


class LedgerPage(Page):
    """Keeps a banner, a ledger, a chart and the payments up to date. A subclass lays them out."""

    def __init__(self, navigator: Navigator, title: str, evening: Evening, *, large: bool) -> None:
        super().__init__(navigator, title)
        self.ledger = Ledger(evening, [])
        self.banner = Banner(self.appearance)
        self.table = FigureTable(self.appearance, tr("Ledger"), self.person_clicked)
        self.course = CoursePanel(self.appearance, self.worker)
        heading = tr("Who pays whom") if evening.is_settled else tr("If you stop now")
        self.payments = PaymentsPanel(self.appearance, heading, large=large)
        self.warning = label(kind="problem", wrap=True)
        self.rename_button = Button(tr("Rename…"), self._ask_to_rename, "large")
        self.rename_button.setAccessibleName(tr("Rename the evening"))
        # These are disabled briefly, so that a click meant for the page before presses none.
        self.guarded = MoveButtons(self, self.services.clock)
        self._added_up: object = None
        self.services.evening.changed.connect(self.refresh)

    def guard(self, *buttons: QAbstractButton) -> None:
        for button in buttons:
            self.guarded.allow(button)

    def enter(self) -> None:
        self.refresh()
        self.guarded.hold_all()
        self.setFocus()
        announce(self, f"{self.banner.accessibleName()}. {self.banner.accessibleDescription()}")

    def dispose(self) -> None:
        self.services.evening.changed.disconnect(self.refresh)

    def refresh(self) -> None:
        evenings = self.services.store.evenings
        try:
            self.ledger = ledger = evenings.ledger(evenings.current(self.ledger.evening))
            # The chart and the payments are made again only if the sums or the names have changed.
            if (state := (ledger.games, ledger.evening.name)) != self._added_up:
                readers = [self.navigator.reader_of(game.id) for game in ledger.counted]
                self._added_up = state
                self.payments.present(ledger)
                self.course.present(ledger, readers)
            self.warning.setText(unreadable_warning(ledger))
        except StorageError as error:
            self.warning.setText(str(error))
        self.warning.setVisible(bool(self.warning.text()))
        self.present(self.ledger)
        order_tabs_as_laid_out(self)

    def present(self, ledger: Ledger) -> None:
        raise NotImplementedError

    def person_clicked(self, name: str, at: QPoint) -> None:
        naming.ask_to_rename_person(self, self.ledger.evening.group, name)

    def open_game(self, game: LedgerGame) -> None:
        if game.is_finished:
            with reporting_storage_errors(self, self.appearance):
                self.navigator.show_results(self.navigator.reader_of(game.id))
        else:
            self.navigator.continue_game(game.id)

    def _ask_to_rename(self) -> None:
        def rename(name: str) -> None:
            change = partial(structs.replace, name=name)
            self.services.store.evenings.change(self.ledger.evening, change)
            self.services.evening.session.reload()

        naming.ask_to_rename_evening(self, self.ledger.evening, rename)


class FinalLedgerPage(LedgerPage):
    """Shows the payments of an evening that has just been settled, or of a past one."""

    def __init__(self, navigator: Navigator, evening: Evening, *, just_settled: bool) -> None:
        super().__init__(navigator, tr("Ledger"), evening, large=True)
        self._just_settled = just_settled
        export = Button(tr("Export CSV…"), self._export, "large")
        onward: list[Button] = []
        if just_settled:
            show_past = partial(navigator.show_past_evenings, evening.group)
            onward.append(Button(tr("Past evenings"), show_past, "large"))
            onward.append(Button(tr("New game"), navigator.show_setup, "large"))
        elif not evening.is_settled:
            onward.append(Button(tr("Continue"), self._continue, "primary"))
        self.guard(self.rename_button, export, *onward)
        bar = frame("bar", row(self.rename_button, export, STRETCH, *onward, gap=10, margin=10))
        head = row(gap=14) if just_settled else row(self.back_button(), gap=14)
        head.add((self.banner, 1))
        self._right = column((panel_of(self.table), 1), (self.course, 1), gap=12)
        body = row((self.payments, 4), (self._right, 5), gap=12)
        self._phones_note = label(kind="warning", wrap=True)
        self.fill(self.warning, self._phones_note, (body, 1), head=head, foot=bar)
        self.services.phones.changed.connect(self._show_phones_note)
        self._show_phones_note()

    def dispose(self) -> None:
        super().dispose()
        self.services.phones.changed.disconnect(self._show_phones_note)

    def reworded(self) -> Page:
        return FinalLedgerPage(self.navigator, self.ledger.evening, just_settled=self._just_settled)

    def present(self, ledger: Ledger) -> None:
        summary = words.SEPARATOR.join([day_of(ledger.evening.began), words.summary(ledger)])
        self.banner.present(ledger.evening.name, summary, words.verdict(ledger))
        fill_ledger(self.table, ledger, self.open_game)
        # The chart takes the height of the lines that a short ledger lacks.
        lines = min(len({*ledger.names, *(each.key for each in ledger.evening.attendees)}), 5)
        self._right.setStretch(0, 2 + lines)
        self._right.setStretch(1, 12 - lines)

    def _show_phones_note(self) -> None:
        names = self.services.phones.without_payments if self._just_settled else []
        if names:
            text = tr("Out of reach: {names}").format(
                names=join_with_and([*map(bidi_isolated, names)])
            )
            advice = tr("A phone that comes back while this page is open still gets the payments.")
            self._phones_note.setText(words.SEPARATOR.join([text, advice]))
        self._phones_note.setVisible(bool(names))

    def _continue(self) -> None:
        self.navigator.continue_evening(self.ledger.evening)

    def _export(self) -> None:
        stem = file_stem(self.ledger.evening.began) + "-ledger"
        ask_to_save_csv(self, tr("Export the ledger"), stem, partial(ledger_csv, self.ledger))
