"""The QR code and the link, with what to check if no phone gets through."""

import sys
from collections.abc import Callable
from contextlib import suppress

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFrame, QLineEdit, QWidget

from acey_qt.app.common.services import Services
from acey_qt.app.invitation.qr_code import QrCode
from acey_qt.i18n.translation import tr
from acey_qt.phones.addresses import CannotListenError, Endpoint, home_addresses
from acey_qt.widgets.kit.buttons import Button
from acey_qt.widgets.kit.dialogs import confirm
from acey_qt.widgets.kit.fields import Dropdown, Switch
from acey_qt.widgets.kit.labels import label
from acey_qt.widgets.kit.layouts import (
    STRETCH,
    LayoutItem,
    column,
    frame,
    row,
)
from acey_qt.widgets.kit.scrolling import inner_scrolling

_TIPS_AFTER_MS = 45_000  # If no phone has connected by then, the host is told what to check.


def ask_to_stop(parent: QWidget, services: Services, then: Callable[[], None]) -> None:
    """Stop inviting, after a question if any phone has been admitted."""

    def stop() -> None:
        services.phones.stop()
        then()

    invitation = services.phones.invitation
    if invitation and invitation.guests.admitted:
        text = tr("Every seat comes back to this computer, and the link stops working.")
        confirm(parent, services.appearance, tr("Stop inviting?"), text, tr("Stop inviting"), stop)
    else:
        stop()


class InvitationLink(QFrame):
    """Shows the way to join, or why the server could not start."""

    def __init__(self, services: Services, *under_link: LayoutItem) -> None:
        super().__init__()
        self.appearance = services.appearance
        self._phones, self._settings = services.phones, services.store.settings
        self._refusal = ""  # This says why the last guest could not be admitted.
        self._tips_timer = services.clock.timer(self, self._show_tips_if_nobody_came)
        self._link_section = self._build_link_section(list(under_link))
        self._tips = self._build_tips()
        self._trouble = label(kind="problem", wrap=True)
        self._retry = Button(tr("Try again"), self._phones.listen)
        self._help = Button(tr("Nobody gets through?"), self._show_tips, "link")
        body = column(self._trouble, self._retry, self._tips, gap=4)
        body.add((self._link_section, 100), self._help, STRETCH)
        self._scroller = inner_scrolling(body, tr("Invitation"))
        self.setLayout(column(self._scroller))
        self._tips.hide()
        self._phones.changed.connect(self.refresh)
        self.refresh()

    def tell(self, refusal: str) -> None:
        self._refusal = refusal
        self.refresh()

    def refresh(self) -> None:
        hub = self._phones.hub
        self._trouble.setText(self._refusal or self._phones.trouble)
        self._trouble.setVisible(bool(self._trouble.text()))
        self._retry.setVisible(not hub)
        self._link_section.setVisible(bool(hub))
        # The other place that shows the invitation has this switch too.
        self._coach.setChecked(self._settings.get("phone coach", bool, False))
        if hub and hub.link != self._link.text():
            self._link.setText(hub.link)
            self._link.setCursorPosition(0)
            self._code.set_link(hub.link)
            self._tips_timer.start(_TIPS_AFTER_MS)
            hub.set_coaching(self._coach.isChecked())

    def _build_link_section(self, under_link: list[LayoutItem]) -> QFrame:
        scan = label(tr("Join this Wi-Fi, then scan the code."), "note", wrap=True)
        self._code = QrCode(self.appearance)
        self._link = QLineEdit()
        self._link.setReadOnly(True)
        self._link.setAccessibleName(tr("Link"))
        copy = Button(
            tr("Copy"), lambda: QGuiApplication.clipboard().setText(self._link.text()), "snug"
        )
        coaching = self._settings.get("phone coach", bool, False)
        self._coach = Switch(self.appearance, tr("Phones get the coach"), coaching)
        self._coach.least_size = (150, 32)  # Its text wraps in a narrow column.
        self._coach.toggled.connect(self._set_coaching)
        link = row((self._link, 1), copy)
        return frame("open", column(scan, (self._code, 1), link, *under_link, self._coach, gap=4))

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
        tips += "\n\n" + tr(
            "On the phone, turn off mobile data, or try another browser. "
            "On an iPhone, scan with the Camera app."
        )
        if sys.platform == "win32":  # This comes first, because a small window shows only the top.
            firewall = tr(
                "Windows 11 marks a new network as Public, so set yours to Private. If the "
                "firewall’s prompt was cancelled, or was not answered by an administrator, Acey "
                "is blocked until its rule is deleted from the firewall."
            )
            tips = f"{firewall}\n\n{tips}"
        return frame("checks", column(label(tips, "note", wrap=True), self._addresses))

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
