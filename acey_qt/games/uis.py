"""The list of games as the window knows them. A game's widgets load when it is first needed."""

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from acey_qt.language import tr
from acey_qt.model.game import Game, Step
from acey_qt.model.games import game_for
from acey_qt.model.options import Rules
from acey_qt.model.player import Player

if TYPE_CHECKING:
    from acey_qt.widgets.table.coach import Coach
    from acey_qt.widgets.table.controls import Controls
    from acey_qt.widgets.table.table import Table


class Topic(NamedTuple):
    """One section of the help page."""

    title: str
    paragraphs: Sequence[str] = ()
    pictures: Sequence[tuple[str, str]] = ()  # cards, and their caption
    keys: Sequence[tuple[str, str]] = ()  # a key, and what it does


class Moment(NamedTuple):
    """A decision worth another look."""

    seat: int
    step: int
    story: str


class Report(NamedTuple):
    """What the review page says of one game."""

    chart_title: str
    explanation: str
    headings: Sequence[str]
    rows: dict[int, Sequence[str]]  # by seat
    moments: Sequence[Moment]
    no_moments: str


class GameUi(NamedTuple):
    table: Callable[[Any, Sequence[Player]], "Table"]
    controls: Callable[[Any, Any], "Controls"]  # from the game and its table
    coach: Callable[[Any, Any, Any], "Coach"]  # from the rules and the controls, if any
    topics: Callable[[Any], Iterable[Topic]]  # from the rules
    report: Callable[[Game, Sequence[Step]], Report]
    net_title: str  # the statistics' names for `Standing.net` and `.best`
    net_text: Callable[[int], str]
    best_title: str
    best_text: Callable[[tuple[int, ...]], str]


def _in_between() -> GameUi:
    from acey_qt.games.in_between.ui import UI

    return UI


def _draw() -> GameUi:
    from acey_qt.games.draw.ui import UI

    return UI


# Each with the cards of its picture on the first page.
GAME_UIS = {"in-between": (_in_between, "4h 9s Qd"), "draw": (_draw, "Ts Js Qs Ks As")}


def game_ui(key: str) -> GameUi:
    return GAME_UIS[key][0]()


def rules_title(rules: Rules) -> str:
    for preset in game_for(rules).presets.values():
        if preset.rules == rules:
            return tr("{preset} rules").format(preset=tr(preset.title))
    return tr("House rules")
