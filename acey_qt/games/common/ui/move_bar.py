"""The window's rendering of a game's list of moves: buttons, keys and cards to mark."""

from collections.abc import Sequence
from functools import partial

from msgspec import structs
from PySide6.QtWidgets import QAbstractButton, QFrame, QLayout

from acey_qt.games.common.api.moves import CORNER, ENTER, Move, Moves, Offer
from acey_qt.i18n.translation import tr
from acey_qt.model.options import RulesT
from acey_qt.model.steps import Action, ViewT
from acey_qt.widgets.intent.controls import Controls, MoveDraft
from acey_qt.widgets.intent.keys import SPACE
from acey_qt.widgets.intent.question import Question
from acey_qt.widgets.kit.buttons import ENTER_SIGN, Button, KeyButton
from acey_qt.widgets.kit.layouts import frame
from acey_qt.widgets.table.card import CardWidget
from acey_qt.widgets.table.context import TableContext


class MoveBar(Controls[ViewT]):
    """Shows the moves that the player can make now, each of which is an `Offer`.

    A button is named by a string, `Move.place`, and all moves with that place use it. A game
    subclasses the bar to lay out its buttons. A card's place is its position in the hand, from 1.
    """

    def __init__(self, context: TableContext, moves: Moves[RulesT, ViewT]) -> None:
        super().__init__(context.appearance, context.clock)
        self._clock, self._moves = context.clock, moves
        self.offers: list[Offer] = []
        self.buttons: dict[str, Button] = {}  # The key is `Move.place`.
        self._rows: list[QFrame] = []
        self._cards: list[CardWidget] = []
        # These are the places of the marked cards, saved while the hand is face down.
        self._covered_marks: tuple[int, ...] = ()
        self._card_to_focus: CardWidget | None = None

    # Building the bar

    def add_button(self, place: str, style: str = "") -> Button:
        moves = [move for move in self._moves.every_move() if move.place == place]
        title, press = tr(moves[0].title), partial(self._press, place)
        if moves[0].key:
            button: Button = KeyButton(self.appearance, title, _key_of(moves[0]), press, style)
        else:
            button = Button(title, press, style)
        self.buttons[place] = button
        self.keys |= {_key_of(move): button for move in moves if move.key}
        return button

    def add_row(self, name: str, layout: QLayout) -> QFrame:
        """Make a row that is hidden while none of its buttons has a move."""
        self._rows.append(frame(name, layout))
        return self._rows[-1]

    def add_cards(self, cards: Sequence[CardWidget]) -> None:
        """Let these cards be chosen whenever they show the hand that a move takes cards from."""
        self._cards += cards
        for card in cards:
            card.clicked.connect(partial(self._pick, card))

    # What a game may refine

    def offer_at(self, place: str) -> Offer | None:
        """Return the move that the button at this place would make now."""
        # The corner button is not offered while an old decision is being tried again.
        if place == CORNER and self.is_retry:
            return None
        here = (offer for offer in self.offers if offer.move.place == place)
        return next((offer for offer in here if self.marked or not offer.cards), None)

    def argument_for(self, offer: Offer) -> object:
        """Return what the player has chosen for that move, or None if that is nothing valid."""
        return (self.marked or None) if offer.cards else None

    def has_chosen_for(self, offer: Offer) -> bool:
        return self.argument_for(offer) is not None

    def hint_for(self, view: ViewT) -> tuple[str, str]:
        """Return the hint, and its style."""
        offer = self._card_offer
        return offer.cards.click_hint if offer and offer.cards else self._moves.hint(view), "muted"

    # The decision on offer

    @property
    def hand(self) -> list[CardWidget]:
        """The cards that can be chosen now, from left to right."""
        held = (self.view.hand or ()) if self.view and self._card_offer else ()
        return [card for card in self._cards if card.card in held]

    @property
    def marked(self) -> tuple[int, ...]:
        """The places in the hand of the marked cards. The table may show them in another order."""
        return tuple(sorted(self.place_of(card) for card in self.hand if card.isChecked()))

    def place_of(self, card: CardWidget) -> int:
        assert self.view and self.view.hand and card.card
        return self.view.hand.index(card.card) + 1

    def present(self, view: ViewT) -> None:
        self._covered_marks = ()
        self._list_offers(view)

    def update_view(self, view: ViewT, draft: MoveDraft) -> None:
        self.move_buttons.remember()
        self.view = view
        with self.move_buttons.changing():
            self._list_offers(view)
        self._restore_marks(draft.marked)

    def withdraw(self) -> None:
        super().withdraw()
        self._update_cards()

    def clear(self) -> None:
        super().clear()
        for button in self.buttons.values():
            button.hide()

    def refresh(self) -> None:
        """Bring the buttons and the hint up to date with what the player has chosen."""
        if not self.view:
            return
        for place, button in self.buttons.items():
            offer, possible = self.offer_at(place), False
            if offer:
                argument = self.argument_for(offer)
                possible = not offer.refusal and (argument is not None or not offer.move.argument)
                button.setText(offer.label_for(argument))
                if isinstance(button, KeyButton):
                    button.key = _key_of(offer.move)
            button.setVisible(offer is not None)
            self.move_buttons.allow(button, possible)
        shown = [button for button in self.buttons.values() if not button.isHidden()]
        wanted = {row: any(map(row.isAncestorOf, shown)) for row in self._rows}
        # Rows are hidden first, or the bar would be taller for a moment and squeeze the table.
        for row in sorted(wanted, key=wanted.__getitem__):
            row.setVisible(wanted[row])
        self.show_text(*self.hint_for(self.view))
        self.changed.emit()

    def button_for(self, key: str, focused: QAbstractButton | None) -> QAbstractButton | None:
        if focused and (key == SPACE or (key == ENTER_SIGN and self._enter_presses(focused))):
            return focused
        for place, button in self.buttons.items():
            if offer := self.offer_at(place):
                by_enter = offer.move.takes_enter and self.has_chosen_for(offer)
                if key == _key_of(offer.move) or (key == ENTER_SIGN and by_enter):
                    return button
        return {str(digit): card for digit, card in enumerate(self.hand, 1)}.get(key)

    def take_focus(self) -> None:
        if self._card_to_focus and self._card_to_focus in self.hand:
            self._card_to_focus.setFocus()

    def draft(self) -> MoveDraft:
        return MoveDraft(marked=self.marked or self._covered_marks)

    def restore_draft(self, draft: MoveDraft) -> None:
        self._restore_marks(draft.marked)

    def propose(self, action: Action) -> None:
        """Fill in the argument of the coach's move. A move that has none to fill in is made."""
        argument = next(iter(structs.astuple(action)), None)
        if offer := next((each for each in self.offers if each.action(argument) == action), None):
            self.fill_in(offer, argument)

    def fill_in(self, offer: Offer, argument: object) -> None:
        if offer.cards and isinstance(argument, tuple) and self._marks_cards:
            self._mark(argument)
        else:
            self.play(offer, argument)

    def play(self, offer: Offer, argument: object) -> None:
        """Make the move, after its question if it has one."""
        assert self.view
        action, decision = offer.action(argument), self.view.decision

        def current_text() -> str | None:
            """Return the question's latest text, or None if it no longer applies."""
            unchanged = self.view and self.view.decision == decision
            same = (each for each in self.offers if unchanged and each.move.name == offer.move.name)
            note = self.leaving_note() if offer.move.leaves else ""
            return next(
                (f"{each.question.text} {note}".strip() for each in same if each.question), None
            )

        if action.shows_hand and self.view.hand_is_hidden:
            self.uncover_requested.emit(True)
        elif (asked := offer.question_for(argument)) and not self.is_retry:
            dialog = Question(
                self, self.appearance, self._clock, asked.title, asked.yes, current_text
            )
            dialog.ask(lambda: self.chosen.emit(action))
        else:
            self.chosen.emit(action)

    def _press(self, place: str) -> None:
        if self.view and (offer := self.offer_at(place)):
            self.play(offer, self.argument_for(offer))

    def _list_offers(self, view: ViewT) -> None:
        self.offers = self._moves.in_turn(view)
        self._update_cards()
        self.refresh()

    # Choosing cards

    @property
    def _card_offer(self) -> Offer | None:
        return next((offer for offer in self.offers if offer.cards), None)

    @property
    def _marks_cards(self) -> bool:
        """Whether a click marks a card. Where a move takes one card, a click makes the move."""
        offer = self._card_offer
        return bool(offer and offer.cards and len(offer.cards.labels) > 1)

    def _enter_presses(self, focused: QAbstractButton) -> bool:
        """Return whether Enter presses the focused button.

        While cards are being chosen, it presses neither the button that would keep the hand, nor
        any button outside the bar except a card of the hand.
        """
        if not (offer := self._card_offer) or focused in self.hand:
            return True
        return self.isAncestorOf(focused) and focused is not self.buttons[offer.move.place]

    def _update_cards(self) -> None:
        """Let only the cards of the current hand be clicked or marked."""
        hand, offer, marks = self.hand, self._card_offer, self._marks_cards
        for card in self._cards:
            card.setCheckable(marks and card in hand)
            card.set_pickable(card in hand)
            if offer and offer.cards:
                card.mark_text = offer.cards.mark
            if (offer and not marks) or card in self.move_buttons:
                self.move_buttons.allow(card, card in hand)

    def _pick(self, card: CardWidget, _checked: bool = False) -> None:
        if not ((offer := self._card_offer) and card in self.hand):
            return  # A screen reader can press any card.
        if self._marks_cards:
            self._mark(self.marked)
        else:
            self._card_to_focus = card if card.hasFocus() else None
            self.play(offer, (self.place_of(card),))

    def _mark(self, places: tuple[int, ...]) -> None:
        for card in self.hand:
            card.setChecked(self.place_of(card) in places)
        self.refresh()
        if places and (offer := self._card_offer):
            self.move_buttons.prepare(self.buttons[offer.move.place])

    def _restore_marks(self, places: tuple[int, ...]) -> None:
        self._covered_marks = () if self.hand else places
        if places and self.hand:
            self._mark(places)


def _key_of(move: Move) -> str:
    return ENTER_SIGN if move.key == ENTER else move.key
