"""The panel that shows the QR code and lets the host admit phones, while play goes on."""

from contextlib import suppress
from functools import partial

from PySide6.QtCore import QRect, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFrame, QLineEdit, QWidget

from acey_qt.app.common.services import Services
from acey_qt.app.invitation.qr_code import QrCode
from acey_qt.i18n.translation import bidi_isolated, tr
from acey_qt.model.errors import IllegalActionError
from acey_qt.model.player import Player
from acey_qt.phones.addresses import CannotListenError, Endpoint, home_addresses
from acey_qt.phones.guests import Guest
from acey_qt.phones.hub import PhoneHub
from acey_qt.widgets.intent.move_buttons import HOLD_MS
from acey_qt.widgets.kit.announce import announce
from acey_qt.widgets.kit.badge import Badge
from acey_qt.widgets.kit.buttons import Button
from acey_qt.widgets.kit.dialogs import confirm
from acey_qt.widgets.kit.fields import Dropdown, Switch
from acey_qt.widgets.kit.focus import order_tabs_as_laid_out
from acey_qt.widgets.kit.labels import label
from acey_qt.widgets.kit.layouts import (
    STRETCH,
    LayoutItem,
    ReplaceableColumn,
    column,
    frame,
    rescale,
    row,
)
from acey_qt.widgets.kit.scrolling import scrolling

_WIDTH = 316
_TIPS_AFTER_MS = 45_000  # If no phone has connected by then, the panel says what to check.


class InvitationPanel(QFrame):
    """Shows the link, the phones that ask for a seat, and who holds each seat.

    Signals:
        closed(): The host has closed the panel.
    """

    closed = Signal()

    def __init__(self, parent: QWidget, services: Services) -> None:
        super().__init__(parent)
        self.setObjectName("invitation")
        self.setAccessibleName(tr("Invite phones"))
        self.appearance = services.appearance
        self._phones = services.phones
        self._settings = services.store.settings
        self._refusal = ""  # This says why the last guest could not be admitted.
        self._clock = services.clock
        self._shown_requests: tuple[Guest, ...] = ()
        # Each player is paired with whether their phone is connected, or None if they have none.
        self._shown_seats: list[tuple[Player, bool | None]] = []
        self._tips_timer = services.clock.timer(self, self._show_tips_if_nobody_came)

        self._requests = ReplaceableColumn(gap=4)
        self._link_section = self._build_link_section()
        self._tips = self._build_tips()
        self._trouble = label(kind="problem", wrap=True)
        self._retry = Button(tr("Try again"), self._phones.listen)
        self._help = Button(tr("Nobody gets through?"), self._show_tips, "link")
        body = column(self._trouble, self._retry, self._tips, margin=(0, 0, 4, 0))
        body.add((self._link_section, 100), self._help, STRETCH)
        self._scroller = scrolling(body, tr("Invitation"))
        self._stop = Button(tr("Stop inviting"), self._ask_to_stop)
        buttons = row((self._stop, 1), (Button(tr("Done"), self._close), 1))
        title = label(tr("Invite phones"), "heading")
        self.setLayout(column(title, self._requests, (self._scroller, 1), buttons, margin=14))
        self._tips.hide()
        self._phones.changed.connect(self.refresh)
        self._phones.entered.connect(self.refresh)

    def _build_link_section(self) -> QFrame:
        scan = label(tr("Join this Wi-Fi, then scan the code."), "muted", wrap=True)
        self._code = QrCode(self.appearance)
        self._link = QLineEdit()
        self._link.setReadOnly(True)
        self._link.setAccessibleName(tr("Link"))
        copy = Button(tr("Copy"), lambda: QGuiApplication.clipboard().setText(self._link.text()))
        self._seats = ReplaceableColumn(gap=2)
        coaching = self._settings.get("phone coach", bool, False)
        self._coach = Switch(self.appearance, tr("Phones get the coach"), coaching)
        self._coach.toggled.connect(self._set_coaching)
        link = row((self._link, 1), copy)
        return frame("open", column(scan, (self._code, 1), link, self._seats, self._coach, gap=6))

    def _build_tips(self) -> QFrame:
        self._addresses = Dropdown(self.appearance, tr("Another address"))
        self._addresses.setPlaceholderText(tr("Another address"))
        self._addresses.textActivated.connect(lambda host: self._phones.listen(Endpoint(host)))
        tips = tr(
            "If nobody gets through, check that:\n"
            "• the phones are on the same Wi-Fi as this computer;\n"
            "• it is not a guest network, which keeps devices apart;\n"
            "• the firewall lets Acey accept connections;\n"
            "• no other address of this computer works instead."
        )
        return frame("checks", column(label(tips, "note", wrap=True), self._addresses))

    def present(self) -> None:
        """Show the panel without taking the focus, because somebody may be typing a bet."""
        self.refresh()
        self.fit()
        self.show()
        self.raise_()

    def fit(self) -> None:
        """Place the panel over the right of the window, clear of the bar at the bottom."""
        rescale(self, self.appearance)
        px = self.appearance.px
        parent = self.parentWidget()
        assert parent
        bottom_margin = px(96) if parent.height() > px(560) else px(8)
        height = min(parent.height() - bottom_margin - px(8), px(820))
        self.setGeometry(QRect(parent.width() - px(_WIDTH + 8), px(8), px(_WIDTH), height))

    def refresh(self) -> None:
        hub = self._phones.hub
        self._trouble.setText(self._refusal or self._phones.trouble)
        self._trouble.setVisible(bool(self._trouble.text()))
        self._retry.setVisible(not hub)
        self._link_section.setVisible(bool(hub))
        self._stop.setEnabled(bool(self._phones.invitation))
        if hub and hub.link != self._link.text():
            self._link.setText(hub.link)
            self._link.setCursorPosition(0)
            self._code.set_link(hub.link)
            self._tips_timer.start(_TIPS_AFTER_MS)
            hub.set_coaching(self._coach.isChecked())
        self._list_requests(hub)
        self._list_seats(hub)

    def _list_seats(self, hub: PhoneHub | None) -> None:
        seats: list[tuple[Player, bool | None]] = []
        if hub:
            for player in (*hub.roster.people(), *hub.roster.watchers()):
                guest = hub.guests.holder_of(player.name)
                if guest or player.number:
                    seats.append((player, hub.is_connected(guest) if guest else None))
        if seats != self._shown_seats:
            self._shown_seats = seats
            self._seats.fill(*(self._seat_row(*each) for each in seats))
            order_tabs_as_laid_out(self)

    def _list_requests(self, hub: PhoneHub | None) -> None:
        """Show the first two requests for a seat, with their Admit buttons briefly disabled."""
        requests = tuple(hub.guests.requests) if hub else ()
        if requests == self._shown_requests:
            return
        self._shown_requests = requests
        self._requests.fill(*(self._request_row(hub, guest) for guest in requests[:2] if hub))
        order_tabs_as_laid_out(self)

    def _request_row(self, hub: PhoneHub, guest: Guest) -> LayoutItem:
        name = bidi_isolated(guest.name)
        text = tr("A phone asks to play as {name}")
        if guest.admitted:
            text = tr("{name} asks for a seat")
        elif hub.guests.holder_of(guest.name):
            text = tr("Another phone asks for the seat of {name}")
        elif guest.is_new:
            text = tr("{name} asks to join") if guest.wants_seat else tr("{name} asks to watch")
        title = tr("Admit {name}").format(name=name)
        # Qt takes a single "&" in a button's text for the mark of a shortcut key.
        admit = Button(title.replace("&", "&&"), partial(self._admit, hub, guest), "default")
        admit.setAccessibleName(title)
        admit.setMinimumWidth(1)
        admit.setEnabled(False)  # The button may appear under a click that was meant for the table.
        self._clock.timer(admit, lambda: admit.setEnabled(True)).start(HOLD_MS)
        refuse = Button(tr("Refuse"), partial(hub.refuse, guest))
        announce(self, text.format(name=name))
        message = label(text.format(name=name), "accent", wrap=True)
        return frame("request", column(message, row((admit, 1), refuse), gap=5, margin=8))

    def _seat_row(self, player: Player, connected: bool | None) -> LayoutItem:
        name = label(bidi_isolated(player.name), "strong")
        name.setMinimumWidth(1)
        line = row(Badge(self.appearance, player), gap=6) if player.number else row(gap=6)
        line.add((name, 1))
        if connected is None:
            return line.add(label(tr("at the computer"), "note"))
        back = Button(tr("Take back"), partial(self._phones.take_back, player.name), "small")
        back.setAccessibleName(tr("Take back the seat of {name}").format(name=player.name))
        present = tr("joined") if player.number else tr("watching")
        state = label(present, "good") if connected else label(tr("out of reach"), "bad")
        return line.add(state, back)

    def _admit(self, hub: PhoneHub, guest: Guest) -> None:
        self._refusal = ""
        try:
            hub.admit(guest)
        except IllegalActionError as error:
            self._refusal = str(error)
        self.refresh()

    def _set_coaching(self, on: bool) -> None:
        self._settings.put("phone coach", on)
        if self._phones.hub:
            self._phones.hub.set_coaching(on)

    def _show_tips_if_nobody_came(self) -> None:
        if self._phones.hub and not self._phones.hub.has_had_visitor:
            self._show_tips()

    def _show_tips(self) -> None:
        """Show the troubleshooting tips, and offer this computer's other network addresses."""
        self._addresses.clear()
        with suppress(CannotListenError):
            self._addresses.addItems(
                [a for a in home_addresses() if f"//{a}:" not in self._link.text()]
            )
        self._addresses.setVisible(self._addresses.count() > 0)
        self._help.hide()
        self._tips.show()
        self._scroller.verticalScrollBar().setValue(0)

    def _ask_to_stop(self) -> None:
        def stop() -> None:
            self._phones.stop()
            self._close()

        invitation = self._phones.invitation
        if invitation and invitation.guests.admitted:
            text = tr("Every seat comes back to this computer, and the link stops working.")
            confirm(self, self.appearance, tr("Stop inviting?"), text, tr("Stop inviting"), stop)
        else:
            stop()

    def _close(self) -> None:
        self._refusal = ""
        self.hide()
        self.closed.emit()
