"""The real catalogues, in the window, the terminal and on phones."""

from itertools import cycle

import pytest
from msgspec import structs
from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QComboBox

from acey_qt.games import GAMES
from acey_qt.i18n.catalogues import LANGUAGES, load_locale
from acey_qt.i18n.locale import current_locale, using_locale
from acey_qt.i18n.translation import tr
from tests.cli.conftest import acey  # noqa: F401
from tests.helpers import CLASSIC, STANDARD
from tests.phones.conftest import _no_real_network, phone  # noqa: F401


def said(code, sentence, **values):
    with using_locale(load_locale(code)):
        assert tr(sentence) != sentence
        return tr(sentence).format(**values)


def choose(app, name, entry):
    box = app.find(name, QComboBox)
    box.setFocus()
    app.press("Home", *["Down"] * box.findText(entry))


def test_the_language_changes_in_the_middle_of_a_game_and_is_kept(launch):
    app = launch()
    app.start(deck="4h Qs 9d 2c Kd")
    app.press("Return", "Ctrl+,")
    view = app.view
    choose(app, "Language", "Deutsch")
    assert app.find(said("de", "Language"), QComboBox).currentText() == "Deutsch"
    app.press("Esc")
    assert app.view == view and app.find(said("de", "Bet amount"))
    assert QCoreApplication.translate("QPlatformTheme", "Cancel") == "Abbrechen"
    assert launch().find(said("de", "Start game"))


def test_the_bet_box_reads_german_and_refuses_what_has_two_readings(app):
    app.window.set_preference("language", "de")
    app.start(structs.replace(CLASSIC, balance=5000, pot=5000), deck="2c Kd 9h 3c Qd")
    app.type("1,000")
    app.press("Return")
    assert app.view.turn == 1 and app.shows("1,000.*1000")
    app.type("1.000", into=said("de", "Bet amount"))
    app.press("Return")
    assert app.view.pot == 4000


@pytest.mark.parametrize(("sign", "button"), [("€", "Bet €1"), ("", "Bet 1")])
def test_the_money_sign_is_a_preference(app, sign, button):
    app.start(deck="4h Qs")
    app.window.set_preference("money_sign", sign)
    app.settle()
    assert app.find(button) and not app.shows(r"\$")


def test_a_language_without_a_font_is_explained_in_english(app, monkeypatch):
    monkeypatch.setattr(QFontDatabase, "families", lambda *_: [])
    app.window.set_preference("language", "zh_CN")
    app.settle()
    assert app.shows("no font for Chinese") and app.find("Start game")


@pytest.mark.parametrize(("code", "game"), [*zip(list(LANGUAGES)[1:], cycle(GAMES))])
def test_programs_read_the_same_in_every_language(acey, monkeypatch, game, code):  # noqa: F811
    options = ("text", "--game", game, "--seed", "3", "--players", "You, bot:steady")
    moves = ["1,000", "nonsense", "pass", "call", "keep", "fold", "end"]
    records, words = acey(*options, "--json", typed=moves).out, acey(*options, typed=moves).out
    monkeypatch.setenv("LANGUAGE", code)
    assert acey(*options, typed=moves).out != words
    assert acey(*options, "--json", typed=moves).out == records


def test_each_phone_has_its_own_language(app, phone):  # noqa: F811
    app.start(STANDARD)
    ann, bo = phone("Ann", language="ru"), phone("Bo", language="klingon")
    assert ann.in_step()["title"] == said("ru", "Five-card duel")
    assert bo.in_step()["title"] == "Five-card duel"
    ann.move("swap 9")
    assert not ann.latest("refusal")["text"].isascii() and current_locale().code == "en"
