"""Every page in a language that adds 40% to each word, by a letter that English does not have."""

import re

import pytest
from PySide6.QtCore import QDate, QLocale, Qt
from PySide6.QtGui import QFontMetricsF, QTextDocumentFragment
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QSlider

from acey_qt.i18n import catalogues
from acey_qt.i18n.locale import Locale
from acey_qt.model.characters import CHARACTERS
from acey_qt.widgets.kit import text as text_module
from tests.app import driver
from tests.app.tour import cut_off, every_page
from tests.helpers import DRAW

MARK = "ŋ"
NAMES = [f"Жанна{n}" for n in range(10)]
CHARACTER_NAMES = {character.name for character in CHARACTERS.values()}
# Acey's name, the languages' names, keys, bots' names, months and card codes are not translated.
THE_SAME = re.compile(r"Acey|English|Deutsch|Español|Français|Ctrl|Alt|Shift|[2-9TJQKA][shdc]")


def lengthen(sentence, sense, count):
    def word(match):
        return match[0] + MARK * max(1, round(0.4 * len(match[0]))) if match[1] else match[0]

    return sentence if "QDate" in sense else re.sub("{.*?}|<.*?>|([A-Za-z]+)", word, sentence)


@pytest.fixture
def made_up(launch, monkeypatch, qapp):
    monkeypatch.setattr(catalogues, "_load_language", lambda code: Locale(look_up=lengthen))
    name_of = driver.name_of
    monkeypatch.setattr(driver, "name_of", lambda widget: name_of(widget).replace(MARK, ""))

    def start(direction):
        qapp.setLayoutDirection(direction)
        return launch(size=(1024, 670))

    yield start
    qapp.setLayoutDirection(Qt.LayoutDirection.LayoutDirectionAuto)


@pytest.fixture
def painted(monkeypatch):
    """Collect each text that a drawing has measured, and what was left of it after eliding."""
    texts, text_width = {}, text_module.text_width

    class Metrics(QFontMetricsF):
        def elidedText(self, text, *how):
            texts[text] = super().elidedText(text, *how)
            return texts[text]

    def measure(text, *how):
        texts.setdefault(text, text)
        return text_width(text, *how)

    monkeypatch.setattr(text_module, "QFontMetricsF", Metrics)
    monkeypatch.setattr(text_module, "text_width", measure)
    return texts


def texts_of(widget):
    yield from (widget.accessibleName(), widget.accessibleDescription(), widget.toolTip())
    yield from (action.text() for action in widget.actions())
    if isinstance(widget, QLabel | QAbstractButton):
        yield QTextDocumentFragment.fromHtml(widget.text()).toPlainText()
    if isinstance(widget, QComboBox):
        yield from map(widget.itemText, range(widget.count()))


def is_untranslated(text):
    if text.endswith("(no font)"):  # This notice stays in English on purpose.
        return False
    words = set(re.findall(r"\w+", text.replace("&", ""))) - CHARACTER_NAMES
    words -= set(
        QLocale().toString(QDate.currentDate(), "dddd MMM").split()
    )  # Qt translates these.
    return any(re.fullmatch("[A-Za-z]{2,}", w) and not THE_SAME.fullmatch(w) for w in words)


@pytest.mark.parametrize(
    "direction", [Qt.LayoutDirection.LeftToRight, Qt.LayoutDirection.RightToLeft]
)
def test_nothing_is_untranslated_or_cut_off(made_up, painted, direction):
    app, texts, cut = made_up(direction), set(), []
    for _ in every_page(app, NAMES):
        app.front.grab()
        assert app.front.width() <= 1024 and app.front.height() <= 670
        texts |= {text for widget in app.visible() for text in texts_of(widget)}
        cut += [(type(app.page).__name__, driver.name_of(w)) for w in app.visible() if cut_off(w)]
    assert len(texts) > 300 and len(painted) > 100
    assert [text for text in texts | {*painted} if is_untranslated(text)] == []
    assert cut + [text for text, shown in painted.items() if shown != text] == []


def test_right_to_left_neither_the_slider_nor_the_cards_work_backwards(made_up):
    app = made_up(Qt.LayoutDirection.RightToLeft)
    app.start(deck="4h Qs")
    assert app.centre(app.find("4 of hearts")).x() < app.centre(app.find("Queen of spades")).x()
    slider = next(each for each in app.visible() if isinstance(each, QSlider))
    before = slider.value()
    slider.setFocus()
    app.press("Right")
    assert slider.value() > before

    app.start(DRAW, deck="Ah Kh Th 6h 8c")
    app.press("S", "R")
    first, last = app.find("Ace of hearts"), app.find("8 of clubs")
    assert app.centre(first).x() < app.centre(last).x()
