"""The moves of the five-card duel."""

from collections.abc import Callable, Sequence

from acey_qt.games.common.actions import NextHand
from acey_qt.games.common.api.moves import ENTER, QUIT, Move, Moves, Offer, offer_of
from acey_qt.games.common.five_card.moves import KEEP, SWAP, SWAP_ONE, swap_one, swap_together
from acey_qt.games.duel.model.actions import Deal, Ready, Reveal, SwapAll
from acey_qt.games.duel.model.rules import DrawRules
from acey_qt.games.duel.model.view import DuelView
from acey_qt.i18n.translation import QT_TR_NOOP, tr
from acey_qt.model.steps import Action


def _main_move(name: str, title: str, action: Callable[[], Action], typed: str, key: str) -> Move:
    """Return a move for the main button. `typed` is for the terminal, and `key` for the window."""
    return Move(name, title, action, (typed,), key=key, place="main", is_primary=True)


DEAL = _main_move("deal", QT_TR_NOOP("Deal"), Deal, "s", "S")
REVEAL = _main_move("reveal", QT_TR_NOOP("Reveal"), Reveal, "r", "R")
READY = _main_move("ready", QT_TR_NOOP("Ready"), Ready, "s", "S")
PLAY_AGAIN = _main_move("next hand", QT_TR_NOOP("Play again"), NextHand, "", ENTER)
SWAP_ALL = Move("swap all", QT_TR_NOOP("Swap all"), SwapAll, ("c",), key="C", place="swap all")

_ONLY_MOVE = {"start": DEAL, "reveal": REVEAL, "ready": READY, "result": PLAY_AGAIN}
_FORMAL_STAGES = ("start", "reveal", "ready")


class DuelMoves(Moves[DrawRules, DuelView]):
    """The moves that the five-card duel offers at each stage."""

    def every_move(self) -> Sequence[Move]:
        swap = SWAP if self.rules.swaps == "together" else SWAP_ONE
        return [DEAL, REVEAL, swap, KEEP, SWAP_ALL, READY, PLAY_AGAIN, *super().every_move()]

    def safest(self, view: DuelView) -> Action:
        return self.formality(view) or KEEP.action()

    def formality(self, view: DuelView) -> Action | None:
        return _ONLY_MOVE[view.stage].action() if view.stage in _FORMAL_STAGES else None

    def in_turn(self, view: DuelView) -> list[Offer]:
        if not view.choosing:
            # If a hidden hand was turned face down in mid-turn, its player must reveal it again.
            return [offer_of(_ONLY_MOVE.get(view.stage, REVEAL)), offer_of(QUIT)]
        return [
            Offer(SWAP_ALL, tr("Swap all"), view.refusal(SwapAll())),
            swap_together() if view.together else swap_one(view.swaps_left),
            offer_of(KEEP),
            offer_of(QUIT),
        ]
