"""The widget that shows one card."""

from PySide6.QtCore import QEvent, QPoint, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QAbstractButton

from acey_qt.model.card_names import card_name
from acey_qt.model.cards import Card
from acey_qt.widgets.kit.painting import around, draw_box, faded, grown, moved, painting
from acey_qt.widgets.kit.text import draw_text
from acey_qt.widgets.style import theme
from acey_qt.widgets.table.card_art import CARD, CORNER_RADIUS, MARGIN, PICTURE, card_pixmap
from acey_qt.widgets.table.item import TableSurface

_TILTED_SIZE = 0.82  # A tilted card is scaled by this, so that it fits inside its widget.
_SMALL_FACE_BELOW = 45  # a card's width, in pixels or in the table's units
_SHADE, _MARKED_SHADE = 0.48, 0.3  # These are the opacities of the black over a card.
_HOVER_AND_FOCUS = (QEvent.Type.Enter, QEvent.Type.Leave, QEvent.Type.FocusIn, QEvent.Type.FocusOut)


def card_spot(x: float, y: float, width: float) -> QRectF:
    """Return the rectangle of a card of this width and its margin, centred on a point."""
    scale = width / CARD.width()
    return around(x, y, PICTURE.width() * scale, PICTURE.height() * scale)


class CardWidget(QAbstractButton):
    """A card on the table. It is a button so that it works with keys and screen readers.

    Signals:
        attention_changed(): The pointer or the focus has entered or left the card.
    """

    attention_changed = Signal()

    def __init__(self, table: TableSurface, home: QRectF) -> None:
        super().__init__(table)
        self.appearance = table.appearance
        self.home = home  # This is its place when not moving, in the table's coordinates.
        self.rest_width = 1  # The picture is drawn at this width in pixels, and scaled as it moves.
        self.card: Card | None = None
        self.glow: str | None = None  # This is the colour of an outline that highlights the card.
        self.opacity = 1.0
        self.width_fraction = 1.0  # the fraction of its width that shows while the card is flipped
        self.tilt: float | None = None  # in degrees
        self.shaded = False
        self.mark_text = ""  # shown across the card while it is checked
        self.setAccessibleName(card_name(None))
        self.set_pickable(False)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.hide()

    @property
    def pickable(self) -> bool:
        return self.focusPolicy() != Qt.FocusPolicy.NoFocus

    def set_card(self, card: Card | None) -> None:
        """Show this card, or a back for None, and remove any glow, shade or fading."""
        plain = (card, None, 1.0, 1.0, False)
        if plain != (self.card, self.glow, self.opacity, self.width_fraction, self.shaded):
            self.card, self.glow, self.opacity, self.width_fraction, self.shaded = plain
            self.setAccessibleName(card_name(card))
            self.update()

    def picture_of(self, card: Card | None) -> QPixmap:
        narrowest = min(self.rest_width, self.home.width()) * CARD.width() / PICTURE.width()
        ratio, small = self.devicePixelRatioF(), narrowest < _SMALL_FACE_BELOW
        return card_pixmap(self.appearance, card, self.rest_width, ratio, small=small)

    def set_light(self, glow: str | None, *, shaded: bool = False) -> None:
        if (glow, shaded) != (self.glow, self.shaded):
            self.glow, self.shaded = glow, shaded
            self.update()

    def set_pickable(self, pickable: bool) -> None:
        if pickable != self.pickable:
            self.update()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if pickable else Qt.FocusPolicy.NoFocus)
        self._update_transparency()

    def _update_transparency(self) -> None:
        # If a press passed through a card under the pointer, Qt would never send it a Leave event.
        takes_mouse = self.pickable or self.underMouse()
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not takes_mouse)

    def hitButton(self, position: QPoint) -> bool:
        return self.pickable and super().hitButton(position)  # Other presses go to the table.

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Do nothing, so that a double click toggles the card only once."""

    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        if event.type() in _HOVER_AND_FOCUS:
            self._update_transparency()
            self.update()
            self.attention_changed.emit()
        return handled

    def paintEvent(self, event: QPaintEvent) -> None:
        pixmap = self.picture_of(self.card)
        scale = self.width() / PICTURE.width()
        with painting(self) as painter:
            painter.setOpacity(self.opacity)
            if self.tilt is not None:
                # The turn also applies to any shade or outline below.
                painter.translate(centre := QRectF(self.rect()).center())
                painter.rotate(self.tilt)
                painter.scale(_TILTED_SIZE, _TILTED_SIZE)
                target = around(0, 0, self.width() * self.width_fraction, self.height())
                painter.drawPixmap(target, pixmap, QRectF(pixmap.rect()))
                painter.translate(-centre)
            elif self.width() == self.rest_width and self.width_fraction == 1:
                painter.drawPixmap(0, 0, pixmap)
            else:
                width, height = self.width(), self.height()
                target = around(width / 2, height / 2, width * self.width_fraction, height)
                # The picture's edge is transparent, so it needs no antialiasing.
                painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
                painter.drawPixmap(target.toRect(), pixmap)
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            with moved(painter, MARGIN * scale, MARGIN * scale, scale):
                if self.shaded or self.isChecked():
                    shade = faded("black", _SHADE if self.shaded else _MARKED_SHADE)
                    draw_box(painter, CARD, CORNER_RADIUS, shade)
                if self.isChecked():
                    tag = around(50, 70, 76, 26)  # (50, 70) is the card's centre.
                    draw_box(painter, tag, 13, theme.SEAT_BACKGROUND, theme.DARK.gold, 1.5)
                    draw_text(
                        painter, tag, self.mark_text, 15, theme.DARK.gold, bold=True, smallest=9
                    )
                if outline := self._outline_colour():
                    draw_box(painter, grown(CARD, 3.6), CORNER_RADIUS + 3.6, None, outline, 2.8)

    def _outline_colour(self) -> str | None:
        if self.pickable and self.hasFocus():
            return theme.FELT_TEXT
        return theme.DARK.gold if self.pickable and self.underMouse() else self.glow
