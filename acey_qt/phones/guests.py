"""Who has asked for a seat, and who has been given one."""

from collections.abc import Iterable
from hashlib import sha256
from hmac import compare_digest
from secrets import token_urlsafe

from msgspec import Struct

from acey_qt.model.player import Player, name_key

MOST_REQUESTS = 6  # At most this many guests can wait for the host's answer at once.
_SECRET_BYTES = 16


def new_secret() -> str:
    return token_urlsafe(_SECRET_BYTES)


def matches(given: str, secret: str) -> bool:
    """Return whether `given` is the secret, comparing them in constant time."""
    return compare_digest(given.encode(errors="replace"), secret.encode())


def hash_of(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()


class Guest(Struct, eq=False):
    """A phone's user. A guest's seat is found by name, so it is kept from one game to the next."""

    name: str
    wants_seat: bool = False  # The guest asks for a new seat, as a newcomer or as a watcher.
    is_new: bool = False  # The guest asks to come in under a name that nobody has yet.
    admitted: bool = False
    is_absent: bool = False  # The host has gone on without the guest, who has not come back.
    token_hash: str = ""  # Only the phone keeps the token itself.


class GuestList:
    """The guests who have been admitted, and those who wait for the host's answer."""

    def __init__(self) -> None:
        self._guests: list[Guest] = []

    @property
    def requests(self) -> list[Guest]:
        return [guest for guest in self._guests if not guest.admitted or guest.wants_seat]

    @property
    def admitted(self) -> list[Guest]:
        return [guest for guest in self._guests if guest.admitted]

    def __contains__(self, guest: object) -> bool:
        return guest in self._guests

    def with_token(self, token: str) -> Guest | None:
        given = hash_of(token)
        return next((guest for guest in self._guests if matches(given, guest.token_hash)), None)

    def holder_of(self, name: str) -> Guest | None:
        key = name_key(name)
        return next((g for g in self._guests if g.admitted and name_key(g.name) == key), None)

    def holders(self, players: Iterable[Player]) -> dict[int, Guest]:
        """Return the guest of each of these seats that a phone holds."""
        holders = {p.number: self.holder_of(p.name) for p in players if p.is_person}
        return {seat: guest for seat, guest in holders.items() if guest}

    def rename(self, old: str, new: str) -> None:
        for guest in self._guests:
            if name_key(guest.name) == name_key(old):
                guest.name = new

    def is_asked_for(self, name: str) -> bool:
        return any(name_key(guest.name) == name_key(name) for guest in self.requests)

    def add(self, guest: Guest) -> None:
        self._guests.append(guest)

    def remove(self, guest: Guest) -> None:
        self._guests.remove(guest)
