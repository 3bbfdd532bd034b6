"""Errors whose message is a sentence fit to show to a player."""

from collections.abc import Iterator
from contextlib import contextmanager


class AceyError(Exception):
    """The base of every error that Acey raises on purpose."""


class SetupError(AceyError, ValueError):
    """A name, card, option or number of players that a game cannot begin with."""


class IllegalActionError(AceyError):
    """A move that the rules do not allow now. Nothing has changed."""


@contextmanager
def blaming(option: str) -> Iterator[None]:
    """Put the option's name in front of any complaint about its value."""
    try:
        yield
    except SetupError as error:
        raise SetupError(f"{option}: {error}") from None
