"""The PhoneHub, which connects the server's phones to the seats."""

from collections.abc import Iterable, Sequence

from msgspec import Struct, json
from PySide6.QtCore import QObject, Signal

from acey_qt.i18n.catalogues import LANGUAGES, load_locale
from acey_qt.i18n.locale import Locale, current_locale, using_locale
from acey_qt.i18n.translation import QT_TR_NOOP, bidi_isolated, tr
from acey_qt.model.errors import IllegalActionError
from acey_qt.model.player import Player, free_name, name_key
from acey_qt.phones import messages
from acey_qt.phones.coach import PhoneCoach
from acey_qt.phones.guests import MOST_REQUESTS, Guest, GuestList, matches, new_secret
from acey_qt.phones.messages import Lobby, LobbySeat, Refusal, TokenMessage, Waiting
from acey_qt.phones.seat_source import GameSeatSource, SeatSource
from acey_qt.phones.server import Server
from acey_qt.phones.viewer import SeatViewer
from acey_qt.worker.worker import Worker

_POLICY_VIOLATION = 1008  # a WebSocket close code
# The hook is for translated text, which is a subclass of str.
_encode = json.Encoder(enc_hook=str).encode


class _Phone(Struct):
    """A connection that has given the secret."""

    guest: Guest | None
    language: str
    last_sent: bytes = b""

    @property
    def locale(self) -> Locale:
        language = self.language if self.language in LANGUAGES else "en"
        return load_locale(language, current_locale().sign)


class PhoneHub(QObject):
    """Serves one invitation: it admits phones, takes their moves and keeps them up to date.

    Signals:
        changed(): A seat's holder, the waiting requests or a guest's connection has changed.
        requested(): A phone has asked for a seat.
    """

    changed = Signal()
    requested = Signal()

    def __init__(self, parent: QObject, server: Server, worker: Worker) -> None:
        super().__init__(parent)
        self.guests, self._server = GuestList(), server
        self._secret = new_secret()
        self._closed = False
        self.link = f"http://{server.host}/#{self._secret}"
        self.seat_source: SeatSource | None = None
        self.coaching = self.has_had_visitor = False
        self._phones: dict[int, _Phone] = {}
        self._dropped: set[int] = set()  # Messages may still arrive from these connections.
        self._game = 0  # This counts the seat sources, so that no move reaches the wrong game.
        self._coach = PhoneCoach(worker, self.publish)
        server.setParent(self)
        server.heard.connect(self._on_message)
        server.connection_ended.connect(self._on_disconnected)
        server.start()

    def close(self) -> None:
        self._closed = True
        self._coach.forget()
        self._server.close()

    def enter(self, seat_source: SeatSource | None) -> None:
        """Show the phones this game, or this table that is being set up."""
        if seat_source is not self.seat_source:
            self.seat_source = seat_source
            self._game += 1
        self.publish()

    def reach(self, players: Iterable[Player]) -> dict[int, bool]:
        """Return whether the phone is connected, for each of these seats that a phone holds."""
        connected = {phone.guest for phone in self._phones.values()}
        holders = {p.number: self.guests.holder_of(p.name) for p in players if p.is_person}
        return {seat: guest in connected for seat, guest in holders.items() if guest}

    def set_coaching(self, on: bool) -> None:
        self.coaching = on
        self._coach.forget()
        self.publish()

    def admit(self, guest: Guest) -> None:
        """Give the guest their seat, or raise IllegalActionError if it is no longer there."""
        if guest not in self.guests or not self.seat_source:
            return
        joins = guest.joins and not self._player(guest.name)
        if joins and (refusal := self.seat_source.join_refusal(guest.name)):
            self.dismiss(guest, QT_TR_NOOP("There is no longer a seat for you."))
            raise IllegalActionError(refusal)
        if holder := self.guests.holder_of(guest.name):
            self._remove_guest(holder, QT_TR_NOOP("The host has given your seat to another phone."))
        guest.admitted = True
        if joins:
            self.seat_source.join(guest.name)
        self._report_change()

    def dismiss(self, guest: Guest, reason: str) -> None:
        """Refuse a request or take a seat back. `reason` is text that is not translated yet."""
        if guest in self.guests:
            self._remove_guest(guest, reason)
            self._report_change()

    def publish(self) -> None:
        self._update(self._phones)

    def _update(self, phones: dict[int, _Phone]) -> None:
        if self._closed:
            return
        outgoing = {}
        for number, phone in phones.items():
            with using_locale(phone.locale):
                message = _encode(self._message(phone.guest))
            if message != phone.last_sent:
                outgoing[number] = phone.last_sent = message
        self._server.send(outgoing)

    def _report_change(self) -> None:
        self.changed.emit()
        self.publish()

    def _remove_guest(self, guest: Guest, reason: str) -> None:
        self.guests.remove(guest)
        for number, phone in self._phones.items():
            if phone.guest is guest:
                phone.guest = None
                with using_locale(phone.locale):
                    self._send(number, TokenMessage("", tr(reason) if reason else ""))

    def _send(self, number: int, message: TokenMessage | Refusal) -> None:
        self._server.send({number: _encode(message)})

    def _on_disconnected(self, number: int) -> None:
        self._dropped.discard(number)
        if (phone := self._phones.pop(number, None)) and phone.guest and not self._closed:
            self._report_change()

    def _drop(self, number: int, code: int = _POLICY_VIOLATION) -> None:
        self._on_disconnected(number)
        self._dropped.add(number)
        self._server.drop(number, code)

    def _on_message(self, number: int, data: str | bytes) -> None:
        if self._closed or number in self._dropped:
            return
        phone = self._phones.get(number)
        try:
            request = messages.decode(data)
        except (ValueError, RecursionError):
            self._drop(number)
            return
        if not phone and isinstance(request, messages.Hello):
            self._on_hello(number, request)
        elif not phone or isinstance(request, messages.Hello):
            self._drop(number)
        else:
            try:
                self._carry_out(number, phone, request)
            except IllegalActionError as error:
                self._send(number, Refusal(str(error)))
                phone.last_sent = b""  # The phone is sent its state again, even if unchanged.
            # Only the sender is updated here, so that a flood of messages causes little work.
            if phone.guest or not phone.last_sent:
                self._update({number: phone})

    def _on_hello(self, number: int, hello: messages.Hello) -> None:
        if not matches(hello.secret, self._secret):
            self._drop(number, messages.NO_INVITATION)
            return
        self._phones[number] = phone = _Phone(self.guests.with_token(hello.token), hello.language)
        if hello.token and not phone.guest:
            with using_locale(phone.locale):
                self._send(number, TokenMessage("", tr("This phone no longer has a seat.")))
        self.has_had_visitor = True
        if phone.guest:
            self._report_change()
        else:
            self._update({number: phone})

    def _carry_out(self, number: int, phone: _Phone, request: messages.PhoneRequest) -> None:
        """Do what a phone asks, or raise IllegalActionError in the phone's language.

        The window redraws itself during a change, so changes are made in the window's language.
        """
        if isinstance(request, messages.SeatRequest):
            with using_locale(phone.locale):
                guest = self._new_guest(phone, request)
            self._add_request(number, phone, guest)
        elif isinstance(request, messages.MoveRequest):
            with using_locale(phone.locale):
                if not (viewer := self._viewer(phone.guest)) or request.game != self._game:
                    raise IllegalActionError(tr("This phone has no seat in that game."))
            viewer.submit(request, phone.locale)
        elif phone.guest:  # The phone gives up its seat, or its request for one.
            self.dismiss(phone.guest, "")

    def _new_guest(self, phone: _Phone, request: messages.SeatRequest) -> Guest:
        player = self._player(request.name)
        if not self.seat_source or self._viewer(phone.guest) or not (request.new or player):
            raise IllegalActionError(tr("There is no such seat."))
        if request.new and (refusal := self.seat_source.join_refusal(request.name)):
            raise IllegalActionError(refusal)
        if len([each for each in self.guests.requests if each is not phone.guest]) >= MOST_REQUESTS:
            raise IllegalActionError(tr("Others are waiting to be let in. Try again in a moment."))
        return Guest(player.name if player else request.name.strip(), joins=request.new)

    def _add_request(self, number: int, phone: _Phone, guest: Guest) -> None:
        if phone.guest:
            self._remove_guest(phone.guest, "")
        phone.guest = guest
        self.guests.add(guest)
        self._send(number, TokenMessage(guest.token))
        self._report_change()
        self.requested.emit()

    def people(self) -> list[Player]:
        return [player for player in self._players() if player.is_person]

    def _players(self) -> Sequence[Player]:
        return self.seat_source.players() if self.seat_source else []

    def _player(self, name: str) -> Player | None:
        key = name_key(name)
        return next((player for player in self.people() if name_key(player.name) == key), None)

    def _viewer(self, guest: Guest | None) -> SeatViewer | None:
        player = self._player(guest.name) if guest and guest.admitted else None
        if not (player and isinstance(self.seat_source, GameSeatSource) and self.seat_source.shown):
            return None
        viewer = SeatViewer(self.seat_source, player.number)
        return viewer if viewer.is_seated else None

    def _message(self, guest: Guest | None) -> Struct:
        if viewer := self._viewer(guest):
            disconnected = [
                seat for seat, online in self.reach(self.people()).items() if not online
            ]
            with viewer.writing_amounts():
                advice = self._coach.advice_for(viewer, self._game) if self.coaching else ""
                return viewer.message(self._game, advice, disconnected)
        title, subtitle = self.seat_source.title() if self.seat_source else ("Acey", "")
        if guest and not guest.admitted:
            text = tr("Waiting for the host to let you in as {name}.")
            leave = tr("Cancel")
        elif guest and self._player(guest.name):
            text = tr("You are seated as {name}. The game will begin here.")
            leave = tr("Stop using this phone")
        else:
            unused_name = free_name(None, (player.name for player in self._players()))
            may_join = bool(self.seat_source and not self.seat_source.join_refusal(unused_name))
            seats = [self._lobby_seat(player) for player in self.people()]
            return Lobby(title, subtitle, seats, may_join, tr("The host will let you in."))
        return Waiting(title, subtitle, text.format(name=bidi_isolated(guest.name)), leave)

    def _lobby_seat(self, player: Player) -> LobbySeat:
        note = tr("joining") if self.guests.is_asked_for(player.name) else ""
        if self.guests.holder_of(player.name):
            note = tr("taken")
        label = tr("Play as {name}").format(name=bidi_isolated(player.name))
        return LobbySeat(player.number, player.name, label, note)
