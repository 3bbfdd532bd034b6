"""The panel that shows the QR code and lets the host admit phones, while play goes on."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QWidget

from acey_qt.app.common.services import Services
from acey_qt.app.invitation.link import InvitationLink, ask_to_stop
from acey_qt.app.invitation.requests import RequestList
from acey_qt.i18n.translation import bidi_isolated, tr
from acey_qt.model.player import Player
from acey_qt.phones.hub import PhoneHub
from acey_qt.widgets.kit.badge import Badge
from acey_qt.widgets.kit.buttons import Button
from acey_qt.widgets.kit.focus import order_tabs_as_laid_out
from acey_qt.widgets.kit.labels import label
from acey_qt.widgets.kit.layouts import (
    LayoutItem,
    ReplaceableColumn,
    column,
    rescale,
    row,
)


class InvitationPanel(QFrame):
    """Shows the link, the phones that ask for a seat, and who holds each seat.

    Signals:
        closed(): The host has closed the panel.
    """

    WIDTH = 324
    closed = Signal()

    def __init__(self, parent: QWidget, services: Services) -> None:
        super().__init__(parent)
        self.setObjectName("invitation")
        self.setAccessibleName(tr("Invite phones"))
        self.appearance = services.appearance
        self._phones = services.phones
        self._is_for_request = False  # The panel has opened only because a phone asked.
        # Each player is paired with whether their phone is connected, or None if they have none.
        self._shown_seats: list[tuple[Player, bool | None]] = []
        self._seats = ReplaceableColumn(gap=2)
        self._link = InvitationLink(services, self._seats)
        self._requests = RequestList(services)
        self._requests.refused.connect(self._link.tell)
        self._requests.refused.connect(self._close_after_request)
        self._stop = Button(tr("Stop inviting"), lambda: ask_to_stop(self, services, self._close))
        buttons = row((self._stop, 1), (Button(tr("Done"), self._close), 1))
        title = label(tr("Invite phones"), "heading")
        self.setLayout(column(title, self._requests, (self._link, 1), buttons, margin=14))
        self._phones.changed.connect(self.refresh)
        self._phones.entered.connect(self.refresh)
        self._phones.finishing.connect(self._close)

    def present(self, *, for_request: bool = False) -> None:
        """Show the panel without taking the focus, because somebody may be typing a bet."""
        self._is_for_request = for_request and (self.isHidden() or self._is_for_request)
        self.refresh()
        self.fit()
        self.show()

    def fit(self) -> None:
        rescale(self, self.appearance)
        self.setFixedWidth(self.appearance.px(self.WIDTH))

    def refresh(self) -> None:
        hub = self._phones.hub
        self._stop.setEnabled(bool(self._phones.invitation))
        self._link.refresh()
        self._requests.refresh()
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

    def _seat_row(self, player: Player, connected: bool | None) -> LayoutItem:
        name = label(bidi_isolated(player.name), "strong")
        name.setMinimumWidth(1)
        line = row(Badge(self.appearance, player), gap=6) if player.number else row(gap=6)
        line.add((name, 1))
        if connected is None:
            return line.add(label(tr("at the computer"), "note"))
        back = Button(
            tr("Take back", "a seat"), partial(self._phones.take_back, player.name), "small"
        )
        back.setAccessibleName(tr("Take back the seat of {name}").format(name=player.name))
        present = tr("joined") if player.number else tr("watching")
        state = label(present, "good") if connected else label(tr("out of reach"), "bad")
        return line.add(state, back)

    def _close_after_request(self, refusal: str) -> None:
        hub = self._phones.hub
        if self._is_for_request and not refusal and hub and not hub.guests.requests:
            self._close()

    def _close(self) -> None:
        self._link.tell("")
        self.hide()
        self.closed.emit()
