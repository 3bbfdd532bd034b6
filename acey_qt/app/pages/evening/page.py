"""The page between the games of an evening."""

from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QMenu

from acey_qt.app.pages.evening import dialogs, words
from acey_qt.app.pages.evening.chooser import ChooserPanel
from acey_qt.app.pages.evening.figures import FigureTable
from acey_qt.app.pages.evening.ledger_page import LedgerPage
from acey_qt.app.pages.evening.panels import CHIPS_SHOWN, fill_ledger, fill_season, panel_of
from acey_qt.app.pages.naming import ask_for_group_name
from acey_qt.app.pages.page import Navigator, Page
from acey_qt.app.pages.setup.choices import MOST_GUESTS
from acey_qt.games import GAMES
from acey_qt.i18n.translation import tr
from acey_qt.model.errors import AceyError, SetupError
from acey_qt.model.ledger import Ledger, LedgerGame, season_of
from acey_qt.model.options import Rules
from acey_qt.model.player import Player, name_key
from acey_qt.model.steps import EndGame
from acey_qt.phones.seat_source import EveningSeatSource
from acey_qt.play.ledger_words import unreadable_warning
from acey_qt.play.session import Session
from acey_qt.storage.errors import StorageError
from acey_qt.storage.groups import GROUPS_KEY, Group
from acey_qt.widgets.intent.keys import read_key
from acey_qt.widgets.kit.buttons import ENTER_SIGN, Button, KeyButton
from acey_qt.widgets.kit.canvas import Panel
from acey_qt.widgets.kit.dialogs import confirm, inform
from acey_qt.widgets.kit.labels import label, restyle
from acey_qt.widgets.kit.layouts import column, frame, row
from acey_qt.widgets.table.pictures import ChipsMessage

_FEW_GAMES = 4  # With more games than this, the ledger is wider than the chart.


class EveningPage(LedgerPage):
    """Shows how the hosted evening stands, and asks for its next game."""

    def __init__(self, navigator: Navigator) -> None:
        self._session = session = navigator.services.evening.session
        super().__init__(navigator, tr("Between games"), session.evening, large=False)
        appearance = self.appearance
        self._chooser = ChooserPanel(appearance, session.choose_game)
        self._season = FigureTable(appearance, tr("Season"), self.person_clicked)
        self._season_panel = panel_of(self._season)
        self._season_shown_for: object = None
        offer = tr("Save these guests as a group, and tonight starts their season.")
        save = Button(tr("Save group…"), self._ask_to_save_group)
        self._offer = Panel(tr("Season"), (ChipsMessage(appearance, CHIPS_SHOWN, offer), 1), save)

        self._next_title = label(kind="heading", wrap=True)
        self._next_terms = label(kind="note", wrap=True)
        guests = Button(tr("Guests…"), navigator.show_setup, "large")
        settle = KeyButton(appearance, tr("Settle up", "a button"), "S", self._settle_up, "large")
        self._next = KeyButton(
            appearance, tr("Next game"), ENTER_SIGN, navigator.start_next_game, "primary"
        )
        self._keys = {button.key: button for button in (settle, self._next)}
        self.guard(guests, settle, self._next)
        self.rename_button.setProperty("kind", "")
        coming = column(self._next_title, self._next_terms, gap=0, margin=(6, 0, 0, 0))
        bar = row(guests, (coming, 1), settle, self._next, gap=10, margin=10)
        self._upper = upper = row((panel_of(self.table), 4), (self.course, 4), gap=12)
        lower = row(
            (self._chooser, 12),
            (self.payments, 10),
            (self._season_panel, 11),
            (self._offer, 9),
            gap=12,
        )
        head = row((self.banner, 1), self.rename_button, gap=12)
        self.fill(self.warning, (upper, 10), (lower, 9), head=head, foot=frame("bar", bar))
        self._seat_source = EveningSeatSource(
            session, MOST_GUESTS, self.is_free, navigator.start_next_game
        )

    def enter(self) -> None:
        super().enter()
        self.services.phones.enter(self._seat_source)

    def dispose(self) -> None:
        super().dispose()
        if self.services.phones.seat_source is self._seat_source:
            self.services.phones.enter(None)

    @property
    def rules(self) -> Rules:
        return self._session.rules_for(self._session.coming_game())

    def reworded(self) -> Page:
        return EveningPage(self.navigator)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_plain = not event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        button = self._keys.get(read_key(event).name)
        if button and is_plain and not event.isAutoRepeat():
            button.click()
        else:
            super().keyPressEvent(event)

    def present(self, ledger: Ledger) -> None:
        session, key = self._session, self._session.coming_game()
        self.banner.present(ledger.evening.name, words.summary(ledger), words.verdict(ledger))
        players, watchers = session.seating(key)
        fewer = min(watchers, players, key=len)
        note = tr("watches next") if fewer is watchers else tr("plays next")
        fill_ledger(
            self.table, ledger, self.open_game, {name_key(each.name): note for each in fewer}
        )
        self._upper.setStretch(0, 5 if len(ledger.games) > _FEW_GAMES else 4)
        self._chooser.present(session, ledger, key)
        self._present_season(ledger)
        problem = ""
        try:
            session.next_setup(key)
        except SetupError as error:
            problem = str(error)
        self._next_title.setText(tr("Next: {game}").format(game=tr(GAMES[key].game.title)))
        self._next_terms.setText(
            problem or words.SEPARATOR.join(words.next_game_terms(session, key))
        )
        restyle(self._next_terms, "kind", "problem" if problem else "note")
        self.guarded.allow(self._next, not problem)

    def person_clicked(self, name: str, at: QPoint) -> None:
        session, menu = self._session, QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

        def add(title: str, act: Callable[[], object]) -> None:
            menu.addAction(title).triggered.connect(lambda: act())

        attendee = session.evening.attendee(name)
        if attendee and not attendee.has_gone:
            watches = attendee.player in session.seating(session.coming_game()).watchers
            title = tr("Plays the next game") if watches else tr("Watches the next game")
            add(title, partial(session.pick, name, plays=watches))
            send = partial(session.send_home, name)
            add(
                tr("Goes home…"),
                lambda: dialogs.ask_about_going_home(self, self.ledger, name, send),
            )
        elif attendee or name_key(name) in self.ledger.names:
            add(tr("Comes back"), partial(session.welcome, Player(name)))
        add(tr("Rename…"), partial(super().person_clicked, name, at))
        menu.popup(at)

    def _present_season(self, ledger: Ledger) -> None:
        group, evenings = ledger.evening.group, self.services.store.evenings
        self._season_panel.setVisible(bool(group))
        self._offer.setVisible(not group)
        if group and (group, ledger.games) != self._season_shown_for:
            with suppress(StorageError):
                season = season_of(evenings.ledgers(evenings.of_group(group)))
                fill_season(self._season, season, with_best=False)
                self._season_shown_for = (group, ledger.games)

    def _ask_to_save_group(self) -> None:
        def save(name: str) -> None:
            guests = self._session.evening.guests
            self.services.store.settings.put_item(GROUPS_KEY, name, Group(self.rules, guests))
            self._session.set_guests(guests, name)

        ask_for_group_name(self, "", save)

    def _settle_up(self) -> None:
        self._session.reload()
        if game := next((each for each in self.ledger.games if not each.is_finished), None):
            title = tr(GAMES[game.key].game.title)
            dialogs.ask_about_unfinished(
                self, title, partial(self.open_game, game), partial(self._end, game)
            )
        elif warning := unreadable_warning(self.ledger):
            title = tr("Settle up", "a button")
            confirm(self, self.appearance, title, warning, title, self.navigator.settle_evening)
        else:
            self.navigator.settle_evening()

    def _end(self, game: LedgerGame) -> None:
        """End an unfinished game, and go on settling up."""
        try:
            with closing(Session.resume(self.services.store, game.id)) as session:
                if not session.over:
                    session.submit(EndGame())
        except AceyError as error:
            inform(self, self.appearance, tr("A game is unfinished"), str(error))
        else:
            self._settle_up()
