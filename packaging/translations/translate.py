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

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "packaging" / "translations"
PLURAL_FORMS = {"ru": 3, "zh_CN": 1}  # Two, for a language that is not here.

# The first that fits a file's path. A sentence that several share has one translation.
CONTEXTS = {
    "in_between/": "In-Between",
    "draw_poker/": "Draw poker",
    "betting/": "Draw poker",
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
# For each word with two senses: what it means, by context and then elsewhere.
SENSES = {
    r"draws?|drew|drawn": {
        "In-Between": "To draw is to take the top card.",
        "Draw poker": "The draw is the swapping of cards, and to draw is to take new ones.",
        "": "A draw is a tie if it is counted or declared, and otherwise the taking of new cards.",
    },
    "hands?": {"": "A hand is one deal if it is numbered or played, and otherwise five cards."},
    "call(s|ed|ing)?": {
        "In-Between": "To call is to declare low or high, or lower or higher.",
        "Draw poker": "To call is to match a bet.",
        "": "Called means named.",
    },
    "pass(es|ed|ing)?": {"In-Between": "To pass is not to bet.", "": "To pass is to go on, or by."},
    "deal(s|t)?": {"": "To deal is to give out cards, and a deal is the cards so given."},
    "turns?": {"": "A turn is a player's go, or if numbered or counted, one go for everyone."},
}
# Places that a `Term` fills, whose translations may have forms.
PLACE_NOTES = {
    r"hand|own|rival|higher|lower|winner|loser|top|firsts|seconds|choice|high|low|one|other": (
        "If this place holds a rank, a hand or a choice of cards, {place:1} picks its second form."
    ),
    "when": "{when} is a phrase such as “with 3 turns left” or “in the last round”.",
    "name": "{name} is a player of any gender.",
}

Key = tuple[str, str]  # the source, and its sense
Catalogue = dict[Key, list[str]]  # with a translation for each plural form


@dataclass
class Message:
    context: str
    one: str | None  # the English singular, if it is counted
    files: list[str] = field(default_factory=list)


def source_messages() -> dict[Key, Message]:
    found: dict[Key, Message] = {}
    for path in [*sorted((ROOT / "acey_qt").rglob("*.py")), ROOT / "packaging" / "deb.py"]:
        name = path.relative_to(ROOT).as_posix()
        context = next(title for part, title in CONTEXTS.items() if part in name)
        for key, one in _calls(ast.parse(path.read_text("utf-8"))):
            files = found.setdefault(key, Message(context, one)).files
            files += [name] * (name not in files)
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
    notes += [note for names, note in PLACE_NOTES.items() if re.search(f"{{({names})}}", source)]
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


def written(code: str, messages: dict[Key, Message], catalogue: Catalogue, *, flat=False) -> bytes:
    """The program looks sentences up without a context, so a compiled catalogue is `flat`."""
    root, contexts = (
        ElementTree.Element("TS", version="2.1", language=code, sourcelanguage="en"),
        {},
    )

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
        wanted = _places(source)
        for case in (case for form in forms if form for case in form.split("|")):
            found = _places(case)
            # Where the first plural form is for exactly one, it may leave the number out.
            spare = (
                {"count"}
                if message.one and case == forms[0] and code not in PLURAL_FORMS
                else set()
            )
            if found is None or found | spare != wanted | spare:
                yield f"{code}: its places differ: {source!r} and {case!r}"
            elif ("&" in source) != ("&" in case):
                yield f"{code}: its menu key differs: {source!r} and {case!r}"


def _places(text: str) -> set[str] | None:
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
        source.write_bytes(written(code, messages, catalogue, flat=True))
        subprocess.run([lrelease, "-silent", source], check=True)
        return source.with_suffix(".qm").read_bytes()


def english(messages: dict[Key, Message]) -> Catalogue:
    """For Linguist to show beside another, as the source gives only each plural's second form."""
    return {key: [each.one, key[0]] for key, each in messages.items() if each.one}


def update(code: str, messages: dict[Key, Message], catalogue: Catalogue) -> list[str]:
    (FOLDER / f"acey_{code}.ts").write_bytes(written(code, messages, catalogue))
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
