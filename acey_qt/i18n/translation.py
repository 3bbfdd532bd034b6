"""Translating sentences, and the names and lists that go into them."""

import unicodedata
from collections.abc import Sequence
from typing import Literal, NamedTuple

from acey_qt.i18n.locale import current_locale

Tone = Literal["plain", "heading", "good", "bad", "notice"]
SeatStatus = tuple[str, str]  # A status is a few words and the name of their colour.
YOU = "You"  # This is the name of a person who has given none.
_LARGE_COUNT = 1_000_000
_LONGEST_QUOTE = 40


class LogLine(NamedTuple):
    """One sentence of a log."""

    text: str
    tone: Tone = "plain"


class _LocalNumber:
    def __init__(self, number: float) -> None:
        self._number = number

    def __format__(self, spec: str) -> str:
        return current_locale().written(format(self._number, spec))


class Sentence(str):
    """A translated string, whose `format` writes numbers with the current locale's separators."""

    def format(self, *arguments: object, **values: object) -> str:
        local = {k: _LocalNumber(v) if isinstance(v, int | float) else v for k, v in values.items()}
        return super().format(*arguments, **local)


class InflectedText(str):
    """A phrase with a form for each grammatical case. A translation picks one with `{hand:1}`."""

    forms: list[str]

    def __format__(self, spec: str) -> str:
        return self.forms[min(int(spec), len(self.forms) - 1)] if spec.isdecimal() else str(self)


class _Addressee(str):
    """The translation of `YOU`, which `is_you` recognises by this type."""


def tr(sentence: str, sense: str = "") -> str:
    """Translate a whole sentence. `sense` tells apart equal sentences with different meanings."""
    return Sentence(current_locale().look_up(sentence, sense, -1) or sentence)


def trn(one: str, many: str, count: int) -> str:
    """Return the translated plural form for `count`, with `{count}` still to be filled in."""
    if count > _LARGE_COUNT:
        # Qt takes a 32-bit count. A large count's plural form depends only on its last digits.
        count = _LARGE_COUNT + count % 1000
    found = current_locale().look_up(many, "", count)
    return Sentence(found or (one if count == 1 else many))


def counted(one: str, many: str, count: int, **values: object) -> str:
    """Return the translated plural form for `count`, with all its values filled in."""
    return trn(one, many, count).format(count=count, **values)


def QT_TR_NOOP(sentence: str) -> str:
    """Mark a constant for the catalogues. Pass the constant to `tr` when it is shown."""
    return sentence


def QT_TRN_NOOP(one: str, many: str) -> tuple[str, str]:
    """Mark a singular and a plural for the catalogues. Pass them to `counted` to show them."""
    return one, many


def inflected(translation: str, **values: object) -> InflectedText:
    """Fill in a translation that may have several grammatical forms, separated by `|`."""
    forms = [Sentence(form).format(**values) for form in translation.split("|")]
    term = InflectedText(forms[0])
    term.forms = forms
    return term


def is_you(name: object) -> bool:
    """Return whether this is the name of a person who has given none, in any language."""
    return name == YOU or isinstance(name, _Addressee)


def about_player(name: str, other: str, you: str, **values: object) -> str:
    """Fill in `you` for the person who has given no name, and `other` for any other player."""
    return (you if is_you(name) else other).format(name=name, **values)


def as_object(name: str) -> str:
    """Return the name as it is written in the middle of a sentence."""
    return inflected(tr("you")) if is_you(name) else name


def join_with_and(items: Sequence[object]) -> str:
    """Join the items as in "Ann, Bo and Cy"."""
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
    """Return the name for use in the window's sentences.

    A right-to-left name is isolated, because it would otherwise reverse the sentence around it.
    """
    if name == YOU:
        return _Addressee(tr("You"))
    is_right_to_left = any(unicodedata.bidirectional(each) in ("R", "AL", "AN") for each in name)
    return (
        f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}" if is_right_to_left else name
    )


def quoted(text: str) -> str:
    """Return a user's input in quotes, made short and printable for a message about it."""
    if len(text) > _LONGEST_QUOTE:
        text = f"{text[:_LONGEST_QUOTE]}…"
    shown = "".join(c if c.isprintable() else "\N{REPLACEMENT CHARACTER}" for c in text)
    return tr("“{text}”").format(text=shown)
