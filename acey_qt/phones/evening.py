"""The PhoneEvening, which gives the phones the hosted evening's guests and ledger."""

from collections.abc import Sequence
from contextlib import suppress

from acey_qt.games import GAMES
from acey_qt.i18n.translation import join_with_and, tr
from acey_qt.model.ledger import Ledger, would_count
from acey_qt.model.player import Player, name_key
from acey_qt.phones.seat_source import EveningSeatSource, GameSeatSource, SeatSource
from acey_qt.play.evening import EveningSession
from acey_qt.storage.errors import StorageError


def _is_among(name: str, players: Sequence[Player]) -> bool:
    return name_key(name) in (name_key(each.name) for each in players)


class PhoneEvening:
    """Says who is present without a seat, and adds up the ledger once for all phones."""

    def __init__(self, session: EveningSession) -> None:
        self.session = session
        self.seat_source: SeatSource | None = None
        self._ledger: Ledger | None = None
        self._hidden_game = 0
        self._counts: dict[str, bool] = {}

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
        return self._is_in_use and self.session.evening.has_gone(name)

    def watchers(self) -> Sequence[Player]:
        """Return the people who may be watching a game. The first page lists its own guests."""
        return self.session.evening.people if isinstance(self.seat_source, GameSeatSource) else []

    def note_for(self, name: str) -> str:
        """Return what a watcher is told about their seat in the next game."""
        if not isinstance(self.seat_source, GameSeatSource):
            return ""
        titles = [
            tr(each.game.title)
            for key, each in GAMES.items()
            if _is_among(name, self.session.sure_to_play(key))
        ]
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
        """Return the player, with their colour, for a new person or a watcher who takes a seat."""
        return self.session.evening.coloured(Player(name)) if self._is_in_use else Player(name)

    def plays(self, name: str, key: str) -> bool:
        """Return whether that person would have a seat if that game came next."""
        return _is_among(name, self.session.seating(key).players)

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
            self._ledger, self._hidden_game = Ledger(self.session.evening, []), hidden
            with suppress(StorageError):  # The window reports this.
                self._ledger = self.session.ledger(without_game=hidden)
        return self._ledger

    @property
    def _is_in_use(self) -> bool:
        """Whether the session's guests are the present ones, and not those of a past game."""
        return self.is_between_games or isinstance(self.seat_source, GameSeatSource)
