"""The poker bar: three buttons that keep their places and keys, and the sizing above them."""

from functools import partial

from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from acey_qt.games.common.actions import Keep, NextHand, Swap
from acey_qt.games.common.api.words import swap_title
from acey_qt.games.common.cash.ui import CashControls
from acey_qt.games.common.cash.words import buy_back_hint
from acey_qt.games.common.five_card.swaps import cards_at
from acey_qt.games.draw_poker.model.actions import Call, Check, Fold, RaiseTo
from acey_qt.games.draw_poker.model.rules import PokerRules
from acey_qt.games.draw_poker.model.view import DrawPokerView
from acey_qt.games.draw_poker.ui.table import PokerTable
from acey_qt.games.draw_poker.words import move_words, quick_shares, raising_hint
from acey_qt.i18n.amounts import money
from acey_qt.i18n.translation import tr
from acey_qt.model.hands import PLACES
from acey_qt.model.setup import Setup
from acey_qt.model.steps import Action
from acey_qt.widgets.intent.controls import MoveDraft
from acey_qt.widgets.intent.keys import SPACE
from acey_qt.widgets.kit.buttons import ENTER_SIGN, Button, KeyButton
from acey_qt.widgets.kit.layouts import STRETCH, column, frame, row
from acey_qt.widgets.table.card import CardWidget
from acey_qt.widgets.table.context import TableContext


class PokerControls(CashControls[DrawPokerView]):
    def __init__(self, context: TableContext, setup: Setup[PokerRules], table: PokerTable) -> None:
        super().__init__(context, setup)
        self._table, self._people = table, context.seats
        self._sized = False  # The player has chosen an amount, so Enter may bet it.
        appearance = self.appearance

        self.box.setObjectName("raise")
        shares = quick_shares()
        quick = [self.amount.quick(title, partial(self._size, s)) for title, s in shares.items()]
        self._sizing = frame("betting", row(*quick, (self.amount.slider, 1), self.box, gap=6))
        self.fold = KeyButton(
            appearance, tr("Fold"), "F", partial(self.chosen.emit, Fold()), "move"
        )
        self.main = KeyButton(appearance, tr("Check"), "C", self._act, "move-primary")
        self.raising = KeyButton(appearance, tr("Bet"), "R", self._raise, "move")
        self._leave = Button(tr("Leave table"), self._ask_to_leave)
        self._show_cards = KeyButton(
            appearance, tr("Show", "your cards"), "V", self._turn_cards, "move"
        )
        self._show_cards.setParent(
            self
        )  # Even outside the layout, it must be destroyed with the rest.
        self._show_cards.setVisible(table.is_shared)
        # Where Leave is there to hold the upper row's height, the hint may use the sizing's room.
        held = [self._leave] if table.is_shared else [self._leave, self._sizing]
        for widget in (*held, self._show_cards, self.fold, self.main, self.raising):
            policy = widget.sizePolicy()
            policy.setRetainSizeWhenHidden(True)  # Nothing moves into a place that is left.
            if isinstance(widget, KeyButton):  # Its share of the row sizes it, and not its words.
                policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
            widget.setSizePolicy(policy)
        self.keys |= {"F": self.fold, "R": self.raising, "C": self.main, "S": self.main}
        self.keys["V"] = self._show_cards

        upper = row(*[self._leave] * table.is_shared, (self.hint, 2), (self._sizing, 3), gap=12)
        corner = row(self._show_cards) if table.is_shared else row(self._leave, STRETCH)
        self._moves = frame(
            "moves", row((corner, 9), (self.fold, 9), (self.main, 14), (self.raising, 16))
        )
        self.setLayout(column(upper, self._moves, self.buy_back, gap=6, margin=(14, 8, 12, 10)))
        self.amount.edited.connect(self._note_sizing)
        for card in table.hands.large:
            card.clicked.connect(self._picked)

    @property
    def marked(self) -> tuple[int, ...]:
        """As places of the hand, which the table shows in another order."""
        hand = self.view.hand if self.view else ()
        cards = [widget.card for widget in self._table.hands.large if widget.isChecked()]
        return tuple(place for place, card in enumerate(hand, 1) if card in cards)

    @property
    def sees_cards(self) -> bool:
        return not (self.view and self.view.hand_is_hidden)

    @property
    def takes_typing(self) -> bool:
        return bool(self.view and self.view.raise_to)

    def present(self, view: DrawPokerView) -> None:
        for widget in (self._sizing, self.fold, self.raising):
            widget.setVisible(view.betting)
        self._moves.setVisible(not view.rebuy)
        super().present(view)
        self._sizing.setEnabled(view.raise_to is not None)
        may_leave = view.turn is not None or len(self._people) == 1
        self._leave.setVisible(may_leave and not (self.rehearsing or view.rebuy))
        self.move_buttons.allow(self._leave, not self._leave.isHidden())
        self.move_buttons.allow(self.fold, view.allows(Fold()))
        self.move_buttons.allow(self.main, not view.rebuy)
        if self._table.is_shared:  # It makes no move, but a stray press would show a hand.
            self.move_buttons.allow(self._show_cards, view.hand_is_hidden or bool(view.hand))
        self._arm_cards()
        self.amount.set_range(*(view.raise_to or (0, 0)))
        self._sized = False

    def withdraw(self) -> None:
        super().withdraw()
        self._arm_cards()

    def present_hand(self, view: DrawPokerView) -> None:
        self._arm_cards()
        self._refresh()

    def button_for(self, key: str, focused: QAbstractButton | None) -> QAbstractButton | None:
        assert self.view
        if self.view.rebuy:
            return super().button_for(key, focused) if key in ("B", ENTER_SIGN, SPACE) else None
        if key == self.main.key:
            return self.main
        if self._choosing() and key in map(str, PLACES):
            return self._table.hands.large[int(key) - 1]
        if key == ENTER_SIGN and self.view.stage == "draw":  # Enter never keeps a hand.
            harmless = isinstance(focused, CardWidget) or focused in (self._show_cards, self._leave)
            return focused if harmless else self.main if self.marked else None
        if key == ENTER_SIGN and not focused:
            return self.raising if self._sized else None
        return None if key in ("C", "S") else super().button_for(key, focused)

    def take_focus(self) -> None:
        if self.takes_typing:
            self.amount.take_focus()

    def draft(self) -> MoveDraft:
        typed = self.box.typed if self._sized else ""
        return super().draft()._replace(typed=typed)

    def restore_draft(self, draft: MoveDraft) -> None:
        super().restore_draft(draft)
        self.amount.retype(draft.typed)

    def mark(self, places: tuple[int, ...]) -> None:
        cards = cards_at(self.view.hand if self.view else (), places)
        for widget in self._table.hands.large:
            widget.setChecked(widget.card in cards)
        self._picked()

    def is_bystander(self, view: DrawPokerView) -> bool:
        return not (view.awards or view.over or any(view.hands[seat - 1] for seat in self._people))

    def propose(self, action: Action) -> None:
        """Fill in a raise, or mark cards. Other moves have nothing to fill in."""
        if isinstance(action, RaiseTo):
            self.amount.fill_in(action.amount)
        elif isinstance(action, Swap):
            self.mark(action.places)
        else:
            self._play(action)

    def _choosing(self) -> bool:
        return bool(self.view and self.view.stage == "draw" and self.sees_cards)

    def _arm_cards(self) -> None:
        for card in self._table.hands.large:
            card.setCheckable(self._choosing())
            card.set_pickable(self._choosing())
        seen = bool(self.view and self.view.hand)
        self._show_cards.setText(tr("Hide") if seen else tr("Show", "your cards"))
        self._show_cards.setAccessibleName(tr("Hide cards") if seen else tr("Show cards"))

    def _turn_cards(self) -> None:
        self.uncover_requested.emit(not self.sees_cards)

    def _picked(self) -> None:
        self._refresh()
        if self.marked:
            self.move_buttons.prepare(self.main)

    def _size(self, share: float) -> int:
        return self.view.sized(share) if self.view and self.view.raise_to else 0

    def _note_sizing(self) -> None:
        self._sized = True
        self._refresh()
        self.move_buttons.prepare(self.raising)

    def _refresh(self) -> None:
        if not (view := self.view):
            return
        if view.stage == "result":
            self.main.key, title = ENTER_SIGN, tr("Next hand")
        elif view.stage == "draw":
            self.main.key, title = (
                "S",
                swap_title(len(self.marked)) if self.marked else tr("Keep hand"),
            )
        else:
            call = tr("Call {amount}").format(amount=money(view.to_call))
            self.main.key, title = "C", call if view.to_call else tr("Check")
        self.main.setText(title)
        amount = self.box.amount if view.raise_to else None
        if amount is None:
            self.raising.setText(tr("Bet") if view.opens else tr("Raise"))
        else:
            self.raising.setText(move_words(view, RaiseTo(amount)))
        self.move_buttons.allow(self.raising, amount is not None)
        wrong = bool(view.raise_to) and amount is None
        self.show_text(
            self.box.ambiguity or view.refusal(RaiseTo(0)) or "" if wrong else self._hint(view),
            "problem" if wrong else "muted",
        )
        self.box.setAccessibleDescription(self.hint.text())
        self.changed.emit()

    def _hint(self, view: DrawPokerView) -> str:
        if view.rebuy:
            return buy_back_hint(view)
        if view.stage == "result":
            return tr("To stop and see the results, choose End game in the Game menu.")
        if not self.sees_cards:
            return tr("Show your cards when the others look away.")
        if view.stage == "draw":
            return tr("Click cards, or press 1 to 5, to mark them. You swap only once.")
        return raising_hint(view)

    def _act(self) -> None:
        assert self.view
        if self.view.betting:
            self._play(Call() if self.view.to_call else Check())
        elif self.view.stage == "draw":
            self._play(Swap(self.marked) if self.marked else Keep())
        else:
            self._play(NextHand())

    def _raise(self) -> None:
        assert self.box.amount
        self._play(RaiseTo(self.box.amount))

    def _play(self, action: Action) -> None:
        view = self.view
        assert view and view.actor
        calls_all = isinstance(action, Call) and view.to_call == view.balances[view.actor - 1]
        self.play(action, all_in=calls_all or action == RaiseTo(view.all_in_at))

    def _ask_to_leave(self) -> None:
        in_a_hand = self.view and self.view.turn
        self.ask_to_leave(*[tr("You give up the hand in play.")] if in_a_hand else [])
