"""Draw poker with betting, for two to six."""

from collections.abc import Iterable
from random import Random
from typing import TYPE_CHECKING

from msgspec import structs

from acey_qt.amounts import money
from acey_qt.games.common.grades import Judge
from acey_qt.games.common.kind import Kind
from acey_qt.games.common.lessons import Lessons
from acey_qt.games.common.pages import Poster, Topic
from acey_qt.games.common.terminal import Dialect
from acey_qt.games.common.words import Words
from acey_qt.games.poker.model.game import Poker
from acey_qt.games.poker.model.rules import BETTING, PokerRules
from acey_qt.games.poker.model.view import PokerView
from acey_qt.games.poker.words import PokerWords
from acey_qt.language import tr
from acey_qt.model.cards import parse_cards
from acey_qt.model.player import Level
from acey_qt.model.setup import Setup
from acey_qt.model.steps import Action

if TYPE_CHECKING:
    from acey_qt.games.common.phone import Remote
    from acey_qt.widgets.table.parts import Parts, Stage


class PokerKind(Kind[PokerRules, PokerView]):
    game = Poker
    words = PokerWords

    def poster(self) -> Poster:
        return Poster("wine", parse_cards("Ac Ad As Kh Kc"), with_chips=True)

    def terms(self, rules: PokerRules) -> list[str]:
        blinds = {"small": money(rules.big_blind // 2), "big": money(rules.big_blind)}
        return [
            tr("{balance} each").format(balance=money(rules.balance)),
            tr("Blinds {small} / {big}").format(**blinds),
            tr(BETTING[rules.betting]),
        ]

    def seconds(self, rules: PokerRules, seats: int) -> float:
        return 9 + 1.3 * seats

    def choose(self, rules: PokerRules, view: PokerView, level: Level, rng: Random) -> Action:
        from acey_qt.games.poker.strategy.bots import choose

        return choose(rules, view, level, rng)

    def trial_rules(self, rules: PokerRules) -> PokerRules:
        return structs.replace(rules, hands=rules.hands or 200)

    def judge(self, setup: Setup[PokerRules], goal: str) -> Judge[PokerRules, PokerView]:
        from acey_qt.games.poker.strategy.judge import PokerJudge

        return PokerJudge(setup, goal)

    def lessons(self) -> Lessons[PokerView]:
        from acey_qt.games.poker.ui.lessons import PokerLessons

        return PokerLessons()

    def remote(
        self, setup: Setup[PokerRules], words: Words[PokerView], seat: int
    ) -> "Remote[PokerRules, PokerView]":
        from acey_qt.games.poker.phone import PokerRemote

        return PokerRemote(setup, words, seat)

    def dialect(self) -> Dialect[PokerView]:
        from acey_qt.games.poker.terminal import PokerDialect

        return PokerDialect()

    def topics(self, rules: PokerRules) -> Iterable[Topic]:
        from acey_qt.games.poker.ui.help import topics

        return topics(rules)

    def widgets(self, stage: "Stage", setup: Setup[PokerRules]) -> "Parts[PokerView]":
        from acey_qt.games.poker.ui.parts import build

        return build(stage, setup)
