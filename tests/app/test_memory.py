"""A page that has been closed is freed, with its pictures, and needs no collection by hand."""

import gc
import weakref

import pytest

from acey_qt import Player
from tests.helpers import CLASSIC, POKER, STANDARD


@pytest.fixture(autouse=True)
def _no_automatic_collection():
    """It counts objects and not bytes, so it may not come for a whole evening."""
    gc.disable()
    yield
    gc.enable()


@pytest.mark.parametrize("rules", [CLASSIC, POKER, STANDARD], ids=["in-between", "poker", "duel"])
def test_no_page_or_table_outlives_its_showing(app, rules):
    shown = []

    def note():
        shown.append(weakref.ref(app.page))
        if hasattr(app.page, "view"):
            shown.append(weakref.ref(app.table))

    app.start(rules, ["Ann", Player("Mira", "casual")])
    note()
    app.menu("Table")
    app.window.set_preference("money_sign", "€")
    note()
    app.press("Ctrl+W")
    app.click("End game")
    note()
    for page in ("Replay", "Review"):
        app.click(page)
        note()
        app.press("Esc")
    for key in ("F1", "Ctrl+O", "Ctrl+T", "Ctrl+N"):
        app.press(key)
        note()
    app.start()
    assert [each() for each in shown if each()] == []
