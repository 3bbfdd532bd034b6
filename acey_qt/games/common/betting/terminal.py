"""A poker table in the terminal."""

from collections.abc import Iterator

from acey_qt.games.common.api.words import Names
from acey_qt.games.common.betting.model.events import Hand, face_up
from acey_qt.games.common.betting.model.view import BettingViewT
from acey_qt.games.common.betting.words import BettingWords, pot_parts
from acey_qt.games.common.cash.terminal import CashTerminalFormat
from acey_qt.i18n.amounts import money
from acey_qt.i18n.translation import labelled, tr

# These attributes of the view are printed with `--json`.
_FIELDS = (
    *("round", "stage", "button", "turn", "pot", "balances", "active", "stakes"),
    *("in_hand", "to_call", "raise_to", "hands", "won", "over", "big_blind", "ante"),
)
_CARD_WIDTH = 6  # in characters, with the space after it
_EMPTY_PLACE = "[   ]"
_SEPARATOR = " | "


class BettingTerminalFormat(CashTerminalFormat[BettingViewT]):
    asks_before_showing = True
    words: type[BettingWords[BettingViewT]]

    def table(self, view: BettingViewT, names: Names) -> list[str]:
        words = self.words(names)
        lines = [_SEPARATOR.join([words.progress(view), *words.stakes(view)])]
        if view.pot:
            pot = tr("The pot is {pot}.").format(pot=money(view.pot))
            lines.append(_SEPARATOR.join([pot, *pot_parts(view.pots)]))
        if view.board:
            places = [_EMPTY_PLACE] * (view.variant.board_size - len(view.board))
            lines += [labelled(tr("Board"), " ".join([_cards_text(view.board), *places])), ""]
        width = _CARD_WIDTH * view.variant.hand_sizes[-1] - 1
        for seat, hand in enumerate(view.hands, 1):
            if view.active[seat - 1] or hand:
                notes = ", ".join(self._notes(view, seat))
                lines.append(f"{_cards_text(hand):<{width}}  {names[seat]}: {notes}")
        return lines

    def state(self, view: BettingViewT) -> dict[str, object]:
        state: dict[str, object] = {field: getattr(view, field) for field in _FIELDS}
        state["hands"] = [[card and card.code for card in hand] for hand in view.hands]
        if view.variant.board_size:
            state["board"] = [card.code for card in view.board]
        return state

    def _notes(self, view: BettingViewT, seat: int) -> Iterator[str]:
        hand, balance = view.hands[seat - 1], view.balances[seat - 1]
        if seat in view.away:
            yield tr("away")
        yield tr("all-in") if hand and not (balance or view.awards) else money(balance)
        if seat == view.button:
            yield tr("button")
        if stake := view.stakes[seat - 1]:
            yield tr("stake {amount}").format(amount=money(stake))
        yield from self._draw_notes(view, seat)
        if name := self.words.hand_name(face_up(hand), view.board):
            yield name
        elif view.began_with[seat - 1] and not hand:
            yield tr("folded")

    def _draw_notes(self, view: BettingViewT, seat: int) -> list[str]:
        """Return what to say about the seat's exchange of cards, in a game that has one."""
        return []


def _cards_text(cards: Hand) -> str:
    return " ".join(f"[{card or '###'!s:>3}]" for card in cards)
