"""Translating sentences, and the pieces that go into them."""

import sys
import unicodedata
from collections.abc import Sequence
from typing import Literal, NamedTuple

Tone = Literal["plain", "heading", "good", "bad", "notice"]
Tag = tuple[str, str]  # a few words, and the name of their colour in a scheme
YOU = "You"  # the name of a person who has given none


class Line(NamedTuple):
    """One sentence of a log."""

    text: str
    tone: Tone = "plain"


def tr(sentence: str) -> str:
    """Translate a whole sentence. lupdate files bare `tr` calls under the empty context."""
    # No translator is installed until Qt is loaded, and the rules and the worker never load it.
    qt = sys.modules.get("PySide6.QtCore")
    return str(qt.QCoreApplication.translate("", sentence)) if qt else sentence


def QT_TR_NOOP(sentence: str) -> str:
    """Mark a constant for lupdate. It goes through `tr` when it is shown."""
    return sentence


def about(name: str, other: str, you: str, **values: object) -> str:
    """One of two sentences about a player: `you` is for the person who has given no name."""
    return (you if name == YOU else other).format(name=name, **values)


def as_object(name: str) -> str:
    """For the middle of a sentence."""
    return tr("you") if name == YOU else name


def listed(items: Sequence[object]) -> str:
    """Join as in "Ann, Bo and Cy"."""
    *others, last = (as_object(str(each)) if n else str(each) for n, each in enumerate(items))
    if not others:
        return last
    return tr("{others} and {last}").format(others=", ".join(others), last=last)


def isolated(name: str) -> str:
    """A name for the window's sentences, which a Hebrew or Arabic one would turn round."""
    turns = any(unicodedata.bidirectional(each) in ("R", "AL", "AN") for each in name)
    return f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}" if turns else name


def quoted(text: str) -> str:
    """Someone's input, made short and printable for a message about it."""
    shown = "".join(c if c.isprintable() else "\N{REPLACEMENT CHARACTER}" for c in text[:40])
    return f"“{shown}…”" if len(text) > 40 else f"“{shown}”"
