"""The first page's panel of players."""

from collections.abc import Sequence
from functools import partial
from random import shuffle

from msgspec import structs
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QMenu

from acey_qt.app.pages.setup.seats import SeatEditor, SeatRing
from acey_qt.i18n.translation import YOU, tr
from acey_qt.model.characters import CHARACTERS, as_player, character_problem, whoever_comes
from acey_qt.model.player import Player, free_name, is_given_name, name_problem
from acey_qt.storage.archive import Archive
from acey_qt.widgets.kit.buttons import Button
from acey_qt.widgets.kit.canvas import Panel
from acey_qt.widgets.kit.labels import label
from acey_qt.widgets.kit.layouts import LayoutItem, discard, row
from acey_qt.widgets.style.appearance import Appearance


class PlayerList(Panel):
    """A ring of seat editors, with buttons that add and shuffle players.

    Signals:
        changed(): `players` or `problem` may have changed.
    """

    changed = Signal()

    def __init__(self, appearance: Appearance, archive: Archive, beside: LayoutItem) -> None:
        self._ring = SeatRing(appearance)
        self._note = label(kind="problem", wrap=True)
        self._add_person = Button(tr("Add player"), self._add_new_person, "small", repeats=True)
        self._add_computer = Button(
            tr("Add computer"), self._add_computer_player, "small", repeats=True
        )
        self._shuffle = Button(tr("Shuffle"), self._shuffle_seats, "small", repeats=True)
        buttons = row(self._add_person, self._add_computer, self._shuffle, (self._note, 1), gap=6)
        super().__init__(tr("Players"), (self._ring, 1), buttons, beside=beside)
        self.appearance = appearance
        self._archive = archive
        self._seat_counts = range(1, 2)
        self._empty_seat = Button(tr("+  Add a seat"), self._add_new_person, "vacant")
        self._empty_seat.setAccessibleName(tr("Add a seat"))
        self._empty_seat.setParent(self._ring)
        self.editors: list[SeatEditor] = []
        self.problem: str | None = None

    @property
    def players(self) -> list[Player]:
        """Return the players. The first nameless person is "You", and computers get names."""
        players = [editor.player for editor in self.editors]
        for player in players:
            taken = [each.name for each in players]
            if player.level and not is_given_name(player.name):
                own = CHARACTERS[player.character].name if player.character else ""
                player.name = free_name(player.level, taken) if name_problem(own, taken) else own
            elif not player.name and not name_problem(YOU, taken):
                player.name = YOU
        return players

    def set_players(self, players: Sequence[Player], seats: range) -> None:
        """Replace the players. `seats` is the range of the numbers of players allowed."""
        self._seat_counts = seats
        while self.editors:
            discard(self.editors.pop())
        for player in players:
            self._append(player)
        for editor, player in zip(self.editors, self.players, strict=True):
            editor.name.setText("" if player.name == YOU else player.name)
            editor.name.setCursorPosition(0)
        self._reseat()

    def seat(self, player: Player) -> SeatEditor:
        """Add a player in a new last seat, and return that seat's editor."""
        editor = self._append(player)
        self._reseat()
        return editor

    def _append(self, player: Player) -> SeatEditor:
        def others() -> list[Player]:
            players = [each.player for each in self.editors if each is not editor]
            return [structs.replace(each, name=each.name or YOU) for each in players]

        editor = SeatEditor(self.appearance, self._archive, player, others)
        editor.name.textChanged.connect(self._check)
        editor.level_field.changed.connect(self._release_characters_names)
        editor.remove.clicked.connect(lambda: self._remove(editor))
        editor.number.clicked.connect(lambda: self._show_seat_menu(editor))
        self.editors.append(editor)
        return editor

    def _release_characters_names(self) -> None:
        """Rename any plain computer player whose made-up name a character now has."""
        names = {player.name for player in self.players if player.character}
        for editor in self.editors:
            player = editor.player
            is_made_up = player.level and not is_given_name(player.name, of_person=False)
            if is_made_up and not player.character and player.name in names:
                editor.name.setText(free_name(player.level, (each.name for each in self.players)))
        self._check()

    def _add_new_person(self) -> None:
        self._add(Player(free_name(None, (each.name for each in self.players), translated=True)))

    def _add_computer_player(self) -> None:
        character = whoever_comes("steady", self.players) or whoever_comes(None, self.players)
        self._add(as_player(character) if character else Player("", "steady"))

    def _add(self, player: Player) -> None:
        editor = self.seat(player)
        editor.name.setFocus()
        editor.name.selectAll()

    def _remove(self, editor: SeatEditor) -> None:
        self.editors.remove(editor)
        discard(editor)
        self._reseat()

    def _show_seat_menu(self, editor: SeatEditor) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for index, other in enumerate(self.editors):
            action = menu.addAction(tr("Move to seat {number}").format(number=index + 1))
            action.setEnabled(other is not editor)
            action.triggered.connect(partial(self._move, editor, index))
        menu.popup(editor.number.mapToGlobal(editor.number.rect().bottomLeft()))

    def _move(self, editor: SeatEditor, index: int, _checked: bool = False) -> None:
        self.editors.remove(editor)
        self.editors.insert(index, editor)
        self._reseat()

    def _shuffle_seats(self) -> None:
        shuffle(self.editors)
        self._reseat()

    def _reseat(self) -> None:
        """Lay out the editors in order, and update the buttons that add and remove seats."""
        count = len(self.editors)
        count_is_fixed = len(self._seat_counts) == 1
        has_free_seat = count < self._seat_counts[-1]
        self._empty_seat.setVisible(has_free_seat)
        self._ring.seat([*self.editors, self._empty_seat] if has_free_seat else self.editors)
        for button in (self._add_person, self._add_computer):
            button.setEnabled(has_free_seat)
            button.setVisible(not count_is_fixed)
        self._shuffle.setEnabled(count > 1)
        for editor in self.editors:
            editor.remove.setEnabled(count > self._seat_counts[0])
            editor.remove.setVisible(not count_is_fixed)
        self._check()

    def _check(self) -> None:
        players = self.players
        problems = []
        for index, (editor, player) in enumerate(zip(self.editors, players, strict=True)):
            problem = name_problem(player.name, (each.name for each in players[:index]))
            problem = problem or character_problem(player, players[:index])
            editor.present(index + 1, problem, may_be_nameless=player.name == YOU)
            if problem:
                problems.append(
                    tr("Seat {number}: {problem}").format(number=index + 1, problem=problem)
                )
        if not any(player.is_person for player in players):
            problems.append(tr("At least one player must be a person."))
        self.problem = next(iter(problems), None)
        self._note.setText(self.problem or "")
        self.changed.emit()
