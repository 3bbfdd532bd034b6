"""The bar under a poker table: buttons to fold, call and raise, below the bet size controls."""

from PySide6.QtWidgets import QAbstractButton

from acey_qt.games.common.api.moves import CORNER, Offer
from acey_qt.games.common.betting.model.rules import BettingRulesT
from acey_qt.games.common.betting.model.view import BettingViewT
from acey_qt.games.common.betting.moves import SHOW_CARDS_KEY, BettingMoves
from acey_qt.games.common.betting.ui.result_buttons import ResultButtons
from acey_qt.games.common.betting.ui.table import BettingTable
from acey_qt.games.common.cash.ui import CashBar
from acey_qt.games.common.ui.ahead_buttons import AheadButtons
from acey_qt.i18n.translation import tr
from acey_qt.model.steps import Action
from acey_qt.widgets.kit.buttons import KeyButton
from acey_qt.widgets.kit.labels import ShrinkingLabel
from acey_qt.widgets.kit.layouts import STRETCH, column, frame, keep_place, row
from acey_qt.widgets.table.context import TableContext


class BettingControls(CashBar[BettingViewT]):
    def __init__(
        self,
        context: TableContext,
        moves: BettingMoves[BettingRulesT, BettingViewT],
        table: BettingTable[BettingViewT],
    ) -> None:
        super().__init__(context, moves)
        self._people = context.seats  # These are the seats of the people who play at this screen.
        self.box.setObjectName("raise")
        self.add_cards(table.hands.large)
        fold, leave = self.add_button("fold", "move"), self.add_button(CORNER)
        main, raising = self.add_button("main", "move-primary"), self.add_button("raise", "move")
        self._show_cards: KeyButton | None = None
        if table.is_shared:  # Others can see this screen, so a hand is shown only on request.
            self._show_cards = self.keys[SHOW_CARDS_KEY] = KeyButton(
                self.appearance, tr("Show", "your cards"), SHOW_CARDS_KEY, self._turn_cards, "move"
            )
            self.turn_widgets = [frame("leaving", row(leave))]
            upper, corner = row(*self.turn_widgets, gap=12), row(self._show_cards)
        else:
            self.turn_widgets = []
            upper, corner = row(gap=12), row(leave, STRETCH)
        # No button may move when another is hidden, or when a text changes.
        for button in filter(None, (leave, self._show_cards, fold, main, raising)):
            keep_place(button, fixed_share=button is not leave)
        self.hint = ShrinkingLabel("short_hint")
        upper.add((self.hint, 2), (self.sizing, 5))
        # A lone person's other buttons take the place of `sizing`. A click that comes too late for
        # them then makes no move, and nor do they lie where the pointer rests after a move.
        self._ahead: AheadButtons[BettingViewT] | None = None
        self._at_result: ResultButtons[BettingViewT] | None = None
        if len(self._people) == 1:
            self._ahead = AheadButtons(self, moves, *self._people)
            self._at_result = ResultButtons(self, moves, *self._people)
            upper.add((self._ahead, 5), self._at_result)
        lower = self.add_row("moves", row((corner, 9), (fold, 9), (main, 14), (raising, 16)))
        self.setLayout(column(upper, lower, self.buy_back, gap=6, margin=(14, 8, 12, 10)))
        self.turn_widgets += [self.sizing, lower, self.buy_back]

    def offer_at(self, place: str) -> Offer | None:
        between_hands = self.view and self.view.turn is None
        if place == CORNER and between_hands and len(self._people) > 1:
            return None  # It would not be clear who is leaving.
        return super().offer_at(place)

    def hint_for(self, view: BettingViewT) -> tuple[str, str]:
        hint, style = super().hint_for(view)
        if view.next_deal:
            hint = tr("To stop and see the results, choose End game in the Game menu.")
        elif view.hand_is_hidden and style != "problem":
            hint = tr("Show your cards when the others look away.")
        return hint, style

    def clear(self) -> None:
        super().clear()
        if self._show_cards:
            self._show_cards.hide()

    def refresh(self) -> None:
        if (view := self.view) and (button := self._show_cards):
            button.show()
            button.setText(tr("Hide") if view.hand else tr("Show", "your cards"))
            button.setAccessibleName(tr("Hide cards") if view.hand else tr("Show cards"))
            # Like a move's button, it is disabled briefly when its meaning changes, because a
            # stray press would show a hand.
            self.move_buttons.allow(button, view.hand_is_hidden or bool(view.hand))
        super().refresh()

    def button_for(self, key: str, focused: QAbstractButton | None) -> QAbstractButton | None:
        return self._show_cards if key == SHOW_CARDS_KEY else super().button_for(key, focused)

    def follow(self, view: BettingViewT, *, is_shown: bool) -> None:
        if not (self._ahead and self._at_result):
            return
        for buttons in (self._ahead, self._at_result):
            buttons.follow(view, is_shown=is_shown)
            if not buttons.isHidden():
                self.sizing.hide()
        if not self._ahead.isHidden():
            self.show_text(tr("You can set your move before your turn."))

    def queued_move(self, view: BettingViewT) -> Action | None:
        return self._ahead.chosen_action(view) if self._ahead else None

    def _turn_cards(self) -> None:
        self.uncover_requested.emit(bool(self.view and self.view.hand_is_hidden))
