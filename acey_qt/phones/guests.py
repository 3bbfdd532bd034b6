"""Who has asked for a seat, and who has been given one."""

from hmac import compare_digest
from secrets import token_urlsafe

from msgspec import Struct, field

from acey_qt.model.player import name_key

MOST_REQUESTS = 6  # At most this many guests can wait for the host's answer at once.
_SECRET_BYTES = 16


def new_secret() -> str:
    return token_urlsafe(_SECRET_BYTES)


def matches(given: str, secret: str) -> bool:
    """Return whether `given` is the secret, comparing them in constant time."""
    return compare_digest(given.encode(errors="replace"), secret.encode())


class Guest(Struct, eq=False):
    """A phone's user. A guest's seat is found by name, so it is kept from one game to the next."""

    name: str
    joins: bool  # The guest asks to join under a name that has no seat yet.
    admitted: bool = False
    token: str = field(default_factory=new_secret)


class GuestList:
    """The guests who have been admitted, and those who wait for the host's answer."""

    def __init__(self) -> None:
        self._guests: list[Guest] = []

    @property
    def requests(self) -> list[Guest]:
        return [guest for guest in self._guests if not guest.admitted]

    def __contains__(self, guest: object) -> bool:
        return guest in self._guests

    def with_token(self, token: str) -> Guest | None:
        return next((guest for guest in self._guests if matches(token, guest.token)), None)

    def holder_of(self, name: str) -> Guest | None:
        key = name_key(name)
        return next((g for g in self._guests if g.admitted and name_key(g.name) == key), None)

    def is_asked_for(self, name: str) -> bool:
        return any(name_key(guest.name) == name_key(name) for guest in self.requests)

    def add(self, guest: Guest) -> None:
        self._guests.append(guest)

    def remove(self, guest: Guest) -> None:
        self._guests.remove(guest)
