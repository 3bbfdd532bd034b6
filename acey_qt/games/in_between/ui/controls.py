"""The move bar under the In-Between table."""

from msgspec import structs
from PySide6.QtWidgets import QAbstractButton

from acey_qt.games.common.api.moves import CORNER, Offer
from acey_qt.games.common.cash.ui import CashBar
from acey_qt.games.in_between.model.rules import SIDES, InBetweenRules, Side
from acey_qt.games.in_between.model.view import InBetweenView
from acey_qt.games.in_between.moves import BET, BET_HIGHER, BET_LOWER, InBetweenMoves
from acey_qt.games.in_between.ui.felt import RankStrip
from acey_qt.i18n.translation import tr
from acey_qt.model.setup import Setup
from acey_qt.widgets.intent.controls import MoveDraft
from acey_qt.widgets.kit.buttons import Segments
from acey_qt.widgets.kit.layouts import STRETCH, column, row
from acey_qt.widgets.table.context import TableContext

_PAIR_BETS = (BET_LOWER, BET_HIGHER)


class InBetweenControls(CashBar[InBetweenView]):
    """A move bar for betting, passing and calling an ace.

    On a pair, the bets on lower and on higher share the Bet button, and the `calls` toggles choose
    between them.
    """

    def __init__(
        self, context: TableContext, setup: Setup[InBetweenRules], strip: RankStrip
    ) -> None:
        super().__init__(context, InBetweenMoves(setup.rules, setup.shown_names))
        self._strip = strip
        titles = {move.name: tr(move.title) for move in _PAIR_BETS}
        self.calls = Segments(titles, tr("Call", "higher or lower"))
        bets = self.add_button("pass", "move"), self.add_button("bet", "primary")
        # `sizing` holds the controls that choose the amount of the bet.
        betting = self.add_row("betting", row((self.sizing, 1), *bets, gap=6))
        aces = self.add_button("low", "primary"), self.add_button("high", "primary")
        calling = self.add_row("calling", row(STRETCH, *aces))
        for optional in (calling, self.calls, self.buttons["pass"]):
            optional.hide()
        upper = row(self.add_button(CORNER, "small"), (self.hint, 1), self.calls, gap=12)
        self.setLayout(
            column(upper, betting, calling, self.buy_back, gap=4, margin=(14, 6, 12, 10))
        )
        self.calls.picked.connect(self._on_amount_chosen)
        self.calls.picked.connect(self.take_focus)

    @property
    def call(self) -> Side | None:
        """Return the side that the player has chosen for a bet on a pair, if any."""
        return next((side for side in SIDES if side == self.calls.value), None)

    def present(self, view: InBetweenView) -> None:
        self.calls.set_value(None)
        super().present(view)
        self.calls.setVisible(bool(self._pair_offers))

    def clear(self) -> None:
        super().clear()
        self.calls.hide()

    def offer_at(self, place: str) -> Offer | None:
        """Return the move on offer for the button named `place`.

        On a pair, the Bet button offers the chosen side's bet, and refuses until a side is chosen.
        """
        if place != BET.place or not (bets := self._pair_offers):
            return super().offer_at(place)
        offer = bets.get(self.call or "") or next(iter(bets.values()))
        assert offer.amount
        return structs.replace(
            offer,
            move=structs.replace(offer.move, key=BET.key),
            label=tr(BET.title),
            refusal=None if self.call else tr("A pair: choose Lower (L) or Higher (H), then bet."),
            amount=structs.replace(offer.amount, label=tr("Bet {amount}")),
        )

    def hint_for(self, view: InBetweenView) -> tuple[str, str]:
        bet = self.offer_at(BET.place)
        if bet and bet.refusal and self.box.amount is not None:
            return bet.refusal, "warning"
        return super().hint_for(view)

    def refresh(self) -> None:
        self._strip.set_call(self.call)
        super().refresh()

    def button_for(self, key: str, focused: QAbstractButton | None) -> QAbstractButton | None:
        toggles = {
            bet.move.key: self.calls.buttons[side] for side, bet in self._pair_offers.items()
        }
        return toggles.get(key) or super().button_for(key, focused)

    def take_focus(self) -> None:
        super().take_focus()
        if self.offer_at("low"):
            self.buttons["low"].setFocus()

    def fill_in(self, offer: Offer, argument: object) -> None:
        self.calls.set_value(offer.move.name if offer.move in _PAIR_BETS else None)
        super().fill_in(offer, argument)

    def draft(self) -> MoveDraft:
        return super().draft()._replace(chosen=self.call)

    def restore_draft(self, draft: MoveDraft) -> None:
        self.calls.set_value(draft.chosen)
        super().restore_draft(draft)
        self.refresh()

    @property
    def _pair_offers(self) -> dict[str, Offer]:
        """Return the offers to bet on lower and on higher, by side. Only a pair has them."""
        return {offer.move.name: offer for offer in self.offers if offer.move in _PAIR_BETS}
