"""What may be seen of a hand of draw poker, and what may be done in its draw."""

from typing import ClassVar

from acey_qt.games.common.actions import Keep, Swap
from acey_qt.games.common.betting.model.view import BettingView
from acey_qt.games.draw_poker.model.streets import DRAW_POKER
from acey_qt.model.hands import HAND_SIZE
from acey_qt.model.steps import Action
from acey_qt.model.validation import require


class DrawPokerView(BettingView, frozen=True, kw_only=True, tag="PokerView"):
    variant: ClassVar = DRAW_POKER

    def drawn_by(self, seat: int) -> int | None:
        """Return how many cards that seat has drawn in this hand, or None before its draw."""
        draws = (move.amount for move in self.moves if move.seat == seat and move.kind == "draw")
        return next(draws, None)

    def as_others_see(self, action: Action) -> Action:
        return Swap(()) if isinstance(action, Swap) else action

    def check(self, seats: range) -> None:
        super().check(seats)
        require(*(move.amount <= HAND_SIZE for move in self.moves if move.kind == "draw"))

    def _play_refusal(self, action: Action) -> str | None:
        match action:
            case Swap() if self.stage == "draw":
                return action.refusal()
            case Keep() if self.stage == "draw":
                return None
        return super()._play_refusal(action)
