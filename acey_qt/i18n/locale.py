"""The language and the way of writing numbers that are in use. This needs no Qt."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple


class Locale(NamedTuple):
    code: str = "en"
    # From a sentence, its sense and its count (or -1); nothing where there is no translation.
    look_up: Callable[[str, str, int], str | None] = lambda sentence, sense, count: None
    group: str = ","
    point: str = "."
    sign: str = "$"  # of money; none for plain chips
    money: str = "{sign}{figure}"

    def written(self, number: str) -> str:
        """A number as Python writes it, with this language's separators."""
        return number.translate({ord(","): self.group, ord("."): self.point})


ENGLISH = Locale()
_current = ENGLISH


def current_locale() -> Locale:
    return _current


def set_locale(locale: Locale) -> None:
    global _current
    _current = locale


@contextmanager
def using_locale(locale: Locale) -> Iterator[None]:
    """For one viewer, such as a phone or a program. Nothing within may update the window."""
    before = _current
    set_locale(locale)
    try:
        yield
    finally:
        set_locale(before)
