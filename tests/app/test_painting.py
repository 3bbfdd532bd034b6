"""The table paints only what has changed, so what is on screen could go stale."""

from itertools import pairwise

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPixmap
from PySide6.QtWidgets import QWidget
from shiboken6 import Shiboken

from acey_qt import computer_player
from acey_qt.games import GAMES
from acey_qt.widgets.kit.painting import painting
from acey_qt.widgets.kit.text import draw_paragraph, text_width
from acey_qt.widgets.table.item import TableItem


def on_screen(app):
    return app.window.screen().grabWindow(app.window.winId()).toImage()


@pytest.mark.parametrize("key", GAMES)
def test_the_screen_is_as_if_painted_afresh_after_every_move(app, key):
    game = GAMES[key].game
    rules = [*game.presets.values()][-1].rules
    app.start(rules, ["Ann", "Bo", "Cy"][: game.seats[-1]], seed=3)
    choose = computer_player(rules, "casual", seed=1)
    for _ in range(14):
        app.page.controller.answer(choose(app.console.view(app.view.actor)))
        app.wait(3000)
        app.settle()
        shown = on_screen(app)
        for item in app.table.findChildren(TableItem):
            item._drawn_for = None
        assert shown == app.window.grab().toImage().convertToFormat(shown.format())


def test_a_change_of_preference_wraps_no_more_widgets(app):
    def wrapped_widgets():
        return {each for each in Shiboken.getAllValidWrappers() if isinstance(each, QWidget)}

    app.start()
    before = wrapped_widgets()
    app.window.set_preference("felt", "wine")
    assert wrapped_widgets() - before == set()


@pytest.mark.parametrize(
    ("text", "shrinks"),
    [("Maximilian", True), ("Max\N{GRINNING FACE}Max", True), ("在两张牌之间下注", False)],
)
def test_a_paragraph_shrinks_for_a_long_word_but_wraps_chinese(text, shrinks):
    rect = QRectF(0, 0, 0.8 * text_width(text, 20), 500)
    picture = QPixmap(500, 500)
    with painting(picture) as painter:
        draw_paragraph(painter, rect, text, 20, "black")
        assert (painter.font().pixelSize() < 20) == shrinks


@pytest.mark.parametrize("choice", [("felt", "wine"), ("back", "navy"), ("four_colours", True)])
def test_a_preference_shows_on_the_table_at_once(app, choice):
    app.start(deck="8d Qc")
    before = on_screen(app)
    app.window.set_preference(*choice)
    app.settle()
    shown = on_screen(app)
    assert before != shown == app.window.grab().toImage().convertToFormat(shown.format())


@pytest.mark.parametrize("width", [1024, 1025])
def test_the_bare_table_is_whole_and_has_no_seam(app, width):
    app.start()
    app.window.resize(width, 680)
    app.settle()
    image = QImage(app.table.size(), QImage.Format.Format_RGB32)
    image.fill("magenta")
    app.table.render(image, renderFlags=QWidget.RenderFlag(0))
    row = [image.pixelColor(x, image.height() // 2) for x in range(image.width())]
    assert QColor("magenta") not in row
    greens = [colour.green() for colour in row[len(row) // 4 : -len(row) // 4]]
    assert max(abs(one - other) for one, other in pairwise(greens)) == 1
