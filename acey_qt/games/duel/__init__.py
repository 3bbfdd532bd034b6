"""The five-card duel: classic five-card draw for two, without betting."""

from collections.abc import Iterable
from random import Random
from typing import TYPE_CHECKING

from acey_qt.games.common.api.definition import GameDefinition
from acey_qt.games.common.api.help import GamePicture, HelpTopic
from acey_qt.games.common.api.moves import Moves
from acey_qt.games.common.api.odds import OddsAnswer, OddsOption, OddsQuestion, OddsUsage
from acey_qt.games.common.api.terminal import TerminalFormat
from acey_qt.games.common.api.words import Names, Words
from acey_qt.games.common.review.grades import Grader
from acey_qt.games.common.review.text import ReviewText
from acey_qt.games.duel.model.game import Duel
from acey_qt.games.duel.model.rules import DrawRules
from acey_qt.games.duel.model.view import DuelView
from acey_qt.games.duel.upgrades import UPGRADES
from acey_qt.i18n.translation import QT_TR_NOOP, tr
from acey_qt.model.cards import Card, parse_cards
from acey_qt.model.player import Level
from acey_qt.model.setup import Setup
from acey_qt.model.steps import Action
from acey_qt.model.style import Style

if TYPE_CHECKING:
    from acey_qt.games.common.api.lesson import Lesson
    from acey_qt.games.common.api.phone import PhonePresenter
    from acey_qt.games.common.review.story import Storyteller
    from acey_qt.widgets.table.context import GameWidgets, TableContext


class DuelDefinition(GameDefinition[DrawRules, DuelView]):
    game = Duel
    simulation_rounds = 1
    upgrades = UPGRADES
    odds_usage = OddsUsage(
        Duel.title,
        cards=5,
        options=(
            OddsOption("against", QT_TR_NOOP("the finished hand to beat")),
            OddsOption("swaps-left", QT_TR_NOOP("the single swaps still allowed"), range(1, 6)),
        ),
    )

    @property
    def words(self) -> type[Words[DuelView]]:
        from acey_qt.games.duel.words import DuelWords

        return DuelWords

    @property
    def moves(self) -> type[Moves[DrawRules, DuelView]]:
        from acey_qt.games.duel.moves import DuelMoves

        return DuelMoves

    def picture(self) -> GamePicture:
        return GamePicture("blue", [*parse_cards("Th Jh Qh"), None, Card(1, "h")])

    def terms(self, rules: DrawRules) -> list[str]:
        return [
            tr("One swap of any cards") if rules.swaps == "together" else tr("Up to five swaps"),
            tr("Hidden hands") if rules.hands == "hidden" else tr("Open hands"),
        ]

    def seconds(self, rules: DrawRules, seats: int) -> float:
        return 19 if rules.swaps == "together" else 35  # This is one hand at normal speed.

    def choose(
        self, rules: DrawRules, view: DuelView, level: Level, style: Style, rng: Random
    ) -> Action:
        from acey_qt.games.duel.strategy.bots import choose

        return choose(rules, view, level, style, rng)

    def grader(self, setup: Setup[DrawRules], goal: str) -> Grader[DrawRules, DuelView]:
        from acey_qt.games.duel.strategy.grader import DuelGrader

        return DuelGrader(setup, goal)

    def review_text(self) -> ReviewText[DuelView]:
        from acey_qt.games.duel.review_text import DuelReviewText

        return DuelReviewText()

    def storyteller(self) -> "type[Storyteller[DrawRules, DuelView]]":
        from acey_qt.games.duel.story import DuelStoryteller

        return DuelStoryteller

    def phone_presenter(
        self, setup: Setup[DrawRules], names: Names, seat: int
    ) -> "PhonePresenter[DrawRules, DuelView]":
        from acey_qt.games.duel.phone import DuelPhonePresenter
        from acey_qt.games.duel.words import DuelWords

        return DuelPhonePresenter(setup, DuelWords(names), seat)

    def terminal_format(self) -> TerminalFormat[DuelView]:
        from acey_qt.games.duel.terminal import DuelTerminalFormat

        return DuelTerminalFormat()

    def odds(self, rules: DrawRules, question: OddsQuestion) -> OddsAnswer:
        from acey_qt.games.duel.odds_command import answer

        return answer(rules, question)

    def topics(self, rules: DrawRules, *, on_phone: bool = False) -> Iterable[HelpTopic]:
        from acey_qt.games.duel.ui.help import topics

        return topics(rules)

    def lesson(self) -> "Lesson[DrawRules, DuelView]":
        from acey_qt.games.duel.lesson import DuelLesson

        return DuelLesson()

    def widgets(self, context: "TableContext", setup: Setup[DrawRules]) -> "GameWidgets[DuelView]":
        from acey_qt.games.duel.ui.parts import build

        return build(context, setup)
