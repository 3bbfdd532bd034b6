"""The buttons for one player's moves at the result of a hand: showing it, and topping up."""

from functools import partial
from typing import Generic

from PySide6.QtWidgets import QFrame

from acey_qt.games.common.api.moves import Move
from acey_qt.games.common.betting.model.rules import BettingRulesT
from acey_qt.games.common.betting.model.view import BettingViewT
from acey_qt.games.common.betting.moves import SHOW_HAND, TOP_UP, BettingMoves
from acey_qt.i18n.translation import tr
from acey_qt.widgets.intent.controls import Controls
from acey_qt.widgets.kit.buttons import Button
from acey_qt.widgets.kit.layouts import keep_place, row


class ResultButtons(QFrame, Generic[BettingViewT]):
    """Two moves of the seat's menu, as buttons. They work whoever is asked for the next hand."""

    def __init__(
        self,
        controls: Controls[BettingViewT],
        moves: BettingMoves[BettingRulesT, BettingViewT],
        seat: int,
    ) -> None:
        super().__init__()
        self._controls, self._moves, self._seat = controls, moves, seat
        self._offered: list[Move] = []
        self._buttons = {
            move: Button(tr(move.title), partial(controls.chosen.emit, move.action(seat)))
            for move in filter(moves.is_in_use, (TOP_UP, SHOW_HAND))
        }
        for button in self._buttons.values():
            keep_place(button, fixed_share=False)
        self.setLayout(row(*self._buttons.values(), gap=6))
        self.hide()

    def follow(self, view: BettingViewT, *, is_shown: bool) -> None:
        before, move_buttons = self._offered, self._controls.move_buttons
        self._offered = [move for move in self._moves_in(view) if is_shown or move in before]
        for move, button in self._buttons.items():
            button.setVisible(move in self._offered)
            move_buttons.allow(button, move in self._offered)
            if move in self._offered and move not in before:
                move_buttons.hold(button)
        self.setVisible(bool(self._offered))

    def _moves_in(self, view: BettingViewT) -> list[Move]:
        if not view.awards:
            return []
        is_short = 0 < view.balances[self._seat - 1] < self._moves.rules.balance
        moves = (offer.move for offer in self._moves.for_seat(view, self._seat))
        return [move for move in moves if move is SHOW_HAND or (move is TOP_UP and is_short)]
