"""Five-card draw in the terminal."""

from acey_qt.games.common.actions import Keep, NextHand, read_swap
from acey_qt.games.common.api.terminal import TerminalFormat
from acey_qt.games.common.api.words import Names
from acey_qt.games.duel.model.actions import Deal, Ready, Reveal, SwapAll
from acey_qt.games.duel.model.view import DuelView
from acey_qt.games.duel.words import wins_text
from acey_qt.i18n.translation import QT_TR_NOOP, tr
from acey_qt.model.card_names import hand_title
from acey_qt.model.hands import HAND_SIZE, rank_hand
from acey_qt.model.steps import Action, EndGame

_KEYS = {
    ("start", "s"): Deal(),
    ("reveal", "r"): Reveal(),
    ("change", "s"): Keep(),
    ("change", "c"): SwapAll(),
    ("ready", "s"): Ready(),
    ("result", ""): NextHand(),
}
_POSSIBLE = {
    "start": QT_TR_NOOP("Type s to deal, or quit to end the game."),
    "reveal": QT_TR_NOOP("Type r to reveal the hand, or quit to end the game."),
    "ready": QT_TR_NOOP("Type s when ready, or quit to end the game."),
    "result": QT_TR_NOOP("Press Enter to play again, or type quit to end the game."),
}


class DuelTerminalFormat(TerminalFormat[DuelView]):
    def read(self, line: str, view: DuelView) -> Action | None:
        if line == "quit":
            return EndGame()
        if view.stage == "change" and (swap := read_swap(line)):
            return swap
        return _KEYS.get((view.stage, line))

    def possible(self, view: DuelView) -> str:
        if view.stage != "change":
            return tr(_POSSIBLE[view.stage])
        if view.together:
            return tr(
                "Type the places to swap (such as 1 3 4), c for all, s to keep the hand, or quit."
            )
        if view.swaps_left == HAND_SIZE:
            return tr(
                "Type a place from 1 to 5 to swap it, c for all, s to keep the hand, or quit."
            )
        return tr("Type a place from 1 to 5 to swap it, s to keep the hand, or quit.")

    def table(self, view: DuelView, names: Names) -> list[str]:
        lines = []
        for seat, hand in enumerate(view.hands, 1):
            cards = " ".join(f"[{card!s:>3}]" for card in hand or ("###",) * HAND_SIZE)
            title = hand_title(rank_hand(hand)) if hand else ""
            lines.append(
                f"{cards}  {names[seat]} ({wins_text(view.wins[seat - 1])})  {title}".rstrip()
            )
        return lines

    def state(self, view: DuelView) -> dict[str, object]:
        result = view.result
        return {
            "round": view.round,
            "stage": view.stage,
            "turn": view.turn,
            "swaps_left": view.swaps_left,
            "wins": view.wins,
            "over": view.over,
            "hands": [
                [c.code for c in hand] if hand else [None] * HAND_SIZE for hand in view.hands
            ],
            "winner": result and result.winner,
            "categories": result and [rank_hand(hand).category.key for hand in result.hands],
        }
