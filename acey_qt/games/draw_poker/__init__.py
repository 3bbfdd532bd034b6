"""Draw poker with betting, for two to six."""

from collections.abc import Iterable
from random import Random
from typing import TYPE_CHECKING

from msgspec import structs

from acey_qt.games.common.api.definition import GameDefinition
from acey_qt.games.common.api.help import GamePicture, HelpTopic
from acey_qt.games.common.api.terminal import TerminalFormat
from acey_qt.games.common.api.words import Words
from acey_qt.games.common.review.grades import Grader
from acey_qt.games.common.review.text import ReviewText
from acey_qt.games.draw_poker.model.game import DrawPoker
from acey_qt.games.draw_poker.model.rules import BETTING, PokerRules
from acey_qt.games.draw_poker.model.view import DrawPokerView
from acey_qt.games.draw_poker.words import PokerWords
from acey_qt.i18n.amounts import money
from acey_qt.i18n.translation import tr
from acey_qt.model.cards import parse_cards
from acey_qt.model.player import Level
from acey_qt.model.setup import Setup
from acey_qt.model.steps import Action

if TYPE_CHECKING:
    from acey_qt.games.common.api.phone import PhonePresenter
    from acey_qt.widgets.table.context import GameWidgets, TableContext


class DrawPokerDefinition(GameDefinition[PokerRules, DrawPokerView]):
    game = DrawPoker
    words = PokerWords

    def picture(self) -> GamePicture:
        return GamePicture("wine", parse_cards("Ac Ad As Kh Kc"), with_chips=True)

    def terms(self, rules: PokerRules) -> list[str]:
        blinds = {"small": money(rules.big_blind // 2), "big": money(rules.big_blind)}
        return [
            tr("{balance} each").format(balance=money(rules.balance)),
            tr("Blinds {small} / {big}").format(**blinds),
            tr(BETTING[rules.betting]),
        ]

    def seconds(self, rules: PokerRules, seats: int) -> float:
        return 9 + 1.3 * seats

    def choose(self, rules: PokerRules, view: DrawPokerView, level: Level, rng: Random) -> Action:
        from acey_qt.games.draw_poker.strategy.bots import choose

        return choose(rules, view, level, rng)

    def trial_rules(self, rules: PokerRules) -> PokerRules:
        return structs.replace(rules, hands=rules.hands or 200)

    def grader(self, setup: Setup[PokerRules], goal: str) -> Grader[PokerRules, DrawPokerView]:
        from acey_qt.games.draw_poker.strategy.grader import DrawPokerGrader

        return DrawPokerGrader(setup, goal)

    def review_text(self) -> ReviewText[DrawPokerView]:
        from acey_qt.games.draw_poker.review_text import DrawPokerReviewText

        return DrawPokerReviewText()

    def phone_presenter(
        self, setup: Setup[PokerRules], words: Words[DrawPokerView], seat: int
    ) -> "PhonePresenter[PokerRules, DrawPokerView]":
        from acey_qt.games.draw_poker.phone import DrawPokerPhonePresenter

        return DrawPokerPhonePresenter(setup, words, seat)

    def terminal_format(self) -> TerminalFormat[DrawPokerView]:
        from acey_qt.games.draw_poker.terminal import DrawPokerTerminalFormat

        return DrawPokerTerminalFormat()

    def topics(self, rules: PokerRules) -> Iterable[HelpTopic]:
        from acey_qt.games.draw_poker.ui.help import topics

        return topics(rules)

    def widgets(
        self, context: "TableContext", setup: Setup[PokerRules]
    ) -> "GameWidgets[DrawPokerView]":
        from acey_qt.games.draw_poker.ui.parts import build

        return build(context, setup)
