"""Importing libraries without the work that Acey has no use for, which slows its start."""

import builtins
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from types import ModuleType
from typing import Any

_STUB_WRITERS = [f"shibokensupport/signature/lib/{n}.py" for n in ("enum_sig", "pyi_generator")]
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
    """Load PySide6 less three costs, which were a fifth of the start. Only the program does this.

    Its writers of type stubs are left empty. Its long regular expression, which words a TypeError,
    is compiled when first used. Its import hook, which reads the source of every module for the
    sake of `__feature__`, is taken away.
    """
    plain = builtins.__import__, builtins.compile, re.compile
    _, compile_source, compile_pattern = plain

    def compile_unless_unused(source: bytes, name: str, *rest: Any, **named: Any) -> object:
        return compile_source(b"" if name in _STUB_WRITERS else source, name, *rest, **named)

    def compile_later(pattern: str, flags: int = 0) -> object:
        compiled = partial(compile_pattern, pattern, flags)
        is_long = isinstance(pattern, str) and len(pattern) > _LONG_PATTERN
        return _LatePattern(compiled) if is_long else compiled()

    builtins.compile, re.compile = compile_unless_unused, compile_later  # type: ignore[assignment]
    try:
        import PySide6.QtCore  # noqa: F401
    finally:
        builtins.__import__, builtins.compile, re.compile = plain


class _LatePattern:
    def __init__(self, compiled: Callable[[], re.Pattern[str]]) -> None:
        self._compiled = compiled

    def __getattr__(self, method: str) -> Callable[..., object]:
        return lambda *given, **named: getattr(self._compiled(), method)(*given, **named)
