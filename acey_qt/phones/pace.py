"""Who a game is waiting for, and for how long. The window and the phones share this."""

from collections.abc import Callable, Hashable, Mapping, Sequence

from PySide6.QtCore import QObject, Signal

from acey_qt.i18n.translation import join_with_and, tr
from acey_qt.model.player import name_key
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
        asked(): A phone has asked for the next hand or game, or changed its mind about the end.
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
        self.at_computer: Seats = frozenset()  # the seats of the people who have no phone
        self.wants_end: Seats = frozenset()  # These seats have asked to end the game.
        # While the results offer the next game, this returns the guests who must ask for it.
        self.result_readers: Callable[[], Sequence[str]] | None = None
        self._wants_next_game: set[str] = set()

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
        if self.is_ending(view):
            return ending_words()
        if self.needs_click:
            return tr("The next hand waits for a click at the computer.")
        awaited, readers = self.awaited(view), self.readers(view)
        if self.until_deal.ms_left is not None and awaited == readers:
            return ""  # Nobody is in a hurry yet.
        return waiting_words([names[seat] for seat in awaited if seat != reader])

    def is_left_to_phones(self, view: View) -> bool:
        """Return whether nobody plays at the computer."""
        return all(map(view.has_left, self.at_computer))

    def is_ending(self, view: View) -> bool:
        """Return whether everyone who is in the game and in reach has asked to end it."""
        if view.over or not (self.wants_end and self.is_left_to_phones(view)):
            return False
        seats = {s for s, connected in self.reach.items() if connected and not view.has_left(s)}
        return bool(seats & self.wants_end) and seats - self.absent <= self.wants_end

    def ask_for_next_game(self, name: str) -> None:
        """Note that this guest wants the next game. A watcher may ask too, and has no seat."""
        self._wants_next_game.add(name_key(name))

    def wants_next_game(self, name: str) -> bool:
        return name_key(name) in self._wants_next_game

    def awaited_for_next_game(self) -> list[str] | None:
        """Return the readers of the results who have not asked, or None until one of them has."""
        readers = self.result_readers() if self.result_readers else []
        awaited = [name for name in readers if not self.wants_next_game(name)]
        return awaited if len(awaited) < len(readers) else None


def waiting_words(names: Sequence[str]) -> str:
    return tr("Waiting for {names}.").format(names=join_with_and(names)) if names else ""


def ending_words() -> str:
    return tr("The game ends after this hand.")


def until_deal_words() -> str:
    return tr("Next hand in {seconds} s.")
