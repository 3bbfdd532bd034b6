"""Large radio buttons: for a game, a preset and a length."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QRadioButton, QSizePolicy

from acey_qt.games.common.api.definition import AnyDefinition
from acey_qt.i18n.translation import tr, trn
from acey_qt.widgets.kit.buttons import Button
from acey_qt.widgets.kit.canvas import paint_zoomed
from acey_qt.widgets.kit.layouts import STRETCH, column, row
from acey_qt.widgets.kit.painting import around, draw_box, faded, grown, moved, set_style
from acey_qt.widgets.kit.text import LEFT, draw_text, text_width
from acey_qt.widgets.style import theme
from acey_qt.widgets.style.appearance import Appearance
from acey_qt.widgets.table.chips import draw_chips_around
from acey_qt.widgets.table.felt import felt_gradient
from acey_qt.widgets.table.pictures import draw_cards, draw_fan

_WORDS_HEIGHT = 80  # under a game's picture


class Tile(QRadioButton):
    """Its owner says which is checked, because that may be none of them."""

    SIZE = (60, 40)  # the least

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
        raise NotImplementedError

    def sizeHint(self) -> QSize:
        return QSize(*map(self.appearance.px, self.SIZE))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def hitButton(self, position: QPoint) -> bool:
        return self.rect().contains(position)

    def paintEvent(self, event: QPaintEvent) -> None:
        paint_zoomed(self, self.appearance.zoom, lambda p, area: self.draw(p, grown(area, -1.5)))

    @property
    def ink(self) -> str:
        return self.appearance.scheme.accent if self.isChecked() else self.appearance.scheme.text

    @property
    def rim(self) -> str | None:
        scheme = self.appearance.scheme
        return (
            scheme.text if self.hasFocus() else scheme.fill("accent") if self.isChecked() else None
        )

    def draw_plate(self, painter: QPainter, area: QRectF, radius: float) -> None:
        scheme = self.appearance.scheme
        fill = (
            scheme.chosen
            if self.isChecked()
            else scheme.hover
            if self.underMouse()
            else scheme.raised
        )
        draw_box(painter, area, radius, fill, self.rim, 2)


class PresetTile(Tile):
    SIZE = (84, 42)

    def __init__(
        self, appearance: Appearance, title: str, choose: Callable[[], None], index: int
    ) -> None:
        super().__init__(appearance, title, choose)
        self._colour = ("#c2262e", "#6d44ad", "#1c8f96")[index % 3]

    def draw(self, painter: QPainter, area: QRectF) -> None:
        self.draw_plate(painter, area, 99)
        title = self.accessibleName()
        if text_width(title, 11, True) > area.width() - 46:  # There is no room for the chip.
            draw_text(painter, grown(area, -6), title, 14, self.ink, bold=True, smallest=10)
            return
        middle = QPointF(21, area.center().y())
        set_style(painter, self._colour)
        painter.drawEllipse(middle, 13, 13)
        painter.setPen(QPen(QColor("white"), 3.5, Qt.PenStyle.DotLine, Qt.PenCapStyle.FlatCap))
        painter.drawEllipse(middle, 11.1, 11.1)
        set_style(painter, None, faded("white", 0.7))
        painter.drawEllipse(middle, 6.5, 6.5)
        words = area.adjusted(38, 0, -6, 0)
        draw_text(painter, words, self.accessibleName(), 14, self.ink, LEFT, bold=True, smallest=10)


class LengthTile(Tile):
    SIZE = (62, 76)

    def __init__(
        self, appearance: Appearance, title: str, choose: Callable[[], None], share: float
    ) -> None:
        """`share` is of a clock's face; 0 is no end."""
        super().__init__(appearance, title, choose)
        self._share, self.brief = share, ""  # for where its description does not fit
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        self.draw_plate(painter, area, 9)
        scale = max(1, min(area.height() / 90, area.width() / 104, 1.5))
        ink, width = (
            self.ink if self.isChecked() else self.appearance.scheme.muted,
            area.width() / scale - 6,
        )
        with moved(painter, area.center().x(), area.center().y(), scale):
            set_style(painter, None, ink, 1.7)
            if self._share:
                painter.drawEllipse(QPointF(0, -20), 10.5, 10.5)
                set_style(painter, ink)
                painter.drawPie(around(0, -20, 14, 14), 90 * 16, round(-360 * 16 * self._share))
            else:
                for side in (-1, 1):
                    painter.drawEllipse(QPointF(7.5 * side, -20), 7.5, 6.5)
            draw_text(
                painter,
                around(0, 5, width, 20),
                self.accessibleName(),
                15,
                self.ink,
                bold=True,
                smallest=11,
            )
            note = self.accessibleDescription()
            note = note if text_width(note, 11) < width else self.brief
            draw_text(
                painter,
                around(0, 24, width, 18),
                note,
                13,
                self.appearance.scheme.muted,
                smallest=10,
            )


class GameTile(Tile):
    SIZE = (230, 150)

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
        self._picture, seats = definition.picture(), definition.game.seats
        words = (
            trn("{fewest} to {count} player", "{fewest} to {count} players", seats[-1])
            if len(seats) > 1
            else trn("{count} player", "{count} players", seats[-1])
        )
        self._seats = words.format(fewest=seats[0], count=seats[-1])
        how = Button(tr("How to play"), explain, "link")
        how.setAccessibleName(tr("How to play {game}").format(game=self.accessibleName()))
        self.setLayout(column(STRETCH, row(STRETCH, how), margin=(0, self.SIZE[1] - 36, 10, 4)))

    def draw(self, painter: QPainter, area: QRectF) -> None:
        scheme, felt = self.appearance.scheme, area.adjusted(0, 0, 0, -_WORDS_HEIGHT)
        draw_box(painter, area, 14, scheme.raised if self.underMouse() else scheme.panel)
        painter.setClipRect(felt)
        cloth = felt_gradient(
            self.appearance, felt.center(), felt.width() * 0.6, self._picture.cloth
        )
        draw_box(painter, area, 14, cloth)
        draw_box(painter, grown(area, -8), 9, None, faded(theme.FELT_GOLD, 0.25))
        self._draw_picture(painter, felt)
        painter.setClipping(False)
        draw_box(painter, QRectF(area.left(), felt.bottom(), area.width(), 1.5), 0, theme.BRASS)
        draw_box(painter, area, 14, None, self.rim, 3)
        if self.isChecked():
            tick = QPointF(area.right() - 27, 28)
            draw_box(painter, around(tick.x(), tick.y(), 26, 26), 13, scheme.gold)
            set_style(painter, None, scheme.on_gold, 2.6)
            painter.drawPolyline([tick + QPointF(*xy) for xy in ((-6, 0), (-2, 4.5), (6, -4.5))])
        line = QRectF(17, felt.bottom() + 7, area.width() - 28, 26)
        draw_text(painter, line, self.accessibleName(), 20, scheme.text, LEFT, bold=True)
        summary = self.accessibleDescription()
        draw_text(painter, line.translated(0, 23), summary, 14, scheme.text, LEFT, smallest=10)
        draw_text(painter, line.translated(0, 44), self._seats, 13, scheme.muted, LEFT)

    def _draw_picture(self, painter: QPainter, felt: QRectF) -> None:
        cards, middle = self._picture.cards, felt.center() + QPointF(0, 3)
        if not self._picture.with_chips:
            draw_cards(painter, self.appearance, felt.adjusted(26, 17, -26, -10), cards)
            return
        width = min((felt.height() - 32) / 1.5, felt.width() / 5)
        draw_fan(
            painter, self.appearance, [c for c in cards if not isinstance(c, str)], middle, width
        )
        for side, amount in ((-1, 170), (1, 504)):
            with moved(
                painter, middle.x() + side * width * 1.85, middle.y() + width * 0.7, width / 85
            ):
                draw_chips_around(painter, amount, 0, 0, 2)
