"""Importing libraries without the work that Acey has no use for, which slows its start."""

import builtins
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from types import ModuleType

_LONG_PATTERN = 1000  # characters; far more than any in the standard library that Qt loads


@contextmanager
def leaving_out(name: str, **attributes: object) -> Iterator[None]:
    """What is imported meanwhile gets a module with only these in it; later, the real one."""
    stand_in = ModuleType(name)
    vars(stand_in).update(attributes)
    sys.modules.setdefault(name, stand_in)
    try:
        yield
    finally:
        if sys.modules.get(name) is stand_in:
            del sys.modules[name]


def load_qt() -> None:
    """Load PySide6 less two costs, which were a seventh of the start. Only the program does this.

    Its long regular expressions, which word a TypeError, are compiled when first used. Its import
    hook, which reads the source of every module for the sake of `__feature__`, is taken away.
    """
    plain_import, plain_compile = builtins.__import__, re.compile

    def compile_later(pattern: str, flags: int = 0) -> object:
        compiled = partial(plain_compile, pattern, flags)
        is_long = isinstance(pattern, str) and len(pattern) > _LONG_PATTERN
        return _LatePattern(compiled) if is_long else compiled()

    re.compile = compile_later  # type: ignore[assignment]
    try:
        import PySide6.QtCore  # noqa: F401
    finally:
        builtins.__import__, re.compile = plain_import, plain_compile


class _LatePattern:
    def __init__(self, compiled: Callable[[], re.Pattern[str]]) -> None:
        self._compiled = compiled

    def __getattr__(self, method: str) -> Callable[..., object]:
        return lambda *given, **named: getattr(self._compiled(), method)(*given, **named)
