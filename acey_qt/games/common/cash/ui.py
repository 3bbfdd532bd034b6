"""The move bar of a game for money."""

from functools import partial

from PySide6.QtWidgets import QWidget

from acey_qt.games.common.api.moves import Moves, Offer
from acey_qt.games.common.cash.moves import ALL_IN, POT_SHARES
from acey_qt.games.common.cash.view import CashViewT
from acey_qt.games.common.ui.move_bar import MoveBar
from acey_qt.i18n.translation import tr
from acey_qt.model.options import RulesT
from acey_qt.widgets.intent.amount import AmountPicker
from acey_qt.widgets.intent.controls import MoveDraft
from acey_qt.widgets.kit.buttons import Button
from acey_qt.widgets.kit.layouts import STRETCH, frame, row
from acey_qt.widgets.table.context import TableContext


class CashBar(MoveBar[CashViewT]):
    """A move bar with controls for choosing an amount and for buying back in.

    A subclass puts two rows in its layout, beside its own buttons. `sizing` sets the amount of a
    bet, with a slider, a box and quick buttons that fill in a part of the pot or all in. `buy_back`
    asks a player with no money whether to take the starting balance again.
    """

    def __init__(self, context: TableContext, moves: Moves[RulesT, CashViewT]) -> None:
        super().__init__(context, moves)
        self.amount = AmountPicker(self, self.appearance)
        self.box = self.amount.box
        self._amount_is_chosen = False  # The player has set the amount during this decision.
        self._quick_buttons = {
            title: Button(title, partial(self._fill_in_quick_size, title))
            for title in map(tr, (*POT_SHARES, ALL_IN))
        }
        sizes = row(*self._quick_buttons.values(), (self.amount.slider, 1), self.box, gap=6)
        self.sizing = frame("betting", sizes)
        stay_out, rebuy = self.add_button("stay out", "large"), self.add_button("rebuy", "primary")
        self.buy_back = self.add_row("buying", row(stay_out, STRETCH, rebuy))
        self.buy_back.hide()
        self.amount.edited.connect(self._on_amount_chosen)

    @property
    def takes_typing(self) -> bool:
        return bool(self.view and self._amount_offer)

    def present(self, view: CashViewT) -> None:
        super().present(view)
        amount = self._amount_offer.amount if self._amount_offer else None
        self.sizing.setVisible(any(offer.move.argument == "amount" for offer in self.offers))
        self.sizing.setEnabled(amount is not None)
        for title, button in self._quick_buttons.items():
            button.setEnabled(title in dict(amount.quick if amount else ()))
        self.amount.set_range(*((amount.least, amount.most) if amount else (0, 0)))
        self._amount_is_chosen = False

    def clear(self) -> None:
        super().clear()
        self.sizing.hide()

    def argument_for(self, offer: Offer) -> object:
        return self.box.amount if offer.amount else super().argument_for(offer)

    def has_chosen_for(self, offer: Offer) -> bool:
        return self._amount_is_chosen if offer.amount else super().has_chosen_for(offer)

    def hint_for(self, view: CashViewT) -> tuple[str, str]:
        offer = self._amount_offer
        if offer and self.box.amount is None:
            return self.box.ambiguity or view.refusal(offer.action(0)) or "", "problem"
        if offer and offer.amount and (hint := offer.amount.hint_for(self.box.amount or 0)):
            return hint.text, "warning" if hint.is_warning else "muted"
        return super().hint_for(view)

    def refresh(self) -> None:
        super().refresh()
        self.box.setAccessibleDescription(self.hint.text())

    def fill_in(self, offer: Offer, argument: object) -> None:
        if offer.amount and isinstance(argument, int):
            self.amount.fill_in(argument)
        else:
            super().fill_in(offer, argument)

    def take_focus(self) -> None:
        if self.takes_typing:
            self.amount.take_focus()

    def is_typed_in(self, widget: QWidget | None) -> bool:
        return widget is self.box

    def take_typing(self, text: str) -> None:
        self.box.type_in(text)

    def draft(self) -> MoveDraft:
        typed = self.box.typed if self.takes_typing and self._amount_is_chosen else ""
        selected = self.box.lineEdit().hasSelectedText()
        return super().draft()._replace(typed=typed, is_selected=selected)

    def restore_draft(self, draft: MoveDraft) -> None:
        super().restore_draft(draft)
        self.amount.retype(draft.typed)
        if draft.is_selected:
            self.take_focus()

    @property
    def _amount_offer(self) -> Offer | None:
        return next((offer for offer in self.offers if offer.amount), None)

    def _fill_in_quick_size(self, title: str) -> None:
        if (offer := self._amount_offer) and offer.amount:
            self.amount.fill_in(dict(offer.amount.quick)[title])

    def _on_amount_chosen(self) -> None:
        self._amount_is_chosen = True
        self.refresh()
        if offer := self._amount_offer:
            self.move_buttons.prepare(self.buttons[offer.move.place])
