"""The requests of phones, which the host admits or refuses."""

from functools import partial

from PySide6.QtCore import Signal

from acey_qt.app.common.services import Services
from acey_qt.i18n.translation import bidi_isolated, tr
from acey_qt.model.errors import IllegalActionError
from acey_qt.phones.guests import Guest
from acey_qt.phones.hub import PhoneHub
from acey_qt.widgets.intent.move_buttons import HOLD_MS
from acey_qt.widgets.kit.announce import announce
from acey_qt.widgets.kit.buttons import Button
from acey_qt.widgets.kit.focus import order_tabs_as_laid_out
from acey_qt.widgets.kit.labels import label
from acey_qt.widgets.kit.layouts import (
    LayoutItem,
    ReplaceableColumn,
    column,
    frame,
    row,
)


class RequestList(ReplaceableColumn):
    """Lists the phones that wait for an answer. It is hidden while there are none.

    Signals:
        refused(str): This is why a guest could not be admitted, or is empty if they were.
    """

    refused = Signal(str)

    def __init__(self, services: Services, *, is_wide: bool = False) -> None:
        super().__init__(gap=4)
        self._phones, self._clock, self._is_wide = services.phones, services.clock, is_wide
        self._shown_requests: tuple[Guest, ...] = ()
        self.hide()
        self._phones.changed.connect(self.refresh)

    def refresh(self) -> None:
        """Show the first two requests for a seat, with their Admit buttons briefly disabled."""
        hub = self._phones.hub
        requests = tuple(hub.guests.requests) if hub else ()
        if requests == self._shown_requests:
            return
        self._shown_requests = requests
        self.fill(*(self._request_row(hub, guest) for guest in requests[:2] if hub))
        self.setVisible(bool(requests))
        order_tabs_as_laid_out(self.window())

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
        if self._is_wide:
            admit.setText(tr("Admit"))
            return frame("request", row((message, 1), admit, refuse, gap=6, margin=(12, 5, 6, 5)))
        return frame("request", column(message, row((admit, 1), refuse), gap=5, margin=8))

    def _admit(self, hub: PhoneHub, guest: Guest) -> None:
        refusal = ""
        try:
            hub.admit(guest)
        except IllegalActionError as error:
            refusal = str(error)
        self.refused.emit(refusal)
        self.refresh()
