"""The buttons, keys and clickable cards of five-card draw."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QKeySequence, QShortcut

from acey_qt.games.draw.model.actions import Swap, SwapAll
from acey_qt.games.draw.model.rules import DrawRules
from acey_qt.games.draw.model.view import STAGE_ACTIONS, DrawView
from acey_qt.games.draw.ui.table import DrawTable
from acey_qt.language import QT_TR_NOOP, tr
from acey_qt.model.hands import PLACES
from acey_qt.model.setup import Setup
from acey_qt.widgets.kit.basics import ENTER_SIGN, Button, KeyButton
from acey_qt.widgets.kit.layouts import row
from acey_qt.widgets.table.card import CardWidget
from acey_qt.widgets.table.controls import Controls

_MAIN_BUTTON = {
    "start": (QT_TR_NOOP("Deal"), "S"),
    "reveal": (QT_TR_NOOP("Reveal"), "R"),
    "change": (QT_TR_NOOP("Keep hand"), "S"),
    "ready": (QT_TR_NOOP("Ready"), "S"),
    "result": (QT_TR_NOOP("Play again"), ENTER_SIGN),
}


class DrawControls(Controls[DrawView]):
    def __init__(self, setup: Setup[DrawRules], table: DrawTable) -> None:
        super().__init__(table.look)
        self._table = table
        self.view: DrawView | None = None
        self.swap_all = KeyButton(
            self.look, tr("Swap all"), "C", partial(self.chosen.emit, SwapAll()), "large"
        )
        self.main = KeyButton(self.look, tr("Deal"), "S", self._act, "primary")
        self.swap_all.hide()
        self.setLayout(
            row((self.hint, 1), self.swap_all, self.main, gap=10, margin=(16, 10, 12, 10))
        )

        # Shortcuts, unlike key events, also work under a Cyrillic or Greek keyboard layout.
        for key, shown in (("S", "S"), ("R", "R"), ("Return", ENTER_SIGN), ("Enter", ENTER_SIGN)):
            self._on_key(key, partial(self._press_main, shown))
        self._on_key("C", self.swap_all.click)
        for place in PLACES:
            self._on_key(str(place), partial(self._pick, place))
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

    def offer(self, view: DrawView) -> None:
        self._present(view, clickable=True)

    def offer_early(self, view: DrawView) -> None:
        if view.stage in ("reveal", "change"):
            # Quick swaps all count, but a click to hurry the reveal must not swap a card.
            self._present(view, clickable=view.swaps_left < len(PLACES))
        else:
            self.withdraw()

    def withdraw(self) -> None:
        self.view = None
        self._arm_cards(clickable=False)
        super().withdraw()

    def propose(self, places: tuple[int, ...]) -> None:
        """Mark these cards; card by card, swap the first. With none, keep the hand."""
        if places and self.view and not self.view.together:
            self.chosen.emit(Swap(places[:1]))
            return
        for place, card in enumerate(self._hand(), 1):
            card.setChecked(place in places)
        self._refresh()
        if not places:
            self._act()

    def _present(self, view: DrawView, *, clickable: bool) -> None:
        self.view = view
        self.set_live(True)
        self._arm_cards(clickable=clickable)
        self.swap_all.setVisible(view.stage == "change")
        self.swap_all.setEnabled(view.allows(SwapAll()))
        self._refresh()

    def _hand(self) -> list[CardWidget]:
        view = self.view
        return self._table.hands[view.turn] if view and view.turn and view.stage == "change" else []

    def _arm_cards(self, *, clickable: bool) -> None:
        own = self._hand()
        for hand in self._table.hands.values():
            for card in hand:
                card.setCheckable(bool(card in own and self.view and self.view.together))
                card.set_pickable(clickable and card in own)

    def _refresh(self) -> None:
        if not (view := self.view):
            return
        title, self.main.key = _MAIN_BUTTON[view.stage]
        count = len(self.marked)
        swapping = tr("Swap 1 card") if count == 1 else tr("Swap {count} cards").format(count=count)
        self.main.setText(swapping if count else tr(title))
        self.hint.setText(_hint(view))
        self.changed.emit()

    def _on_key(self, key: str, act: Callable[[], object]) -> None:
        shortcut = QShortcut(QKeySequence(key), self)
        shortcut.setAutoRepeat(False)
        shortcut.activated.connect(act)

    def _press_main(self, key: str) -> None:
        focused = self.window().focusWidget()
        if key == self.main.key:
            self._act()
        elif key == ENTER_SIGN and isinstance(focused, Button | CardWidget):
            focused.click()

    def _act(self) -> None:
        if self.view:
            stage_action = STAGE_ACTIONS[self.view.stage][0]
            self.chosen.emit(Swap(self.marked) if self.marked else stage_action())

    def _pick(self, place: int) -> None:
        if hand := self._hand():
            hand[place - 1].click()

    def _picked(self, card: CardWidget, place: int, _checked: bool = False) -> None:
        if card.isCheckable():
            self._refresh()
        elif card in self._hand():  # A screen reader can press any card.
            self.chosen.emit(Swap((place,)))


def _hint(view: DrawView) -> str:
    if view.stage == "change" and view.together:
        return tr("Click cards, or press 1 to 5, to mark them. You swap only once.")
    if view.stage == "change":
        return tr("Click a card, or press 1 to 5, to swap it for the top of the deck.")
    if view.stage in ("reveal", "ready") and view.hidden:
        return tr("Hands are hidden: anyone playing against you should look away.")
    if view.stage == "result":
        return tr("To stop and see the standings, choose End game in the Game menu.")
    return tr("The better poker hand wins. F1 shows the hands in order.")
