"""Texas hold'em, for two to ten."""

from collections.abc import Iterable
from random import Random
from typing import TYPE_CHECKING

from acey_qt.games.common.api.export import GameExport
from acey_qt.games.common.api.figures import GameFigures
from acey_qt.games.common.api.help import GamePicture, HelpTopic
from acey_qt.games.common.api.moves import Moves
from acey_qt.games.common.api.odds import OddsAnswer, OddsOption, OddsQuestion, OddsUsage
from acey_qt.games.common.api.terminal import TerminalFormat
from acey_qt.games.common.api.words import Names, Words
from acey_qt.games.common.betting.definition import BettingDefinition
from acey_qt.games.common.review.grades import Grader
from acey_qt.games.common.review.text import ReviewText
from acey_qt.games.holdem.model.game import Holdem
from acey_qt.games.holdem.model.rules import HoldemRules
from acey_qt.games.holdem.model.view import HoldemView
from acey_qt.i18n.translation import QT_TR_NOOP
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


class HoldemDefinition(BettingDefinition[HoldemRules, HoldemView]):
    game = Holdem
    default_opponents = ("steady", "casual", "expert", "casual", "steady")
    odds_usage = OddsUsage(
        Holdem.title,
        cards=2,
        options=(
            OddsOption("board", QT_TR_NOOP("the three to five shared cards")),
            OddsOption("against", QT_TR_NOOP("two cards for each rival")),
            OddsOption(
                "rivals", QT_TR_NOOP("how many random hands to beat"), range(1, Holdem.seats[-1])
            ),
        ),
        needs_name=True,
    )

    @property
    def words(self) -> type[Words[HoldemView]]:
        from acey_qt.games.holdem.words import HoldemWords

        return HoldemWords

    @property
    def moves(self) -> type[Moves[HoldemRules, HoldemView]]:
        from acey_qt.games.common.betting.moves import BettingMoves

        return BettingMoves[HoldemRules, HoldemView]

    def picture(self) -> GamePicture:
        board = parse_cards("2c 7d Ts Js Qs")
        return GamePicture("slate", parse_cards("As Ks"), with_chips=True, shared=board)

    def seconds(self, rules: HoldemRules, seats: int) -> float:
        return 14 + 0.5 * seats  # This is the time for one hand at normal speed.

    def choose(
        self, rules: HoldemRules, view: HoldemView, level: Level, style: Style, rng: Random
    ) -> Action:
        from acey_qt.games.holdem.strategy.bots import choose
        from acey_qt.games.holdem.strategy.profiles import profile_of

        return choose(view, profile_of(level, style), rng)

    def grader(self, setup: Setup[HoldemRules], goal: str) -> Grader[HoldemRules, HoldemView]:
        from acey_qt.games.holdem.strategy.grader import HoldemGrader

        return HoldemGrader(setup, goal)

    def review_text(self) -> ReviewText[HoldemView]:
        from acey_qt.games.holdem.review_text import HoldemReviewText

        return HoldemReviewText()

    def figures(self) -> GameFigures[HoldemView]:
        from acey_qt.games.common.betting.figures.report import BettingFigures
        from acey_qt.games.holdem.strategy.all_ins import pot_shares

        return BettingFigures(Holdem.key, pot_shares)

    def storyteller(self) -> "type[Storyteller[HoldemRules, HoldemView]]":
        from acey_qt.games.holdem.story import HoldemStoryteller

        return HoldemStoryteller

    def phone_presenter(
        self, setup: Setup[HoldemRules], names: Names, seat: int
    ) -> "PhonePresenter[HoldemRules, HoldemView]":
        from acey_qt.games.holdem.phone import HoldemPhonePresenter
        from acey_qt.games.holdem.words import HoldemWords

        return HoldemPhonePresenter(setup, HoldemWords(names), seat)

    def terminal_format(self) -> TerminalFormat[HoldemView]:
        from acey_qt.games.holdem.terminal import HoldemTerminalFormat

        return HoldemTerminalFormat()

    def export(self) -> GameExport[HoldemRules, HoldemView]:
        from acey_qt.games.holdem.phh.export import PhhExport

        return PhhExport()

    def odds(self, rules: HoldemRules, question: OddsQuestion) -> OddsAnswer:
        from acey_qt.games.holdem.odds_command import answer

        return answer(question)

    def topics(self, rules: HoldemRules, *, on_phone: bool = False) -> Iterable[HelpTopic]:
        from acey_qt.games.holdem.ui.help import topics

        return topics(rules, on_phone=on_phone)

    def lesson(self) -> "Lesson[HoldemRules, HoldemView]":
        from acey_qt.games.holdem.lesson import HoldemLesson

        return HoldemLesson()

    def widgets(
        self, context: "TableContext", setup: Setup[HoldemRules]
    ) -> "GameWidgets[HoldemView]":
        from acey_qt.games.holdem.ui.parts import build

        return build(context, setup)
