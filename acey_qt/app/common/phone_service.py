"""The service through which guests play on their phones, by way of a web server.

The host is the person at this computer. The server is imported only when the host invites phones.
"""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from acey_qt.i18n.translation import QT_TR_NOOP
from acey_qt.model.options import Rules
from acey_qt.model.setup import Setup
from acey_qt.worker.worker import Worker

if TYPE_CHECKING:
    from socket import socket

    from acey_qt.phones.addresses import Endpoint
    from acey_qt.phones.hub import PhoneHub
    from acey_qt.phones.seat_source import SeatSource


class PhoneService(QObject):
    """Starts and stops the server, and connects it to the page that lists the players.

    Signals:
        changed(): The server, a seat, a request for a seat or a phone's connection has changed.
        wanted(): The invitation panel should be shown to the host.
    """

    changed = Signal()
    wanted = Signal()

    def __init__(self, parent: QObject, worker: Worker) -> None:
        super().__init__(parent)
        self._worker = worker
        self.hub: PhoneHub | None = None
        self.seat_source: SeatSource | None = None
        self.place: Endpoint | None = None  # This is the address to listen on, if one was chosen.
        self.trouble = ""  # This says why the server could not start.

    def invite(self, place: "Endpoint | None" = None, name: str = "") -> None:
        """Start the server if need be, and ask for the panel. With `place`, restart it there.

        `name` replaces the address in the link, which tests need.
        """
        from acey_qt.phones.addresses import CannotListenError, Endpoint, bind

        if place or not self.hub:
            self.stop()
            self.place = place or self.place
            self.trouble = ""
            try:
                self._begin(bind(self.place or Endpoint()), name)
            except CannotListenError as error:
                self.trouble = str(error)
        self.wanted.emit()
        self.changed.emit()

    def stop(self) -> None:
        """Stop the server. The link's secret and every phone's token stop working."""
        if hub := self.hub:
            self.hub = None
            hub.close()
            hub.deleteLater()
            self.changed.emit()

    def close(self) -> None:
        """Stop without emitting `changed`, which would put the guests' cards on this screen."""
        self.blockSignals(True)
        self.stop()

    def enter(self, seat_source: "SeatSource | None") -> None:
        """Set the game or setup whose seats phones may take. Call this after each change to it."""
        self.seat_source = seat_source
        if self.hub:
            self.hub.enter(seat_source)

    def reach(self, setup: Setup[Rules]) -> dict[int, bool]:
        """Return, for each seat that a phone holds, whether that phone is connected."""
        return self.hub.reach(setup.players) if self.hub else {}

    def take_back(self, name: str) -> None:
        """Dismiss the phone that plays as `name`, so that the seat is played at the computer."""
        if self.hub and (guest := self.hub.guests.holder_of(name)):
            self.hub.dismiss(
                guest, QT_TR_NOOP("The host has taken your seat back to the computer.")
            )

    def _begin(self, listener: "socket", name: str) -> None:
        from acey_qt.phones.files import load_files
        from acey_qt.phones.hub import PhoneHub
        from acey_qt.phones.server import Server

        self.hub = PhoneHub(self, Server(listener, load_files(), name), self._worker)
        self.hub.changed.connect(self.changed)
        self.hub.requested.connect(self.wanted)
        self.hub.enter(self.seat_source)
