"""Each game in the terminal: what can be typed, and how the table is printed."""

from collections.abc import Callable
from typing import Any, NamedTuple

from acey_qt.games.draw import terminal as draw
from acey_qt.games.in_between import terminal as in_between
from acey_qt.model.game import Action
from acey_qt.narration import Names


class Dialect(NamedTuple):
    read: Callable[[str, Any], Action | None]  # a trimmed, lower-case line, and the view
    possible: Callable[[Any], str]
    table: Callable[[Any, Names], list[str]]
    state: Callable[[Any], dict[str, object]]


DIALECTS = {
    "in-between": Dialect(in_between.read, in_between.possible, in_between.table, in_between.state),
    "draw": Dialect(draw.read, draw.possible, draw.table, draw.state),
}
