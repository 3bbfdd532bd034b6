"""The buttons, keys and clickable cards of five-card draw."""

from functools import partial

from PySide6.QtWidgets import QAbstractButton

from acey_qt.games.common.actions import Swap
from acey_qt.games.common.api.words import swap_title
from acey_qt.games.duel.model.actions import SwapAll, action_for
from acey_qt.games.duel.model.rules import DrawRules
from acey_qt.games.duel.model.view import STAGE_ACTIONS, DuelView
from acey_qt.games.duel.ui.table import DuelTable
from acey_qt.i18n.translation import QT_TR_NOOP, tr
from acey_qt.model.hands import PLACES
from acey_qt.model.setup import Setup
from acey_qt.model.steps import Action
from acey_qt.widgets.intent.controls import Controls
from acey_qt.widgets.intent.repeats import REPEAT_MS
from acey_qt.widgets.kit.buttons import ENTER_SIGN, KeyButton
from acey_qt.widgets.kit.layouts import row
from acey_qt.widgets.table.card import CardWidget
from acey_qt.widgets.table.context import TableContext

_MAIN_BUTTON = {
    "start": (QT_TR_NOOP("Deal"), "S"),
    "reveal": (QT_TR_NOOP("Reveal"), "R"),
    "change": (QT_TR_NOOP("Keep hand"), "S"),
    "ready": (QT_TR_NOOP("Ready"), "S"),
    "result": (QT_TR_NOOP("Play again"), ENTER_SIGN),
}


class DuelControls(Controls[DuelView]):
    def __init__(self, context: TableContext, setup: Setup[DrawRules], table: DuelTable) -> None:
        super().__init__(context.appearance, context.clock)
        self._table, self._alone = table, context.private
        self._together = setup.rules.swaps == "together"
        self.typing_pause_ms = REPEAT_MS  # Places are typed one by one, and not as a number.
        self._straight_on = False  # A lone person has asked to be taken to their next hand.
        self._swapped_by_focus: CardWidget | None = None
        swap_all = partial(self.chosen.emit, SwapAll())
        self.swap_all = KeyButton(self.appearance, tr("Swap all"), "C", swap_all, "large")
        self.main = KeyButton(self.appearance, tr("Deal"), "S", self._act, "primary")
        self.swap_all.hide()
        self.setLayout(
            row((self.hint, 1), self.swap_all, self.main, gap=10, margin=(16, 10, 12, 10))
        )
        self.keys = {"S": self.main, "R": self.main, "C": self.swap_all}
        for hand in table.hands.values():
            for place, card in enumerate(hand, 1):
                card.clicked.connect(partial(self._picked, card, place))
                card.attention_changed.connect(self.changed)

    @property
    def marked(self) -> tuple[int, ...]:
        return tuple(place for place, card in enumerate(self._hand(), 1) if card.isChecked())

    @property
    def pointed_at(self) -> tuple[int, ...]:
        """The place under the pointer or, failing that, the one with the focus."""
        hand = list(enumerate(self._hand(), 1))
        places = [place for place, card in hand if card.underMouse()]
        return tuple(places or [place for place, card in hand if card.hasFocus()])[:1]

    def present(self, view: DuelView) -> None:
        self._straight_on = False
        self._arm_cards()
        self.swap_all.setVisible(view.choosing)
        self.move_buttons.allow(self.swap_all, view.choosing and view.allows(SwapAll()))
        self.move_buttons.allow(self.main)
        self._refresh()

    def present_hand(self, view: DuelView) -> None:
        self.move_buttons.remember()
        with self.move_buttons.changing():  # Reveal becomes Keep hand.
            self.present(view)

    def withdraw(self) -> None:
        super().withdraw()
        self._arm_cards()

    def button_for(self, key: str, focused: QAbstractButton | None) -> QAbstractButton | None:
        hand = self._hand()
        if key == self.main.key:
            return self.main
        if key == ENTER_SIGN and hand:  # Enter never keeps a hand, whatever has the focus.
            return (
                focused if focused in (*hand, self.swap_all) else self.main if self.marked else None
            )
        if hand and key in map(str, PLACES):
            return hand[int(key) - 1]
        return None if key in ("S", "R") else super().button_for(key, focused)

    def take_focus(self) -> None:
        if self._swapped_by_focus in self._hand() and self._swapped_by_focus:
            self._swapped_by_focus.setFocus()

    def mark(self, places: tuple[int, ...]) -> None:
        for place, card in enumerate(self._hand(), 1):
            card.setChecked(place in places)
        self._refresh()

    def queued_move(self, view: DuelView) -> Action | None:
        on_the_way = self._straight_on and view.stage in ("start", "ready", "reveal")
        return STAGE_ACTIONS[view.stage][0]() if on_the_way and not view.over else None

    def propose(self, places: tuple[int, ...]) -> None:
        """Mark these cards; card by card, swap them. With none, keep the hand."""
        if places and not self._together:
            self.chosen.emit(action_for(places, together=False))
            return
        self.mark(places)
        if not places:
            self._act()

    def _hand(self) -> list[CardWidget]:
        view = self.view
        return self._table.hands[view.turn] if view and view.turn and view.choosing else []

    def _arm_cards(self) -> None:
        own = self._hand()
        for hand in self._table.hands.values():
            for card in hand:
                card.setCheckable(self._together and card in own)
                card.set_pickable(card in own)
                if not self._together:  # Only then is picking a card a move.
                    self.move_buttons.allow(card, card in own)

    def _refresh(self) -> None:
        if not (view := self.view):
            return
        title, self.main.key = _MAIN_BUTTON[_stage_shown(view)]
        count = len(self.marked)
        self.main.setText(swap_title(count) if count else tr(title))
        if count:
            self.move_buttons.prepare(self.main)
        self.show_text(self._hint(view))
        self.changed.emit()

    def _act(self) -> None:
        if self.view and self.view.hand_is_hidden:
            self.uncover_requested.emit(True)
        elif self.view:
            self._straight_on = self._alone and self.view.stage == "result"
            stage_action = STAGE_ACTIONS[self.view.stage][0]
            self.chosen.emit(Swap(self.marked) if self.marked else stage_action())

    def _picked(self, card: CardWidget, place: int, _checked: bool = False) -> None:
        if card.isCheckable():
            self._refresh()
        elif card in self._hand():  # A screen reader can press any card.
            self._swapped_by_focus = card if card.hasFocus() else None
            self.chosen.emit(Swap((place,)))

    def _hint(self, view: DuelView) -> str:
        if view.choosing and view.together:
            return tr("Click cards, or press 1 to 5, to mark them. You swap only once.")
        if view.choosing:
            return tr("Click a card, or press 1 to 5, to swap it for the top of the deck.")
        if _stage_shown(view) in ("reveal", "ready") and view.hidden and not self._alone:
            return tr("Hands are hidden: anyone playing against you should look away.")
        if view.stage == "result":
            return tr("Press Enter to play again, or choose End game in the Game menu.")
        if view.stage == "start":
            return tr("Press S to deal. The better poker hand wins; F1 shows the hands in order.")
        return tr("The better poker hand wins. F1 shows the hands in order.")


def _stage_shown(view: DuelView) -> str:
    """A hand that has been covered again must be revealed again."""
    return "reveal" if view.hand_is_hidden else view.stage
