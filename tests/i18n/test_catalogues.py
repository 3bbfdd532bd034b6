import runpy
from pathlib import Path
from types import SimpleNamespace

import pytest

from acey_qt.assets import resource
from acey_qt.i18n.catalogues import LANGUAGES, chosen_language, load_locale
from acey_qt.i18n.locale import using_locale
from acey_qt.i18n.translation import counted

SCRIPT = Path(__file__).parents[2] / "packaging/translations/translate.py"
tool = SimpleNamespace(**runpy.run_path(SCRIPT))
ADVICE = "Run packaging/translations/translate.py."


@pytest.fixture(scope="module")
def messages():
    return tool.source_messages()


@pytest.mark.parametrize("code", list(LANGUAGES)[1:])
def test_each_catalogue_is_complete_and_compiled(code, messages):
    catalogue = tool.read(code)
    assert list(tool.problems(code, messages, catalogue)) == []
    assert catalogue.keys() == messages.keys(), ADVICE
    compiled = resource(f"translations/acey_{code}.qm").read_bytes()
    assert compiled == tool.compiled(code, messages, catalogue), ADVICE
    assert (tool.FOLDER / f"glossary-{code}.md").exists()


def test_the_english_catalogue_has_every_plural(messages):
    assert tool.read("en") == tool.english(messages), ADVICE


@pytest.mark.parametrize(
    ("forms", "complaint"),
    [
        ([], "missing"),
        (["{count} карта", "{count} карты"], "number of plural forms"),
        (["карта", "{count} карты", "{count} карт"], "places differ"),
        (["{count} карта", "{count} карты", "{cuont} карт"], "places differ"),
        (["{count} карта", "{count} карты", "{count карт"], "places differ"),
        (["{count} &карта", "{count} карты", "{count} карт"], "menu key"),
    ],
)
def test_a_faulty_translation_is_found(forms, complaint):
    key = ("{count} cards", "")
    [found] = tool.problems("ru", {key: tool.Message("", "{count} card")}, {key: forms})
    assert complaint in found


def test_russian_has_three_plural_forms_however_large_the_count():
    with using_locale(load_locale("ru")):
        said = [
            counted("Deck: {count} card left", "Deck: {count} cards left", count)
            for count in (1, 22, 11, 10**12 + 1)
        ]
    assert [each.split()[-1] for each in said] == ["карта", "карты", "карт", "карта"]


@pytest.mark.parametrize(
    ("asked", "code"), [("de_AT", "de"), ("pt_BR:es", "es"), ("zh_CN", "zh_CN"), ("en:de", "en")]
)
def test_the_language_follows_the_system_unless_one_is_chosen(monkeypatch, asked, code):
    monkeypatch.setenv("LANGUAGE", asked)
    assert (chosen_language(), chosen_language("klingon"), chosen_language("fr")) == (
        code,
        code,
        "fr",
    )
