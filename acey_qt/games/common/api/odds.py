"""What a game provides for the `odds` command, and which game a question is about."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple

from acey_qt.i18n.translation import tr
from acey_qt.model.cards import ALL_CARDS, Card
from acey_qt.model.errors import SetupError


class OddsOption(NamedTuple):
    """An option of `odds` that belongs to a game. Games may share one that takes cards."""

    name: str
    help: str
    numbers: range | None = None  # None for an option that takes cards


class OddsQuestion(NamedTuple):
    """The parsed arguments of `odds`."""

    cards: tuple[Card, ...]
    seen: tuple[Card, ...]  # other cards that are known to be out of the deck
    numbers: Mapping[str, int]  # the game's own number options that were given, by name
    more_cards: Mapping[str, tuple[Card, ...]]  # the same for its options that take cards
    progress: Callable[[float], None]  # A slow answer calls it with the fraction that is done.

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
    needs_name: bool = False  # True if `--game` chooses this game, and the number of cards does not

    def __str__(self) -> str:
        return tr("{count} cards for {game}").format(count=self.cards, game=tr(self.title))


def game_asked_about(
    usages: Mapping[str, OddsUsage], named: str, cards: Sequence[Card], options: Collection[str]
) -> str:
    """Return the key of the game that takes these cards and options, or raise SetupError.

    `named` is the value of `--game`, which counts only for a game that needs its name.
    """
    by_count = {key: usage for key, usage in usages.items() if not usage.needs_name}
    by_name = {key: usage for key, usage in usages.items() if usage.needs_name}
    candidates = {named: by_name[named]} if named in by_name else by_count
    key = next((key for key, usage in candidates.items() if usage.cards == len(cards)), None)
    if key is None:
        uses = tr(" or ").join(map(str, candidates.values()))
        raise SetupError(tr("odds takes {uses}, not {count}.").format(uses=uses, count=len(cards)))
    allowed = [option.name for option in usages[key].options]
    for other, usage in (by_count | by_name).items():
        for option in usage.options:
            if option.name in options and option.name not in allowed:
                use = f"--game {other}" if usage.needs_name else usage
                problem = tr("--{option} goes with {use}.")
                raise SetupError(problem.format(option=option.name, use=use))
    return key
