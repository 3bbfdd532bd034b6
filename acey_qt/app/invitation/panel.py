"""The panel that shows the code, and lets the host admit phones. Play goes on beside it."""

from contextlib import suppress
from functools import partial
from io import BytesIO

import segno
from PySide6.QtCore import QRect, QRectF, Signal
from PySide6.QtGui import QGuiApplication, QPainter, QPixmap
from PySide6.QtWidgets import QFrame, QLineEdit, QWidget

from acey_qt.app.common.services import Services
from acey_qt.i18n.translation import QT_TR_NOOP, bidi_isolated, tr
from acey_qt.model.errors import IllegalActionError
from acey_qt.model.player import Player
from acey_qt.phones.addresses import CannotListenError, Endpoint, home_addresses
from acey_qt.phones.guests import Guest
from acey_qt.phones.hub import PhoneHub
from acey_qt.widgets.intent.move_buttons import HOLD_MS
from acey_qt.widgets.kit.announce import announce
from acey_qt.widgets.kit.badge import Badge
from acey_qt.widgets.kit.buttons import Button
from acey_qt.widgets.kit.canvas import Canvas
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
from acey_qt.widgets.style.appearance import Appearance

_WIDTH, _PATIENCE_MS = 316, 45_000


class QrCode(Canvas):
    """Black on white with its border, under every scheme, and in whole pixels."""

    def __init__(self, appearance: Appearance) -> None:
        super().__init__(appearance, 170, 190)
        self._modules = QPixmap()  # a pixel for each

    def set_link(self, link: str) -> None:
        picture = BytesIO()
        segno.make_qr(link, error="m").save(picture, kind="png", border=4)
        self._modules.loadFromData(picture.getvalue())
        self.redraw(tr("QR code of the link"))

    def draw(self, painter: QPainter, area: QRectF) -> None:
        if count := self._modules.width():
            painter.resetTransform()
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
            side = min(self.width(), self.height()) // count * count
            left, top = (self.width() - side) // 2, (self.height() - side) // 2
            painter.drawPixmap(left, top, side, side, self._modules)


class InvitationPanel(QFrame):
    """Signals:
    closed(): the host has put it away.
    """

    closed = Signal()

    def __init__(self, parent: QWidget, services: Services) -> None:
        super().__init__(parent)
        self.setObjectName("invitation")
        self.setAccessibleName(tr("Invite phones"))
        self.appearance, self._phones, self._settings = (
            services.appearance,
            services.phones,
            services.store.settings,
        )
        self._code, self._link = QrCode(self.appearance), QLineEdit()
        self._link.setReadOnly(True)
        self._link.setAccessibleName(tr("Link"))
        copy = Button(tr("Copy"), lambda: QGuiApplication.clipboard().setText(self._link.text()))
        scan = label(tr("Join this Wi-Fi, then scan the code."), "muted", wrap=True)
        self._requests, self._seats = ReplaceableColumn(gap=4), ReplaceableColumn(gap=2)
        self._admits: list[Button] = []
        self._coach = Switch(
            self.appearance,
            tr("Phones get the coach"),
            self._settings.get("phone coach", bool, False),
        )
        self._coach.toggled.connect(self._set_coaching)
        self._open = frame(
            "open",
            column(
                scan, (self._code, 1), row((self._link, 1), copy), self._seats, self._coach, gap=6
            ),
        )

        self._trouble = label(kind="problem", wrap=True)
        self._retry = Button(tr("Try again"), self._try_again)
        self._addresses = Dropdown(self.appearance, tr("Another address"))
        self._addresses.setPlaceholderText(tr("Another address"))
        self._addresses.textActivated.connect(
            lambda address: self._phones.invite(Endpoint(address))
        )
        checks = tr(
            "If nobody gets through, check that:\n"
            "• the phones are on the same Wi-Fi as this computer;\n"
            "• it is not a guest network, which keeps devices apart;\n"
            "• the firewall lets Acey accept connections;\n"
            "• no other address of this computer works instead."
        )
        self._checks = frame("checks", column(label(checks, "note", wrap=True), self._addresses))
        self._help = Button(tr("Nobody gets through?"), self._show_checks, "link")
        body = column(
            self._trouble,
            self._retry,
            self._checks,
            (self._open, 100),
            self._help,
            STRETCH,
            margin=(0, 0, 4, 0),
        )
        self._scroller = scrolling(body, tr("Invitation"))
        self._stop = Button(tr("Stop inviting"), self._ask_to_stop)
        buttons = row((self._stop, 1), (Button(tr("Done"), self._close), 1))
        title = label(tr("Invite phones"), "heading")
        self.setLayout(column(title, self._requests, (self._scroller, 1), buttons, margin=14))
        self._checks.hide()
        self._hold = services.clock.timer(self, self._free_admits)
        self._patience = services.clock.timer(self, self._hint_if_nobody_came)
        self._shown: tuple[object, ...] = ()
        self._listed: list[tuple[Player, bool | None]] = []
        self._phones.changed.connect(self.refresh)

    def present(self) -> None:
        """It takes no focus, for it may open while somebody is typing a bet."""
        self.refresh()
        self.fit()
        self.show()
        self.raise_()

    def fit(self) -> None:
        """Over the right of the window, clear of the bar at the bottom."""
        rescale(self, self.appearance)
        room, px = self.parentWidget(), self.appearance.px
        assert room
        foot = px(96) if room.height() > px(560) else px(8)
        height = min(room.height() - foot - px(8), px(820))
        self.setGeometry(QRect(room.width() - px(_WIDTH + 8), px(8), px(_WIDTH), height))

    def refresh(self) -> None:
        hub = self._phones.hub
        self._trouble.setText(self._phones.trouble)
        self._trouble.setVisible(bool(self._phones.trouble))
        self._retry.setVisible(not hub)
        self._open.setVisible(bool(hub))
        self._stop.setEnabled(bool(hub))
        if hub and hub.link != self._link.text():
            self._link.setText(hub.link)
            self._link.setCursorPosition(0)
            self._code.set_link(hub.link)
            self._patience.start(_PATIENCE_MS)
            hub.set_coaching(self._coach.isChecked())
        self._list_requests(hub)
        self._list_seats(hub)

    def _list_seats(self, hub: PhoneHub | None) -> None:
        people = hub.people() if hub else []
        reach = hub.reach(people) if hub else {}
        seats = [(player, reach.get(player.number)) for player in people]
        if seats != self._listed:
            self._listed = seats
            self._seats.fill(*(self._seat(*each) for each in seats))
            order_tabs_as_laid_out(self)

    def _list_requests(self, hub: PhoneHub | None) -> None:
        requests = tuple(hub.guests.requests) if hub else ()
        if requests == self._shown:
            return
        self._shown, self._admits = requests, []
        self._requests.fill(*(self._request(hub, guest) for guest in requests[:2] if hub))
        self._hold.start(HOLD_MS)
        order_tabs_as_laid_out(self)

    def _request(self, hub: PhoneHub, guest: Guest) -> LayoutItem:
        name = bidi_isolated(guest.name)
        words = tr("{name} asks to join") if guest.joins else tr("A phone asks to play as {name}")
        if hub.guests.holder_of(guest.name):
            words = tr("Another phone asks for the seat of {name}")
        title = tr("Admit {name}").format(name=name)
        admit = Button(title.replace("&", "&&"), partial(self._admit, hub, guest), "default")
        admit.setAccessibleName(title)
        admit.setMinimumWidth(1)
        admit.setEnabled(False)  # It may have opened under a click that was meant for the table.
        self._admits.append(admit)
        refuse = Button(
            tr("Refuse"), partial(hub.dismiss, guest, QT_TR_NOOP("The host has not let you in."))
        )
        announce(self, words.format(name=name))
        return frame(
            "request",
            column(
                label(words.format(name=name), "accent", wrap=True),
                row((admit, 1), refuse),
                gap=5,
                margin=8,
            ),
        )

    def _seat(self, player: Player, in_reach: bool | None) -> LayoutItem:
        name = label(bidi_isolated(player.name), "strong")
        name.setMinimumWidth(1)
        line = row(Badge(self.appearance, player.number), (name, 1), gap=6)
        if in_reach is None:
            return line.add(label(tr("at the computer"), "note"))
        back = Button(tr("Take back"), partial(self._phones.take_back, player.name), "small")
        back.setAccessibleName(tr("Take back the seat of {name}").format(name=player.name))
        state = label(tr("joined"), "good") if in_reach else label(tr("out of reach"), "bad")
        return line.add(state, back)

    def _admit(self, hub: PhoneHub, guest: Guest) -> None:
        try:
            hub.admit(guest)
        except IllegalActionError as error:
            self._trouble.setText(str(error))
            self._trouble.show()

    def _free_admits(self) -> None:
        for button in self._admits:
            button.setEnabled(True)

    def _set_coaching(self, on: bool) -> None:
        self._settings.put("phone coach", on)
        if self._phones.hub:
            self._phones.hub.set_coaching(on)

    def _try_again(self) -> None:
        self._phones.invite()

    def _hint_if_nobody_came(self) -> None:
        if self._phones.hub and not self._phones.hub.anyone_came:
            self._show_checks()

    def _show_checks(self) -> None:
        self._addresses.clear()
        with suppress(CannotListenError):
            self._addresses.addItems(
                [a for a in home_addresses() if f"//{a}:" not in self._link.text()]
            )
        self._addresses.setVisible(self._addresses.count() > 0)
        self._help.hide()
        self._checks.show()
        self._scroller.verticalScrollBar().setValue(0)

    def _ask_to_stop(self) -> None:
        def stop() -> None:
            self._phones.stop()
            self._close()

        hub = self._phones.hub
        if hub and hub.reach(hub.people()):
            text = tr("Every seat comes back to this computer, and the link stops working.")
            confirm(self, self.appearance, tr("Stop inviting?"), text, tr("Stop inviting"), stop)
        else:
            stop()

    def _close(self) -> None:
        self.hide()
        self.closed.emit()
