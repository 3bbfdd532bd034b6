"""In-Between: bet against the pot that the next card falls between two."""

from collections.abc import Iterable, Mapping
from random import Random
from typing import TYPE_CHECKING

from msgspec import structs

from acey_qt.amounts import money
from acey_qt.games.common.grades import Judge
from acey_qt.games.common.kind import Kind
from acey_qt.games.common.lessons import Lessons
from acey_qt.games.common.pages import Poster, Topic
from acey_qt.games.common.terminal import Dialect, OddsAnswer, OddsOption, OddsQuestion
from acey_qt.games.common.words import Words
from acey_qt.games.in_between.model.game import InBetween
from acey_qt.games.in_between.model.rules import InBetweenRules
from acey_qt.games.in_between.model.view import InBetweenView
from acey_qt.games.in_between.upgrades import UPGRADES
from acey_qt.games.in_between.words import InBetweenWords
from acey_qt.language import QT_TR_NOOP, tr
from acey_qt.model.cards import Card
from acey_qt.model.player import Level
from acey_qt.model.setup import Setup
from acey_qt.model.steps import Action

if TYPE_CHECKING:
    from acey_qt.games.common.phone import Remote
    from acey_qt.widgets.table.parts import Parts, Stage


class InBetweenKind(Kind[InBetweenRules, InBetweenView]):
    game = InBetween
    words = InBetweenWords
    quick = True
    upgrades = UPGRADES
    odds_cards = 2
    odds_options = (
        OddsOption("balance", QT_TR_NOOP("your money"), range(1, 10**9 + 1)),
        OddsOption("pot", QT_TR_NOOP("the pot"), range(1, 10**9 + 1)),
    )

    def poster(self) -> Poster:
        return Poster("green", [Card(3, "h"), tr("4 to Q wins"), Card(13, "s")])

    def terms(self, rules: InBetweenRules) -> list[str]:
        house = rules.pot_from == "house"
        pot = tr("{pot} in the pot") if house else tr("{refill} each into the pot")
        aces = {
            "low": tr("Aces are low"),
            "high": tr("Aces are high"),
            "call": tr("Aces are called"),
        }
        return [
            tr("{balance} each").format(balance=money(rules.balance)),
            pot.format(pot=money(rules.pot), refill=money(rules.refill)),
            aces[rules.aces],
        ]

    def seconds(self, rules: InBetweenRules, seats: int) -> float:
        return 2.5 + 3.3 * seats if rules.round_ends == "turn" else 7.7 * seats**1.33

    def choose(
        self, rules: InBetweenRules, view: InBetweenView, level: Level, rng: Random
    ) -> Action:
        from acey_qt.games.in_between.strategy.bots import choose

        return choose(rules, view, level, rng)

    def trial_rules(self, rules: InBetweenRules) -> InBetweenRules:
        return structs.replace(rules, orbits=rules.orbits or 10)

    def goals(self, rules: InBetweenRules) -> Mapping[str, str]:
        from acey_qt.games.in_between.reasons import goal_titles

        return goal_titles(rules)

    def judge(
        self, setup: Setup[InBetweenRules], goal: str
    ) -> Judge[InBetweenRules, InBetweenView]:
        from acey_qt.games.in_between.strategy.judge import InBetweenJudge

        return InBetweenJudge(setup, goal)

    def lessons(self) -> Lessons[InBetweenView]:
        from acey_qt.games.in_between.ui.lessons import InBetweenLessons

        return InBetweenLessons()

    def remote(
        self, setup: Setup[InBetweenRules], words: Words[InBetweenView], seat: int
    ) -> "Remote[InBetweenRules, InBetweenView]":
        from acey_qt.games.in_between.phone import InBetweenRemote

        return InBetweenRemote(setup, words, seat)

    def dialect(self) -> Dialect[InBetweenView]:
        from acey_qt.games.in_between.terminal import InBetweenDialect

        return InBetweenDialect()

    def odds(self, rules: InBetweenRules, question: OddsQuestion) -> OddsAnswer:
        from acey_qt.games.in_between.odds_command import answer

        return answer(rules, question)

    def topics(self, rules: InBetweenRules) -> Iterable[Topic]:
        from acey_qt.games.in_between.ui.help import topics

        return topics(rules)

    def widgets(self, stage: "Stage", setup: Setup[InBetweenRules]) -> "Parts[InBetweenView]":
        from acey_qt.games.in_between.ui.parts import build

        return build(stage, setup)
