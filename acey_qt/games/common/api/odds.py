"""What a game provides for the `odds` command, and which game a question is about."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from acey_qt.i18n.translation import tr
from acey_qt.model.cards import ALL_CARDS, Card
from acey_qt.model.errors import SetupError


class OddsOption(NamedTuple):
    """An option of `odds` that belongs to one game."""

    name: str
    help: str
    numbers: range | None = None  # None for an option that takes cards


class OddsQuestion(NamedTuple):
    """The parsed arguments of `odds`."""

    cards: tuple[Card, ...]
    seen: tuple[Card, ...]  # other cards that are known to be out of the deck
    numbers: Mapping[str, int]  # the game's own number options that were given, by name
    more_cards: Mapping[str, tuple[Card, ...]]  # the same for its options that take cards

    def need_unseen(self, needed: int) -> None:
        """Raise SetupError if fewer cards than this are left to draw."""
        out = sum(map(len, (self.cards, self.seen, *self.more_cards.values())))
        if len(ALL_CARDS) - out < needed:
            problem = tr("--seen: leave at least {count} to draw from.")
            raise SetupError(problem.format(count=needed))


class OddsAnswer(NamedTuple):
    """What `odds` prints: a record with `--json`, and otherwise a table and notes."""

    record: object
    headings: Sequence[str]
    rows: Sequence[Sequence[object]]
    word_columns: int  # how many of the first columns hold words, and so are aligned left
    notes: Sequence[str]


class OddsUsage(NamedTuple):
    """The number of cards and the options that `odds` takes for one game."""

    title: str  # the game's, in English
    cards: int
    options: tuple[OddsOption, ...]

    def __str__(self) -> str:
        return tr("{count} cards for {game}").format(count=self.cards, game=tr(self.title))


def game_asked_about(
    usages: Mapping[str, OddsUsage], cards: Sequence[Card], options: Collection[str]
) -> str:
    """Return the key of the game that takes these cards and options, or raise SetupError."""
    key = next((key for key, usage in usages.items() if usage.cards == len(cards)), None)
    if key is None:
        uses = tr(" or ").join(map(str, usages.values()))
        raise SetupError(tr("odds takes {uses}, not {count}.").format(uses=uses, count=len(cards)))
    for usage in usages.values():
        for option in usage.options:
            if option.name in options and option not in usages[key].options:
                problem = tr("--{option} goes with {use}.")
                raise SetupError(problem.format(option=option.name, use=usage))
    return key
