"""The current language and number format. This module does not need Qt."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import lru_cache, wraps
from typing import NamedTuple, ParamSpec, TypeVar

_P = ParamSpec("_P")
_T = TypeVar("_T")


class Locale(NamedTuple):
    """A language, its way of writing numbers, and the sign for money."""

    code: str = "en"
    # This returns a translation, if there is one. It takes the English sentence, a note that tells
    # equal sentences apart (its sense), and the count that chooses a plural form, or -1.
    look_up: Callable[[str, str, int], str | None] = lambda sentence, sense, count: None
    group: str = ","  # This separates the thousands.
    point: str = "."
    sign: str = "$"  # The sign is empty for plain chips.
    money: str = "{sign}{figure}"
    bought_chips: bool = False  # The game in view has a buy-in, so only its cash has the sign.

    @property
    def chip_sign(self) -> str:
        return "" if self.bought_chips else self.sign

    @property
    def sign_follows(self) -> bool:
        """Whether the money sign is written after the figure."""
        return self.money.index("{sign}") > self.money.index("{figure}")

    def written(self, number: str) -> str:
        """Return a number that Python has formatted, with this locale's separators instead."""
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
    """Use a locale for one viewer, such as a phone. The block must not update the window."""
    before = _current
    set_locale(locale)
    try:
        yield
    finally:
        set_locale(before)


def set_bought_chips(bought: bool) -> None:
    """Say whether the amounts written from now on are chips that a buy-in has bought."""
    set_locale(_current._replace(bought_chips=bought))


def using_bought_chips(bought: bool) -> AbstractContextManager[None]:
    """Write the amounts of one game, whichever game the window is showing."""
    return using_locale(_current._replace(bought_chips=bought))


def cached_by_locale(function: Callable[_P, _T]) -> Callable[_P, _T]:
    """Remember a function's latest texts in each locale. Ten phones ask for the same ones."""

    cached: Callable[..., _T] = lru_cache(maxsize=256)(
        lambda _locale, *arguments, **keywords: function(*arguments, **keywords)
    )

    @wraps(function)
    def in_current_locale(*arguments: _P.args, **keywords: _P.kwargs) -> _T:
        return cached(_current, *arguments, **keywords)

    return in_current_locale
