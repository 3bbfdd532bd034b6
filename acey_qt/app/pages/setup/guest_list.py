"""The first page's list of guests."""

from collections.abc import Collection, Sequence
from functools import partial
from random import shuffle
from typing import TYPE_CHECKING

from msgspec import structs
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QMenu

from acey_qt.app.common.services import Services
from acey_qt.app.pages.setup.choices import MOST_GUESTS, with_default_opponents
from acey_qt.app.pages.setup.guest_row import GuestRow
from acey_qt.i18n.translation import YOU, bidi_isolated, tr
from acey_qt.model.characters import CHARACTERS, as_player, character_problem, whoever_comes
from acey_qt.model.player import (
    Player,
    free_colour,
    free_name,
    is_given_name,
    name_key,
    name_problem,
)
from acey_qt.widgets.kit.buttons import Button
from acey_qt.widgets.kit.canvas import Panel
from acey_qt.widgets.kit.layouts import STRETCH, LayoutItem, column, discard, rescale, row
from acey_qt.widgets.kit.scrolling import inner_scrolling

if TYPE_CHECKING:
    from acey_qt.phones.guests import Guest


class GuestList(Panel):
    """A row for each guest, with buttons that add and shuffle them.

    Signals:
        changed(): `players` or `problem` may have changed.
        edited(): The user has finished a change, which is worth saving.
        turn_asked(str): The host wants this guest to play instead of watching, or the reverse.
        rename_asked(str): The host wants to rename this guest, who is in the evening's ledger.
    """

    changed = Signal()
    edited = Signal()
    turn_asked = Signal(str)
    rename_asked = Signal(str)

    def __init__(self, services: Services, beside: LayoutItem) -> None:
        self._rows = column(gap=4, margin=(0, 0, 3, 0))
        self._add_person = Button(tr("Add player"), self._add_new_person, "small", repeats=True)
        self._add_computer = Button(
            tr("Add computer"), self._add_computer_player, "small", repeats=True
        )
        self._shuffle = Button(tr("Shuffle"), self._shuffle_seats, "small", repeats=True)
        buttons = row(self._add_person, self._add_computer, self._shuffle, STRETCH, gap=4)
        title = tr("Guests")
        self._scroller = inner_scrolling(column(self._rows, STRETCH, gap=0), title)
        self._scroller.setObjectName("page")
        self._scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        # A new guest's row is the last, and is brought into view.
        self._has_new_row = False
        bar = self._scroller.verticalScrollBar()
        bar.rangeChanged.connect(lambda _, end: bar.setValue(end) if self._has_new_row else None)
        self.under_rows = column()  # The requests of phones go here.
        super().__init__(title, (self._scroller, 1), self.under_rows, buttons, beside=beside)
        self.appearance = services.appearance
        self._archive, self._phones = services.store.archive, services.phones
        self._game = ""
        self.has_chosen_computers = False
        self.editors: list[GuestRow] = []
        self.problem: str | None = None

    @property
    def players(self) -> list[Player]:
        """Return the guests. The first nameless person is "You", and computers get names."""
        players = [editor.player for editor in self.editors]
        for player in players:
            taken = [each.name for each in players]
            if player.level and not is_given_name(player.name):
                own = CHARACTERS[player.character].name if player.character else ""
                player.name = free_name(player.level, taken) if name_problem(own, taken) else own
            elif not player.name and not name_problem(YOU, taken):
                player.name = YOU
        return players

    @property
    def people(self) -> list[Player]:
        return [editor.player for editor in self.editors if editor.player.is_person]

    def set_players(self, players: Sequence[Player], game: str) -> None:
        while self.editors:
            discard(self.editors.pop())
        for player in players:
            self._append(player)
        for editor, player in zip(self.editors, self.players, strict=True):
            editor.name.setText("" if player.name == YOU else player.name)
            editor.name.setCursorPosition(0)
            editor.known = player
        self.set_game(game)

    def set_game(self, key: str) -> None:
        self._game = key
        self._lay_out()

    def welcome(self, player: Player) -> GuestRow:
        """Add a guest at the end. Default opponents make way for a second person."""
        if player.is_person and not self.has_chosen_computers and self.people:
            self._drop_computers()
        editor = self._append(player)
        self._finish_edit()
        self._has_new_row = True
        return editor

    def remove_computers(self) -> None:
        self._drop_computers()
        self.has_chosen_computers = False
        self._finish_edit()

    def commit(self) -> None:
        """Take the names as they are typed now, and let each renamed person keep their phone."""
        if self.problem:
            return
        pairs = zip(self.editors, self.players, strict=True)
        changes = [(editor, new) for editor, new in pairs if editor.known != new]
        if not changes:
            return
        # The phones are found first, because two guests may have swapped names.
        held = [(self._phone_of(editor), new) for editor, new in changes]
        for editor, new in changes:
            editor.known = new
        were_blocked = self._phones.blockSignals(True)
        for guest, new in held:
            if guest and not new.is_person:
                self._phones.take_back(guest.name)
            elif guest:
                guest.name = new.name
        for guest, new in held:
            if guest and new.is_person:
                self._phones.rename(new.name, new.name)  # This saves the name, and tells the phone.
        self._phones.blockSignals(were_blocked)
        self._finish_edit()

    def show_parts(self, seated: Collection[str], chips: str) -> None:
        """Show who has a seat in the chosen game, and who is on a phone."""
        hub = self._phones.hub
        is_short = len(seated) < len(self.editors)
        phones = 0
        for editor, player in zip(self.editors, self.players, strict=True):
            editor.show_part(chips, plays=player.name in seated, can_change=is_short)
            guest = self._phone_of(editor)
            connected = bool(hub and hub.is_connected(guest)) if guest else None
            editor.whereabouts.present(connected, is_person=player.is_person)
            phones += bool(guest)
        note = tr("Seated: {count}").format(count=len(seated))
        on_phones = tr("On phones: {count}").format(count=phones)
        self.note.setText(on_phones if phones and not is_short else note)

    def lock_names(self, keys: Collection[str]) -> None:
        """Lock the names with these keys. Typing over one would split its results in the ledger."""
        for editor in self.editors:
            editor.set_locked(editor.known.is_person and name_key(editor.known.name) in keys)

    def _phone_of(self, editor: GuestRow) -> "Guest | None":
        invitation = self._phones.invitation
        return invitation.guests.holder_of(editor.known.name) if invitation else None

    def _append(self, player: Player) -> GuestRow:
        def others() -> list[Player]:
            players = [each.player for each in self.editors if each is not editor]
            return [structs.replace(each, name=each.name or YOU) for each in players]

        taken = [each.known.colour or 0 for each in self.editors]
        if not player.colour or player.colour in taken:
            player = structs.replace(player, colour=free_colour(taken))
        editor = GuestRow(self.appearance, self._archive, player.seated(0), others)
        editor.name.textChanged.connect(self._check)
        editor.name.textEdited.connect(lambda: self._note_choice(editor))
        editor.name.editingFinished.connect(self.commit)
        editor.level_field.changed.connect(self._on_level_changed)
        editor.remove.clicked.connect(lambda: self._remove(editor))
        editor.badge.clicked.connect(lambda: self._show_menu(editor))
        editor.turn.clicked.connect(lambda: self.turn_asked.emit(editor.badge.player.name))
        self.editors.append(editor)
        return editor

    def _note_choice(self, editor: GuestRow) -> None:
        self.has_chosen_computers |= not editor.player.is_person

    def _on_level_changed(self) -> None:
        """Rename any plain computer player whose made-up name a character now has."""
        self.has_chosen_computers = True
        names = {player.name for player in self.players if player.character}
        for editor in self.editors:
            player = editor.player
            is_made_up = player.level and not is_given_name(player.name, of_person=False)
            if is_made_up and not player.character and player.name in names:
                editor.name.setText(free_name(player.level, (each.name for each in self.players)))
        self._check()
        self.commit()

    def _add_new_person(self) -> None:
        players = self.players
        staying = [each for each in players if each.is_person or self.has_chosen_computers]
        self._add(Player(free_name(None, (each.name for each in staying), translated=True)))

    def _add_computer_player(self) -> None:
        self.has_chosen_computers = True
        character = whoever_comes("steady", self.players) or whoever_comes(None, self.players)
        name = free_name("steady", (each.name for each in self.players))
        self._add(as_player(character) if character else Player(name, "steady"))

    def _add(self, player: Player) -> None:
        editor = self.welcome(player)
        editor.name.setFocus()
        editor.name.selectAll()

    def _remove(self, editor: GuestRow) -> None:
        self._note_choice(editor)
        self._drop(editor)
        if self._phone_of(editor):
            self._phones.take_back(editor.known.name)
        self._finish_edit()

    def _drop(self, editor: GuestRow) -> None:
        self.editors.remove(editor)
        editor.name.blockSignals(True)  # Losing the focus would report the end of an edit.
        discard(editor)

    def _drop_computers(self) -> None:
        for editor in [each for each in self.editors if not each.player.is_person]:
            self._drop(editor)

    def _show_menu(self, editor: GuestRow) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        name = editor.known.name
        if editor.name.isReadOnly():
            menu.addAction(tr("Rename…")).triggered.connect(lambda: self.rename_asked.emit(name))
        if self._phone_of(editor):
            text = tr("Take back the seat of {name}").format(name=bidi_isolated(name))
            back = menu.addAction(text.replace("&", "&&"))
            back.triggered.connect(lambda: self._phones.take_back(name))
            menu.addSeparator()
        for index, other in enumerate(self.editors):
            action = menu.addAction(tr("Move to seat {number}").format(number=index + 1))
            action.setEnabled(other is not editor)
            action.triggered.connect(partial(self._move, editor, index))
        menu.popup(editor.badge.mapToGlobal(editor.badge.rect().bottomLeft()))

    def _move(self, editor: GuestRow, index: int, _checked: bool = False) -> None:
        if editor in self.editors:  # A computer player may have made way while the menu was open.
            self.editors.remove(editor)
            self.editors.insert(index, editor)
            self._finish_edit()

    def _shuffle_seats(self) -> None:
        shuffle(self.editors)
        self._finish_edit()

    def _finish_edit(self) -> None:
        self._lay_out()
        self.edited.emit()

    def _seat_default_opponents(self) -> None:
        present = [each for each in self.players if not each.is_person]
        wanted = [e for e in with_default_opponents(self.players, self._game) if not e.is_person]
        if {each.character for each in present} != {each.character for each in wanted}:
            self._drop_computers()
            for player in wanted:
                self._append(player)

    def _lay_out(self) -> None:
        """Put the rows in order, and update the buttons that add and remove guests."""
        if not self.has_chosen_computers:
            self._seat_default_opponents()
        count, self._has_new_row = len(self.editors), False
        for editor in self.editors:
            self._rows.removeWidget(editor)
            self._rows.addWidget(editor)
            rescale(editor, self.appearance)
            editor.show()
            is_last_person = editor.player.is_person and len(self.people) == 1
            editor.remove.setEnabled(not is_last_person)
        for button in (self._add_person, self._add_computer):
            button.setEnabled(count < MOST_GUESTS)
        self._shuffle.setEnabled(count > 1)
        self._check()

    def _check(self) -> None:
        players = self.players
        problems = []
        for index, (editor, player) in enumerate(zip(self.editors, players, strict=True)):
            problem = name_problem(player.name, (each.name for each in players[:index]))
            problem = problem or character_problem(player, players[:index])
            editor.present(index + 1, player, problem)
            if problem:
                problems.append(
                    tr("Seat {number}: {problem}").format(number=index + 1, problem=problem)
                )
        self.problem = next(iter(problems), None)
        self.changed.emit()
