"""The move bar under the five-card duel's table."""

from acey_qt.games.common.actions import NextHand
from acey_qt.games.common.api.moves import Offer
from acey_qt.games.common.ui.move_bar import MoveBar
from acey_qt.games.duel.model.rules import DrawRules
from acey_qt.games.duel.model.view import STAGE_ACTIONS, DuelView
from acey_qt.games.duel.moves import DuelMoves
from acey_qt.games.duel.ui.table import DuelTable
from acey_qt.i18n.translation import tr
from acey_qt.model.setup import Setup
from acey_qt.model.steps import Action
from acey_qt.widgets.intent.repeats import REPEAT_MS
from acey_qt.widgets.kit.layouts import row
from acey_qt.widgets.table.context import TableContext


class DuelControls(MoveBar[DuelView]):
    """A move bar with a hint, the Swap all button and the main button."""

    def __init__(self, context: TableContext, setup: Setup[DrawRules], table: DuelTable) -> None:
        super().__init__(context, DuelMoves(setup.rules, setup.shown_names))
        self._is_alone = context.private
        # For the only person at the screen, Play again also plays Deal, Ready and Reveal.
        self._going_to_next_hand = False
        # Each typed digit picks one card, so digits are not joined into a longer number.
        self.typing_pause_ms = REPEAT_MS
        swap_all, main = self.add_button("swap all", "large"), self.add_button("main", "primary")
        swap_all.hide()
        self.setLayout(row((self.hint, 1), swap_all, main, gap=10, margin=(16, 10, 12, 10)))
        for hand in table.hands.values():
            self.add_cards(hand)
            for card in hand:
                card.attention_changed.connect(self.changed)

    @property
    def pointed_at(self) -> tuple[int, ...]:
        """Return the place of the card under the pointer, or else of the card with the focus."""
        cards = [c for c in self.hand if c.underMouse()] or [c for c in self.hand if c.hasFocus()]
        return tuple(map(self.place_of, cards[:1]))

    def present(self, view: DuelView) -> None:
        self._going_to_next_hand = False
        super().present(view)

    def play(self, offer: Offer, argument: object) -> None:
        self._going_to_next_hand = self._is_alone and offer.action(argument) == NextHand()
        super().play(offer, argument)

    def queued_move(self, view: DuelView) -> Action | None:
        is_automatic = self._going_to_next_hand and view.stage in ("start", "ready", "reveal")
        return STAGE_ACTIONS[view.stage][0]() if is_automatic and not view.over else None

    def hint_for(self, view: DuelView) -> tuple[str, str]:
        if view.choosing:
            return super().hint_for(view)
        if view.stage == "result":
            hint = tr("Press Enter to play again, or choose End game in the Game menu.")
        elif view.stage == "start":
            hint = tr("Press S to deal. The better poker hand wins; F5 shows the hands in order.")
        elif view.hidden and not self._is_alone:
            hint = tr("Hands are hidden: anyone playing against you should look away.")
        else:
            hint = tr("The better poker hand wins. F5 shows the hands in order.")
        return hint, "muted"
