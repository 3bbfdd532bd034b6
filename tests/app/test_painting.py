"""The table paints only what has changed, so what is on screen could go stale."""

import pytest

from acey_qt import computer_player
from acey_qt.games import GAMES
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
        for piece in app.table.findChildren(TableItem):
            piece._drawn_for = None
        assert shown == app.window.grab().toImage().convertToFormat(shown.format())


@pytest.mark.parametrize("choice", [("felt", "wine"), ("back", "navy"), ("four_colours", True)])
def test_a_preference_shows_on_the_table_at_once(app, choice):
    app.start(deck="8d Qc")
    before = on_screen(app)
    app.window.set_preference(*choice)
    app.settle()
    shown = on_screen(app)
    assert before != shown == app.window.grab().toImage().convertToFormat(shown.format())
