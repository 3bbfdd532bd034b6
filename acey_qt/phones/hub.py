"""One invitation: it lets phones in, takes their moves, and keeps each up to date."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial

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

_encode = json.Encoder(enc_hook=str).encode  # A translated sentence is of a subclass.


class _Phone(Struct):
    """A connection that has given the secret."""

    guest: Guest | None
    language: str
    last_sent: bytes = b""

    @property
    def locale(self) -> Locale:
        return load_locale(
            self.language if self.language in LANGUAGES else "en", current_locale().sign
        )


class PhoneHub(QObject):
    """Signals:
    changed(): a seat, a request or who is in reach has.
    requested(): a phone has asked for a seat.
    """

    changed = Signal()
    requested = Signal()

    def __init__(self, parent: QObject, server: Server, worker: Worker) -> None:
        super().__init__(parent)
        self.guests, self._server = GuestList(), server
        self._secret, self._closed = new_secret(), False
        self.link = f"http://{server.host}/#{self._secret}"
        self.seat_source: SeatSource | None = None
        self.coaching = self.anyone_came = False
        self._phones: dict[int, _Phone] = {}
        self._dropped: set[int] = set()  # Their last messages may still be on the way.
        self._game = 0  # counts the venues, so that no move is played in the wrong game
        self._coach = PhoneCoach(worker, self.publish)
        server.setParent(self)
        server.heard.connect(self._hear)
        server.connection_ended.connect(self._part)
        server.start()

    def close(self) -> None:
        self._closed = True
        self._coach.forget()
        self._server.close()

    def enter(self, seat_source: SeatSource | None) -> None:
        if seat_source is not self.seat_source:
            self.seat_source = seat_source
            self._game += 1
        self.publish()

    def reach(self, players: Iterable[Player]) -> dict[int, bool]:
        """For each of their seats that a phone holds: whether that phone is in reach."""
        connected = {phone.guest for phone in self._phones.values()}
        holders = {p.number: self.guests.holder_of(p.name) for p in players if p.is_person}
        return {seat: guest in connected for seat, guest in holders.items() if guest}

    def set_coaching(self, on: bool) -> None:
        self.coaching = on
        self._coach.forget()
        self.publish()

    def admit(self, guest: Guest) -> None:
        """Raises IllegalActionError if there is no longer a seat for them."""
        if guest not in self.guests or not self.seat_source:
            return
        joins = guest.joins and not self._player(guest.name)
        if joins and (refusal := self.seat_source.join_refusal(guest.name)):
            self.dismiss(guest, QT_TR_NOOP("There is no longer a seat for you."))
            raise IllegalActionError(refusal)
        if before := self.guests.holder_of(guest.name):
            self._strike_off(before, QT_TR_NOOP("The host has given your seat to another phone."))
        guest.admitted = True
        if joins:
            self.seat_source.join(guest.name)
        self._announce()

    def dismiss(self, guest: Guest, why: str) -> None:
        """Refuse a request, or take a seat back. The token dies. `why` is not translated yet."""
        if guest in self.guests:
            self._strike_off(guest, why)
            self._announce()

    def publish(self) -> None:
        self._update(self._phones)

    def _update(self, phones: dict[int, _Phone]) -> None:
        if self._closed:
            return
        news = {}
        for number, phone in phones.items():
            with using_locale(phone.locale):
                message = _encode(self._message(phone.guest))
            if message != phone.last_sent:
                news[number] = phone.last_sent = message
        self._server.send(news)

    def _announce(self) -> None:
        self.changed.emit()
        self.publish()

    def _strike_off(self, guest: Guest, why: str) -> None:
        self.guests.remove(guest)
        for number, phone in self._phones.items():
            if phone.guest is guest:
                phone.guest = None
                with using_locale(phone.locale):
                    self._tell(number, TokenMessage("", why and tr(why)))

    def _tell(self, number: int, message: TokenMessage | Refusal) -> None:
        self._server.send({number: _encode(message)})

    def _part(self, number: int) -> None:
        self._dropped.discard(number)
        if (phone := self._phones.pop(number, None)) and phone.guest and not self._closed:
            self._announce()

    def _drop(self, number: int, code: int = 1008) -> None:
        self._part(number)
        self._dropped.add(number)
        self._server.drop(number, code)

    def _hear(self, number: int, data: str | bytes) -> None:
        if self._closed or number in self._dropped:
            return
        said, phone = None, self._phones.get(number)
        with suppress(ValueError, RecursionError):
            said = messages.decode(data)
        if isinstance(said, messages.Hello) and not phone:
            self._greet(number, said)
        elif not (said and phone) or isinstance(said, messages.Hello):
            self._drop(number)
        else:
            try:
                with using_locale(
                    phone.locale
                ):  # A refusal is the phone's; the rest is the window's.
                    obey = self._plan(number, phone, said)
                obey()
            except IllegalActionError as error:
                self._tell(number, Refusal(str(error)))
                phone.last_sent = b""
            # What concerns the others is announced where it happens, so a flood costs little.
            if phone.guest or not phone.last_sent:
                self._update({number: phone})

    def _greet(self, number: int, hello: messages.Hello) -> None:
        if not matches(hello.secret, self._secret):
            self._drop(number, messages.NO_INVITATION)
            return
        self._phones[number] = phone = _Phone(self.guests.with_token(hello.token), hello.language)
        if hello.token and not phone.guest:
            with using_locale(phone.locale):
                self._tell(number, TokenMessage("", tr("This phone no longer has a seat.")))
        self.anyone_came = True
        if phone.guest:
            self._announce()
        else:
            self._update({number: phone})

    def _plan(self, number: int, phone: _Phone, said: messages.PhoneRequest) -> Callable[[], None]:
        """What to do about it. This changes nothing, and raises IllegalActionError."""
        if isinstance(said, messages.SeatRequest):
            return partial(self._take_request, number, phone, self._applicant(phone, said))
        if not isinstance(said, messages.MoveRequest):
            return partial(self.dismiss, phone.guest, "") if phone.guest else lambda: None
        if not (viewer := self._viewer(phone.guest)) or said.game != self._game:
            raise IllegalActionError(tr("This phone has no seat in that game."))
        return viewer.plan(said)

    def _applicant(self, phone: _Phone, ask: messages.SeatRequest) -> Guest:
        player = self._player(ask.name)
        if not self.seat_source or self._viewer(phone.guest) or not (ask.new or player):
            raise IllegalActionError(tr("There is no such seat."))
        if ask.new and (refusal := self.seat_source.join_refusal(ask.name)):
            raise IllegalActionError(refusal)
        if len([each for each in self.guests.requests if each is not phone.guest]) >= MOST_REQUESTS:
            raise IllegalActionError(tr("Others are waiting to be let in. Try again in a moment."))
        return Guest(player.name if player else ask.name.strip(), joins=ask.new)

    def _take_request(self, number: int, phone: _Phone, guest: Guest) -> None:
        if phone.guest:
            self._strike_off(phone.guest, "")
        phone.guest = guest
        self.guests.add(guest)
        self._tell(number, TokenMessage(guest.token))
        self._announce()
        self.requested.emit()

    def people(self) -> list[Player]:
        return (
            [player for player in self.seat_source.players() if player.is_person]
            if self.seat_source
            else []
        )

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
            gone = [seat for seat, near in self.reach(self.people()).items() if not near]
            advice = self._coach.advice_for(viewer, self._game) if self.coaching else ""
            return viewer.message(self._game, advice, gone)
        title, subtitle = self.seat_source.title() if self.seat_source else ("Acey", "")
        if guest and not guest.admitted:
            text = tr("Waiting for the host to let you in as {name}.")
            return Waiting(
                title, subtitle, text.format(name=bidi_isolated(guest.name)), tr("Cancel")
            )
        if guest and self._player(guest.name):
            text = tr("You are seated as {name}. The game will begin here.")
            leave = tr("Stop using this phone")
            return Waiting(title, subtitle, text.format(name=bidi_isolated(guest.name)), leave)
        unused = (
            free_name(None, (each.name for each in self.seat_source.players()))
            if self.seat_source
            else ""
        )
        may_join = bool(self.seat_source and not self.seat_source.join_refusal(unused))
        chairs = [self._chair(player) for player in self.people()]
        return Lobby(title, subtitle, chairs, may_join, tr("The host will let you in."))

    def _chair(self, player: Player) -> LobbySeat:
        note = tr("joining") * self.guests.is_asked_for(player.name)
        if self.guests.holder_of(player.name):
            note = tr("taken")
        label = tr("Play as {name}").format(name=bidi_isolated(player.name))
        return LobbySeat(player.number, player.name, label, note)
