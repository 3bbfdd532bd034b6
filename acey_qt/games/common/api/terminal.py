"""What a game provides for the terminal."""

from collections.abc import Mapping, Sequence
from typing import Generic, NamedTuple

from acey_qt.games.common.api.words import Names
from acey_qt.i18n.translation import tr
from acey_qt.model.cards import ALL_CARDS, Card
from acey_qt.model.errors import SetupError
from acey_qt.model.steps import Action, V


class TerminalFormat(Generic[V]):
    """What can be typed in `text`, and how the table is printed."""

    # The game has no move that picks a hand up, so among several people a terminal asks first.
    asks_before_showing = False

    def read(self, line: str, view: V) -> Action | None:
        """The move that a trimmed, lower-case line names, legal or not."""
        raise NotImplementedError

    def possible(self, view: V) -> str:
        raise NotImplementedError

    def table(self, view: V, names: Names) -> list[str]:
        raise NotImplementedError

    def state(self, view: V) -> dict[str, object]:
        """The fields of `--json`."""
        raise NotImplementedError


class OddsOption(NamedTuple):
    """An option of `odds` that belongs to one game."""

    name: str
    help: str
    numbers: range | None = None  # without these, it takes cards


class OddsQuestion(NamedTuple):
    cards: tuple[Card, ...]
    seen: tuple[Card, ...]
    numbers: Mapping[str, int]  # the game's own options that were given, by name
    more_cards: Mapping[str, tuple[Card, ...]]

    def need_unseen(self, needed: int) -> None:
        out = sum(map(len, (self.cards, self.seen, *self.more_cards.values())))
        if len(ALL_CARDS) - out < needed:
            problem = tr("--seen: leave at least {count} to draw from.")
            raise SetupError(problem.format(count=needed))


class OddsAnswer(NamedTuple):
    record: object  # for `--json`; the rest is for people
    headings: Sequence[str]
    rows: Sequence[Sequence[object]]
    word_columns: int
    notes: Sequence[str]
