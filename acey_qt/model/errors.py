"""Errors whose message is a sentence fit to show to a player."""

from collections.abc import Iterator
from contextlib import contextmanager
from types import UnionType

from acey_qt.i18n.translation import quoted, tr


class AceyError(Exception):
    """The base of every error that Acey raises on purpose."""


class SetupError(AceyError, ValueError):
    """A name, card, option or number of players that a game cannot begin with."""


class IllegalActionError(AceyError):
    """A move that the rules do not allow now. Nothing has changed."""


class ArgumentError(SetupError, TypeError, AttributeError):
    """An argument has the wrong type.

    Programs written for version 1.0.0 may catch this as a TypeError or an AttributeError.
    """


class MalformedActionError(IllegalActionError, TypeError):
    """An action with an argument of the wrong type."""


class EmptyDeckError(AceyError, IndexError):
    """There is no card to draw."""


def require_type(name: str, value: object, expected: type | UnionType, wanted: str) -> None:
    """Raise ArgumentError unless `value` has the `expected` type, which `wanted` puts in words."""
    if not isinstance(value, expected):
        problem = tr("{name} must be {wanted}, not {value}.")
        raise ArgumentError(problem.format(name=name, wanted=wanted, value=quoted(repr(value))))


@contextmanager
def naming_option(option: str) -> Iterator[None]:
    """Put the option's name in front of any complaint about its value."""
    try:
        yield
    except SetupError as error:
        raise SetupError(f"{option}: {error}") from None
