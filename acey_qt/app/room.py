"""The phones in the room, as the pages know them. Nothing more loads until the host invites."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from acey_qt.language import QT_TR_NOOP
from acey_qt.model.options import Rules
from acey_qt.model.setup import Setup
from acey_qt.play.worker import Worker

if TYPE_CHECKING:
    from socket import socket

    from acey_qt.phones.addresses import Place
    from acey_qt.phones.party import Party
    from acey_qt.phones.venue import Venue


class Room(QObject):
    """Signals:
    changed(): the invitation, a seat, a request or who is in reach has.
    wanted(): the host should see the invitation's panel.
    """

    changed = Signal()
    wanted = Signal()

    def __init__(self, parent: QObject, worker: Worker) -> None:
        super().__init__(parent)
        self._worker = worker
        self.party: Party | None = None
        self.venue: Venue | None = None
        self.place: Place | None = None  # as the host has chosen it
        self.trouble = ""  # why the invitation could not begin

    def invite(self, place: "Place | None" = None, name: str = "") -> None:
        """With a `place`, afresh and there. `name` stands for its address, in tests."""
        from acey_qt.phones.addresses import CannotListenError, Place, bind

        if place or not self.party:
            self.stop()
            self.place, self.trouble = place or self.place, ""
            try:
                self._begin(bind(self.place or Place()), name)
            except CannotListenError as error:
                self.trouble = str(error)
        self.wanted.emit()
        self.changed.emit()

    def stop(self) -> None:
        """The secret and every token end with it."""
        if party := self.party:
            self.party = None
            party.close()
            party.deleteLater()
            self.changed.emit()

    def close(self) -> None:
        """No page hears of it, or the screen would show the phones' cards as it closed."""
        self.blockSignals(True)
        self.stop()

    def enter(self, venue: "Venue | None") -> None:
        """Also when what it shows has changed."""
        self.venue = venue
        if self.party:
            self.party.enter(venue)

    def reach(self, setup: Setup[Rules]) -> dict[int, bool]:
        """For each seat that a phone holds: whether that phone is in reach."""
        return self.party.reach(setup.players) if self.party else {}

    def take_back(self, name: str) -> None:
        if self.party and (guest := self.party.guests.holder_of(name)):
            self.party.dismiss(
                guest, QT_TR_NOOP("The host has taken your seat back to the computer.")
            )

    def _begin(self, listener: "socket", name: str) -> None:
        from acey_qt.phones.files import load_files
        from acey_qt.phones.party import Party
        from acey_qt.phones.server import Server

        self.party = Party(self, Server(listener, load_files(), name), self._worker)
        self.party.changed.connect(self.changed)
        self.party.requested.connect(self.wanted)
        self.party.enter(self.venue)
