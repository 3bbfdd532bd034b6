"""Draw poker with betting, for two to six."""

from collections.abc import Iterable
from random import Random
from typing import TYPE_CHECKING

from acey_qt.games.common.api.figures import GameFigures
from acey_qt.games.common.api.help import GamePicture, HelpTopic
from acey_qt.games.common.api.moves import Moves
from acey_qt.games.common.api.terminal import TerminalFormat
from acey_qt.games.common.api.words import Names, Words
from acey_qt.games.common.betting.definition import BettingDefinition
from acey_qt.games.common.review.grades import Grader
from acey_qt.games.common.review.text import ReviewText
from acey_qt.games.draw_poker.model.game import DrawPoker
from acey_qt.games.draw_poker.model.rules import PokerRules
from acey_qt.games.draw_poker.model.view import DrawPokerView
from acey_qt.model.cards import parse_cards
from acey_qt.model.player import Level
from acey_qt.model.setup import Setup
from acey_qt.model.steps import Action
from acey_qt.model.style import Style

if TYPE_CHECKING:
    from acey_qt.games.common.api.lesson import Lesson
    from acey_qt.games.common.api.phone import PhonePresenter
    from acey_qt.games.common.review.story import Storyteller
    from acey_qt.widgets.table.context import GameWidgets, TableContext


class DrawPokerDefinition(BettingDefinition[PokerRules, DrawPokerView]):
    game = DrawPoker

    @property
    def words(self) -> type[Words[DrawPokerView]]:
        from acey_qt.games.draw_poker.words import DrawPokerWords

        return DrawPokerWords

    @property
    def moves(self) -> type[Moves[PokerRules, DrawPokerView]]:
        from acey_qt.games.draw_poker.moves import DrawPokerMoves

        return DrawPokerMoves

    def picture(self) -> GamePicture:
        return GamePicture("wine", parse_cards("Ac Ad As Kh Kc"), with_chips=True)

    def seconds(self, rules: PokerRules, seats: int) -> float:
        return 9 + 1.3 * seats  # This is the time for one hand at normal speed.

    def choose(
        self, rules: PokerRules, view: DrawPokerView, level: Level, style: Style, rng: Random
    ) -> Action:
        from acey_qt.games.draw_poker.strategy.bots import choose

        return choose(rules, view, level, style, rng)

    def grader(self, setup: Setup[PokerRules], goal: str) -> Grader[PokerRules, DrawPokerView]:
        from acey_qt.games.draw_poker.strategy.grader import DrawPokerGrader

        return DrawPokerGrader(setup, goal)

    def review_text(self) -> ReviewText[DrawPokerView]:
        from acey_qt.games.draw_poker.review_text import DrawPokerReviewText

        return DrawPokerReviewText()

    def figures(self) -> GameFigures[DrawPokerView]:
        from acey_qt.games.common.betting.figures.report import BettingFigures
        from acey_qt.games.draw_poker.strategy.all_ins import pot_shares

        return BettingFigures(DrawPoker.key, pot_shares)

    def storyteller(self) -> "type[Storyteller[PokerRules, DrawPokerView]]":
        from acey_qt.games.draw_poker.story import DrawPokerStoryteller

        return DrawPokerStoryteller

    def phone_presenter(
        self, setup: Setup[PokerRules], names: Names, seat: int
    ) -> "PhonePresenter[PokerRules, DrawPokerView]":
        from acey_qt.games.draw_poker.phone import DrawPokerPhonePresenter
        from acey_qt.games.draw_poker.words import DrawPokerWords

        return DrawPokerPhonePresenter(setup, DrawPokerWords(names), seat)

    def terminal_format(self) -> TerminalFormat[DrawPokerView]:
        from acey_qt.games.draw_poker.terminal import DrawPokerTerminalFormat

        return DrawPokerTerminalFormat()

    def topics(self, rules: PokerRules, *, on_phone: bool = False) -> Iterable[HelpTopic]:
        from acey_qt.games.draw_poker.ui.help import topics

        return topics(rules, on_phone=on_phone)

    def lesson(self) -> "Lesson[PokerRules, DrawPokerView]":
        from acey_qt.games.draw_poker.lesson import DrawPokerLesson

        return DrawPokerLesson()

    def widgets(
        self, context: "TableContext", setup: Setup[PokerRules]
    ) -> "GameWidgets[DrawPokerView]":
        from acey_qt.games.draw_poker.ui.parts import build

        return build(context, setup)
