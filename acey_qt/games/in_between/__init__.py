"""In-Between: bet against the pot that the next card falls between two."""

from collections.abc import Iterable, Mapping
from random import Random
from typing import TYPE_CHECKING

from msgspec import structs

from acey_qt.games.common.api.help import GamePicture, HelpTopic
from acey_qt.games.common.api.moves import Moves
from acey_qt.games.common.api.odds import OddsAnswer, OddsOption, OddsQuestion, OddsUsage
from acey_qt.games.common.api.terminal import TerminalFormat
from acey_qt.games.common.api.words import Names, Words
from acey_qt.games.common.cash.definition import CashDefinition
from acey_qt.games.common.review.grades import Grader
from acey_qt.games.common.review.text import ReviewText
from acey_qt.games.in_between.model.game import InBetween
from acey_qt.games.in_between.model.rules import InBetweenRules
from acey_qt.games.in_between.model.view import InBetweenView
from acey_qt.games.in_between.upgrades import UPGRADES
from acey_qt.i18n.amounts import money
from acey_qt.i18n.translation import QT_TR_NOOP, tr
from acey_qt.model.cards import Card
from acey_qt.model.player import Level
from acey_qt.model.setup import Setup
from acey_qt.model.steps import Action
from acey_qt.model.style import Style

if TYPE_CHECKING:
    from acey_qt.games.common.api.lesson import Lesson
    from acey_qt.games.common.api.phone import PhonePresenter
    from acey_qt.games.common.review.story import Storyteller
    from acey_qt.widgets.table.context import GameWidgets, TableContext


class InBetweenDefinition(CashDefinition[InBetweenRules, InBetweenView]):
    game = InBetween
    quick = True
    evening_preset = "night"  # Classic is played against the house, and would not count.
    why_for_fun = QT_TR_NOOP("For fun: the pot is the house’s. Set a buy-in to make it count.")
    upgrades = UPGRADES
    odds_usage = OddsUsage(
        InBetween.title,
        cards=2,
        options=(
            OddsOption("balance", QT_TR_NOOP("your money"), range(1, 10**9 + 1)),
            OddsOption("pot", QT_TR_NOOP("the pot"), range(1, 10**9 + 1)),
        ),
    )

    @property
    def words(self) -> type[Words[InBetweenView]]:
        from acey_qt.games.in_between.words import InBetweenWords

        return InBetweenWords

    @property
    def moves(self) -> type[Moves[InBetweenRules, InBetweenView]]:
        from acey_qt.games.in_between.moves import InBetweenMoves

        return InBetweenMoves

    def picture(self) -> GamePicture:
        return GamePicture("green", [Card(3, "h"), tr("4 to Q wins"), Card(13, "s")])

    def _needed_for(self, buy_in: int) -> dict[str, str]:
        return {"pot_from": "players"} if buy_in else {}

    def _terms(self, rules: InBetweenRules) -> list[str]:
        house = rules.pot_from == "house"
        pot = tr("{pot} in the pot") if house else tr("{refill} each into the pot")
        aces = {
            "low": tr("Aces are low"),
            "high": tr("Aces are high"),
            "call": tr("Aces are called"),
        }
        return [
            pot.format(pot=money(rules.pot), refill=money(rules.refill)),
            aces[rules.aces],
        ]

    def seconds(self, rules: InBetweenRules, seats: int) -> float:
        # These constants are fitted to the times that tests/benchmarks/lengths.py measures.
        return 2.5 + 3.3 * seats if rules.round_ends == "turn" else 7.7 * seats**1.33

    def choose(
        self, rules: InBetweenRules, view: InBetweenView, level: Level, style: Style, rng: Random
    ) -> Action:
        from acey_qt.games.in_between.strategy.bots import choose

        return choose(rules, view, level, style, rng)

    def simulation_rules(self, rules: InBetweenRules) -> InBetweenRules:
        # In one orbit, every player opens one round. With 0 orbits, the game has no set length.
        return structs.replace(rules, orbits=rules.orbits or 10)

    def goals(self, rules: InBetweenRules) -> Mapping[str, str]:
        from acey_qt.games.in_between.reasons import goal_titles

        return goal_titles(rules)

    def grader(
        self, setup: Setup[InBetweenRules], goal: str
    ) -> Grader[InBetweenRules, InBetweenView]:
        from acey_qt.games.in_between.strategy.grader import InBetweenGrader

        return InBetweenGrader(setup, goal)

    def review_text(self) -> ReviewText[InBetweenView]:
        from acey_qt.games.in_between.review_text import InBetweenReviewText

        return InBetweenReviewText()

    def storyteller(self) -> "type[Storyteller[InBetweenRules, InBetweenView]]":
        from acey_qt.games.in_between.story import InBetweenStoryteller

        return InBetweenStoryteller

    def phone_presenter(
        self, setup: Setup[InBetweenRules], names: Names, seat: int
    ) -> "PhonePresenter[InBetweenRules, InBetweenView]":
        from acey_qt.games.in_between.phone import InBetweenPhonePresenter
        from acey_qt.games.in_between.words import InBetweenWords

        return InBetweenPhonePresenter(setup, InBetweenWords(names), seat)

    def terminal_format(self) -> TerminalFormat[InBetweenView]:
        from acey_qt.games.in_between.terminal import InBetweenTerminalFormat

        return InBetweenTerminalFormat()

    def odds(self, rules: InBetweenRules, question: OddsQuestion) -> OddsAnswer:
        from acey_qt.games.in_between.odds_command import answer

        return answer(rules, question)

    def topics(self, rules: InBetweenRules, *, on_phone: bool = False) -> Iterable[HelpTopic]:
        from acey_qt.games.in_between.ui.help import topics

        return topics(rules, on_phone=on_phone)

    def lesson(self) -> "Lesson[InBetweenRules, InBetweenView]":
        from acey_qt.games.in_between.lesson import InBetweenLesson

        return InBetweenLesson()

    def widgets(
        self, context: "TableContext", setup: Setup[InBetweenRules]
    ) -> "GameWidgets[InBetweenView]":
        from acey_qt.games.in_between.ui.parts import build

        return build(context, setup)
