"""The first hand of In-Between, with wide, narrow and middling gaps."""

from acey_qt.games.common.api.lesson import MIRA, Lesson, Note
from acey_qt.games.in_between.model.actions import Bet
from acey_qt.games.in_between.model.events import BetSettled, Refilled
from acey_qt.games.in_between.model.rules import InBetweenRules
from acey_qt.games.in_between.model.view import InBetweenView
from acey_qt.i18n.amounts import money, percent
from acey_qt.i18n.translation import tr
from acey_qt.model.steps import Action, Step

_EVEN_CHANCE, _GOOD_CHANCE = 0.5, 0.7
_SMALL_BET, _LARGE_BET = 5, 25


class InBetweenLesson(Lesson[InBetweenRules, InBetweenView]):
    rules = InBetweenRules(orbits=2)
    opponents = (MIRA,)
    # Each group is one round: its two cards, and then the cards that are drawn.
    # Mira loses the last round, so that the learner draws the last card.
    deck = "2h Ks 8d  6c 9h Qd 9s  4d Qc 7h  3s Kd As Tc"

    def introduction(self) -> list[Note]:
        idea = tr(
            "Two cards lie face up. You bet that the next card will fall between them. "
            "If it does, you win as much as you bet from the pot, which is the money in the "
            "middle. If not, your bet goes into the pot."
        )
        order = tr("The ace (A) is lowest. Then come 2 to 10, jack (J), queen (Q) and king (K).")
        return [Note(tr("The idea"), [idea, order])]

    def explain(self, view: InBetweenView) -> Note:
        chance = _chance(view)
        odds = tr("The chance that the next card falls between {first} and {second} is {chance}.")
        first, second = map(str, view.cards)
        odds = odds.format(first=first, second=second, chance=percent(chance))
        if chance > _GOOD_CHANCE:
            return Note(tr("A wide gap"), [odds, tr("You will usually win, so bet a good amount.")])
        if chance > _EVEN_CHANCE:
            text = tr("That is only a little better than even, so keep the bet small.")
            return Note(tr("A middling gap"), [odds, text])
        text = tr(
            "Mira lost on these cards, so now you must bet on them. Bet as little as you can."
        )
        return Note(tr("A narrow gap"), [odds, text])

    def advised(self, view: InBetweenView) -> Action:
        chance = _chance(view)
        if chance <= _EVEN_CHANCE:
            return Bet(view.min_bet)
        return Bet(min(_LARGE_BET if chance > _GOOD_CHANCE else _SMALL_BET, view.pot, view.max_bet))

    def objection(self, view: InBetweenView, action: Action) -> str:
        assert isinstance(action, Bet)
        chance, bet = _chance(view), action.amount
        if chance <= _EVEN_CHANCE and bet > view.min_bet:
            text = tr(
                "This bet loses {chance} of the time, so the more you bet, the more you lose."
            )
        elif bet > view.pot:
            text = tr("You cannot win more than the pot of {pot}, but you can lose your whole bet.")
        elif chance <= _GOOD_CHANCE and bet > max(_SMALL_BET, view.balance // 4):
            text = tr("That is much of your money, for a bet that loses {chance} of the time.")
        elif chance > _GOOD_CHANCE and bet < min(_SMALL_BET, view.max_bet):
            text = tr("Cards this good are rare, and so small a bet wins almost nothing with them.")
        else:
            return ""
        return text.format(chance=percent(1 - chance), pot=money(view.pot))

    def news(self, step: Step[InBetweenView]) -> list[str]:
        lines = []
        for event in step.events:
            if isinstance(event, BetSettled):
                # The cards are arranged so that the learner's only loss is to a matching card.
                if event.outcome == "win":
                    text = tr("Your last card, {card}, fell between the two, and won you {amount}.")
                else:
                    text = tr(
                        "Your last card, {card}, matched one of the two. "
                        "That is not between them, so you lost {amount}."
                    )
                lines.append(text.format(card=str(event.card), amount=money(abs(event.change))))
            elif isinstance(event, Refilled):
                lines.append(tr("That emptied the pot, so everyone paid in to fill it again."))
        return lines

    def opponents_move(self, view: InBetweenView) -> Action:
        return Bet(min(_SMALL_BET, view.pot) if _chance(view) > _EVEN_CHANCE else view.min_bet)

    def outcome(self, view: InBetweenView) -> list[str]:
        if not (balance := view.balances[self.seat - 1]):
            return [tr("You have no money left, so you are out of the game.")]
        text = tr("You began with {start}, and you finish with {end}.")
        return [text.format(start=money(self.rules.balance), end=money(balance))]

    def summary(self) -> list[str]:
        return [
            tr("Bet more on a wide gap, and the least on a narrow one."),
            tr("A card that matches one of the two loses."),
            tr("Never bet more than the pot, because you cannot win more than it holds."),
        ]


def _chance(view: InBetweenView) -> float:
    assert view.gap
    return sum(view.unseen[rank - 1] for rank in view.gap.winning_ranks()) / view.deck
