"""Bring the catalogues in packaging/translations/ up to date with the source, and compile them.

Run it with the project's Python. It lists what is missing or wrong, and then exits with 1.
lupdate cannot do this, as it knows neither of `trn`'s two forms nor of contexts by folder.
"""

import ast
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from string import Formatter
from xml.etree import ElementTree

import PySide6

from acey_qt.assets import resource
from acey_qt.i18n.catalogues import LANGUAGES

ROOT = Path(__file__).resolve().parents[2]
FOLDER = ROOT / "packaging" / "translations"
PLURAL_FORMS = {"ru": 3, "zh_CN": 1}  # Any other language has two.

# A file's context is the first whose key is in its path. A sentence that is in several contexts
# has one translation.
CONTEXTS = {
    "in_between/": "In-Between",
    "draw_poker/": "Draw poker",
    "holdem/": "Texas hold'em",
    "betting/": "Poker",
    "duel/": "Five-card duel",
    "cash/": "Game night",
    "card_names": "Cards and hands",
    "pages/review/": "Review and statistics",
    "pages/statistics/": "Review and statistics",
    "setup/": "First page",
    "phones/": "Phones",
    "cli/": "Terminal",
    "storage/": "Saved games",
    "packaging/": "Desktop listings",
    "games/": "All games",
    "model/": "All games",
    "": "Window",
}
# Translators get a note on each word that has two senses. The note under "" is for other contexts.
SENSES = {
    r"draws?|drew|drawn": {
        "In-Between": "To draw is to take the top card.",
        "Draw poker": "The draw is the swapping of cards, and to draw is to take new ones.",
        "Texas hold'em": "A draw is a hand that needs one more card for a straight or a flush.",
        "": "A draw is a tie if it is counted or declared, and otherwise the taking of new cards.",
    },
    "hands?": {
        "": "A hand is one deal if numbered, counted or played, and otherwise a player's cards."
    },
    "call(s|ed|ing)?": {
        "In-Between": "To call is to declare low or high, or lower or higher.",
        "Draw poker": "To call is to match a bet.",
        "Texas hold'em": "To call is to match a bet, but “called the flop” means named.",
        "Poker": "To call is to match a bet, but a hand that is called off is cancelled.",
        "": "Called means named.",
    },
    "pass(es|ed|ing)?": {"In-Between": "To pass is not to bet.", "": "To pass is to go on, or by."},
    "deal(s|t)?": {"": "To deal is to give out cards, and a deal is the cards so given."},
    "turns?": {
        "Texas hold'em": "The turn is the fourth card of the board, and your turn is your go.",
        "": "A turn is a player's go, or if numbered or counted, one go for everyone.",
    },
    "levels?": {
        "Poker": "A level is a stretch of the game with the same blinds.",
        "": "A level is a computer player's skill, and to be level is to be even.",
    },
}
# Translators also get a note on these placeholders.
PLACEHOLDER_NOTES = {
    r"hand|own|rival|higher|lower|winner|loser|top|firsts|seconds|choice|high|low|one|other": (
        "If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form."
    ),
    "when": "{when} is a phrase such as “with 3 turns left” or “in the last round”.",
    "name": "{name} is a player of any gender.",
}

Key = tuple[str, str]  # A key is the English text and its sense.
Catalogue = dict[Key, list[str]]  # Each list has a translation for each plural form.


@dataclass
class Message:
    """A translatable text as the source code uses it."""

    context: str
    one: str | None  # This is the English singular, if the text has plural forms.
    files: list[str] = field(default_factory=list)


def source_messages() -> dict[Key, Message]:
    found: dict[Key, Message] = {}
    for path in [*sorted((ROOT / "acey_qt").rglob("*.py")), ROOT / "packaging/linux/deb.py"]:
        name = path.relative_to(ROOT).as_posix()
        context = next(title for part, title in CONTEXTS.items() if part in name)
        for key, one in _calls(ast.parse(path.read_text("utf-8"))):
            files = found.setdefault(key, Message(context, one)).files
            if name not in files:
                files.append(name)
    return dict(sorted(found.items(), key=lambda each: each[1].context))


def _calls(tree: ast.AST) -> Iterator[tuple[Key, str | None]]:
    calls = [node for node in ast.walk(tree) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        texts = [each.value for each in call.args[:2] if isinstance(each, ast.Constant)]
        function = getattr(call.func, "id", "")
        if texts and function in ("tr", "QT_TR_NOOP"):
            yield (texts[0], "".join(texts[1:])), None
        elif texts and function in ("trn", "counted", "QT_TRN_NOOP"):
            yield (texts[1], ""), texts[0]


def comment_for(source: str, context: str) -> str:
    words = re.sub("{.*?}", "", source)
    notes = [
        senses.get(context, senses[""])
        for word, senses in SENSES.items()
        if re.search(rf"\b({word})\b", words, re.IGNORECASE)
    ]
    notes += [
        note for names, note in PLACEHOLDER_NOTES.items() if re.search(f"{{({names})}}", source)
    ]
    return " ".join(notes)


def read(code: str) -> Catalogue:
    path = FOLDER / f"acey_{code}.ts"
    messages = ElementTree.parse(path).iter("message") if path.exists() else ()
    return {
        (message.findtext("source"), message.findtext("comment", "")): [
            form.text or ""
            for form in [*message.iter("numerusform")] or message.iter("translation")
        ]
        for message in messages
    }


def ts_file(code: str, messages: dict[Key, Message], catalogue: Catalogue, *, flat=False) -> bytes:
    """Return a .ts file. A `flat` one has no contexts, as the program looks texts up without."""
    root = ElementTree.Element("TS", version="2.1", language=code, sourcelanguage="en")
    contexts = {}

    def add(parent: ElementTree.Element, tag: str, text: str = "", **attributes: str):
        (element := ElementTree.SubElement(parent, tag, attributes)).text = text or None
        return element

    for (source, sense), message in messages.items():
        name = "" if flat else message.context
        if name not in contexts:
            add(contexts.setdefault(name, add(root, "context")), "name", name)
        entry = add(contexts[name], "message", **{"numerus": "yes"} if message.one else {})
        for file in message.files:
            add(entry, "location", filename=f"../../{file}")
        add(entry, "source", source)
        for tag, text in (
            ("comment", sense),
            ("extracomment", comment_for(source, message.context)),
        ):
            if text:
                add(entry, tag, text)
        forms = catalogue.get((source, sense), [])
        state = {} if forms and all(forms) else {"type": "unfinished"}
        translation = add(entry, "translation", "" if message.one else "".join(forms[:1]), **state)
        for form in (forms or [""] * PLURAL_FORMS.get(code, 2)) if message.one else ():
            add(translation, "numerusform", form)
    ElementTree.indent(root)
    return (
        b"<?xml version='1.0' encoding='utf-8'?>\n<!DOCTYPE TS>\n"
        + ElementTree.tostring(root, "utf-8")
        + b"\n"
    )


def problems(code: str, messages: dict[Key, Message], catalogue: Catalogue) -> Iterator[str]:
    for key, message in messages.items():
        source, forms = key[0], catalogue.get(key, [])
        if len(forms) != (PLURAL_FORMS.get(code, 2) if message.one else 1) or not all(forms):
            yield f"{code}: missing, or with the wrong number of plural forms: {source!r}"
        wanted = _placeholders(source)
        for case in (case for form in forms if form for case in form.split("|")):
            found = _placeholders(case)
            # Where the first plural form is for exactly one, it may leave the number out.
            optional = (
                {"count"}
                if message.one and case == forms[0] and code not in PLURAL_FORMS
                else set()
            )
            if found is None or found | optional != wanted | optional:
                yield f"{code}: its places differ: {source!r} and {case!r}"
            elif ("&" in source) != ("&" in case):
                yield f"{code}: its menu key differs: {source!r} and {case!r}"


def _placeholders(text: str) -> set[str] | None:
    """Return the names of a text's placeholders, or None if one is malformed."""
    try:
        fields = [(name, spec) for _, name, spec, _ in Formatter().parse(text) if name is not None]
    except ValueError:
        return None
    return (
        {name for name, _ in fields}
        if all(re.fullmatch(r"\d?|,|\.\df", s) for _, s in fields)
        else None
    )


def compiled(code: str, messages: dict[Key, Message], catalogue: Catalogue) -> bytes:
    lrelease = shutil.which("lrelease", path=PySide6.__path__[0])
    with tempfile.TemporaryDirectory() as scratch:
        source = Path(scratch, "flat.ts")
        source.write_bytes(ts_file(code, messages, catalogue, flat=True))
        subprocess.run([lrelease, "-silent", source], check=True)
        return source.with_suffix(".qm").read_bytes()


def english(messages: dict[Key, Message]) -> Catalogue:
    """Return both English forms of each plural, for Linguist to show beside a translation."""
    return {key: [each.one, key[0]] for key, each in messages.items() if each.one}


def update(code: str, messages: dict[Key, Message], catalogue: Catalogue) -> list[str]:
    """Write and compile one language's catalogue, and return its problems."""
    (FOLDER / f"acey_{code}.ts").write_bytes(ts_file(code, messages, catalogue))
    if code != "en":
        resource(f"translations/acey_{code}.qm").write_bytes(compiled(code, messages, catalogue))
    return list(problems(code, messages, catalogue))


if __name__ == "__main__":
    everything = source_messages()
    plurals = english(everything)
    faults = update("en", {key: everything[key] for key in plurals}, plurals)
    for language in list(LANGUAGES)[1:]:
        faults += update(language, everything, read(language))
    sys.exit("\n".join(faults) or None)
