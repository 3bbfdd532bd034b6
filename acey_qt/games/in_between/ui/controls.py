"""The bet panel."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QAbstractButton

from acey_qt.games.common.cash.ui import CashControls
from acey_qt.games.common.cash.words import buy_back_hint
from acey_qt.games.in_between.model.actions import Bet, CallAce, Pass
from acey_qt.games.in_between.model.rules import SIDES, InBetweenRules, Side
from acey_qt.games.in_between.model.view import InBetweenView
from acey_qt.games.in_between.ui.felt import RankStrip
from acey_qt.i18n.amounts import money
from acey_qt.i18n.translation import tr
from acey_qt.model.setup import Setup
from acey_qt.model.steps import Action
from acey_qt.widgets.intent.controls import MoveDraft
from acey_qt.widgets.kit.buttons import ENTER_SIGN, Button, KeyButton, Segments
from acey_qt.widgets.kit.layouts import STRETCH, column, frame, row
from acey_qt.widgets.table.context import TableContext


class InBetweenControls(CashControls[InBetweenView]):
    def __init__(
        self, context: TableContext, setup: Setup[InBetweenRules], strip: RankStrip
    ) -> None:
        super().__init__(context, setup)
        self._rules, self._strip = setup.rules, strip

        self.calls = Segments(
            {"lower": tr("Lower"), "higher": tr("Higher")}, tr("Call", "higher or lower")
        )
        self._pass = KeyButton(
            self.appearance, tr("Pass"), "P", partial(self.chosen.emit, Pass()), "move"
        )
        self._leave = Button(tr("Leave table"), self.ask_to_leave, "small")

        self._all_in = self._quick(tr("All in"), lambda view: view.balance)
        quick = (
            self._quick(tr("Min"), lambda view: view.min_bet),
            self._quick(tr("½ pot"), lambda view: view.pot // 2),
            self._quick(tr("Pot"), lambda view: view.pot),
            self._all_in,
        )
        self.bet_button = KeyButton(
            self.appearance, tr("Bet"), ENTER_SIGN, self._place_bet, "primary"
        )
        amounts = row(*quick, (self.amount.slider, 1), self.box, self._pass, self.bet_button, gap=6)
        self._betting = frame("betting", amounts)

        self._aces = {
            high: KeyButton(
                self.appearance, title, key, partial(self.chosen.emit, CallAce(high)), "primary"
            )
            for high, title, key in ((False, tr("Low"), "L"), (True, tr("High"), "H"))
        }
        self.keys |= {ENTER_SIGN: self.bet_button, "P": self._pass}
        self.keys |= {button.key: button for button in self._aces.values()}
        self._calling = frame("calling", row(STRETCH, *self._aces.values()))
        for optional in (self._calling, self.calls, self._pass):
            optional.hide()

        upper = row(self._leave, (self.hint, 1), self.calls, gap=12)
        self.setLayout(
            column(
                upper, self._betting, self._calling, self.buy_back, gap=4, margin=(14, 6, 12, 10)
            )
        )
        self.amount.edited.connect(self._refresh)
        self.calls.picked.connect(self._refresh)
        self.calls.picked.connect(self.take_focus)

    @property
    def call(self) -> Side | None:
        return next((call for call in SIDES if call == self.calls.value), None)

    @property
    def takes_typing(self) -> bool:
        return bool(self.view and self.view.gap and not self.view.rebuy)

    def present(self, view: InBetweenView) -> None:
        self._betting.setVisible(self.takes_typing)
        self._calling.setVisible(view.allows(CallAce(True)))
        super().present(view)
        for high, button in self._aces.items():
            self.move_buttons.allow(button, view.allows(CallAce(high)))
        self._pass.setVisible(view.allows(Pass()))
        self.move_buttons.allow(self._pass, view.allows(Pass()))
        self._leave.setVisible(not (self.rehearsing or view.rebuy))
        self.move_buttons.allow(self._leave, not self._leave.isHidden())
        self.calls.setVisible(bool(view.gap and view.gap.needs_call and not view.rebuy))
        self.calls.set_value(None)
        self._all_in.setEnabled(view.max_bet == view.balance)
        self.amount.set_range(view.min_bet, view.max_bet)

    def take_focus(self) -> None:
        if self.takes_typing:
            self.amount.take_focus()
        elif not self._calling.isHidden():
            self._aces[False].setFocus()

    def button_for(self, key: str, focused: QAbstractButton | None) -> QAbstractButton | None:
        if self.takes_typing and key in ("L", "H") and not self.calls.isHidden():
            return self.calls.buttons["lower" if key == "L" else "higher"]
        button = super().button_for(key, focused)
        # A letter with no button in sight is part of a wrong amount, and stays as typed.
        return button if key == ENTER_SIGN or (button and button.isVisible()) else None

    def draft(self) -> MoveDraft:
        return MoveDraft(self.amount.typed if self.takes_typing else "", self.call)

    def restore_draft(self, draft: MoveDraft) -> None:
        self.calls.set_value(draft.chosen)
        self.amount.retype(draft.typed)
        self._refresh()

    def propose(self, action: Action) -> None:
        """Fill in a bet for the player to place. Other moves have nothing to fill in."""
        if isinstance(action, Bet):
            self.calls.set_value(action.call)
            self.amount.fill_in(action.amount)
        else:
            self.chosen.emit(action)

    def _quick(self, title: str, amount: Callable[[InBetweenView], int]) -> Button:
        return self.amount.quick(title, lambda: amount(self.view) if self.view else 0)

    def _refresh(self) -> None:
        if not self.view:
            return
        amount = self.box.amount
        title = tr("Bet") if amount is None else tr("Bet {amount}").format(amount=money(amount))
        self.bet_button.setText(title)
        legal = amount is not None and self.view.allows(Bet(amount, self.call))
        self.move_buttons.allow(self.bet_button, legal)
        self.move_buttons.prepare(self.bet_button)
        kind, hint = self._hint(self.view, amount)
        self.show_text(hint, kind)
        self.box.setAccessibleDescription(hint)
        self._strip.set_call(self.call)
        self.changed.emit()

    def _hint(self, view: InBetweenView, amount: int | None) -> tuple[str, str]:
        if view.rebuy:
            return "muted", buy_back_hint(view)
        if view.gap is None:
            return "muted", tr(
                "A low ace is below 2, a high one above the king. The second card follows."
            )
        if amount is None:
            return "problem", self.box.ambiguity or view.refusal(Bet(0)) or ""
        if view.gap.needs_call and not self.call:
            return "warning", tr("A pair: choose Lower (L) or Higher (H), then bet.")
        win, worst = (
            abs(self._rules.change(view.gap, outcome, amount, view.balance, view.pot))
            for outcome in ("win", "post")
        )
        if amount > view.pot:
            kind, words = "warning", tr("Only the pot of {win} can be won. You can lose {worst}.")
        elif worst > amount:
            kind, words = "muted", tr("Win {win} or lose {bet}. A matching card loses {worst}.")
        elif view.gap.needs_call:
            kind, words = "muted", tr("Win {win} if you call the next card right, or lose {bet}.")
        else:
            kind, words = (
                "muted",
                tr("Win {win} if the next card falls between the two, or lose {bet}."),
            )
        return kind, words.format(win=money(win), bet=money(amount), worst=money(worst))

    def _place_bet(self) -> None:
        assert self.view and self.box.amount
        self.play(Bet(self.box.amount, self.call), all_in=self.box.amount == self.view.balance)
