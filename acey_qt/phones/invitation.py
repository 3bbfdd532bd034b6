"""An invitation's secret and guests, and the file that keeps them through a restart.

The file is apart from the store, so that no backup or export holds them.
"""

import os
import sqlite3
from contextlib import ExitStack, suppress
from pathlib import Path
from time import time
from typing import Annotated

from msgspec import Meta, Struct, field, json

from acey_qt.model.errors import SetupError
from acey_qt.phones.addresses import Endpoint, read_endpoint
from acey_qt.phones.guests import Guest, GuestList, new_secret
from acey_qt.storage.files import draft_of, file_lock

FILE_NAME = "invitation.json"
_SECONDS_KEPT = 24 * 3600
_SECONDS_AHEAD = 3600  # A clock that is set back by more than this ends the invitation.


class Invitation(Struct):
    secret: str = field(default_factory=new_secret)
    guests: GuestList = field(default_factory=GuestList)
    place: Endpoint | None = None  # This is where the server last listened.
    used_at: float = 0  # This is when the server was last known to run, in Unix time.

    @property
    def has_expired(self) -> bool:
        return not -_SECONDS_AHEAD < time() - self.used_at < _SECONDS_KEPT

    def mark_used(self) -> None:
        self.used_at = time()


class _Saved(Struct):
    secret: Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{22}\Z")]
    place: Annotated[str, Meta(min_length=1)]
    used_at: float
    token_hashes: dict[str, str]  # by the guest's name
    absent: tuple[str, ...] = ()


class InvitationFile:
    """Only the copy of Acey that has claimed the file may read, write or delete it."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / FILE_NAME
        self._lock = ExitStack()
        self.is_claimed = False
        self.is_claimed_elsewhere = False  # The last claim failed because of another copy.

    def claim(self) -> bool:
        if not self.is_claimed:
            self.is_claimed_elsewhere = False
            try:
                self._lock.enter_context(file_lock(self._path.with_suffix(".lock"), 0))
                self.is_claimed = True
            except sqlite3.Error as error:
                self.is_claimed_elsewhere = error.sqlite_errorcode == sqlite3.SQLITE_BUSY
            except OSError:
                pass
        return self.is_claimed

    def release(self) -> None:
        self._lock.close()
        self.is_claimed = False

    def load(self) -> Invitation | None:
        """Claim the file and return its invitation. A damaged or expired one is deleted."""
        if not (os.access(self._path, os.F_OK) and self.claim()):
            return None
        with suppress(OSError, ValueError, RecursionError, SetupError):
            saved = json.decode(self._path.read_bytes(), type=_Saved)
            invitation = Invitation(
                saved.secret, GuestList(), read_endpoint(saved.place), saved.used_at
            )
            for name, token_hash in saved.token_hashes.items():
                is_absent = name in saved.absent
                invitation.guests.add(
                    Guest(name, admitted=True, is_absent=is_absent, token_hash=token_hash)
                )
            if not invitation.has_expired:
                return invitation
        self.delete()
        self.release()
        return None

    def save(self, invitation: Invitation) -> bool:
        """Return whether the invitation could be saved."""
        if not (self.is_claimed and invitation.place):
            return False
        hashes = {guest.name: guest.token_hash for guest in invitation.guests.admitted}
        address, port = invitation.place
        absent = tuple(guest.name for guest in invitation.guests.admitted if guest.is_absent)
        saved = _Saved(invitation.secret, f"{address}:{port}", invitation.used_at, hashes, absent)
        try:
            with draft_of(self._path) as draft:
                draft.unlink(missing_ok=True)  # A leftover would keep its own permissions.
                draft.touch(0o600, exist_ok=False)
                draft.write_bytes(json.encode(saved))
        except OSError:
            self.delete()  # The old file may hold a token that has been revoked since.
            return False
        return True

    def delete(self) -> None:
        if self.is_claimed:
            try:
                self._path.unlink(missing_ok=True)
            except OSError:
                with suppress(OSError):  # A read-only folder still lets its files be emptied.
                    os.truncate(self._path, 0)
