"""The list of seats on the setup page."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QLineEdit, QWidget

from acey_qt.language import tr
from acey_qt.model.player import LEVELS, Level, Player, free_name, name_problem
from acey_qt.widgets.kit.badge import Badge
from acey_qt.widgets.kit.basics import Button, label, restyle, scrolling
from acey_qt.widgets.kit.fields import Dropdown
from acey_qt.widgets.kit.layouts import STRETCH, column, discard, row
from acey_qt.widgets.style.look import Look

_KINDS: tuple[Level | None, ...] = (None, *LEVELS)


class SeatRow(QWidget):
    def __init__(self, look: Look, player: Player) -> None:
        super().__init__()
        self.look = look
        self._badge, self.name, self.kind = (
            Badge(self.look, 1),
            QLineEdit(player.name),
            Dropdown(self.look, ""),
        )
        self.name.setMaxLength(100)  # Room to paste too much, and be told so.
        self.kind.addItems(
            [tr("Person"), tr("Casual computer"), tr("Steady computer"), tr("Expert computer")]
        )
        self.kind.setCurrentIndex(_KINDS.index(player.level))
        self.remove = Button("×", kind="sign")
        self.problem = label(kind="problem", wrap=True)
        fields = row(self._badge, (self.name, 1), self.kind, self.remove)
        self.setLayout(column(fields, row(self.problem, margin=(40, 0, 0, 0)), gap=0))

    @property
    def player(self) -> Player:
        return Player(self.name.text().strip(), _KINDS[self.kind.currentIndex()])

    def present(self, seat: int, problem: str | None) -> None:
        self._badge.set_seat(seat)
        self.name.setAccessibleName(tr("Name of player {number}").format(number=seat))
        self.kind.set_name(tr("Who plays seat {number}").format(number=seat))
        self.remove.setAccessibleName(tr("Remove player {number}").format(number=seat))
        self.name.setAccessibleDescription(problem or "")
        self.problem.setText(problem or "")
        self.problem.setVisible(bool(problem))
        restyle(self.name, "wrong", bool(problem))


class PlayerList(QFrame):
    """Signals:
    changed(): the players, or what is wrong with them, may have changed.
    """

    changed = Signal()

    def __init__(self, look: Look) -> None:
        super().__init__()
        self.look = look
        self.setObjectName("panel")
        self.rows: list[SeatRow] = []
        self._seats = range(1, 2)
        self._list = column(gap=4)
        self._add_person = Button(tr("Add player"), lambda: self._add(None), repeats=True)
        self._add_computer = Button(tr("Add computer"), lambda: self._add("steady"), repeats=True)
        self._note = label(kind="muted", wrap=True)
        header = row(label(tr("PLAYERS"), "section"), STRETCH, self._add_person, self._add_computer)
        self._scroller = scrolling(column(self._list, STRETCH, self._note, gap=4), tr("Players"))
        self._scroller.setFocusPolicy(self.focusPolicy())
        self.setLayout(column(header, (self._scroller, 1), gap=6, margin=(14, 10, 12, 8)))

    @property
    def players(self) -> list[Player]:
        return [seat.player for seat in self.rows]

    @property
    def valid(self) -> bool:
        named = all(seat.problem.isHidden() for seat in self.rows)
        return named and any(player.is_person for player in self.players)

    def set_players(self, players: Sequence[Player], seats: range) -> None:
        self._seats = seats
        while self.rows:
            discard(self.rows.pop())
        for player in players:
            self._append(player)
        self._check()

    def _append(self, player: Player) -> SeatRow:
        seat = SeatRow(self.look, player)
        seat.name.textEdited.connect(self._check)
        seat.kind.currentIndexChanged.connect(self._check)
        seat.remove.clicked.connect(lambda: self._remove(seat))
        self.rows.append(seat)
        self._list.add(seat)
        return seat

    def _add(self, level: Level | None) -> None:
        seat = self._append(
            Player(free_name(level, (player.name for player in self.players)), level)
        )
        self._check()
        seat.name.setFocus()
        seat.name.selectAll()
        bar = self._scroller.verticalScrollBar()  # It grows only once the new row is laid out.
        bar.rangeChanged.connect(
            lambda _, end: bar.setValue(end), Qt.ConnectionType.SingleShotConnection
        )

    def _remove(self, seat: SeatRow) -> None:
        self.rows.remove(seat)
        discard(seat)
        self._check()

    def _check(self) -> None:
        players, fixed = self.players, len(self._seats) == 1
        for index, seat in enumerate(self.rows):
            earlier = (player.name for player in players[:index])
            seat.present(index + 1, name_problem(players[index].name, earlier))
            seat.remove.setEnabled(len(players) > self._seats[0])
            seat.remove.setVisible(not fixed)
        for button in (self._add_person, self._add_computer):
            button.setEnabled(len(players) < self._seats[-1])
            button.setVisible(not fixed)
        peopled = any(player.is_person for player in players)
        restyle(self._note, "kind", "muted" if peopled else "problem")
        self._note.setText(
            tr("Casual plays by feel, Steady plays by the book, and Expert is the hardest to beat.")
            if peopled
            else tr("At least one player must be a person.")
        )
        self.changed.emit()
