"""The PhoneHub, which connects the server's phones to the seats."""

from collections.abc import Iterable

from msgspec import Struct, json
from PySide6.QtCore import QObject, Signal

from acey_qt.i18n.catalogues import LANGUAGES, load_locale
from acey_qt.i18n.locale import Locale, current_locale, using_locale
from acey_qt.i18n.translation import QT_TR_NOOP, bidi_isolated, tr
from acey_qt.model.errors import IllegalActionError
from acey_qt.model.player import Player
from acey_qt.phones import messages
from acey_qt.phones.coach import PhoneCoach
from acey_qt.phones.evening import PhoneEvening
from acey_qt.phones.evening_viewer import EveningViewer
from acey_qt.phones.guests import MOST_REQUESTS, Guest, hash_of, matches, new_secret
from acey_qt.phones.invitation import Invitation
from acey_qt.phones.messages import Refusal, TokenMessage, Waiting
from acey_qt.phones.reviews import PhoneReviews
from acey_qt.phones.roster import Roster
from acey_qt.phones.seat_source import EveningSeatSource, GameSeatSource, SeatSource
from acey_qt.phones.server import Server
from acey_qt.phones.viewer import SeatViewer, WatcherViewer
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
        guests_changed(): A guest has been admitted or dismissed, and no phone knows it yet.
        requested(): A phone has asked for a seat.
    """

    changed = Signal()
    guests_changed = Signal()
    requested = Signal()

    def __init__(
        self,
        parent: QObject,
        server: Server,
        worker: Worker,
        invitation: Invitation,
        evening: PhoneEvening,
    ) -> None:
        super().__init__(parent)
        self.guests, self._server = invitation.guests, server
        self.roster = Roster(self.guests, evening)
        self._secret, self._evening = invitation.secret, evening
        self._closed = False
        self._is_finished = False  # Guests can only fetch the payments of the settled evening.
        self.link = f"http://{server.host}/#{self._secret}"
        self.coaching = self.has_had_visitor = False
        self._phones: dict[int, _Phone] = {}
        self._dropped: set[int] = set()  # Messages may still arrive from these connections.
        # This counts the seat sources, so that no move reaches the wrong game. After a restart it
        # starts from the time, as a phone may still be sending a move with an earlier count.
        self._game = int(invitation.used_at)
        self._coach = PhoneCoach(worker, self.publish)
        self._reviews = PhoneReviews(self, self.publish)
        server.setParent(self)
        server.heard.connect(self._on_message)
        server.connection_ended.connect(self._on_disconnected)
        server.start()

    def close(self) -> None:
        self._closed = True
        self._coach.forget()
        self._reviews.forget()
        self._server.close()

    def finish(self) -> None:
        """Serve only the settled evening, and only to guests. Each leaves once they have it."""
        self._is_finished = True
        self._evening.ledger()  # It is read now, so that a later phone is sent the same.
        for number, phone in list(self._phones.items()):
            if not (phone.guest and phone.guest.admitted):
                self._drop(number, messages.NO_INVITATION)

    def enter(self, seat_source: SeatSource | None) -> None:
        """Show the phones this game, or this table that is being set up."""
        if seat_source is not self.roster.seat_source:
            self.roster.seat_source = seat_source
            self._game += 1
        for guest in self.guests.admitted:
            guest.wants_seat = guest.wants_seat and not self.roster.player(guest.name)
        self.publish()

    def reach(self, players: Iterable[Player]) -> dict[int, bool]:
        """Return whether the phone is connected, for each of these seats that a phone holds."""
        holders = self.guests.holders(players)
        return {seat: self.is_connected(guest) for seat, guest in holders.items()}

    def is_connected(self, guest: Guest) -> bool:
        return any(phone.guest is guest for phone in self._phones.values())

    def set_coaching(self, on: bool) -> None:
        self.coaching = on
        self._coach.forget()
        self.publish()

    def admit(self, guest: Guest) -> None:
        """Grant a request. Raise IllegalActionError if the seat that it asks for is gone."""
        roster, name = self.roster, guest.name
        if guest not in self.guests.requests:
            return
        is_known = roster.player(name) or roster.watcher(name)
        if not is_known and (problem := roster.name_refusal(name)):
            self.dismiss(guest, QT_TR_NOOP("There is no longer a seat for you."))
            raise IllegalActionError(problem)
        joins = guest.wants_seat and not roster.player(name)
        refusal = roster.seat_refusal(name) if joins else None
        holder = self.guests.holder_of(name)
        guest.admitted, guest.wants_seat = True, False
        if holder and holder is not guest:
            self._remove_guest(holder, QT_TR_NOOP("The host has given your seat to another phone."))
        self.guests_changed.emit()
        if joins and not refusal and roster.seat_source:
            roster.seat_source.join(self._evening.newcomer(name))
        elif not is_known:
            self._evening.add_watcher(name)
        self._report_change()
        if refusal:
            instead = tr("{name} watches for now.").format(name=bidi_isolated(name))
            raise IllegalActionError(f"{refusal} {instead}")

    def refuse(self, guest: Guest) -> None:
        """Refuse a request. A watcher who has asked for a seat goes on watching."""
        if not guest.admitted:
            self.dismiss(guest, QT_TR_NOOP("The host has not let you in."))
            return
        guest.wants_seat = False
        for number, phone in self._phones.items():
            if phone.guest is guest:
                with using_locale(phone.locale):
                    self._send(number, Refusal(tr("The host has not given you a seat.")))
        self._report_change()

    def dismiss(self, guest: Guest, reason: str) -> None:
        """End a guest's token. `reason` is text that is not translated yet."""
        if guest in self.guests:
            self._remove_guest(guest, reason)
            self._report_change()

    def publish(self) -> None:
        self._update(self._phones)

    def _update(self, phones: dict[int, _Phone]) -> None:
        if self._closed:
            return
        self._reviews.follow(self.roster.seat_source)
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
        if guest.admitted:
            self.guests_changed.emit()
        for number, phone in self._phones.items():
            if phone.guest is guest:
                phone.guest = None
                with using_locale(phone.locale):
                    self._send(number, TokenMessage("", tr(reason) if reason else ""))

    def _send(self, number: int, message: Struct) -> None:
        self._server.send({number: _encode(message)})

    def _on_disconnected(self, number: int) -> None:
        self._dropped.discard(number)
        if (phone := self._phones.pop(number, None)) and phone.guest and not self._closed:
            self._report_change()

    def _drop(self, number: int, code: int = _POLICY_VIOLATION) -> None:
        self._server.drop(number, code)  # This is first, as a slot of `changed` may close the hub.
        self._on_disconnected(number)
        self._dropped.add(number)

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
        elif self._is_finished:
            if isinstance(request, messages.Release) and phone.guest in self.guests.admitted:
                self.guests.remove(phone.guest)
                self._drop(number, messages.NO_INVITATION)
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
        guest = self.guests.with_token(hello.token)
        is_too_late = self._is_finished and not (guest and guest.admitted)
        if is_too_late or not matches(hello.secret, self._secret):
            self._drop(number, messages.NO_INVITATION)
            return
        self._phones[number] = phone = _Phone(guest, hello.language)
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
        elif isinstance(request, messages.NewSeatRequest):
            self._ask_for_new_seat(phone)
        elif isinstance(request, messages.MoveRequest | messages.AheadRequest):
            with using_locale(phone.locale):
                if not (viewer := self._viewer(phone.guest)) or request.game != self._game:
                    raise IllegalActionError(tr("This phone has no seat in that game."))
            if isinstance(request, messages.AheadRequest):
                viewer.set_ahead(request.meaning, phone.locale)
            else:
                viewer.submit(request, phone.locale)
        elif isinstance(request, messages.SheetRequest):
            with using_locale(phone.locale):
                if viewer := self._viewer(phone.guest):
                    with viewer.writing_amounts():
                        self._send(number, viewer.sheet(request.name))
        elif isinstance(request, messages.EveningRequest):
            self._change_evening(phone, request)
        elif phone.guest:  # The phone gives up its seat, or its request for one.
            self.dismiss(phone.guest, "")

    def _change_evening(self, phone: _Phone, request: messages.EveningRequest) -> None:
        guest, evening = phone.guest, self._evening
        if not (guest and guest.admitted and request.game == self._game):
            with using_locale(phone.locale):
                raise IllegalActionError(tr("That is not possible now."))
        if isinstance(request, messages.ChoiceRequest):
            EveningViewer(evening, guest.name).choose(request, phone.locale)
        elif evening.has_gone(guest.name):
            if isinstance(request, messages.ReturnRequest):
                evening.add_watcher(guest.name)
        elif isinstance(request, messages.HomeRequest):
            if viewer := self._viewer(guest):
                viewer.go_home(phone.locale)
            elif isinstance(self.roster.seat_source, EveningSeatSource):
                evening.session.send_home(guest.name)

    def _new_guest(self, phone: _Phone, request: messages.SeatRequest) -> Guest:
        roster, name = self.roster, request.name
        person = roster.player(name) or roster.watcher(name)
        if self._viewer(phone.guest) or not (request.new or person):
            raise IllegalActionError(tr("There is no such seat."))
        if request.new and (refusal := roster.name_refusal(name)):
            raise IllegalActionError(refusal)
        self._check_room_for_request(phone)
        if person:
            return Guest(person.name)
        return Guest(name.strip(), wants_seat=roster.has_free_seat(), is_new=True)

    def _check_room_for_request(self, phone: _Phone) -> None:
        if len([each for each in self.guests.requests if each is not phone.guest]) >= MOST_REQUESTS:
            raise IllegalActionError(tr("Others are waiting to be let in. Try again in a moment."))

    def _add_request(self, number: int, phone: _Phone, guest: Guest) -> None:
        if phone.guest:
            self._remove_guest(phone.guest, "")
        token = new_secret()
        phone.guest, guest.token_hash = guest, hash_of(token)
        self.guests.add(guest)
        self._send(number, TokenMessage(token))
        self._report_change()
        self.requested.emit()

    def _ask_for_new_seat(self, phone: _Phone) -> None:
        guest = phone.guest
        with using_locale(phone.locale):
            if not (guest and guest.admitted):
                raise IllegalActionError(tr("There is no such seat."))
            if refusal := self.roster.seat_refusal(guest.name):
                raise IllegalActionError(refusal)
            self._check_room_for_request(phone)
        if not guest.wants_seat:
            guest.wants_seat = True
            self._report_change()
            self.requested.emit()

    def _viewer(self, guest: Guest | None) -> SeatViewer | None:
        roster, source = self.roster, self.roster.seat_source
        if not (guest and guest.admitted and isinstance(source, GameSeatSource) and source.shown):
            return None
        if player := roster.player(guest.name):
            viewer = SeatViewer(source, player.number)
            return viewer if viewer.is_seated else None
        watcher = roster.watcher(guest.name) or Player(guest.name)
        may_ask = not (guest.wants_seat or roster.seat_refusal(guest.name))
        return WatcherViewer(source, watcher, self._note_for(guest), may_ask_for_seat=may_ask)

    def _note_for(self, watcher: Guest) -> str:
        if watcher.wants_seat:
            return tr("You have asked the host for a seat.")
        if self.roster.will_watch(watcher.name):
            return tr("You watch the next game.")
        return self._evening.note_for(watcher.name)

    def _message(self, guest: Guest | None) -> Struct:
        roster = self.roster
        if not guest:
            return roster.lobby()
        viewer, evening = self._viewer(guest), self._evening
        has_gone = evening.has_gone(guest.name) and not (viewer and viewer.is_playing)
        if guest.admitted and (evening.is_between_games or has_gone):
            standing = EveningViewer(evening, guest.name).message(self._game)
            standing.review = self._reviews.message(guest.name)
            return standing
        if viewer:
            reach = self.reach(roster.people())
            disconnected = [seat for seat, online in reach.items() if not online]
            with viewer.writing_amounts():
                advice = self._coach.advice_for(viewer, self._game) if self.coaching else ""
                table = viewer.message(self._game, advice, disconnected)
            if table.results:
                table.results.review = self._reviews.message(guest.name)
            return table
        name, leave = bidi_isolated(guest.name), tr("Stop using this phone")
        if not guest.admitted:
            text = tr("Waiting for the host to let you in as {name}.").format(name=name)
            leave = tr("Cancel")
        elif roster.player(guest.name) and not roster.will_watch(guest.name):
            text = tr("You are seated as {name}. The game will begin here.").format(name=name)
        else:
            text = tr("You are here as {name}. The game will appear here.").format(name=name)
            text = f"{text} {self._note_for(guest)}".strip()
        return Waiting(*roster.title(), text, leave)
