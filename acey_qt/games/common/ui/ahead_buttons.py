"""The buttons with which a player sets a move before their turn."""

from functools import partial
from typing import Generic

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame

from acey_qt.games.common.api.moves import AheadMove, AheadOffer, Moves
from acey_qt.i18n.translation import tr
from acey_qt.model.options import RulesT
from acey_qt.model.steps import Action, ViewT
from acey_qt.widgets.intent.controls import Controls
from acey_qt.widgets.kit.buttons import KeyButton
from acey_qt.widgets.kit.layouts import keep_place, row


class AheadButtons(QFrame, Generic[ViewT]):
    """A toggle for each move that one seat can set ahead. The choice is `Controls.move_ahead`."""

    def __init__(self, controls: Controls[ViewT], moves: Moves[RulesT, ViewT], seat: int) -> None:
        super().__init__()
        self._controls, self._moves, self._seat = controls, moves, seat
        self._offers: dict[AheadMove, AheadOffer] = {}
        self._buttons = {move: self._make_button(move) for move in moves.every_ahead_move()}
        self.setLayout(row(*((button, 1) for button in self._buttons.values()), gap=6))
        self.hide()

    def chosen_action(self, view: ViewT) -> Action | None:
        return self._moves.ahead_action(view, self._seat, self._controls.move_ahead)

    def follow(self, view: ViewT, *, is_shown: bool) -> None:
        controls, before = self._controls, self._offers.values()
        if not self.chosen_action(view):
            controls.move_ahead = None
        offers = [] if controls.view else self._moves.ahead(view, self._seat)
        self._offers = {offer.move: offer for offer in offers if is_shown or offer in before}
        for move, button in self._buttons.items():
            offer = self._offers.get(move)
            button.setVisible(offer is not None)
            controls.move_buttons.allow(button, offer is not None)
            if offer and offer not in before:
                button.setText(offer.label)
                controls.move_buttons.hold(button)
        self._show_choice()
        self.setVisible(bool(self._offers))

    def _make_button(self, move: AheadMove) -> KeyButton:
        toggle = partial(self._toggle, move)
        button = KeyButton(self._controls.appearance, tr(move.title), move.key, toggle, "ahead")
        button.setCheckable(True)
        button.setAccessibleDescription(tr("You can set your move before your turn."))
        # While a player waits, Space and Enter skip ahead. So the button has a key and no focus.
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        QShortcut(QKeySequence(move.key), button, button.click).setAutoRepeat(False)
        keep_place(button)
        return button

    def _toggle(self, move: AheadMove) -> None:
        meaning = self._offers[move].meaning
        self._controls.move_ahead = None if self._controls.move_ahead == meaning else meaning
        self._show_choice()

    def _show_choice(self) -> None:
        for move, button in self._buttons.items():
            offer = self._offers.get(move)
            button.setChecked(offer is not None and offer.meaning == self._controls.move_ahead)
