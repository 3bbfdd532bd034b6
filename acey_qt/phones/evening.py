"""The PhoneEvening, which gives the phones the hosted evening's guests, ledger and payments."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from acey_qt.games import GAMES
from acey_qt.i18n.translation import join_with_and, tr
from acey_qt.model.ledger import Ledger, NamedPayment, would_count
from acey_qt.model.player import Player, name_key
from acey_qt.phones.seat_source import EveningSeatSource, GameSeatSource, SeatSource
from acey_qt.play.evening import EveningSession
from acey_qt.storage.errors import StorageError
from acey_qt.worker.worker import Job, Worker


class PhoneEvening:
    """A WatcherList of the evening's people. It adds up the ledger once for all phones."""

    def __init__(self, session: EveningSession, worker: Worker, ready: Callable[[], None]) -> None:
        """`ready` is called when the worker has found the payments."""
        self.session, self._worker, self._ready = session, worker, ready
        self.seat_source: SeatSource | None = None
        self._ledger: Ledger | None = None
        self._hidden_game = 0
        self._counts: dict[str, bool] = {}
        self._payments: list[NamedPayment] | None = None
        self._payments_for: object = None
        self._job: Job | None = None

    def follow(self, session: EveningSession) -> None:
        """Take up a change to the evening, or another evening."""
        self.session, self._ledger, self._counts = session, None, {}

    def enter(self, seat_source: SeatSource | None) -> None:
        if seat_source is not self.seat_source:
            self.seat_source = seat_source
            self.follow(self.session)

    @property
    def is_between_games(self) -> bool:
        source = self.seat_source
        is_waiting = self.session.is_open and not isinstance(source, GameSeatSource)
        return is_waiting or isinstance(source, EveningSeatSource)

    def has_gone(self, name: str) -> bool:
        attendee = self.session.evening.attendee(name)
        return self._is_in_use and bool(attendee and attendee.has_gone)

    def watchers(self) -> Sequence[Player]:
        # The first page lists the guests itself.
        return self.session.evening.people if isinstance(self.seat_source, GameSeatSource) else []

    def note_for(self, name: str) -> str:
        if not isinstance(self.seat_source, GameSeatSource):
            return ""
        titles = [tr(GAMES[key].game.title) for key in GAMES if self.plays(name, key)]
        if len(titles) == len(GAMES):
            return tr("You play in the next game.")
        if not titles:
            return tr("You watch the next game.")
        words = tr("You play next if the game is one of these: {games}.")
        return words.format(games=join_with_and(titles))

    def add_watcher(self, name: str) -> None:
        if self._is_in_use:
            self.session.welcome(Player(name))

    def newcomer(self, name: str) -> Player:
        return self.session.evening.coloured(Player(name)) if self._is_in_use else Player(name)

    def plays(self, name: str, key: str) -> bool:
        """Return whether that person would have a seat if that game came next."""
        return name_key(name) in (name_key(each.name) for each in self.session.seating(key).players)

    def would_count(self, key: str) -> bool:
        if key not in self._counts:
            players = self.session.seating(key).players
            self._counts[key] = would_count(self.session.rules_for(key), players)
        return self._counts[key]

    def ledger(self) -> Ledger:
        """Return the ledger, without a game whose end the table has not shown."""
        source, hidden = self.seat_source, 0
        if isinstance(source, GameSeatSource) and not source.has_shown_end:
            hidden = source.session.id
        if not self._ledger or hidden != self._hidden_game:
            whole = Ledger(self.session.evening, [])
            with suppress(StorageError):  # The window reports this.
                whole = self.session.ledger()
            games = [each for each in whole.games if each.id != hidden]
            self._ledger, self._hidden_game = Ledger(whole.evening, games, whole.unreadable), hidden
        return self._ledger

    def payments(self) -> list[NamedPayment] | None:
        """Return the ledger's payments, or None while the worker is finding them."""
        ledger = self.ledger()
        if (sums := [(ledger.names[k], t) for k, t in ledger.totals.items()]) != self._payments_for:
            if self._job:
                self._job.cancel()
            self._payments_for, self._payments = sums, []
            if any(ledger.totals.values()):
                self._payments = None
                self._job = self._worker.run(partial(Ledger.payments, ledger), self._on_found)
        if self._payments is None and ledger.evening.is_settled:
            self._payments = ledger.payments()  # The server is about to stop, and cannot wait.
        return self._payments

    def _on_found(self, payments: list[NamedPayment]) -> None:
        self._payments = payments
        self._ready()

    @property
    def _is_in_use(self) -> bool:
        """Whether the session's guests are the present ones, and not those of a past game."""
        return self.is_between_games or isinstance(self.seat_source, GameSeatSource)
