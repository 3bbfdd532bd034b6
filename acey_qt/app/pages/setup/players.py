"""The first page's players."""

from collections.abc import Sequence
from functools import partial
from random import shuffle

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QMenu

from acey_qt.app.pages.setup.seats import SeatEditor, SeatRing
from acey_qt.i18n.translation import YOU, tr
from acey_qt.model.player import Level, Player, free_name, is_given_name, name_problem
from acey_qt.storage.archive import Archive
from acey_qt.widgets.kit.buttons import Button
from acey_qt.widgets.kit.canvas import Panel
from acey_qt.widgets.kit.labels import label
from acey_qt.widgets.kit.layouts import LayoutItem, discard, row
from acey_qt.widgets.style.appearance import Appearance


class PlayerList(Panel):
    """Signals:
    changed(): the players, or what is wrong with them, may have changed.
    """

    changed = Signal()

    def __init__(self, appearance: Appearance, archive: Archive, beside: LayoutItem) -> None:
        self._ring, self._note = SeatRing(appearance), label(kind="problem", wrap=True)
        self._add_person = Button(tr("Add player"), lambda: self._add(None), "small", repeats=True)
        self._add_computer = Button(
            tr("Add computer"), lambda: self._add("steady"), "small", repeats=True
        )
        self._shuffle = Button(tr("Shuffle"), self._shuffle_seats, "small", repeats=True)
        buttons = row(self._add_person, self._add_computer, self._shuffle, (self._note, 1), gap=6)
        super().__init__(tr("Players"), (self._ring, 1), buttons, beside=beside)
        self.appearance, self._archive, self._seats = appearance, archive, range(1, 2)
        self._empty_seat = Button(tr("+  Add a seat"), lambda: self._add(None), "vacant")
        self._empty_seat.setAccessibleName(tr("Add a seat"))
        self._empty_seat.setParent(self._ring)
        self.plates: list[SeatEditor] = []
        self.problem: str | None = None

    @property
    def players(self) -> list[Player]:
        """The first person without a name is "You". A computer player is never "Player 2"."""
        players = [plate.player for plate in self.plates]
        for player in players:
            taken = [each.name for each in players]
            if player.level and not is_given_name(player.name):
                player.name = free_name(player.level, taken)
            elif not player.name and not name_problem(YOU, taken):
                player.name = YOU
        return players

    def set_players(self, players: Sequence[Player], seats: range) -> None:
        self._seats = seats
        while self.plates:
            discard(self.plates.pop())
        for player in players:
            self._append(player)
        for plate, player in zip(self.plates, self.players, strict=True):
            plate.name.setText("" if player.name == YOU else player.name)
            plate.name.setCursorPosition(0)
        self._reseat()

    def seat(self, player: Player) -> SeatEditor:
        plate = self._append(player)
        self._reseat()
        return plate

    def _append(self, player: Player) -> SeatEditor:
        plate = SeatEditor(self.appearance, self._archive, player, lambda: self._others(plate))
        plate.name.textChanged.connect(self._check)
        plate.kind.currentIndexChanged.connect(self._check)
        plate.remove.clicked.connect(lambda: self._remove(plate))
        plate.number.clicked.connect(lambda: self._offer_seats(plate))
        self.plates.append(plate)
        return plate

    def _others(self, plate: SeatEditor) -> list[str]:
        return [each.player.name or YOU for each in self.plates if each is not plate]

    def _add(self, level: Level | None) -> None:
        plate = self.seat(
            Player(free_name(level, (each.name for each in self.players), translated=True), level)
        )
        plate.name.setFocus()
        plate.name.selectAll()

    def _remove(self, plate: SeatEditor) -> None:
        self.plates.remove(plate)
        discard(plate)
        self._reseat()

    def _offer_seats(self, plate: SeatEditor) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for index, there in enumerate(self.plates):
            action = menu.addAction(tr("Move to seat {number}").format(number=index + 1))
            action.setEnabled(there is not plate)
            action.triggered.connect(partial(self._move, plate, index))
        menu.popup(plate.number.mapToGlobal(plate.number.rect().bottomLeft()))

    def _move(self, plate: SeatEditor, index: int, _checked: bool = False) -> None:
        self.plates.remove(plate)
        self.plates.insert(index, plate)
        self._reseat()

    def _shuffle_seats(self) -> None:
        shuffle(self.plates)
        self._reseat()

    def _reseat(self) -> None:
        count, fixed = len(self.plates), len(self._seats) == 1
        room = count < self._seats[-1]
        self._empty_seat.setVisible(room)
        self._ring.seat([*self.plates, *[self._empty_seat] * room])
        for button in (self._add_person, self._add_computer):
            button.setEnabled(room)
            button.setVisible(not fixed)
        self._shuffle.setEnabled(count > 1)
        for plate in self.plates:
            plate.remove.setEnabled(count > self._seats[0])
            plate.remove.setVisible(not fixed)
        self._check()

    def _check(self) -> None:
        players, problems = self.players, []
        for index, (plate, player) in enumerate(zip(self.plates, players, strict=True)):
            problem = name_problem(player.name, (each.name for each in players[:index]))
            plate.present(index + 1, problem, may_be_nameless=player.name == YOU)
            if problem:
                problems.append(
                    tr("Seat {number}: {problem}").format(number=index + 1, problem=problem)
                )
        if not any(player.is_person for player in players):
            problems.append(tr("At least one player must be a person."))
        self.problem = next(iter(problems), None)
        self._note.setText(self.problem or "")
        self.changed.emit()
