"""The JSON in the database's columns, and the checks that it makes sense."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, reduce
from operator import or_
from types import GenericAlias
from typing import cast

from msgspec import Struct, defstruct, json

from acey_qt.games import GAMES
from acey_qt.model.game import AnyGame
from acey_qt.model.player import Level, could_be_a_name
from acey_qt.model.standings import Standing, check_standings
from acey_qt.model.steps import EndGame, GameEnded, Step, View
from acey_qt.model.validation import Count, require
from acey_qt.storage.errors import unreadable


class Summary(Struct, frozen=True):
    """What the history and the statistics need, so that they never open a whole game."""

    game: str
    names: tuple[str, ...]
    levels: tuple[Level | None, ...]
    arranged: bool
    round: Count
    standings: tuple[Standing, ...]
    rerun: bool = False  # An earlier game had the same deals.
    person_moved: bool = False
    cut_short: bool = False  # It was given up before its set length.

    @property
    def counts(self) -> bool:
        """Whether it belongs in the statistics, once it is finished."""
        return self.person_moved and not (self.arranged or self.rerun or self.cut_short)

    @classmethod
    def of(cls, game: AnyGame, step: Step[View], before: "Summary | None") -> "Summary":
        """After that step. What the game's state cannot say is carried over from `before`."""
        standings, action = game.standings(), step.action
        by_person = step.seat is not None and game.player(step.seat).is_person
        given_up = isinstance(action, EndGame) or all(each.left_early for each in standings)
        return cls(
            game.key,
            names=tuple(player.name for player in game.players),
            levels=tuple(player.level for player in game.players),
            arranged=any(game.deck.arrangement),
            round=game.round,
            standings=standings,
            rerun=bool(before and before.rerun),
            person_moved=bool(
                (before and before.person_moved) or (by_person and action and action.is_play)
            ),
            cut_short=game.over and game.has_set_length and given_up,
        )


class _Tagged(Struct):
    game: str


@cache
def step_type(key: str) -> type[Step[View]]:
    """A step of that game alone, so that two games may use one tag."""
    game = GAMES[key].game
    actions = reduce(or_, game.action_types, EndGame | None)
    events = reduce(or_, game.event_types, GameEnded)
    fields = [
        ("number", Count),
        ("seat", int | None),
        ("action", actions),
        ("events", GenericAlias(tuple, (events, ...))),
        ("view", game.view_type),
    ]
    return cast("type[Step[View]]", defstruct("StoredStep", fields))


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except (ValueError, TypeError, LookupError, RecursionError) as error:
        raise unreadable() from error


_known_name = cache(could_be_a_name)  # The same few names fill thousands of summaries.


def decode_summary(data: bytes) -> Summary:
    """Raises StorageError for a damaged record, as do the others."""
    with _reading():
        summary = json.decode(data, type=Summary)
        game, count = GAMES[summary.game].game, len(summary.names)
        require(
            game.could_have_seated(count),
            len(summary.levels) == count,
            *map(_known_name, summary.names),
        )
        check_standings(summary.standings, range(1, count + 1))
        for standing in summary.standings:
            game.check_best(standing.best)
        return summary


def is_readable_setting(key: object, value: object) -> bool:
    """Whether it is JSON under a name. Its type is judged by whatever asks for it."""
    if not (isinstance(key, bytes) and isinstance(value, bytes)):
        return False
    try:
        json.decode(value)
        return key.decode().isprintable()
    except (ValueError, RecursionError):
        return False


def decode_game(data: bytes) -> AnyGame:
    with _reading():
        game = json.decode(data, type=GAMES[json.decode(data, type=_Tagged).game].game)
        game.check()
        return game


def decode_step(game: AnyGame, number: int, data: bytes) -> Step[View]:
    with _reading():
        stored = json.decode(data, type=step_type(game.key))
        step = Step(stored.number, stored.seat, stored.action, stored.events, stored.view)
        require(step.number == number)
        step.check(game.seat_numbers)
        return step
