"""One guest's row in the first page's list."""

from collections.abc import Callable, Sequence

from msgspec import structs
from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame

from acey_qt.app.common.player_fields import LevelField, NameField
from acey_qt.i18n.translation import YOU, bidi_isolated, tr
from acey_qt.model.player import Player
from acey_qt.storage.archive import Archive
from acey_qt.widgets.kit.badge import draw_badge
from acey_qt.widgets.kit.buttons import Button
from acey_qt.widgets.kit.canvas import Canvas
from acey_qt.widgets.kit.labels import label, restyle
from acey_qt.widgets.kit.layouts import row
from acey_qt.widgets.kit.painting import around, draw_box, grown, painting, set_style
from acey_qt.widgets.kit.text import LEFT, NARROWEST, RIGHT, draw_text, text_width
from acey_qt.widgets.style.appearance import Appearance

# A narrower row leaves out the chips, which the rules also state, and the word "Person".
_FULL_WIDTH = 460


class _BadgeButton(Button):
    """A button that is painted as a guest's badge."""

    def __init__(self, appearance: Appearance, player: Player) -> None:
        super().__init__("", kind="seat")
        self.appearance = appearance
        self.player, self.plays = player, True

    def paintEvent(self, event: QPaintEvent) -> None:
        px = self.appearance.px
        disc = around(self.width() / 2, self.height() / 2, px(30), px(30))
        with painting(self) as painter:
            name = bidi_isolated(self.player.name)
            draw_badge(painter, disc, self.player.look, name, self.plays or self.player.is_person)
            if self.hasFocus() or self.underMouse():
                draw_box(painter, grown(disc, 1), 99, None, self.appearance.scheme.text, px(2))


class _Whereabouts(Canvas):
    """Says whether a person plays at this computer or on a phone."""

    def __init__(self, appearance: Appearance) -> None:
        super().__init__(appearance, 24, 30, fixed_height=True)
        self.connected: bool | None = None

    def present(self, connected: bool | None, *, is_person: bool) -> None:
        self.connected = connected
        texts = {None: tr("at this computer"), True: tr("on a phone"), False: tr("out of reach")}
        self.redraw(texts[connected] if is_person else "")
        self.setToolTip(self.accessibleName())

    def draw(self, painter: QPainter, area: QRectF) -> None:
        if not self.accessibleName():
            return
        scheme, y = self.appearance.scheme, area.center().y()
        colour = {None: scheme.muted, True: scheme.good, False: scheme.bad}[self.connected]
        set_style(painter, None, colour, 1.4)
        if self.connected is None:
            painter.drawRoundedRect(around(10, y - 2, 15, 10), 2, 2)
            painter.drawLines([QLineF(10, y + 3, 10, y + 6), QLineF(6, y + 6, 14, y + 6)])
        else:
            painter.drawRoundedRect(around(10, y, 9, 16), 2, 2)
            painter.drawLine(QLineF(9, y + 5, 11, y + 5))
        text = area.adjusted(23, 0, 0, 0)
        if text_width(self.accessibleName(), 11) * NARROWEST <= text.width():
            draw_text(painter, text, self.accessibleName(), 13, colour, LEFT, smallest=11)


class GuestRow(QFrame):
    """The fields for one guest: badge, name, who plays and where, chips, and a remove button."""

    def __init__(
        self,
        appearance: Appearance,
        archive: Archive,
        player: Player,
        others: Callable[[], Sequence[Player]],
    ) -> None:
        super().__init__()
        self.setObjectName("guest")
        self.appearance = appearance
        self.known = player  # This is the guest as the phones know them, while a name is typed.
        self.badge = _BadgeButton(appearance, player)
        self.name = NameField("" if player.name == YOU else player.name, archive)
        self.level_field = LevelField(appearance, player, self.name, others)
        self.name.editingFinished.connect(lambda: self.name.home(False))
        self.whereabouts = _Whereabouts(appearance)
        self._chips = label(kind="note")
        self._chips.setAlignment(RIGHT)
        self._chips.setIndent(appearance.px(3))
        self.turn = Button("", kind="small")
        self.turn.hide()
        self.remove = Button("×", kind="sign")
        self._fields = fields = row(
            self.badge, (self.name, 5), self.level_field, gap=4, margin=(2, 0, 8, 0)
        )
        self.setLayout(fields.add((self.whereabouts, 5), self._chips, self.turn, self.remove))

    @property
    def player(self) -> Player:
        return structs.replace(self.level_field.player, colour=self.known.colour)

    def present(self, number: int, player: Player, problem: str | None) -> None:
        self.badge.player = player
        self.badge.setAccessibleName(tr("Move seat {number}").format(number=number))
        self.badge.setToolTip(tr("Move to another seat"))
        self.badge.update()
        self.name.setAccessibleName(tr("Name of player {number}").format(number=number))
        self.name.setPlaceholderText(bidi_isolated(YOU) if player.name == YOU else tr("Name"))
        self.level_field.set_name(tr("Who plays seat {number}").format(number=number))
        self.remove.setAccessibleName(tr("Remove player {number}").format(number=number))
        self.name.setAccessibleDescription(problem or "")
        restyle(self, "wrong", bool(problem))

    def set_locked(self, is_locked: bool) -> None:
        self.name.setReadOnly(is_locked)
        self.level_field.setEnabled(not is_locked)
        hint = tr("This name is in the ledger. Click the badge beside it to rename them.")
        self.name.setToolTip(hint if is_locked else "")

    def show_part(self, chips: str, *, plays: bool, can_change: bool) -> None:
        """Show what the guest starts with or, where seats are short, whether they have one."""
        self.badge.plays = plays
        self.badge.update()
        self._chips.setText("" if can_change else chips)
        self.turn.setText(tr("Plays") if plays else tr("Watches"))
        action = tr("Let {name} watch") if plays else tr("Let {name} play")
        self.turn.setAccessibleName(action.format(name=bidi_isolated(self.badge.player.name)))
        self.turn.setToolTip(tr("Change who plays"))
        restyle(self.turn, "plays", plays)
        self.turn.setVisible(can_change)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        is_wide = self.width() >= self.appearance.px(_FULL_WIDTH)
        self._chips.setVisible(bool(self._chips.text()) and is_wide)
        restyle(self.level_field, "brief", self.badge.player.is_person and not is_wide)
        self.level_field.updateGeometry()
        # Beside the button that changes who plays, the name needs the space more.
        has_words = is_wide or (self.turn.isHidden() and self.badge.player.is_person)
        self.whereabouts.setVisible(has_words or self.whereabouts.connected is not None)
        self._fields.setStretchFactor(self.whereabouts, 5 if has_words else 0)
