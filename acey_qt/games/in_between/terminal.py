"""What the terminal prints for In-Between."""

from acey_qt.games.common.api.words import Names
from acey_qt.games.common.cash.terminal import CashTerminalFormat
from acey_qt.games.in_between.model.view import InBetweenView
from acey_qt.i18n.amounts import money
from acey_qt.i18n.translation import about_player, tr


class InBetweenTerminalFormat(CashTerminalFormat[InBetweenView]):
    """Formats a view of In-Between as a line of text or as JSON."""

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
