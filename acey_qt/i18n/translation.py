"""Translating sentences, and the pieces that go into them."""

import unicodedata
from collections.abc import Sequence
from typing import Literal, NamedTuple

from acey_qt.i18n.locale import current_locale

Tone = Literal["plain", "heading", "good", "bad", "notice"]
SeatStatus = tuple[str, str]  # a few words, and the name of their colour in a scheme
YOU = "You"  # the name of a person who has given none


class LogLine(NamedTuple):
    """One sentence of a log."""

    text: str
    tone: Tone = "plain"


class _Figure:
    def __init__(self, number: float) -> None:
        self._number = number

    def __format__(self, spec: str) -> str:
        return current_locale().written(format(self._number, spec))


class Sentence(str):
    """Its `format` writes numbers as the language does."""

    def format(self, *arguments: object, **values: object) -> str:
        local = {k: _Figure(v) if isinstance(v, int | float) else v for k, v in values.items()}
        return super().format(*arguments, **local)


class InflectedText(str):
    """A name or phrase with a form for each case. A translation picks one, as in `{hand:1}`."""

    forms: list[str]

    def __format__(self, spec: str) -> str:
        return self.forms[min(int(spec), len(self.forms) - 1)] if spec.isdecimal() else str(self)


class _Addressee(str):
    """`YOU`, translated."""


def tr(sentence: str, sense: str = "") -> str:
    """Translate a whole sentence. `sense` tells it from the same words with another meaning."""
    return Sentence(current_locale().look_up(sentence, sense, -1) or sentence)


def trn(one: str, many: str, count: int) -> str:
    """The form for that count. Fill in `{count}` afterwards, like any other place."""
    found = current_locale().look_up(
        many, "", min(count, count % 1000 + 10**6)
    )  # Qt's counts are small.
    return Sentence(found or (one if count == 1 else many))


def counted(one: str, many: str, count: int, **values: object) -> str:
    return trn(one, many, count).format(count=count, **values)


def QT_TR_NOOP(sentence: str) -> str:
    """Mark a constant for the catalogues. It goes through `tr` when it is shown."""
    return sentence


def QT_TRN_NOOP(one: str, many: str) -> tuple[str, str]:
    """The same, for `counted`."""
    return one, many


def inflected(translation: str, **values: object) -> InflectedText:
    """A translator may give a phrase several forms, with bars between them."""
    forms = [Sentence(form).format(**values) for form in translation.split("|")]
    term = InflectedText(forms[0])
    term.forms = forms
    return term


def is_you(name: object) -> bool:
    return name == YOU or isinstance(name, _Addressee)


def about_player(name: str, other: str, you: str, **values: object) -> str:
    """One of two sentences about a player: `you` is for the person who has given no name."""
    return (you if is_you(name) else other).format(name=name, **values)


def as_object(name: str) -> str:
    """For the middle of a sentence."""
    return inflected(tr("you")) if is_you(name) else name


def join_with_and(items: Sequence[object]) -> str:
    """Join as in "Ann, Bo and Cy"."""
    *others, last = (
        (as_object(YOU) if index else tr("You")) if is_you(each) else str(each)
        for index, each in enumerate(items)
    )
    if not others:
        return last
    return tr("{others} and {last}").format(others=tr(", ", "in a list").join(others), last=last)


def labelled(title: object, value: object) -> str:
    return tr("{title}: {value}").format(title=title, value=value)


def bidi_isolated(name: str) -> str:
    """A name for the window's sentences, which a Hebrew or Arabic one would turn round."""
    if name == YOU:
        return _Addressee(tr("You"))
    turns = any(unicodedata.bidirectional(each) in ("R", "AL", "AN") for each in name)
    return f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}" if turns else name


def quoted(text: str) -> str:
    """Someone's input, made short and printable for a message about it."""
    shown = "".join(c if c.isprintable() else "\N{REPLACEMENT CHARACTER}" for c in text[:40])
    return tr("“{text}”").format(text=f"{shown}…" if len(text) > 40 else shown)
