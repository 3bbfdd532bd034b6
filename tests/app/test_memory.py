"""A page that has been closed is freed, with its pictures, and needs no collection by hand."""

import gc
import weakref

import pytest

from acey_qt import Player
from tests.helpers import CLASSIC, POKER, STANDARD


@pytest.fixture(autouse=True)
def _no_automatic_collection():
    """Turn off Python's collector, which counts objects and not bytes and so may run very late."""
    gc.disable()
    yield
    gc.enable()


@pytest.mark.parametrize("rules", [CLASSIC, POKER, STANDARD], ids=["in-between", "poker", "duel"])
def test_no_page_or_table_stays_in_memory_after_it_is_closed(app, rules):
    shown = []

    def remember_page():
        shown.append(weakref.ref(app.page))
        if hasattr(app.page, "view"):
            shown.append(weakref.ref(app.table))

    app.start(rules, ["Ann", Player("Mira", "casual")])
    remember_page()
    app.menu("Table")
    app.window.set_preference("money_sign", "€")
    remember_page()
    app.press("Ctrl+W")
    app.click("End game")
    remember_page()
    for page in ("Replay", "Review"):
        app.click(page)
        remember_page()
        app.press("Esc")
    for key in ("F1", "Ctrl+O", "Ctrl+T", "Ctrl+N"):
        app.press(key)
        remember_page()
    app.start()
    assert [each() for each in shown if each()] == []
