"""The first hand of draw poker, in which a pair of kings can become three."""

from acey_qt.games.common.actions import Swap
from acey_qt.games.common.api.lesson import Note
from acey_qt.games.common.betting.lesson import BettingLesson
from acey_qt.games.common.betting.model.actions import Call, Fold, RaiseTo
from acey_qt.games.common.five_card.lesson import describe_hand, objection_to_swap, spare_places
from acey_qt.games.draw_poker.model.rules import PokerRules
from acey_qt.games.draw_poker.model.view import DrawPokerView
from acey_qt.i18n.translation import tr
from acey_qt.model.hands import Category, rank_hand
from acey_qt.model.steps import Action


class DrawPokerLesson(BettingLesson[PokerRules, DrawPokerView]):
    rules = PokerRules(hands=0)
    # After the three hands come Otto's three new cards, and then the learner's.
    deck = "Th 8s 6d 4c 2h  Qs Qd 8c 6h 3d  Ks Kh 9d 5c 2s  Jc Jh 4s  Kd 7s 3h Tc 4d"
    ottos_bet = "last_bets"

    def introduction(self) -> list[Note]:
        cards = tr(
            "Your five cards, at the bottom, are your hand. Only you see them. "
            "Everyone bets, swaps some cards for new ones, and bets again."
        )
        aim = tr(
            "Cards that match, such as two kings (K), make a hand strong. "
            "You win with the best hand, or when everyone else gives up."
        )
        return [Note(tr("The idea"), [cards, aim]), self._blinds_note()]

    def explain(self, view: DrawPokerView) -> Note:
        hand = describe_hand(view.hand)
        if view.stage == "first_bets":
            text = tr("That is a strong start. Raise, so that the others must pay more to stay in.")
            return Note(tr("The first bets"), [hand, text])
        if view.stage == "draw":
            text = tr(
                "Mira has folded, and Otto has swapped three cards. You may swap once too, which "
                "is called the draw. Keep your kings, and swap the three cards that match nothing."
            )
            return Note(tr("Swapping cards"), [text])
        match self.advised(view):
            case RaiseTo():
                text = tr("Otto bets, but your hand is probably better. Raise to win more.")
            case Call():
                text = tr("Otto bets. Your hand may still be better, and it costs little to call.")
            case _:
                text = tr("Otto bets, and almost any hand beats yours. Fold to save your money.")
        return Note(tr("The last bets"), [hand, text])

    def advised(self, view: DrawPokerView) -> Action:
        if view.stage == "draw":
            return Swap(tuple(sorted(spare_places(view.hand))))
        category = rank_hand(view.hand).category
        if view.stage == "first_bets" or category >= Category.THREE_OF_A_KIND:
            return RaiseTo(view.sized(0))
        return Fold() if category == Category.HIGH_CARD else Call()

    def opponents_move(self, view: DrawPokerView) -> Action:
        return self.advised(view) if view.stage == "draw" else super().opponents_move(view)

    def objection(self, view: DrawPokerView, action: Action) -> str:
        match self.advised(view), action:
            case Swap(best), Swap(places) if set(places) < set(best):
                return objection_to_swap(view.hand, ())
            case Swap(), _:
                return objection_to_swap(
                    view.hand, action.places if isinstance(action, Swap) else ()
                )
            case RaiseTo(), Fold():
                return tr("Folding gives up a hand that is probably the best at the table.")
            case RaiseTo(), Call():
                return tr("That keeps the pot small, just when your hand is likely to win it.")
            case Call(), Fold():
                return tr("The bet is under half the pot, so a call need not win often to pay.")
            case (Call(), RaiseTo()) | (Fold(), Call() | RaiseTo()):
                return tr("Otto’s bet suggests a good hand, and yours is too weak for that move.")
        return ""

    def summary(self) -> list[str]:
        return [tr("Keep the cards that match, and swap the others."), *super().summary()]
