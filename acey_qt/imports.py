"""Importing libraries without the work that Acey has no use for, which slows its start."""

import builtins
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import ModuleType
from typing import Any

# PySide6 keeps these as source, and needs them only for a TypeError's words, help and type stubs.
# Its `mapping` must not be among them: C++ reads that one's dictionary, and would abort.
_SIGNATURE_FILES = [
    f"shibokensupport/signature/{name}.py"
    for name in ("errorhandler", "layout", "parser", "lib/enum_sig", "lib/pyi_generator")
]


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
    """Load PySide6 less two costs, which were a sixth of the start. Only the program does this.

    Its modules for signatures are compiled when first used. Its import hook, which reads the source
    of every module for the sake of `__feature__`, is taken away.
    """
    plain_import, plain_compile = builtins.__import__, builtins.compile

    def compile_later(source: object, filename: str, *rest: Any, **named: Any) -> object:
        if filename in _SIGNATURE_FILES:
            source = f"import {__name__}; {__name__}.run_on_first_use(globals(), {source!r})"
        return plain_compile(source, filename, *rest, **named)  # type: ignore[call-overload]

    builtins.compile = compile_later  # type: ignore[assignment]
    try:
        import PySide6.QtCore  # noqa: F401
    finally:
        builtins.__import__, builtins.compile = plain_import, plain_compile


def run_on_first_use(module: dict[str, Any], source: bytes) -> None:
    def look_up(name: str) -> object:
        if name.startswith("__"):  # The import system asks for these.
            raise AttributeError(name)
        del module["__getattr__"]
        exec(source, module)
        return getattr(sys.modules[module["__name__"]], name)

    module["__getattr__"] = look_up
