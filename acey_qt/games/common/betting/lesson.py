"""What the first hands of all poker games share."""

from acey_qt.games.common.api.lesson import MIRA, OTTO, Lesson, Note
from acey_qt.games.common.betting.model.actions import Call, Check, Fold, RaiseTo
from acey_qt.games.common.betting.model.rules import BettingRulesT
from acey_qt.games.common.betting.model.view import BettingViewT
from acey_qt.i18n.amounts import money
from acey_qt.i18n.translation import tr
from acey_qt.model.card_names import hand_phrase
from acey_qt.model.steps import Action

_MIRA_SEAT, _OTTO_SEAT = 1, 2
_LARGEST_RAISE = 2  # in pots


class BettingLesson(Lesson[BettingRulesT, BettingViewT]):
    """The learner has the button. Mira folds, and Otto never folds or raises.

    So the learner has one decision on each street, whatever they have done before.
    """

    opponents = (MIRA, OTTO)
    seat = 3
    ottos_bet: str  # the stage on which Otto bets

    def _blinds_note(self) -> Note:
        blinds = tr(
            "The money that is bet makes up the pot. To start it, two players must bet: "
            "Mira the small blind (SB) of {small}, and Otto the big blind (BB) of {big}. "
            "The D marks you as the dealer."
        )
        moves = tr(
            "When there is a bet, you can call (pay the same), raise (make it more) or fold "
            "(give up the hand). When there is none, you can check (stay in for free) or bet."
        )
        big = self.rules.big_blind
        return Note(tr("Betting"), [blinds.format(small=money(big // 2), big=money(big)), moves])

    def opponents_move(self, view: BettingViewT) -> Action:
        if view.turn == _MIRA_SEAT:
            return Fold()
        if view.to_call:
            return Call()
        return RaiseTo(view.sized(1 / 3)) if view.stage == self.ottos_bet else Check()

    def _objection_to_size(self, view: BettingViewT, action: Action) -> str:
        largest = view.to_call + _LARGEST_RAISE * (view.pot + view.to_call)
        if not isinstance(action, RaiseTo) or action.amount <= largest:
            return ""
        text = tr(
            "That is far more than the pot of {pot}. Weaker hands usually fold to so large a bet, "
            "and then they pay you nothing more."
        )
        text = text.format(pot=money(view.pot))
        if action.amount == view.all_in_at:
            return f"{tr('Going all-in means betting all your money.')} {text}"
        return text

    def outcome(self, view: BettingViewT) -> list[str]:
        own, other = view.strength_of(self.seat), view.strength_of(_OTTO_SEAT)
        if not own:
            text = tr("You folded, so you gave up the pot. The hand cost you {amount}.")
            return [text.format(amount=money(view.paid[self.seat - 1]))]
        assert other and view.won
        if own > other:
            text = tr(
                "At the showdown, the cards are turned up. You have {own} and Otto has {other}, "
                "so you win the pot of {pot}."
            )
        else:
            text = tr(
                "At the showdown, the cards are turned up. You have {own} and Otto has {other}, "
                "so Otto wins the pot of {pot}."
            )
        pot = money(sum(view.won))
        lines = [text.format(own=hand_phrase(own), other=hand_phrase(other), pot=pot)]
        if any(move.all_in for move in view.moves if move.seat == self.seat):
            lines.insert(0, tr("You were all-in: all your money was in, so the betting stopped."))
        return lines

    def summary(self) -> list[str]:
        return [
            tr("Bet or raise with a strong hand."),
            tr("With a weak one, check if it is free, and fold if staying in is expensive."),
        ]
