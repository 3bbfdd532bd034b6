"""The review of a game of five-card draw, in words."""

from acey_qt.amounts import percent, signed
from acey_qt.games.common.grades import Highlight, Judgement
from acey_qt.games.common.lessons import Lessons, Scene, Story, points
from acey_qt.games.common.swaps import SWAP_HABITS, swap_move
from acey_qt.games.draw.model.actions import places_of
from acey_qt.games.draw.model.view import DrawView
from acey_qt.games.draw.strategy.odds import finished_rival
from acey_qt.language import QT_TR_NOOP, as_object, tr
from acey_qt.model.card_names import hand_phrase, hand_title
from acey_qt.model.hands import rank_hand
from acey_qt.model.steps import Action


class DrawLessons(Lessons[DrawView]):
    habits = SWAP_HABITS
    unit = QT_TR_NOOP("In hands")
    decimals = 1
    result_axis = QT_TR_NOOP("Hands ahead")

    def method(self, goal: str) -> str:
        return tr("A cost is the chance of winning the hand that was given up; a draw counts half.")

    def amount(self, part: float) -> str:
        return signed(part, self.decimals)

    def cost(self, cost: float, goal: str) -> str:
        return points(cost)

    def move(self, view: DrawView, action: Action) -> str:
        return swap_move(view.hand or (), places_of(action))

    def moment(self, judgement: Judgement[DrawView]) -> str:
        view = judgement.view
        cards = " ".join(map(str, view.hand or ()))
        return tr("Hand {round}: {cards}").format(round=view.round, cards=cards)

    def scene(self, judgement: Judgement[DrawView]) -> Scene:
        if rival := finished_rival(judgement.view):
            caption = tr("Against {hand}").format(hand=hand_phrase(rank_hand(rival)))
        else:
            caption = tr("{chance} to win as played").format(chance=percent(judgement.chance))
        return Scene(judgement.view.hand or (), caption)

    def story(self, highlight: Highlight, name: str) -> Story:
        title = {
            "best hand": tr("Best hand"),
            "bad beat": tr("Best hand beaten"),
            "weakest win": tr("Weakest winner"),
        }[highlight.kind]
        words = tr("{hand}, held by {name}.")
        return Story(
            title,
            "",
            words.format(hand=hand_title(rank_hand(highlight.cards)), name=as_object(name)),
        )
