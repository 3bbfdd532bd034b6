"""Who a game is waiting for, and for how long. The window and the phones share this."""

from collections.abc import Callable, Hashable, Mapping

from PySide6.QtCore import QObject, Signal

from acey_qt.i18n.translation import join_with_and, tr
from acey_qt.model.steps import Seats, View
from acey_qt.phones.ahead import MovesAhead


class Countdown:
    """The time left for one thing, which passes only between `run` and `hold`."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._subject: Hashable = None
        self._left = 0.0
        self._due: float | None = None

    @property
    def ms_left(self) -> int | None:
        """The time left, or None while it is held."""
        return None if self._due is None else max(0, round(self._due - self._now()))

    def run(self, subject: Hashable, ms: int) -> int:
        """Go on counting, or start from `ms` for a new subject. Return the time left."""
        self.hold()
        if subject != self._subject:
            self._subject, self._left = subject, ms
        self._due = self._now() + self._left
        return round(self._left)

    def hold(self) -> None:
        if self._due is not None:
            self._left, self._due = max(0, self._due - self._now()), None

    def reset(self) -> None:
        self._subject = self._due = None


class Pace(QObject):
    """Holds the waits of one game. The window's timers act on them, and phones are told of them.

    A guest is absent from when the host goes on without them until they come back.

    Signals:
        asked(): A phone has asked for the next hand.
        hurried(): A phone has asked the computer players to hurry.
        returned(int): The guest of this seat has chosen to come back.
        restarted(): A countdown has begun again, though nothing has happened at the table.
    """

    asked = Signal()
    hurried = Signal()
    returned = Signal(int)
    restarted = Signal()

    def __init__(self, now: Callable[[], float]) -> None:
        super().__init__()
        self.reach: dict[int, bool] = {}  # whether it is connected, for each seat on a phone
        self.absent: Seats = frozenset()
        self.until_deal, self.until_move = Countdown(now), Countdown(now)
        self.moves_ahead = MovesAhead()
        self.needs_click = False  # The next hand waits for somebody at the computer.
        self._asked: dict[int | None, int] = {}  # Each seat last asked in this round.

    def is_present(self, view: View, seat: int) -> bool:
        """Return whether that seat's player has not left, is not sitting out and is not absent."""
        return not (view.has_left(seat) or view.is_sitting_out(seat) or seat in self.absent)

    def ask(self, view: View, seat: int | None) -> None:
        """Note that this seat wants the next hand. None stands for the people at the computer."""
        self._asked[seat] = view.round

    def has_asked(self, view: View, seat: int | None) -> bool:
        return self._asked.get(seat) == view.round

    def readers(self, view: View) -> list[int]:
        """Return the seats on phones whose guests may be reading the hand's result."""
        seats = (seat for seat, connected in self.reach.items() if connected)
        return [seat for seat in seats if view.has_result and self.is_present(view, seat)]

    def awaited(self, view: View) -> list[int]:
        """Return the readers who have not asked for the next hand."""
        return [seat for seat in self.readers(view) if not self.has_asked(view, seat)]

    def deal_text(self, view: View, names: Mapping[int, str], reader: int | None = None) -> str:
        """Say what the next hand is waiting for, apart from the time and the `reader`."""
        if self.needs_click:
            return tr("The next hand waits for a click at the computer.")
        awaited, readers = self.awaited(view), self.readers(view)
        if self.until_deal.ms_left is not None and awaited == readers:
            return ""  # Nobody is in a hurry yet.
        others = [names[seat] for seat in awaited if seat != reader]
        return tr("Waiting for {names}.").format(names=join_with_and(others)) if others else ""


def until_deal_words() -> str:
    return tr("Next hand in {seconds} s.")
