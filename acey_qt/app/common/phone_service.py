"""The service through which guests play on their phones, by way of a web server.

The host is the person at this computer. The server is imported only when the host invites phones.
"""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from acey_qt.app.common.evening_service import EveningService
from acey_qt.i18n.translation import QT_TR_NOOP, tr
from acey_qt.model.options import Rules
from acey_qt.model.setup import Setup
from acey_qt.widgets.kit.clock import Clock
from acey_qt.widgets.style.appearance import Appearance
from acey_qt.worker.worker import Worker

if TYPE_CHECKING:
    from socket import socket

    from acey_qt.phones.addresses import Endpoint
    from acey_qt.phones.evening import PhoneEvening
    from acey_qt.phones.hub import PhoneHub
    from acey_qt.phones.invitation import Invitation, InvitationFile
    from acey_qt.phones.seat_source import SeatSource

_MARK_USED_MS = 60_000


class PhoneService(QObject):
    """Starts and stops the server, and connects it to the page that lists the players.

    An invitation from before a restart holds its guests' seats even while no server runs.

    Signals:
        changed(): The server, a seat, a request for a seat or a phone's connection has changed.
        wanted(): The invitation panel should be shown to the host.
        requested(): A phone has asked for a seat, so the panel should be shown until it has one.
        entered(): `seat_source` has been set, so who plays and who watches may have changed.
        asking_changed(): `is_asking` has changed.
        finishing(): The evening has been settled, so the invitation is about to end.
    """

    changed = Signal()
    wanted = Signal()
    requested = Signal()
    entered = Signal()
    asking_changed = Signal()
    finishing = Signal()

    def __init__(
        self,
        window: QWidget,
        worker: Worker,
        folder: Path,
        appearance: Appearance,
        clock: Clock,
        hosting: EveningService,
    ) -> None:
        super().__init__(window)
        self._window, self._worker = window, worker
        self._folder, self._appearance = folder, appearance
        self._hosting = hosting
        hosting.changed.connect(self._on_evening_changed)
        self._in_use_timer = clock.timer(self, self._save)
        self.invitation: Invitation | None = None
        self.hub: PhoneHub | None = None
        self._finished_hub: PhoneHub | None = None  # See `finish`.
        self.seat_source: SeatSource | None = None
        self.place: Endpoint | None = None  # This is the address to listen on, if one was chosen.
        self.is_asking = False  # The host is being asked whether the phones may return.
        self._listening_trouble = self._saving_trouble = ""

    @property
    def trouble(self) -> str:
        """Why the server could not start, has another link, or will not outlast a restart."""
        return " ".join(filter(None, (self._listening_trouble, self._saving_trouble)))

    @property
    def needs_host(self) -> bool:
        """Whether the host has a code to show or trouble to read. Returning phones need neither."""
        return bool(self.trouble) or not (self.hub and self.hub.guests.admitted)

    @property
    def without_payments(self) -> list[str]:
        """The guests out of reach whose phones still lack the payments of the settled evening."""
        if not (hub := self._finished_hub):
            return []
        return [guest.name for guest in hub.guests.admitted if not hub.is_connected(guest)]

    def invite(self, place: "Endpoint | None" = None, name: str = "") -> None:
        """Start the server if need be, and ask for the panel.

        With `place`, a new invitation begins there. Without it, the host is first asked about any
        phones from before a restart. `name` replaces the address in the link, which tests need.
        """
        if place:
            self.stop()
            self.listen(place, name)
        elif self.hub:
            self.wanted.emit()
            self.changed.emit()
        elif not self._ask(self._window, tr("New invitation"), self._invite_afresh):
            self.listen()

    def offer_return(self, parent: QWidget) -> None:
        """Hold the seats of any phones from before a restart, and ask whether they may return.

        Call this before a saved game is shown, so that their cards never are.
        """
        has_tried = self.invitation and self._listening_trouble  # The panel then offers to retry.
        if not (self.hub or has_tried or self._ask(parent, tr("Play without phones"), self.stop)):
            self.invitation = None  # It has no guests, so another copy of Acey may replace it.
            self._file.release()

    def resume(self, place: "Endpoint") -> None:
        """Let any phones from before a restart return without a question, or else invite anew."""
        self._load()
        self.listen(place, quietly=True)

    def listen(
        self, place: "Endpoint | None" = None, name: str = "", *, quietly: bool = False
    ) -> None:
        """Start the server, or move it to `place`, and keep the present invitation if any.

        If `quietly`, the panel is asked for only if the host is needed.
        """
        from acey_qt.phones.addresses import CannotListenError, Endpoint, bind_again

        self._stop_server()
        if self.invitation and self.invitation.has_expired:
            self.stop()
        self.place = place or self.place
        before = self.invitation.place if self.invitation else None
        try:
            self._begin(bind_again(self.place or Endpoint(), before), name, before)
        except CannotListenError as error:
            self._listening_trouble = str(error)
        if self.needs_host or not quietly:
            self.wanted.emit()
        self.changed.emit()

    def stop(self) -> None:
        """Stop any server. The link's secret and every phone's token stop working for good."""
        was_inviting = bool(self.invitation)
        self._load()
        self._stop_server()
        self._file.delete()
        self._file.release()
        self.invitation = None
        self._listening_trouble = self._saving_trouble = ""
        if was_inviting:
            self.changed.emit()

    def finish(self) -> None:
        """End the invitation, but serve the settled evening until every guest's phone has it.

        A new seat source or a new invitation ends that sooner.
        """
        self.finishing.emit()
        hub, self.hub = self.hub, None
        self.stop()
        if hub:
            self._finished_hub = hub
            hub.finish()
            hub.changed.connect(self._close_if_all_have_payments)
            self._close_if_all_have_payments()

    def close(self) -> None:
        """Stop the server, and keep the invitation for the next start."""
        self.blockSignals(True)
        self._stop_server()
        if self.invitation:
            self._file.release()

    def enter(self, seat_source: "SeatSource | None") -> None:
        """Set the game or setup whose seats phones may take. Call this after each change to it."""
        self.seat_source = seat_source
        if seat_source and self._finished_hub:
            self._stop_server()
        if self.hub:
            self._evening.enter(seat_source)
            self.hub.enter(seat_source)
            self.entered.emit()

    def reach(self, setup: Setup[Rules]) -> dict[int, bool]:
        """Return, for each seat that a phone holds, whether that phone is connected."""
        if self.hub:
            return self.hub.reach(setup.players)
        held = self.invitation.guests.holders(setup.players) if self.invitation else {}
        return dict.fromkeys(held, False)

    def absent(self, setup: Setup[Rules]) -> frozenset[int]:
        """Return the seats of the guests without whom the host has chosen to go on."""
        held = self.invitation.guests.holders(setup.players) if self.invitation else {}
        return frozenset(seat for seat, guest in held.items() if guest.is_absent)

    def set_absent(self, name: str, is_absent: bool) -> None:
        def mark(invitation: "Invitation") -> None:
            if guest := invitation.guests.holder_of(name):
                guest.is_absent = is_absent

        self._change_guests(mark)

    def take_back(self, name: str) -> None:
        """Dismiss the phone that plays as `name`, so that the seat is played at the computer."""
        self._change_guests(lambda invitation: self._dismiss(invitation, name))

    def rename(self, old: str, new: str) -> None:
        """Let a renamed person keep their phone. If `new` has a phone too, only that one stays.

        Seats are found by name, so rename any seated player just before this.
        """

        def rename_guest(invitation: "Invitation") -> None:
            guests = invitation.guests
            if guests.holder_of(new) not in (None, guests.holder_of(old)):
                self._dismiss(invitation, old)
            guests.rename(old, new)

        self._change_guests(rename_guest)

    @cached_property
    def _file(self) -> "InvitationFile":
        from acey_qt.phones.invitation import InvitationFile

        return InvitationFile(self._folder)

    @cached_property
    def _evening(self) -> "PhoneEvening":
        from acey_qt.phones.evening import PhoneEvening

        return PhoneEvening(self._hosting.session)

    def _on_evening_changed(self) -> None:
        if self.hub:
            self._evening.follow(self._hosting.session)
            self.enter(self.seat_source)

    def _load(self) -> None:
        self.invitation = self.invitation or self._file.load()

    def _save(self) -> None:
        if not self.invitation:
            return
        if self.hub:
            self.invitation.mark_used()
            self._in_use_timer.start(_MARK_USED_MS)
        if self._file.save(self.invitation):
            self._saving_trouble = ""
        elif self._file.is_claimed_elsewhere:
            self._saving_trouble = tr(
                "Another copy of Acey is inviting phones too. "
                "After a restart, this copy’s guests must scan a new code."
            )
        else:
            self._saving_trouble = tr(
                "The invitation cannot be saved in the data folder. "
                "After a restart, guests must scan a new code."
            )

    def _change_guests(self, change: Callable[["Invitation"], None]) -> None:
        """Change the present invitation, or else the saved one without taking it up."""
        if self.invitation:
            change(self.invitation)
            self._save()
            self.changed.emit()
            self.enter(self.seat_source)
        elif saved := self._file.load():
            change(saved)
            self._file.save(saved)
            self._file.release()

    def _dismiss(self, invitation: "Invitation", name: str) -> None:
        if not (guest := invitation.guests.holder_of(name)):
            return
        if self.hub:
            reason = QT_TR_NOOP("The host has taken your seat back to the computer.")
            self.hub.dismiss(guest, reason)
        else:
            invitation.guests.remove(guest)

    def _ask(self, parent: QWidget, other_label: str, other: Callable[[], None]) -> bool:
        """Ask whether the phones may return. Return False if there are none."""
        if self.invitation and self.invitation.has_expired:
            self.stop()
        self._load()
        names = [guest.name for guest in self.invitation.guests.admitted] if self.invitation else []

        def ask() -> None:
            from acey_qt.app.common.return_question import ask_about_return

            dialog = ask_about_return(
                parent, self._appearance, names, self.listen, other_label, other
            )
            dialog.finished.connect(lambda: self._set_asking(False))

        if names and not self.is_asking:
            self._set_asking(True)
            self.changed.emit()
            if parent.isVisible():
                ask()
            else:  # The window is about to be shown.
                QTimer.singleShot(0, parent, ask)
        return bool(names)

    def _set_asking(self, is_asking: bool) -> None:
        self.is_asking = is_asking
        self.asking_changed.emit()

    def _invite_afresh(self) -> None:
        self.stop()
        self.listen()

    def _stop_server(self) -> None:
        if hub := self.hub or self._finished_hub:
            self._save()
            self._in_use_timer.stop()
            self.hub = self._finished_hub = None
            hub.close()
            hub.deleteLater()

    def _close_if_all_have_payments(self) -> None:
        if self._finished_hub and not self._finished_hub.guests.admitted:
            self._stop_server()

    def _begin(self, listener: "socket", name: str, before: "Endpoint | None") -> None:
        from acey_qt.phones.addresses import Endpoint, moved_text
        from acey_qt.phones.files import load_files
        from acey_qt.phones.hub import PhoneHub
        from acey_qt.phones.invitation import Invitation
        from acey_qt.phones.server import Server

        if not self.invitation:
            self.invitation = Invitation()
            self._file.claim()
        invitation = self.invitation
        server = Server(listener, load_files(), name)
        self.hub = PhoneHub(self, server, self._worker, invitation, self._evening)
        invitation.place = Endpoint(*listener.getsockname())
        has_guests = invitation.guests.admitted
        self._listening_trouble = moved_text(before, invitation.place) if has_guests else ""
        self._save()
        self.hub.changed.connect(self.changed)
        self.hub.guests_changed.connect(self._save)
        self.hub.requested.connect(self.requested)
        self._evening.follow(self._hosting.session)
        self._evening.enter(self.seat_source)
        self.hub.enter(self.seat_source)
