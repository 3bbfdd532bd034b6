"""Translating sentences, and the pieces that go into them."""

from collections.abc import Callable, Sequence
from functools import cache


@cache
def _translate() -> Callable[[str, str], str]:
    # Imported on first use, so that the rules load without Qt.
    from PySide6.QtCore import QCoreApplication

    return QCoreApplication.translate


def tr(sentence: str) -> str:
    """Translate a whole sentence. lupdate files bare `tr` calls under the empty context."""
    return _translate()("", sentence)


def QT_TR_NOOP(sentence: str) -> str:
    """Mark a constant for lupdate. It goes through `tr` when it is shown."""
    return sentence


def listed(items: Sequence[object]) -> str:
    """Join as in "Ann, Bo and Cy"."""
    *others, last = map(str, items)
    if not others:
        return last
    return tr("{others} and {last}").format(others=", ".join(others), last=last)


def quoted(text: str) -> str:
    """Someone's input, made short and printable for a message about it."""
    shown = "".join(c if c.isprintable() else "\N{REPLACEMENT CHARACTER}" for c in text[:40])
    return f"“{shown}…”" if len(text) > 40 else f"“{shown}”"
