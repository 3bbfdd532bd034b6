"""The first page's column that invites phones."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from acey_qt.app.common.services import Services
from acey_qt.i18n.translation import tr
from acey_qt.model.cards import parse_cards
from acey_qt.widgets.kit.buttons import Button
from acey_qt.widgets.kit.canvas import Canvas, Panel
from acey_qt.widgets.kit.focus import order_tabs_as_laid_out
from acey_qt.widgets.kit.labels import label
from acey_qt.widgets.kit.layouts import ScaledLayout, column, frame, row
from acey_qt.widgets.kit.painting import around, draw_box, moved
from acey_qt.widgets.style import theme
from acey_qt.widgets.style.appearance import Appearance
from acey_qt.widgets.table.pictures import draw_fan, draw_felt_panel

if TYPE_CHECKING:
    from acey_qt.app.invitation.link import InvitationLink


class _PhonePicture(Canvas):
    """Two phones, each with a hand of cards."""

    def __init__(self, appearance: Appearance) -> None:
        super().__init__(appearance, 100, 80)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        scale = min(area.width() / 200, area.height() / 180, 1.5)
        scheme = self.appearance.scheme
        for x, angle, cards in ((-42, -9, [None, None]), (38, 7, list(parse_cards("As Kh")))):
            with moved(painter, area.center().x() + x * scale, area.center().y(), scale):
                painter.rotate(angle)
                draw_box(painter, around(0, 0, 86, 156), 14, theme.DARK.window, scheme.muted, 2)
                draw_felt_panel(painter, self.appearance, around(0, -15, 74, 104))
                draw_fan(painter, self.appearance, cards, QPointF(0, -15), 36)
                draw_box(painter, around(-19, 54, 34, 16), 5, theme.DARK.line)
                draw_box(painter, around(19, 54, 34, 16), 5, scheme.gold)


class InvitationColumn(Panel):
    """Offers to invite phones, and then shows the link. Requests go into `requests_layout`."""

    def __init__(self, services: Services, requests_layout: ScaledLayout) -> None:
        self._services, self._phones = services, services.phones
        self._requests_layout = requests_layout
        self._link: InvitationLink | None = None
        self._title, self._text = label(kind="heading", wrap=True), label(kind="note", wrap=True)
        for line in (self._title, self._text):
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        invite = Button(tr("Invite phones…"), self._phones.invite, "large")
        picture = _PhonePicture(services.appearance)
        self._offer = frame("offer", column((picture, 1), self._title, self._text, invite, gap=8))
        self._body = column((self._offer, 1), gap=4)
        self._stop = Button(tr("Stop inviting"), self._ask_to_stop, "small")
        self._done = Button(tr("Done"), self._put_away, "small")
        self._is_open = False
        buttons = row((self._stop, 2), (self._done, 1), gap=6)
        super().__init__(tr("Invite phones"), (self._body, 1), buttons)
        self.note.hide()
        self.title.setWordWrap(True)
        self._phones.wanted.connect(self.open)
        self._phones.requested.connect(self.open)
        self._phones.changed.connect(self._refresh)
        self._refresh()

    def open(self) -> None:
        """Show the link. Its widgets, and the library that draws the code, are loaded only now."""
        if not self._link:
            from acey_qt.app.invitation.link import InvitationLink
            from acey_qt.app.invitation.requests import RequestList

            self._link = InvitationLink(self._services)
            self._link.setObjectName("link_column")
            self._body.add((self._link, 1))
            requests = RequestList(self._services, is_wide=True)
            requests.refused.connect(self._link.tell)
            self._requests_layout.add(requests)
            requests.refresh()
        self._is_open = True
        self._refresh()
        order_tabs_as_laid_out(self.window())

    def _refresh(self) -> None:
        phones = self._phones
        self._is_open = self._is_open and bool(phones.hub or phones.trouble)
        if self._link:
            self._link.setVisible(self._is_open)
        self._offer.setVisible(not self._is_open)
        self._done.setVisible(self._is_open)
        self._stop.setVisible(bool(phones.invitation))
        if phones.hub:
            self._title.setText(tr("Phones are invited"))
            self._text.setText(tr("Show the code again for anyone who comes later."))
        else:
            self._title.setText(tr("Friends in the room?"))
            self._text.setText(
                tr("Everyone holds their cards on their own phone. Nothing to install.")
            )

    def _put_away(self) -> None:
        self._is_open = False
        self._refresh()

    def _ask_to_stop(self) -> None:
        from acey_qt.app.invitation.link import ask_to_stop

        ask_to_stop(self, self._services, self._put_away)
