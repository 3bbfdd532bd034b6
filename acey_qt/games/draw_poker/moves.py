"""The moves of draw poker: those of any poker game, and the draw."""

from collections.abc import Iterator, Sequence

from acey_qt.games.common.api.moves import Move, Offer, offer_of
from acey_qt.games.common.betting.moves import BettingMoves
from acey_qt.games.common.five_card.moves import KEEP, SWAP, swap_together
from acey_qt.games.draw_poker.model.rules import PokerRules
from acey_qt.games.draw_poker.model.view import DrawPokerView
from acey_qt.model.steps import Action


class DrawPokerMoves(BettingMoves[PokerRules, DrawPokerView]):
    def every_move(self) -> Sequence[Move]:
        return [*super().every_move(), SWAP, KEEP]

    def _plays(self, view: DrawPokerView) -> Iterator[Offer]:
        if view.stage == "draw":
            return iter([swap_together(), offer_of(KEEP)])
        return super()._plays(view)

    def _safest_play(self, view: DrawPokerView) -> Action:
        return KEEP.action() if view.stage == "draw" else super()._safest_play(view)
