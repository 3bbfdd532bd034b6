"""Five-card draw for two, without betting."""

from collections.abc import Iterable
from random import Random
from typing import TYPE_CHECKING

from acey_qt.games.common.grades import Judge
from acey_qt.games.common.kind import Kind
from acey_qt.games.common.lessons import Lessons
from acey_qt.games.common.pages import Poster, Topic
from acey_qt.games.common.terminal import Dialect, OddsAnswer, OddsOption, OddsQuestion
from acey_qt.games.common.words import Words
from acey_qt.games.draw.model.game import Draw
from acey_qt.games.draw.model.rules import DrawRules
from acey_qt.games.draw.model.view import DrawView
from acey_qt.games.draw.upgrades import UPGRADES
from acey_qt.games.draw.words import DrawWords
from acey_qt.language import QT_TR_NOOP, tr
from acey_qt.model.cards import Card, parse_cards
from acey_qt.model.player import Level
from acey_qt.model.setup import Setup
from acey_qt.model.steps import Action

if TYPE_CHECKING:
    from acey_qt.games.common.phone import Remote
    from acey_qt.widgets.table.parts import Parts, Stage


class DrawKind(Kind[DrawRules, DrawView]):
    game = Draw
    words = DrawWords
    trial_rounds = 1
    upgrades = UPGRADES
    odds_cards = 5
    odds_options = (
        OddsOption("against", QT_TR_NOOP("the finished hand to beat")),
        OddsOption("swaps-left", QT_TR_NOOP("the single swaps still allowed"), range(1, 6)),
    )

    def poster(self) -> Poster:
        return Poster("blue", [*parse_cards("Th Jh Qh"), None, Card(1, "h")])

    def terms(self, rules: DrawRules) -> list[str]:
        return [
            tr("One swap of any cards") if rules.swaps == "together" else tr("Up to five swaps"),
            tr("Hidden hands") if rules.hands == "hidden" else tr("Open hands"),
        ]

    def seconds(self, rules: DrawRules, seats: int) -> float:
        return 19 if rules.swaps == "together" else 35

    def choose(self, rules: DrawRules, view: DrawView, level: Level, rng: Random) -> Action:
        from acey_qt.games.draw.strategy.bots import choose

        return choose(rules, view, level, rng)

    def judge(self, setup: Setup[DrawRules], goal: str) -> Judge[DrawRules, DrawView]:
        from acey_qt.games.draw.strategy.judge import DrawJudge

        return DrawJudge(setup, goal)

    def lessons(self) -> Lessons[DrawView]:
        from acey_qt.games.draw.ui.lessons import DrawLessons

        return DrawLessons()

    def remote(
        self, setup: Setup[DrawRules], words: Words[DrawView], seat: int
    ) -> "Remote[DrawRules, DrawView]":
        from acey_qt.games.draw.phone import DrawRemote

        return DrawRemote(setup, words, seat)

    def dialect(self) -> Dialect[DrawView]:
        from acey_qt.games.draw.terminal import DrawDialect

        return DrawDialect()

    def odds(self, rules: DrawRules, question: OddsQuestion) -> OddsAnswer:
        from acey_qt.games.draw.odds_command import answer

        return answer(rules, question)

    def topics(self, rules: DrawRules) -> Iterable[Topic]:
        from acey_qt.games.draw.ui.help import topics

        return topics(rules)

    def widgets(self, stage: "Stage", setup: Setup[DrawRules]) -> "Parts[DrawView]":
        from acey_qt.games.draw.ui.parts import build

        return build(stage, setup)
