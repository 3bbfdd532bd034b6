"""The first hand of the five-card duel, in which a pair of jacks can become a full house."""

from acey_qt.games.common.actions import Keep, Swap
from acey_qt.games.common.api.lesson import MIRA, Lesson, Note
from acey_qt.games.common.five_card.lesson import describe_hand, objection_to_swap, spare_places
from acey_qt.games.duel.model.actions import places_of
from acey_qt.games.duel.model.rules import DrawRules
from acey_qt.games.duel.model.view import STAGE_ACTIONS, DuelView
from acey_qt.i18n.translation import tr
from acey_qt.model.card_names import hand_phrase
from acey_qt.model.hands import rank_hand
from acey_qt.model.steps import Action

_MIRAS_SWAPS = 3  # More would keep the learner waiting.


class DuelLesson(Lesson[DrawRules, DuelView]):
    rules = DrawRules()
    opponents = (MIRA,)
    deck = "Js Jh 9d 6c 2s  Qs Qd 8c 5h 3c  9c 4h Jd  7s Qh Kc Th 2d"

    def introduction(self) -> list[Note]:
        return []

    def explain(self, view: DuelView) -> Note:
        if view.stage == "start":
            text = tr(
                "You and Mira each get five cards, called a hand, and one turn to improve it. "
                "The better hand wins. Nobody bets."
            )
            return Note(tr("The idea"), [text])
        if not view.hand:
            text = tr(
                "Your cards are face down. Turn them up, and look for cards with the same number "
                "or letter: the more that match, the stronger the hand."
            )
            return Note(tr("Your five cards"), [text])
        if self.advised(view) == Keep():
            text = tr("All five cards count now, so stop. Mira will then try to beat your hand.")
        else:
            text = tr(
                "Swap a card that matches nothing for a new one from the deck. Swaps left: {count}."
            ).format(count=view.swaps_left)
        return Note(tr("Swapping cards"), [describe_hand(view.hand), text])

    def advised(self, view: DuelView) -> Action:
        if not (view.choosing and view.hand):
            return STAGE_ACTIONS[view.stage][0]()
        return Swap(spare[:1]) if (spare := spare_places(view.hand)) else Keep()

    def objection(self, view: DuelView, action: Action) -> str:
        return objection_to_swap(view.hand, places_of(action)) if view.hand else ""

    def opponents_move(self, view: DuelView) -> Action:
        return Keep() if view.swapped[-1] == _MIRAS_SWAPS else self.advised(view)

    def outcome(self, view: DuelView) -> list[str]:
        own, other = (rank_hand(hand) for hand in view.hands if hand)
        won, lost = view.wins
        if won:
            text = tr("You have {own} and Mira has {other}, so you win.")
        elif lost:
            text = tr("You have {own} and Mira has {other}, so Mira wins.")
        else:
            text = tr("You have {own} and Mira has {other}. Here, hands of the same kind tie.")
        return [text.format(own=hand_phrase(own), other=hand_phrase(other))]

    def summary(self) -> list[str]:
        return [
            tr("Keep the cards that match, and swap the others."),
            tr("Five cards in a row, or five of one suit (♠, ♥, ♦ or ♣), are strong too."),
        ]
