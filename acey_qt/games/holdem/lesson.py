"""The first hand of Texas hold'em, in which the learner raises, calls, checks and bets."""

from acey_qt.games.common.api.lesson import Note
from acey_qt.games.common.betting.lesson import BettingLesson
from acey_qt.games.common.betting.model.actions import Call, Check, Fold, RaiseTo
from acey_qt.games.holdem.model.rules import HoldemRules
from acey_qt.games.holdem.model.view import HoldemView
from acey_qt.i18n.amounts import money
from acey_qt.i18n.translation import tr
from acey_qt.model.steps import Action


class HoldemLesson(BettingLesson[HoldemRules, HoldemView]):
    rules = HoldemRules(hands=0, showdown="all")
    deck = "8c 3d  Qs Jd  Ah Kh  Qh 7h 2c  4s  9h"
    ottos_bet = "flop"

    def introduction(self) -> list[Note]:
        cards = tr(
            "Your two cards are at the bottom, and only you see them. Five more will be dealt "
            "face up in the middle, for everyone to share."
        )
        aim = tr(
            "Your hand is the best five of those seven. You win with the best hand, "
            "or when everyone else gives up."
        )
        return [Note(tr("The idea"), [cards, aim]), self._blinds_note()]

    def explain(self, view: HoldemView) -> Note:
        if view.stage == "preflop":
            text = tr(
                "An ace (A) and a king (K) are the two highest cards, "
                "and yours are suited: both are hearts."
            )
            advice = tr(
                "That is a strong start. Raise, so that the others must pay more to stay in."
            )
            return Note(tr("Your two cards"), [text, advice])
        if view.stage == "flop":
            cards = tr(
                "The first three shared cards are called the flop. With them you have four hearts, "
                "or a flush draw. One more would make a flush: five cards of one suit, "
                "and a very strong hand."
            )
            price = tr(
                "Otto bets {bet}. That is much less than the pot, so call and see the next card."
            )
            price = price.format(bet=money(view.to_call))
            return Note(tr("The flop"), [cards, price])
        if view.stage == "turn":
            text = tr(
                "The fourth shared card is called the turn. It is not a heart. Otto has checked, "
                "so you can check too, and see the last card for free."
            )
            return Note(tr("The turn"), [text])
        text = tr(
            "The last shared card is called the river. It is a heart, so you have your flush, "
            "and nobody can have a better hand. Otto has checked. Bet, so that you win more."
        )
        return Note(tr("The river"), [text])

    def advised(self, view: HoldemView) -> Action:
        if view.stage == "preflop":
            return RaiseTo(3 * view.big_blind)
        if view.stage == "river":
            return RaiseTo(view.sized(1 / 2))
        return Call() if view.to_call else Check()

    def objection(self, view: HoldemView, action: Action) -> str:
        match view.stage, action:
            case "preflop", Fold():
                return tr("Folding gives up a hand that is probably the best at the table.")
            case "flop", Fold():
                return tr(
                    "One of the last two cards will be a heart about one time in three. "
                    "That chance is worth this small bet."
                )
            case ("preflop", Call()) | ("river", Check()):
                return tr("That keeps the pot small, just when your hand is likely to win it.")
        return self._objection_to_size(view, action)

    def summary(self) -> list[str]:
        return [
            tr("Your hand is the best five of your cards and the shared ones."),
            *super().summary(),
        ]
