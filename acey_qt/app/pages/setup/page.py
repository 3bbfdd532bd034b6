"""The setup page, which is the first page of the window."""

from collections.abc import Collection
from contextlib import suppress
from functools import partial

from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from acey_qt.app.pages.naming import ask_for_group_name, ask_to_rename_person
from acey_qt.app.pages.page import Navigator, Page
from acey_qt.app.pages.setup.choices import (
    GUESTS_KEY,
    MOST_GUESTS,
    SetupChoices,
    stored_guests,
    take_over_session,
)
from acey_qt.app.pages.setup.guest_list import GuestList
from acey_qt.app.pages.setup.header import ContinueOffer, Logo
from acey_qt.app.pages.setup.invitation_column import InvitationColumn
from acey_qt.app.pages.setup.rules_stack import RulesStack
from acey_qt.app.pages.setup.saved_items import SavedItemsPicker
from acey_qt.app.pages.setup.seat_source import SetupSeatSource
from acey_qt.app.pages.setup.start_bar import StartBar
from acey_qt.app.pages.setup.tiles import GameTile
from acey_qt.games import GAMES, definition_of
from acey_qt.i18n.amounts import money
from acey_qt.i18n.translation import QT_TRN_NOOP, counted, tr
from acey_qt.model.game import game_for
from acey_qt.model.options import Rules
from acey_qt.model.player import Player, name_key
from acey_qt.model.setup import set_up
from acey_qt.play.evening import EveningSession
from acey_qt.storage.errors import StorageError
from acey_qt.storage.groups import GROUPS_KEY, Group, stored_group
from acey_qt.widgets.kit.buttons import ENTER_KEYS, Button
from acey_qt.widgets.kit.focus import order_tabs_as_laid_out
from acey_qt.widgets.kit.layouts import row

_CHIPS = QT_TRN_NOOP("{count:,} chip", "{count:,} chips")
_WIDTH_FOR_THREE_COLUMNS = 1010


class SetupPage(Page):
    """Lets the user choose a game, its rules and the guests, or continue a game or an evening."""

    shows_invitation = True

    def __init__(self, navigator: Navigator, choices: SetupChoices, *, is_new: bool = True) -> None:
        """Unless it `is_new`, the page replaces one in another language, and keeps its choices."""
        super().__init__(navigator, tr("New game"))
        self._settings, self._choices = self.services.store.settings, choices
        self._session = self.services.evening.session
        self._in_ledger: Collection[str] = ()  # These people have sat in the open evening's games.
        if self._session.is_open:
            with suppress(StorageError):
                self._in_ledger = self._session.ledger().names
        self._is_edited = self._is_in_front = self._has_evenings = False
        last = choices.game or self._settings.get("game", str, "")
        choices.game = last if last in GAMES else next(iter(GAMES))
        choices.guests = choices.guests or stored_guests(self._settings, choices.game)
        self._guests = choices.guests
        if is_new:
            take_over_session(choices, self._guests, self._session)
        self._build()
        self._guests.group = self._groups.point_at_name(self._guests.group)
        self._show_game(choices.game)
        self.players.has_chosen_computers = self._guests.has_chosen_computers
        self.players.set_players(self._guests.players, choices.game)
        self.services.phones.changed.connect(self._on_phones_changed)

    def _build(self) -> None:
        appearance = self.appearance
        self._logo = Logo(appearance)
        self._offer = ContinueOffer(self.navigator, self._save_guests)
        titles = tr("Saved groups"), tr("Delete this group")
        self._groups = SavedItemsPicker[Group[Rules]](
            appearance,
            self._settings,
            GROUPS_KEY,
            stored_group(),
            titles,
            self._apply_group,
            tr("No group"),
        )
        self._groups.setObjectName("groups")
        self._groups.named.connect(self._name_group)
        self._past = Button(
            tr("Past evenings…"), lambda: self.navigator.show_past_evenings(self._guests.group)
        )
        self._learn = Button("", lambda: self.navigator.show_first_hand(self._choices.game))
        self._learn.setObjectName("learn")
        self._tiles = {
            key: GameTile(
                appearance, each, partial(self.choose_game, key), partial(self._show_help, key)
            )
            for key, each in GAMES.items()
        }
        self._save_group = Button(tr("Save group…"), self._ask_to_save_group, "small")
        self.players = GuestList(self.services, self._save_group)
        self.players.changed.connect(self._refresh)
        self.players.edited.connect(self._on_guests_edited)
        self.players.turn_asked.connect(self._change_turn)
        self.players.rename_asked.connect(self._ask_to_rename)
        self._seat_source = SetupSeatSource(self.players, lambda: self.rules, self._seated)
        self._invitation = InvitationColumn(self.services, self.players.under_rows)
        self._rules = RulesStack(self.services, self._choices, self._guests, self._evening)
        self._rules.changed.connect(self._refresh)
        self._bar = StartBar(appearance, self._session.evening.name, self._start_game)
        self._bar.remove_computers.clicked.connect(self.players.remove_computers)
        self._bar.part_of_evening.setChecked(not self._choices.is_apart)
        self._bar.part_of_evening.toggled.connect(self._set_part)
        rules_and_guests = row((self._rules, 35), (self.players, 42), gap=12)
        self._columns = row((rules_and_guests, 77), (self._invitation, 23), gap=12)
        self.fill(
            row((self._logo, 2), (self._offer, 5), self._groups, self._past, self._learn, gap=10),
            (row(*self._tiles.values(), gap=12), 1),
            (self._columns, 2),
            foot=self._bar,
        )
        for each in (self.players, self._invitation):
            each.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    @property
    def rules(self) -> Rules:
        return self._rules.current.rules

    def enter(self) -> None:
        self._is_in_front = True
        phones, evenings = self.services.phones, self.services.store.evenings.all()
        self._has_evenings = bool(evenings)
        phones.enter(self._seat_source)
        if phones.hub or phones.trouble:
            self._invitation.open()
        self._offer.refresh(evenings)
        self._on_phones_changed()
        self._bar.start.setFocus()

    def leave(self) -> None:
        if self._is_in_front:
            self._save_guests()
        self._is_in_front = False

    def reworded(self) -> Page:
        self._save_guests()
        page = SetupPage(self.navigator, self._choices, is_new=False)
        self.services.phones.enter(page._seat_source)
        return page

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Put the invitation under the other columns where there is no room beside them."""
        is_narrow = self.width() < self.appearance.px(_WIDTH_FOR_THREE_COLUMNS)
        direction = self._columns.Direction
        self._columns.setDirection(direction.TopToBottom if is_narrow else direction.LeftToRight)
        self._invitation.setMinimumHeight(self.appearance.px(340) if is_narrow else 0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and not event.isAutoRepeat():
            self._bar.start.click()

    def choose_game(self, key: str) -> None:
        self._show_game(key)
        self._choices.apart = None  # The picks were for the other game's seats.
        if len(self.players.editors) < GAMES[key].game.seats[0]:
            self.players.has_chosen_computers = False  # A lone person needs opponents here.
        self.players.set_game(key)

    def _show_game(self, key: str) -> None:
        self._choices.game = key
        self._rules.show_current()
        for other_key, tile in self._tiles.items():
            tile.setChecked(other_key == key)

    def _show_help(self, key: str) -> None:
        self.navigator.show_help(self._rules.picker(key).rules)

    def _evening(self) -> EveningSession | None:
        """Return the open evening, if the game is to be a part of it."""
        return self._session if self._session.is_open and not self._choices.is_apart else None

    def _session_of_game(self) -> EveningSession:
        """Return the evening or the guest list that seats the game, and keeps the host's picks."""
        self._choices.apart = self._choices.apart or EveningSession(self.services.store)
        return self._evening() or self._choices.apart

    def _seated(self) -> list[Player]:
        """Return the guests who would play the chosen game."""
        players, key = self.players.players, self._choices.game
        if self.players.problem:
            return players[: GAMES[key].game.seats[-1]]
        return self._session_of_game().seating(key, players).players

    def _change_turn(self, name: str) -> None:
        """Have a watcher play, or have a player watch and a watcher take their seat."""
        session, seated = self._session_of_game(), [each.name for each in self._seated()]
        watchers = [each.name for each in self.players.players if each.name not in seated]
        session.pick(name, plays=name not in seated)
        if watchers and len(self._seated()) < len(seated):  # Every watcher was picked to watch.
            session.pick(watchers[0], plays=True)
        self._refresh()

    def _set_part(self, is_part: bool) -> None:
        self._choices.is_apart = not is_part
        self._refresh()

    def _refresh(self) -> None:
        """Remember the current choices, and update the summary and the phones."""
        guests, phones = self._guests, self.services.phones
        guests.players = self.players.players
        guests.has_chosen_computers = self.players.has_chosen_computers
        self._show_state()
        self._choices.rules[self._choices.game] = self._rules.current.chosen
        if self.parent():  # The page stack sets the tab order when it adds the page.
            order_tabs_as_laid_out(self)
        if phones.seat_source is self._seat_source and phones.hub:
            phones.enter(self._seat_source)

    def _show_state(self) -> None:
        seated, picker, hub = self._seated(), self._rules.current, self.services.phones.hub
        has_company = len(self.players.people) > 1
        picker.set_table(len(seated), has_company=has_company)
        self.players.show_parts([each.name for each in seated], _starting_chips(picker.rules))
        self.players.lock_names(self._in_ledger if self._evening() else ())
        self._bar.present(
            picker,
            seated,
            has_company=has_company,
            guest_problem=self.players.problem,
            waiting=hub.guests.requests[0].name if hub and hub.guests.requests else "",
        )
        self._bar.part_of_evening.setVisible(self._session.is_open)
        self._save_group.setEnabled(self._bar.start.isEnabled())
        self._logo.present(has_company=has_company)
        self._past.setVisible(has_company or self._has_evenings)
        self._offer_first_hand()

    def _offer_first_hand(self) -> None:
        """Fit the button to the top row. A host whose row is full has it in the help."""
        shown = [not each.isHidden() for each in (self._offer, self._groups, self._past)]
        text = tr("A first hand") if shown[0] else tr("New to this game? Play a first hand")
        self._learn.setText(text)
        self._learn.setAccessibleDescription(tr(GAMES[self._choices.game].game.title))
        self._learn.setVisible(not all(shown))

    def _on_phones_changed(self) -> None:
        """List everyone who has been admitted on a phone, whichever game they came for."""
        phones = self.services.phones
        if phones.seat_source is not self._seat_source:
            return
        for guest in phones.invitation.guests.admitted if phones.invitation else []:
            listed = {name_key(editor.known.name) for editor in self.players.editors}
            if self._evening() and self._session.evening.has_gone(guest.name):
                continue  # They keep their phone only to see the payments.
            if name_key(guest.name) not in listed and len(listed) < MOST_GUESTS:
                self.players.welcome(Player(guest.name))
        self._show_state()

    def _on_guests_edited(self) -> None:
        self._is_edited = True
        if not self.players.problem:
            self._settings.put(GUESTS_KEY, self._guests)
            if self._guests.group:  # A group comes back with its game.
                self._settings.put("game", self._choices.game)

    def _save_guests(self) -> None:
        """Give the open evening any changes to its guests."""
        self.players.commit()
        if self._is_edited and self._evening() and not self.players.problem:
            self._session.set_guests(self.players.players, self._guests.group)
        self._is_edited = False

    def _ask_to_rename(self, name: str) -> None:
        self._save_guests()
        ask_to_rename_person(self, self._session.evening.group, name)

    def _name_group(self, name: str) -> None:
        if self._evening() and name and self._session.evening.group not in ("", name):
            # Another group's game is no part of this evening.
            self._bar.part_of_evening.setChecked(False)
        self._guests.group = self._groups.point_at_name(name)
        self._on_guests_edited()

    def _apply_group(self, group: Group[Rules]) -> None:
        key = game_for(group.rules).key
        self._show_game(key)
        self._rules.reset()
        self._choices.apart = None
        players = group.players[:MOST_GUESTS] or self.players.players
        self.players.has_chosen_computers = True
        self.players.set_players(players, key)
        self._on_phones_changed()
        self._on_guests_edited()

    def _ask_to_save_group(self) -> None:
        def save(name: str) -> None:
            self._groups.keep(name, Group(self.rules, self.players.players))
            self._guests.group = self._groups.point_at_name(name)
            self._on_guests_edited()

        self.players.commit()
        ask_for_group_name(self, self._guests.group, save)

    def _start_game(self) -> None:
        self.players.commit()
        choices = self._choices
        setup = set_up(self.rules, self._seated())
        self._settings.put("game", choices.game)
        self._settings.put(f"rules/{choices.game}", self._rules.current.rules_to_keep)
        self._settings.put(GUESTS_KEY, self._guests)
        session = self._session_of_game()
        session.set_guests(self.players.players, self._guests.group)
        self._is_edited, choices.started = False, session
        self.navigator.start_game(setup, session)


def _starting_chips(rules: Rules) -> str:
    """Word what each player starts with. A game without chips has an empty text."""
    definition = definition_of(rules)
    if not (count := definition.chips(rules)):
        return ""
    return counted(*_CHIPS, count) if definition.buy_in(rules) else money(count)
