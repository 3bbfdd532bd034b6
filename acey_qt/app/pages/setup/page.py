"""The setup page, which is the first page of the window."""

from collections.abc import Collection
from contextlib import suppress
from functools import partial

from msgspec import structs
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from acey_qt.app.pages.page import Navigator, Page
from acey_qt.app.pages.setup.choices import (
    GUESTS_KEY,
    MOST_GUESTS,
    ChosenRules,
    SetupChoices,
    stored_guests,
)
from acey_qt.app.pages.setup.groups import ask_for_name
from acey_qt.app.pages.setup.guest_list import GuestList
from acey_qt.app.pages.setup.header import ContinueOffer, Logo
from acey_qt.app.pages.setup.invitation_column import InvitationColumn
from acey_qt.app.pages.setup.rules_picker import RulesPicker
from acey_qt.app.pages.setup.saved_items import SavedItemsPicker
from acey_qt.app.pages.setup.seat_source import SetupSeatSource
from acey_qt.app.pages.setup.summary import SummaryLine, seating_problem, title_for, why_for_fun
from acey_qt.app.pages.setup.tiles import GameTile
from acey_qt.games import GAMES, definition_of
from acey_qt.i18n.amounts import money
from acey_qt.i18n.translation import QT_TRN_NOOP, bidi_isolated, counted, tr
from acey_qt.model.evening import Evening
from acey_qt.model.game import game_for
from acey_qt.model.options import Rules
from acey_qt.model.player import Player, name_key
from acey_qt.model.setup import set_up
from acey_qt.play.evening import EveningSession
from acey_qt.storage.errors import StorageError
from acey_qt.storage.groups import GROUPS_KEY, Group, stored_group
from acey_qt.widgets.kit.buttons import ENTER_KEYS, ENTER_SIGN, Button, KeyButton
from acey_qt.widgets.kit.fields import Switch
from acey_qt.widgets.kit.focus import order_tabs_as_laid_out
from acey_qt.widgets.kit.labels import label, restyle
from acey_qt.widgets.kit.layouts import column, frame, row
from acey_qt.widgets.kit.text import RIGHT

_CHIPS = QT_TRN_NOOP("{count:,} chip", "{count:,} chips")
_LONGEST_NAME_ON_SWITCH = 22
_WIDTH_FOR_THREE_COLUMNS = 1010


class SetupPage(Page):
    """Lets the user choose a game, its rules and the guests, or continue a game or an evening."""

    shows_invitation = True

    def __init__(self, navigator: Navigator, choices: SetupChoices, *, is_new: bool = True) -> None:
        """Unless it `is_new`, the page replaces one in another language, and keeps its choices."""
        super().__init__(navigator, tr("New game"))
        self._settings, self._choices = self.services.store.settings, choices
        self._pickers: dict[str, RulesPicker] = {}  # Each is made when its game is first chosen.
        self._session = self.services.evening.session
        self._in_ledger: Collection[str] = ()  # These people have sat in the open evening's games.
        if self._session.is_open:
            with suppress(StorageError):
                self._in_ledger = self._session.ledger().names
        self._is_edited = self._is_in_front = self._has_evenings = False
        last = choices.game or self._settings.get("game", str, "")
        choices.game = last if last in GAMES else next(iter(GAMES))
        self._guests = choices.guests = choices.guests or stored_guests(
            self._settings, choices.game
        )
        if is_new:
            choices.picked, choices.resting, choices.is_apart = [], [], False
            self._take_over_session()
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
            appearance, self._settings, titles, self._apply_group, tr("No group")
        )
        self._groups.setObjectName("groups")
        self._groups.open(GROUPS_KEY, stored_group())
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
        self._rules_layout = row()
        rules_and_guests = row((frame("rules", self._rules_layout), 35), (self.players, 42), gap=12)
        self._columns = row((rules_and_guests, 77), (self._invitation, 23), gap=12)
        self.fill(
            row((self._logo, 2), (self._offer, 5), self._groups, self._past, self._learn, gap=10),
            (row(*self._tiles.values(), gap=12), 1),
            (self._columns, 2),
            foot=self._build_bar(),
        )
        for each in (self.players, self._invitation):
            each.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def _build_bar(self) -> QWidget:
        self._title = SummaryLine(self.appearance, is_title=True)
        self._details = SummaryLine(self.appearance)
        self._note = label(kind="warning", wrap=True)
        self._note.setAlignment(RIGHT)
        self._no_computers = Button(tr("Remove computers"), self.players.remove_computers, "small")
        name = self._session.evening.name
        if len(name) > _LONGEST_NAME_ON_SWITCH:
            name = name[:_LONGEST_NAME_ON_SWITCH] + "…"
        text = tr("Part of {name}").format(name=bidi_isolated(name))
        self._part = Switch(self.appearance, text, not self._choices.is_apart)
        self._part.setAccessibleName(text)
        self._part.toggled.connect(self._set_part)
        self._start = KeyButton(
            self.appearance, tr("Start game"), ENTER_SIGN, self._start_game, "primary"
        )
        self._start.setObjectName("start")
        bar = row((column(self._title, self._details, gap=2), 4), margin=(18, 9, 10, 9))
        return frame("bar", bar.add((self._note, 3), self._no_computers, self._part, self._start))

    @property
    def rules(self) -> Rules:
        return self._picker(self._choices.game).rules

    @property
    def _is_in_evening(self) -> bool:
        return self._session.is_open and not self._choices.is_apart

    def enter(self) -> None:
        self._is_in_front = True
        phones, evenings = self.services.phones, self.services.store.evenings.all()
        self._has_evenings = bool(evenings)
        phones.enter(self._seat_source)
        if phones.hub or phones.trouble:
            self._invitation.open()
        self._offer.refresh(evenings)
        self._on_phones_changed()
        self._start.setFocus()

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
            self._start.click()

    def _take_over_session(self) -> None:
        """Show an open evening as it stands, or else add whoever came late to the last game."""
        session, choices, guests = self._session, self._choices, self._guests
        evening = session.evening
        if session.is_open and evening.people:
            guests.players, guests.group = evening.guests, evening.group
            guests.buy_in = evening.buy_in
            guests.has_chosen_computers = len(evening.guests) > len(evening.people)
            choices.game = session.next_game or choices.game
            choices.rules.clear()
        elif session is choices.started:
            listed = {name_key(each.name) for each in guests.players}
            late = [each for each in evening.people if name_key(each.name) not in listed]
            guests.players = [*guests.players, *late][:MOST_GUESTS]
        choices.started = None

    def _first_rules(self, key: str) -> ChosenRules:
        """Return the rules that a game last had in this evening or group, or else on this page."""
        guests, game = self._guests, GAMES[key].game
        if self._is_in_evening:
            rules = self._session.rules_for(key)
        elif guests.group:
            rules = EveningSession(self.services.store, Evening(group=guests.group)).rules_for(key)
        else:
            # The default is the classic rules at the medium length.
            default = game.lengths.applied(game.presets["classic"].rules, game.lengths.values[1])
            rules = self._settings.get(f"rules/{key}", type(default), default)
        return ChosenRules(rules, guests.buy_in or None)

    def _picker(self, key: str) -> RulesPicker:
        if key not in self._pickers:
            chosen = self._choices.rules.get(key) or self._first_rules(key)
            self._pickers[key] = picker = RulesPicker(self.appearance, chosen, self._settings)
            picker.carried_buy_in = self._guests.buy_in
            picker.changed.connect(self._refresh)
            picker.buy_in_set.connect(self._carry_buy_in)
            self._rules_layout.add(picker)
            picker.setVisible(key == self._choices.game)
        return self._pickers[key]

    def _carry_buy_in(self, dollars: int) -> None:
        self._guests.buy_in = dollars
        rules = self._choices.rules
        for key in rules.keys() - {self._choices.game}:
            rules[key] = structs.replace(rules[key], dollars=dollars or None)
        for key, picker in self._pickers.items():
            picker.carried_buy_in = dollars
            if key != self._choices.game:
                picker.choose(structs.replace(picker.chosen, dollars=dollars or None))

    def _show_help(self, key: str) -> None:
        self.navigator.show_help(self._picker(key).rules)

    def _show_game(self, key: str) -> None:
        self._choices.game = key
        self._picker(key)
        for other_key, picker in self._pickers.items():
            picker.setVisible(other_key == key)
        for other_key, tile in self._tiles.items():
            tile.setChecked(other_key == key)

    def choose_game(self, key: str) -> None:
        self._choices.picked, self._choices.resting = [], []
        self._show_game(key)
        if len(self.players.editors) < GAMES[key].game.seats[0]:
            self.players.has_chosen_computers = False  # A lone person needs opponents here.
        self.players.set_game(key)

    def _seated(self) -> list[Player]:
        """Return the guests who would play the chosen game."""
        players, choices = self.players.players, self._choices
        most = GAMES[choices.game].game.seats[-1]
        if self.players.problem or len(players) <= most:
            return players[:most]
        evening = self._session.evening if self._is_in_evening else Evening()
        resting = choices.resting[most - len(players) :]
        return (
            evening.with_guest_list(players).seating(most, choices.picked[-most:], resting).players
        )

    def _change_turn(self, name: str) -> None:
        choices, seated = self._choices, [each.name for each in self._seated()]
        # Those who play now are picked too, so that one click moves nobody else but one.
        others = [each for each in choices.picked if each in seated]
        choices.picked = [each for each in reversed(seated) if each not in others] + others
        choices.resting = [name] if name in seated else []
        if name in seated:
            choices.picked.remove(name)
        else:
            choices.picked.append(name)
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
        self._choices.rules[self._choices.game] = self._picker(self._choices.game).chosen
        if self.parent():  # The page stack sets the tab order when it adds the page.
            order_tabs_as_laid_out(self)
        if phones.seat_source is self._seat_source and phones.hub:
            phones.enter(self._seat_source)

    def _show_state(self) -> None:
        seated, picker = self._seated(), self._picker(self._choices.game)
        has_company = len(self.players.people) > 1
        picker.set_table(len(seated), has_company=has_company)
        rules, hub = picker.rules, self.services.phones.hub
        definition = definition_of(rules)
        count = definition.chips(rules)
        chips = counted(*_CHIPS, count) if definition.buy_in(rules) else money(count)
        self.players.show_parts([each.name for each in seated], chips if count else "")
        self.players.lock_names(self._in_ledger if self._is_in_evening else ())
        problem = self.players.problem or seating_problem(rules, seated) or picker.problem
        note = why_for_fun(rules, seated) if has_company else ""
        has_computers = bool(note and count) and not all(each.is_person for each in seated)
        self._no_computers.setVisible(has_computers and not problem)
        if hub and not note and (requests := hub.guests.requests):
            note = tr("{name} is still waiting to be let in.")
            note = note.format(name=bidi_isolated(requests[0].name))
        self._note.setText(problem or note)
        self._note.setVisible(bool(problem or note))
        restyle(self._note, "kind", "problem" if problem else "warning")
        for button in (self._start, self._save_group):
            button.setEnabled(not problem)
        self._title.redraw(title_for(rules, seated))
        self._details.redraw("  ·  ".join(picker.describe()))
        self._logo.present(has_company=has_company)
        self._past.setVisible(has_company or self._has_evenings)
        self._part.setVisible(self._session.is_open)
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
            attendee = self._session.evening.attendee(guest.name)
            if self._is_in_evening and attendee and attendee.has_gone:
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
        if self._is_edited and self._is_in_evening and not self.players.problem:
            self._session.set_guests(self.players.players, self._guests.group)
        self._is_edited = False

    def _ask_to_rename(self, name: str) -> None:
        from acey_qt.app.pages.renaming import ask_to_rename_person

        self._save_guests()
        ask_to_rename_person(self, self._session.evening.group, name)

    def _name_group(self, name: str) -> None:
        if self._is_in_evening and name and self._session.evening.group not in ("", name):
            self._part.setChecked(False)  # Another group's game is no part of this evening.
        self._guests.group = self._groups.point_at_name(name)
        self._on_guests_edited()

    def _apply_group(self, group: Group[Rules]) -> None:
        key = game_for(group.rules).key
        self._guests.buy_in = 0
        self._choices.rules.clear()
        self._show_game(key)
        if not self._is_in_evening:
            self._guests.buy_in = GAMES[key].buy_in(self._first_rules(key).base) or 0
        else:
            self._guests.buy_in = self._session.evening.buy_in
        for other_key, picker in self._pickers.items():
            picker.carried_buy_in = self._guests.buy_in
            picker.choose(self._first_rules(other_key))
        self._choices.picked, self._choices.resting = [], []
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
        ask_for_name(self, self.appearance, self._guests.group, save)

    def _start_game(self) -> None:
        self.players.commit()
        choices = self._choices
        setup = set_up(self.rules, self._seated())
        self._settings.put("game", choices.game)
        self._settings.put(f"rules/{choices.game}", self._picker(choices.game).rules_to_keep)
        self._settings.put(GUESTS_KEY, self._guests)
        session = self._session if self._is_in_evening else EveningSession(self.services.store)
        session.set_guests(self.players.players, self._guests.group)
        self._is_edited, choices.started = False, session
        self.navigator.start_game(setup, session)
