"""What a game says on the help and review pages."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from acey_qt.language import tr
from acey_qt.model.game import game_for
from acey_qt.model.options import Rules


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


class Findings(Protocol):
    """A review's figures, as they come from the worker. The window puts them into words."""

    def report(self) -> Report: ...


def rules_title(rules: Rules) -> str:
    for preset in game_for(rules).presets.values():
        if preset.rules == rules:
            return tr("{preset} rules").format(preset=tr(preset.title))
    return tr("House rules")
