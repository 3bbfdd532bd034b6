"""Large radio buttons for choosing a game, a preset and a length."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QRadioButton, QSizePolicy

from acey_qt.games.common.api.definition import AnyDefinition
from acey_qt.games.common.api.help import GamePicture
from acey_qt.i18n.translation import tr, trn
from acey_qt.widgets.kit.buttons import Button
from acey_qt.widgets.kit.canvas import ZoomedDrawing
from acey_qt.widgets.kit.layouts import STRETCH, column, row
from acey_qt.widgets.kit.painting import (
    ARC_DEGREE,
    around,
    draw_box,
    faded,
    grown,
    moved,
    set_style,
)
from acey_qt.widgets.kit.text import LEFT, draw_paragraph, draw_text, draw_title, text_width
from acey_qt.widgets.style import theme
from acey_qt.widgets.style.appearance import Appearance
from acey_qt.widgets.table.chips import draw_chips_around
from acey_qt.widgets.table.felt import felt_gradient
from acey_qt.widgets.table.pictures import draw_cards, draw_fan

_TEXT_HEIGHT = 80  # A game's tile has this much space for text under its picture.
_SECOND_LINE_HEIGHT = 14  # A narrow tile has this much more, so that its summary can wrap.
_NARROW_WIDTH = 320
_LOW_HEIGHT, _SUMMARY_HEIGHT = 160, 22  # A lower tile leaves out its summary, for the picture.
_LINK_PADDING = 10
# A picture with shared cards is laid out in these units, from its centre, and then scaled to fit.
_SCENE = QSizeF(330, 140)
_HAND_CENTRE, _HAND_CARD_WIDTH = QPointF(-88, 0), 66
_SHARED_ROW = QRectF(-18, -12, 156, 62)
_CHIP_SCALE = 0.7


class Tile(ZoomedDrawing, QRadioButton):
    """A painted radio button. Its owner checks it, because a row may have none checked."""

    def __init__(self, appearance: Appearance, title: str, choose: Callable[[], None]) -> None:
        super().__init__()
        self.appearance = appearance
        self.setAccessibleName(title)
        self.setAutoExclusive(False)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.clicked.connect(lambda: choose())

    def draw(self, painter: QPainter, area: QRectF) -> None:
        self.draw_tile(painter, grown(area, -1.5))  # This leaves space for the border.

    def draw_tile(self, painter: QPainter, area: QRectF) -> None:
        raise NotImplementedError

    def hitButton(self, position: QPoint) -> bool:
        return self.rect().contains(position)

    @property
    def text_colour(self) -> str:
        return self.appearance.scheme.accent if self.isChecked() else self.appearance.scheme.text

    @property
    def border_colour(self) -> str | None:
        if self.hasFocus():
            return self.appearance.scheme.text
        return self.appearance.scheme.fill("accent") if self.isChecked() else None

    def draw_background(self, painter: QPainter, area: QRectF, radius: float) -> None:
        scheme = self.appearance.scheme
        fill = scheme.hover if self.underMouse() else scheme.raised
        if self.isChecked():
            fill = scheme.chosen
        draw_box(painter, area, radius, fill, self.border_colour, 2)


class PresetTile(Tile):
    """A tile with a chip and a preset's name."""

    least_size = (84, 42)

    def __init__(
        self, appearance: Appearance, title: str, choose: Callable[[], None], index: int
    ) -> None:
        super().__init__(appearance, title, choose)
        self._colour = ("#c2262e", "#6d44ad", "#1c8f96")[index % 3]

    def draw_tile(self, painter: QPainter, area: QRectF) -> None:
        self.draw_background(painter, area, 99)
        title = self.accessibleName()
        if text_width(title, 11, True) > area.width() - 46:  # There is no room for the chip.
            draw_text(painter, grown(area, -6), title, 14, self.text_colour, bold=True, smallest=10)
            return
        middle = QPointF(21, area.center().y())
        set_style(painter, self._colour)
        painter.drawEllipse(middle, 13, 13)
        painter.setPen(QPen(QColor("white"), 3.5, Qt.PenStyle.DotLine, Qt.PenCapStyle.FlatCap))
        painter.drawEllipse(middle, 11.1, 11.1)
        set_style(painter, None, faded("white", 0.7))
        painter.drawEllipse(middle, 6.5, 6.5)
        text = area.adjusted(38, 0, -6, 0)
        draw_title(painter, text, title, 14, self.text_colour, smallest=10)


class LengthTile(Tile):
    """A tile with a clock face, the name of a length and the time that it takes."""

    least_size = (62, 76)

    def __init__(
        self, appearance: Appearance, title: str, choose: Callable[[], None], share: float
    ) -> None:
        """`share` is how much of the clock face is filled. 0 shows an infinity sign instead."""
        super().__init__(appearance, title, choose)
        self._share = share
        self.brief = ""  # This is shown when the accessible description does not fit.
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def draw_tile(self, painter: QPainter, area: QRectF) -> None:
        self.draw_background(painter, area, 9)
        scale = max(1, min(area.height() / 90, area.width() / 104, 1.5))
        width = area.width() / scale - 6
        muted = self.appearance.scheme.muted
        colour = self.text_colour if self.isChecked() else muted
        with moved(painter, area.center().x(), area.center().y(), scale):
            set_style(painter, None, colour, 1.7)
            if self._share:
                painter.drawEllipse(QPointF(0, -20), 10.5, 10.5)
                set_style(painter, colour)
                painter.drawPie(
                    around(0, -20, 14, 14), 90 * ARC_DEGREE, round(-360 * ARC_DEGREE * self._share)
                )
            else:
                for side in (-1, 1):
                    painter.drawEllipse(QPointF(7.5 * side, -20), 7.5, 6.5)
            title = self.accessibleName()
            draw_text(
                painter,
                around(0, 5, width, 20),
                title,
                15,
                self.text_colour,
                bold=True,
                smallest=11,
            )
            note = self.accessibleDescription()
            note = note if text_width(note, 11) < width else self.brief
            draw_text(painter, around(0, 24, width, 18), note, 13, muted, smallest=10)


class GameTile(Tile):
    """A tile with a game's picture, name and summary, and a link to its help."""

    least_size = (180, 104)

    def __init__(
        self,
        appearance: Appearance,
        definition: AnyDefinition,
        choose: Callable[[], None],
        explain: Callable[[], None],
    ) -> None:
        super().__init__(appearance, tr(definition.game.title), choose)
        self.setAccessibleDescription(tr(definition.game.summary))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._picture = definition.picture()
        seats = definition.game.seats
        text = (
            trn("{fewest} to {count} player", "{fewest} to {count} players", seats[-1])
            if len(seats) > 1
            else trn("{count} player", "{count} players", seats[-1])
        )
        self._seats_text = text.format(fewest=seats[0], count=seats[-1])
        help_link = Button(tr("How to play"), explain, "link")
        self._link_width = text_width(help_link.text(), 13) + _LINK_PADDING
        help_link.setAccessibleName(tr("How to play {game}").format(game=self.accessibleName()))
        self.setLayout(
            column(STRETCH, row(STRETCH, help_link), margin=(0, self.least_size[1] - 36, 10, 4))
        )

    def draw_tile(self, painter: QPainter, area: QRectF) -> None:
        scheme = self.appearance.scheme
        extra = _SECOND_LINE_HEIGHT if area.width() < _NARROW_WIDTH else 0
        is_low = area.height() < _LOW_HEIGHT
        extra = -_SUMMARY_HEIGHT if is_low else extra
        felt = area.adjusted(0, 0, 0, -_TEXT_HEIGHT - extra)
        draw_box(painter, area, 14, scheme.raised if self.underMouse() else scheme.panel)
        painter.setClipRect(felt)
        gradient = felt_gradient(
            self.appearance, felt.center(), felt.width() * 0.6, self._picture.cloth
        )
        draw_box(painter, area, 14, gradient)
        draw_box(painter, grown(area, -8), 9, None, faded(theme.FELT_GOLD, 0.25))
        draw_game_picture(painter, self.appearance, self._picture, felt)
        painter.setClipping(False)
        draw_box(painter, QRectF(area.left(), felt.bottom(), area.width(), 1.5), 0, theme.BRASS)
        draw_box(painter, area, 14, None, self.border_colour, 3)
        if self.isChecked():
            tick = QPointF(area.right() - 27, 28)
            draw_box(painter, around(tick.x(), tick.y(), 26, 26), 13, scheme.gold)
            set_style(painter, None, scheme.on_gold, 2.6)
            painter.drawPolyline([tick + QPointF(*xy) for xy in ((-6, 0), (-2, 4.5), (6, -4.5))])
        line = QRectF(17, felt.bottom() + 7, area.width() - 28, 26)
        draw_title(painter, line, self.accessibleName(), 20, scheme.text, smallest=15)
        summary = line.adjusted(0, 26, 0, 21 + extra)
        if not is_low:
            draw_paragraph(painter, summary, self.accessibleDescription(), 14, scheme.text, LEFT)
        seats = line.translated(0, 44 + extra + is_low).adjusted(0, 0, -self._link_width, 0)
        draw_text(painter, seats, self._seats_text, 13, scheme.muted, LEFT, smallest=10)


def draw_game_picture(
    painter: QPainter, appearance: Appearance, picture: GamePicture, felt: QRectF
) -> None:
    cards = picture.cards
    middle = felt.center() + QPointF(0, 3)
    if picture.shared:
        _draw_hand_and_shared_cards(painter, appearance, picture, middle, felt)
        return
    if not picture.with_chips:
        draw_cards(painter, appearance, felt.adjusted(20, 14, -20, -7), cards)
        return
    width = min((felt.height() - 32) / 1.5, felt.width() / 5)
    draw_fan(painter, appearance, [c for c in cards if not isinstance(c, str)], middle, width)
    for side, amount in ((-1, 170), (1, 504)):
        with moved(painter, middle.x() + side * width * 1.85, middle.y() + width * 0.7, width / 85):
            draw_chips_around(painter, amount, 0, 0, 2)


def _draw_hand_and_shared_cards(
    painter: QPainter, appearance: Appearance, picture: GamePicture, middle: QPointF, felt: QRectF
) -> None:
    scale = min(felt.width() / _SCENE.width(), felt.height() / _SCENE.height())
    hand = [card for card in picture.cards if not isinstance(card, str)]
    with moved(painter, middle.x(), middle.y(), scale):
        draw_fan(painter, appearance, hand, _HAND_CENTRE, _HAND_CARD_WIDTH)
        draw_cards(painter, appearance, _SHARED_ROW, picture.shared)
        with moved(painter, _SHARED_ROW.center().x(), _SHARED_ROW.top() - 12, _CHIP_SCALE):
            draw_chips_around(painter, 195, 0, 0, 3)
