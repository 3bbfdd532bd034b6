"""The Roster, which finds the players and the watchers by name, and lists them for the lobby."""

from collections.abc import Iterable, Sequence

from acey_qt.i18n.translation import bidi_isolated, tr
from acey_qt.model.player import Player, free_name, name_key, name_problem
from acey_qt.phones.evening import PhoneEvening
from acey_qt.phones.guests import GuestList
from acey_qt.phones.messages import Lobby, LobbySeat
from acey_qt.phones.seat_source import SeatPlanner, SeatSource


def _named(name: str, players: Iterable[Player]) -> Player | None:
    key = name_key(name)
    return next((player for player in players if name_key(player.name) == key), None)


class Roster:
    """Knows everyone whom a phone can be: the people with a seat, and those without."""

    def __init__(self, guests: GuestList, evening: PhoneEvening) -> None:
        self._guests, self._evening = guests, evening
        self.seat_source: SeatSource | None = None

    def title(self) -> tuple[str, str]:
        return self.seat_source.title() if self.seat_source else ("Acey", "")

    def people(self) -> list[Player]:
        """Return the people who have a seat."""
        return [player for player in self._players() if player.is_person]

    def watchers(self) -> list[Player]:
        """Return the people who have no seat, with or without a phone. Their number is 0."""
        admitted = [Player(guest.name) for guest in self._guests.admitted]
        seated = {name_key(player.name) for player in self.people()}
        found: dict[str, Player] = {}
        for player in (*self._evening.watchers(), *admitted):
            if player.is_person and (key := name_key(player.name)) not in seated:
                found.setdefault(key, player.seated(0))
        return list(found.values())

    def player(self, name: str) -> Player | None:
        return _named(name, self.people())

    def watcher(self, name: str) -> Player | None:
        return _named(name, self.watchers())

    def will_watch(self, name: str) -> bool:
        """Return whether the game that is being set up has no seat for this listed guest."""
        return isinstance(self.seat_source, SeatPlanner) and self.seat_source.will_watch(name)

    def seat_refusal(self, name: str) -> str | None:
        """Return why nobody can take a new seat under this name, or None if they can."""
        source = self.seat_source
        return source.join_refusal(name) if source else tr("There is no such seat.")

    def has_free_seat(self) -> bool:
        return not self.seat_refusal(free_name(None, (each.name for each in self._players())))

    def name_refusal(self, name: str) -> str | None:
        """Return why a new person cannot have this name, or None if they can."""
        return name_problem(name, (each.name for each in (*self._players(), *self.watchers())))

    def lobby(self) -> Lobby:
        seats = [self._lobby_seat(player) for player in (*self.people(), *self.watchers())]
        note = tr("The host will let you in.")
        if self.seat_source and not self.has_free_seat():
            note = tr("The host will let you in. No new seat is free, so a newcomer watches.")
        return Lobby(*self.title(), seats, bool(self.seat_source), note)

    def _players(self) -> Sequence[Player]:
        return self.seat_source.players() if self.seat_source else []

    def _lobby_seat(self, player: Player) -> LobbySeat:
        note = tr("joining") if self._guests.is_asked_for(player.name) else ""
        if self._guests.holder_of(player.name):
            note = tr("taken")
        label = tr("Play as {name}").format(name=bidi_isolated(player.name))
        return LobbySeat(player.number, player.colour or player.number, player.name, label, note)
