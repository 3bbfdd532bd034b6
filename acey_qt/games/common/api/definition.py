"""The interface through which the rest of the program uses a game."""

from collections.abc import Callable, Iterable, Mapping
from math import inf
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, cast

from acey_qt.games.common.api.export import GameExport
from acey_qt.games.common.api.figures import GameFigures
from acey_qt.games.common.api.help import GamePicture, HelpTopic
from acey_qt.games.common.api.moves import Moves
from acey_qt.games.common.api.odds import OddsAnswer, OddsQuestion, OddsUsage
from acey_qt.games.common.api.terminal import TerminalFormat
from acey_qt.games.common.api.words import Names, Words
from acey_qt.games.common.review.grades import Grader
from acey_qt.games.common.review.text import ReviewText
from acey_qt.i18n.translation import QT_TR_NOOP
from acey_qt.model.game import Game
from acey_qt.model.options import Rules, RulesT
from acey_qt.model.player import Level
from acey_qt.model.setup import Setup
from acey_qt.model.steps import Action, View, ViewT
from acey_qt.model.style import Style

if TYPE_CHECKING:
    from acey_qt.games.common.api.lesson import Lesson
    from acey_qt.games.common.api.phone import PhonePresenter
    from acey_qt.games.common.review.story import Storyteller
    from acey_qt.widgets.table.context import GameWidgets, TableContext

Json = dict[str, Any]  # This is a record in an older save format, which no longer has a class.


class Upgrade(NamedTuple):
    """Brings one game's stored steps to the next save format."""

    marker: str  # Only steps whose JSON has this text are parsed.
    rewrite: Callable[[Json], None]  # It leaves a step that is already up to date alone.


class GameDefinition(Generic[RulesT, ViewT]):
    """One game, as the rest of the program sees it.

    Its model loads with the list of games. Each method and property imports any other part of the
    game's folder itself, so that a table loads little of the other games.
    """

    game: type[Game[RulesT, ViewT]]
    quick: ClassVar[bool] = False  # True if `choose` is fast enough to need no worker
    # The first page seats characters of these levels, if they fit, until the user chooses others.
    default_opponents: ClassVar[tuple[Level, ...]] = ("steady", "casual")
    evening_preset: ClassVar[str] = "classic"  # The game starts from this preset in an evening.
    # This says why a game does not count whose rules are not for money.
    why_for_fun: ClassVar[str] = QT_TR_NOOP("For fun: this game is not played for money.")
    simulation_rounds: ClassVar[float] = inf  # the most rounds in one simulated game
    odds_usage: ClassVar[OddsUsage | None] = None  # None if `odds` does not answer for this game
    upgrades: ClassVar[Mapping[int, Upgrade]] = {}  # The key is the save format to upgrade from.

    @property
    def words(self) -> type[Words[ViewT]]:
        raise NotImplementedError

    @property
    def moves(self) -> type[Moves[RulesT, ViewT]]:
        raise NotImplementedError

    def choose(self, rules: RulesT, view: ViewT, level: Level, style: Style, rng: Random) -> Action:
        """Return a computer player's move, given its own seat's view."""
        raise NotImplementedError

    def at_stake(self, view: ViewT) -> float:
        """Return how much the awaited move matters, from 0 for an ordinary one to 1.

        A computer player thinks longer the higher it is, so `view` is an onlooker's.
        """
        return 0

    def simulation_rules(self, rules: RulesT) -> RulesT:
        """Return the rules for a simulated game, which must come to an end."""
        return rules

    def picture(self) -> GamePicture:
        raise NotImplementedError

    def terms(self, rules: RulesT) -> list[str]:
        """Return the main points of these rules, in a few words each, for the first page."""
        raise NotImplementedError

    def buy_in(self, rules: RulesT) -> int | None:
        """Return the buy-in in dollars, or None if this game never has one."""
        return None

    def chips(self, rules: RulesT) -> int:
        """Return how many chips the buy-in buys."""
        return 0

    def prizes(self, rules: RulesT, seats: int) -> tuple[int, ...]:
        """Return the cents for each place with a prize, if so many play and nobody buys back."""
        return ()

    def with_buy_in(self, rules: RulesT, dollars: int, chips: int | None = None) -> RulesT:
        """Return these rules with that buy-in, and with any other change that it needs.

        A game that never has a buy-in keeps its rules. An impossible one raises SetupError.
        """
        return rules

    def seconds(self, rules: RulesT, seats: int) -> float:
        """Return how long one round takes at normal speed, as the `lengths` benchmark measures."""
        raise NotImplementedError

    def goals(self, rules: RulesT) -> Mapping[str, str]:
        """Return the titles of the goals that the coach can aim for, with the default first."""
        return {}

    def grader(self, setup: Setup[RulesT], goal: str) -> Grader[RulesT, ViewT]:
        raise NotImplementedError

    def review_text(self) -> ReviewText[ViewT]:
        raise NotImplementedError

    def figures(self) -> GameFigures[ViewT] | None:
        """Return the game's own figures for the statistics, if it has any."""
        return None

    def storyteller(self) -> "type[Storyteller[RulesT, ViewT]]":
        raise NotImplementedError

    def phone_presenter(
        self, setup: Setup[RulesT], names: Names, seat: int
    ) -> "PhonePresenter[RulesT, ViewT]":
        raise NotImplementedError

    def terminal_format(self) -> TerminalFormat[ViewT]:
        raise NotImplementedError

    def export(self) -> GameExport[RulesT, ViewT] | None:
        """Return the game's own file format for finished games, if it has one."""
        return None

    def odds(self, rules: RulesT, question: OddsQuestion) -> OddsAnswer:
        """Answer the `odds` command."""
        raise NotImplementedError

    def topics(self, rules: RulesT, *, on_phone: bool = False) -> Iterable[HelpTopic]:
        """Return the sections of the help. A phone's do not mention the computer's menus."""
        raise NotImplementedError

    def lesson(self) -> "Lesson[RulesT, ViewT]":
        """Return the script of the guided first hand."""
        raise NotImplementedError

    def widgets(self, context: "TableContext", setup: Setup[RulesT]) -> "GameWidgets[ViewT]":
        raise NotImplementedError

    def listed(self) -> "AnyDefinition":
        """Erase the type parameters. That is safe, as a game is given only its own records."""
        return cast(AnyDefinition, self)


AnyDefinition = GameDefinition[Rules, View]
