"""Decoding and checking the JSON in the database's columns.

Each `decode_` function raises StorageError for a damaged record.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, reduce
from operator import or_
from types import GenericAlias
from typing import Annotated, cast

from msgspec import Meta, Struct, defstruct, json

from acey_qt.games import GAMES
from acey_qt.model.game import AnyGame
from acey_qt.model.ledger import counted_cash
from acey_qt.model.player import CharacterKey, Colour, Level, could_be_a_name
from acey_qt.model.standings import Standing, check_standings
from acey_qt.model.steps import EndGame, GameEnded, Step, TakeBack, TakenBack, View
from acey_qt.model.validation import Count, require
from acey_qt.storage.errors import unreadable


class BeforeMove(Struct, frozen=True):
    """What a take-back restores."""

    snapshot: str
    person_moved: bool


class Summary(Struct, frozen=True):
    """The facts about a game that the history and statistics need, so that they stay quick."""

    game: str
    names: tuple[str, ...]
    levels: tuple[Level | None, ...]
    arranged: bool  # Somebody chose cards to put on top of the deck.
    round: Count
    standings: tuple[Standing, ...]
    rerun: bool = False  # An earlier game had the same deals.
    person_moved: bool = False
    cut_short: bool = False  # The game was given up before its set length.
    colours: tuple[Colour | None, ...] = ()  # Summaries of earlier releases have none.
    # These are the results in cents, by seat, if the game is finished and counts in a ledger.
    cash: tuple[int, ...] | None = None
    chip_value: Annotated[float, Meta(gt=0, le=10_000)] = 1  # This is `Rules.chip_value`.
    taken_back: Count = 0  # This many moves have been taken back.
    before_move: BeforeMove | None = None  # This is set if the last step may be taken back.
    characters: tuple[CharacterKey | None, ...] = ()  # Earlier releases had no characters.

    @property
    def counts(self) -> bool:
        """Return whether the game belongs in the statistics once it is finished."""
        return self.person_moved and not (self.arranged or self.rerun or self.cut_short)

    @classmethod
    def of(cls, game: AnyGame, step: Step[View], before: "Summary | None") -> "Summary":
        """Summarise the game after `step`. What its state does not show comes from `before`."""
        standings = game.standings()
        action = step.action
        by_person = step.seat is not None and game.player(step.seat).is_person
        given_up = isinstance(action, EndGame) or all(each.left_early for each in standings)
        restored = before and before.before_move if step.takes_back else before
        return cls(
            game.key,
            names=tuple(player.name for player in game.players),
            levels=tuple(player.level for player in game.players),
            colours=tuple(player.colour for player in game.players),
            characters=tuple(player.character for player in game.players),
            arranged=any(game.deck.arrangement),
            round=game.round,
            standings=standings,
            rerun=bool(before and before.rerun),
            person_moved=bool(
                (restored and restored.person_moved) or (by_person and action and action.is_play)
            ),
            cut_short=game.over and game.has_set_length and given_up,
            cash=counted_cash(game),
            chip_value=game.rules.chip_value,
            taken_back=(before.taken_back if before else 0) + step.takes_back,
        )


class _GameKey(Struct):
    game: str


@cache
def step_type(key: str) -> type[Step[View]]:
    """Return the type of one game's stored steps.

    Each game needs its own type, because two games may use one msgspec tag for different classes.
    """
    game = GAMES[key].game
    actions = reduce(or_, game.action_types, EndGame | TakeBack | None)
    events = reduce(or_, game.event_types, GameEnded | TakenBack)
    fields: list[tuple[str, object] | tuple[str, object, object]] = [
        ("number", Count),
        ("seat", int | None),
        ("action", actions),
        ("events", GenericAlias(tuple, (events, ...))),
        ("view", game.view_type),
        ("is_automatic", bool, False),
    ]
    return cast("type[Step[View]]", defstruct("StoredStep", fields))


@contextmanager
def _decoding() -> Iterator[None]:
    try:
        yield
    except (ValueError, TypeError, LookupError, RecursionError) as error:
        raise unreadable() from error


_could_be_a_name = cache(could_be_a_name)  # The same few names fill thousands of summaries.


def decode_summary(data: bytes) -> Summary:
    with _decoding():
        summary = json.decode(data, type=Summary)
        game = GAMES[summary.game].game
        count = len(summary.names)
        require(
            game.could_have_seated(count),
            len(summary.levels) == count,
            summary.cash is None or (len(summary.cash), sum(summary.cash)) == (count, 0),
            *map(_could_be_a_name, summary.names),
        )
        check_standings(summary.standings, range(1, count + 1))
        for standing in summary.standings:
            game.check_best(standing.best)
        return summary


def is_readable_setting(key: object, value: object) -> bool:
    """Return whether the key is printable text and the value is JSON of any type."""
    if not (isinstance(key, bytes) and isinstance(value, bytes)):
        return False
    try:
        json.decode(value)
        return key.decode().isprintable()
    except (ValueError, RecursionError):
        return False


def decode_game(data: bytes) -> AnyGame:
    with _decoding():
        game = json.decode(data, type=GAMES[json.decode(data, type=_GameKey).game].game)
        game.check()
        return game


def decode_step(game: AnyGame, number: int, data: bytes) -> Step[View]:
    with _decoding():
        stored = json.decode(data, type=step_type(game.key))
        step = Step(
            stored.number,
            stored.seat,
            stored.action,
            stored.events,
            stored.view,
            stored.is_automatic,
        )
        require(step.number == number)
        step.check(game.seat_numbers)
        return step
