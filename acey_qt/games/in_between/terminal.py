"""In-Between in the terminal."""

from acey_qt.games.common.actions import Leave
from acey_qt.games.common.api.terminal import TerminalFormat
from acey_qt.games.common.api.words import Names
from acey_qt.games.in_between.model.actions import Bet, CallAce, Pass
from acey_qt.games.in_between.model.rules import SIDES
from acey_qt.games.in_between.model.view import InBetweenView
from acey_qt.i18n.amounts import money, read_amount
from acey_qt.i18n.translation import about_player, tr
from acey_qt.model.steps import Action

_WORDS = {"low": CallAce(False), "high": CallAce(True), "pass": Pass(), "quit": Leave()}


class InBetweenTerminalFormat(TerminalFormat[InBetweenView]):
    def read(self, line: str, view: InBetweenView) -> Action | None:
        if line in _WORDS:
            return _WORDS[line]
        call = next((call for call in SIDES if line.endswith(call)), None)
        amount = read_amount(line.removesuffix(call or ""))
        return None if amount is None else Bet(amount, call)

    def possible(self, view: InBetweenView) -> str:
        if view.gap is None:
            return tr("Type low or high, or quit to leave the table.")
        sentences = [tr("Type an amount from {least} to {most}, or quit to leave the table.")]
        if view.gap.needs_call:
            sentences.append(tr("Put higher or lower after the amount."))
        if view.may_pass:
            sentences.append(tr("You may also type pass."))
        return " ".join(sentences).format(least=money(view.min_bet), most=money(view.max_bet))

    def table(self, view: InBetweenView, names: Names) -> list[str]:
        return [
            about_player(
                names[view.turn or 1],
                tr("{cards}   The pot is {pot}, {name} has {balance}, and {deck} cards are left."),
                tr("{cards}   The pot is {pot}, you have {balance}, and {deck} cards are left."),
                cards=" ".join(f"[{card}]" for card in view.cards),
                pot=money(view.pot),
                balance=money(view.balance),
                deck=view.deck,
            )
        ]

    def state(self, view: InBetweenView) -> dict[str, object]:
        return {
            "round": view.round,
            "turn": view.turn,
            "cards": [card.code for card in view.cards],
            "deck": view.deck,
            "pot": view.pot,
            "balances": view.balances,
            "active": view.active,
            "over": view.over,
        }
