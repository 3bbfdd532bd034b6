"""What the terminal prints for the five-card duel."""

from acey_qt.games.common.api.terminal import TerminalFormat
from acey_qt.games.common.api.words import Names
from acey_qt.games.duel.model.view import DuelView
from acey_qt.games.duel.words import wins_text
from acey_qt.model.card_names import hand_title
from acey_qt.model.hands import HAND_SIZE, rank_hand


class DuelTerminalFormat(TerminalFormat[DuelView]):
    """Formats a view of the five-card duel as lines of text or as JSON."""

    def table(self, view: DuelView, names: Names) -> list[str]:
        lines = []
        for seat, hand in enumerate(view.hands, 1):
            cards = " ".join(f"[{card!s:>3}]" for card in hand or ("###",) * HAND_SIZE)
            title = hand_title(rank_hand(hand)) if hand else ""
            wins = wins_text(view.wins[seat - 1])
            lines.append(f"{cards}  {names[seat]} ({wins})  {title}".rstrip())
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
