"""The dialog that lists the poker hands in order, with the player's own marked."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QShortcut
from PySide6.QtWidgets import QWidget

from acey_qt.app.common.shortcuts import shortcuts
from acey_qt.games.common.api.ranking import RankedHand, ranked_hands
from acey_qt.i18n.translation import labelled, tr
from acey_qt.model.hands import Category
from acey_qt.widgets.kit.announce import announce
from acey_qt.widgets.kit.buttons import Button
from acey_qt.widgets.kit.canvas import Canvas
from acey_qt.widgets.kit.dialogs import Dialog
from acey_qt.widgets.kit.labels import label
from acey_qt.widgets.kit.layouts import column
from acey_qt.widgets.kit.painting import draw_box, grown
from acey_qt.widgets.kit.text import LEFT, RIGHT, draw_text
from acey_qt.widgets.style.appearance import Appearance
from acey_qt.widgets.table.pictures import draw_card_at

_CARD_WIDTH, _CARD_SPACING, _KICKER_OPACITY = 29, 32, 0.4


class _HandRow(Canvas):
    """One kind of hand, with an example whose kickers are faint."""

    def __init__(self, appearance: Appearance, hand: RankedHand) -> None:
        super().__init__(appearance, 480, 48, fixed_height=True)
        self.show_hand(hand)

    def show_hand(self, hand: RankedHand) -> None:
        self.hand = hand
        name = f"{hand.place}. {hand.name}"
        self.redraw(labelled(tr("Your hand"), name) if hand.is_own else name, hand.description)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        hand, scheme = self.hand, self.appearance.scheme
        if hand.is_own:
            draw_box(painter, grown(area, -1), 8, scheme.chosen, scheme.accent, 2)
            mark = QRectF(area.right() - 112, 0, 100, area.height())
            draw_text(painter, mark, tr("Your hand"), 14, scheme.accent, RIGHT, bold=True)
        else:
            draw_box(painter, grown(area, -1), 8, scheme.panel)
        draw_text(painter, QRectF(4, 0, 28, area.height()), str(hand.place), 14, scheme.muted)
        line = QRectF(208, 5, area.width() - (320 if hand.is_own else 216), 20)
        draw_text(painter, line, hand.name, 15, scheme.text, LEFT, bold=True)
        below = line.translated(0, 19)
        draw_text(painter, below, hand.description, 13, scheme.muted, LEFT, smallest=10)
        for index, card in enumerate(hand.cards):
            painter.setOpacity(1 if card in hand.making else _KICKER_OPACITY)
            centre = QPointF(52 + index * _CARD_SPACING, area.center().y())
            draw_card_at(painter, self.appearance, card, centre, _CARD_WIDTH)


class RankingDialog(Dialog):
    """Shows what beats what. The key that opens it also closes it."""

    WIDTH = 600

    def __init__(
        self, owner: QWidget, appearance: Appearance, own: Callable[[], Category | None]
    ) -> None:
        super().__init__(owner, appearance, tr("What beats what"))
        self._own = own
        self._rows = [_HandRow(appearance, hand) for hand in ranked_hands(own())]
        note = label(tr("Each poker hand beats all those below it."), "muted", wrap=True)
        terms = tr(
            "The ranks, from low to high, are 2 to 10, jack (J), queen (Q), king (K) and ace (A). "
            "The suits are ♠, ♥, ♦ and ♣, and none beats another."
        )
        close = Button(tr("Close"), self.accept, "default")
        QShortcut(shortcuts("ranking")[0], self, self.accept).setAutoRepeat(False)
        self.present(
            column(note, label(terms, "muted", wrap=True), gap=2),
            column(*self._rows, gap=2),
            buttons=[close],
        )
        close.setFocus()
        for row in self._rows:
            if row.hand.is_own:
                announce(self, row.accessibleName())

    def refresh(self) -> None:
        """Move the mark, because the game goes on while the dialog is open."""
        for row, hand in zip(self._rows, ranked_hands(self._own()), strict=True):
            row.show_hand(hand)
