"""The editors for the seats, and the picture of a table around which they are arranged."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QWidget

from acey_qt.app.common.player_fields import LevelField, NameField
from acey_qt.i18n.translation import YOU, bidi_isolated, tr
from acey_qt.model.player import CharacterKey, Look, Player
from acey_qt.storage.archive import Archive
from acey_qt.widgets.kit.badge import draw_badge
from acey_qt.widgets.kit.buttons import Button
from acey_qt.widgets.kit.labels import restyle
from acey_qt.widgets.kit.layouts import column, rescale, row
from acey_qt.widgets.kit.painting import around, draw_box, grown, moved, painting
from acey_qt.widgets.style import theme
from acey_qt.widgets.style.appearance import Appearance
from acey_qt.widgets.table.chips import draw_chips_around
from acey_qt.widgets.table.felt import draw_table
from acey_qt.widgets.table.pictures import draw_card_at

# Each key names a place by the initials of bottom, left, top and right. L1 and R1 are the upper
# halves of L and R, and L2 and R2 are the lower halves. Each value is (row, column, row span) in a
# grid of four rows and three columns.
_CELLS = {
    "B": (3, 1, 1),
    "BL": (3, 0, 1),
    "L2": (2, 0, 1),
    "L": (1, 0, 2),
    "L1": (1, 0, 1),
    "TL": (0, 0, 1),
    "T": (0, 1, 1),
    "TR": (0, 2, 1),
    "R1": (1, 2, 1),
    "R": (1, 2, 2),
    "R2": (2, 2, 1),
    "BR": (3, 2, 1),
}
# These are the places for one to ten seats, clockwise from the bottom as at the real table.
_PLACES_BY_SEAT_COUNT = (
    *("B", "B T", "B L R", "B L T R", "B L2 L1 R1 R2", "B L2 L1 T R1 R2", "B BL L TL TR R BR"),
    *("B BL L TL T TR R BR", "B BL L2 L1 TL TR R1 R2 BR", "B BL L2 L1 TL T TR R1 R2 BR"),
)


class SeatButton(Button):
    """A button that is painted as a seat's badge."""

    def __init__(self, appearance: Appearance) -> None:
        super().__init__("", kind="seat")
        self.appearance = appearance
        self.seat = 1
        self.character: CharacterKey | None = None

    def paintEvent(self, event: QPaintEvent) -> None:
        diameter = self.appearance.px(36 if self.character else 34)
        disc = around(self.width() / 2, self.height() / 2, diameter, diameter)
        with painting(self) as painter:
            draw_badge(painter, disc, Look(self.seat, self.character), self.seat)
            if self.hasFocus() or self.underMouse():
                draw_box(painter, grown(disc, 1), 99, None, theme.DARK.text, self.appearance.px(2))


class SeatEditor(QFrame):
    """The fields for one player: seat number, name, who plays, and a remove button."""

    def __init__(
        self,
        appearance: Appearance,
        archive: Archive,
        player: Player,
        others: Callable[[], Sequence[Player]],
    ) -> None:
        super().__init__()
        self.setObjectName("seat_editor")
        self.number = SeatButton(appearance)
        self.name = NameField(player.name, archive)
        self.level_field = LevelField(appearance, player, self.name, others)
        self.name.editingFinished.connect(lambda: self.name.home(False))
        self.remove = Button("×", kind="sign")
        fields = column(self.name, row((self.level_field, 1), self.remove, gap=0), gap=0)
        self.setLayout(row(self.number, (fields, 1), gap=2, margin=(4, 2, 12, 2)))

    @property
    def player(self) -> Player:
        return self.level_field.player

    def present(self, seat: int, problem: str | None, *, may_be_nameless: bool) -> None:
        self.number.seat, self.number.character = seat, self.player.character
        self.number.setAccessibleName(tr("Move seat {number}").format(number=seat))
        self.number.setToolTip(tr("Move to another seat"))
        self.number.update()
        self.name.setAccessibleName(tr("Name of player {number}").format(number=seat))
        self.name.setPlaceholderText(bidi_isolated(YOU) if may_be_nameless else tr("Name"))
        self.level_field.set_name(tr("Who plays seat {number}").format(number=seat))
        self.remove.setAccessibleName(tr("Remove player {number}").format(number=seat))
        self.name.setAccessibleDescription(problem or "")
        restyle(self, "wrong", bool(problem))


class SeatRing(QWidget):
    """Arranges widgets round a picture of a table."""

    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self.appearance = appearance
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(2)
        for index in range(4):
            self._grid.setRowStretch(index, 1)
        for index in range(3):
            self._grid.setColumnStretch(index, 1)

    def seat(self, widgets: Sequence[QWidget]) -> None:
        while self._grid.takeAt(0):
            pass
        for widget, cell in zip(
            widgets, _PLACES_BY_SEAT_COUNT[len(widgets) - 1].split(), strict=True
        ):
            grid_row, grid_column, span = _CELLS[cell]
            self._grid.addWidget(
                widget, grid_row, grid_column, span, 1, Qt.AlignmentFlag.AlignCenter
            )
            rescale(widget, self.appearance)
            widget.show()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Draw a table with a pile of three cards and two stacks of chips as decoration."""
        scale = self.appearance.zoom * 0.55
        area = QRectF(0, 0, self.width() / scale, self.height() / scale)
        rim = area.adjusted(
            area.width() / 11, area.height() / 9, -area.width() / 11, -area.height() / 9
        )
        decoration_scale = min(area.height() / 480, area.width() / 1200) * 1.9
        with painting(self) as painter, moved(painter, 0, 0, scale):
            draw_table(painter, self.appearance, rim)
            with moved(painter, area.center().x(), area.center().y(), decoration_scale):
                for layer in (2, 1, 0):
                    draw_card_at(
                        painter, self.appearance, None, QPointF(layer * 1.5 - 44, layer * 1.5), 48
                    )
                draw_chips_around(painter, 96, 34, 28, 2)
