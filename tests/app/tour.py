"""A walk through every page, for the tests that look at each."""

from msgspec import structs
from PySide6.QtWidgets import QLabel, QPushButton

from acey_qt import PokerRules
from acey_qt.widgets.table.item import TableItem
from tests.helpers import DRAW, PARTY

LONG_NAMES = [f"Wolfgang Amadeus Mozart{n}" for n in range(10)]
RICH = structs.replace(PARTY, balance=1_000_000, pot=1_000_000)


def every_page(app, names=LONG_NAMES):
    """Visit each page and dialog with as much on it as it can hold, and yield at each."""
    yield app.press("Ctrl+T")
    yield app.press("Esc", "Ctrl+O")
    app.press("Esc")
    yield app.click(*["Add player"] * 10, "Buy-in")
    yield app.click(app.find("Who plays seat 2"))
    app.press("Esc")
    yield app.click("House rules…")
    yield app.press("Esc", "Ctrl+,")
    app.press("Esc")
    app.start(RICH, names, seed=25)  # This game opens with a pair.
    app.click("Lower")
    yield app.type("999999")
    yield app.press("Return", "Ctrl+W")
    yield app.click("End game")
    yield app.click("Review")
    yield app.click("Grow money")
    yield app.click("Try again")
    yield app.press("Return")
    app.press("Esc")
    yield app.click("Replay")
    yield app.press("Ctrl+O")
    yield app.press("Ctrl+T")
    app.window.router.show_practice()
    yield app.settle()
    app.click("Practise")
    app.press("Return")
    yield app.press("N")
    yield app.press("F1")
    yield app.start(structs.replace(RICH, double_post=False), names, deck="2c Kd")
    app.start(DRAW, names[:2])
    yield app.press("S", "R")
    yield app.press("S", "S", "R", "S")
    yield app.press("F1")
    app.start(PokerRules(balance=10**6, big_blind=10**5, betting="no-limit"), names[:6])
    yield app.press("V")
    app.press(*"CCCCCC")
    yield app.press("V", "1")
    yield app.press("F1")
    app.start(PokerRules(balance=10**6, big_blind=10**5, level_minutes=240), names[:2])
    yield app.press("Ctrl+P")
    app.press("Ctrl+P", *"CCSSCC")
    yield app.press("Ctrl+L")
    app.press("Esc")
    yield app.press("Ctrl+R")
    yield app.click(app.page._askers.findChildren(QPushButton)[-1])
    app.start(PokerRules(hands=1), names[:2], seed=2)
    yield app.press("F")
    app.press("Ctrl+T")
    yield app.click("Poker figures")
    yield app.press("F5")
    app.press("Esc")
    app.window.router.show_first_hand("holdem")
    yield app.press("Return")
    yield app.press("Return")
    yield app.press("F")
    app.press("Tab", "Return")
    yield app.wait_until(lambda: app.page.hand.phase == "finished")
    app.start(RICH, names, seed=25)
    app.press("Ctrl+W")
    app.click("End game")
    yield app.click("Next game")
    yield app.click("Settle up")
    yield app.click("Past evenings")


def cut_off(widget):
    """Return whether a widget is too small for its content, or reaches outside its parent."""
    parent = widget.parentWidget()
    if parent.objectName() == "qt_scrollarea_viewport":
        return widget.width() > parent.width()
    if isinstance(widget, QPushButton) and widget.width() < widget.minimumSizeHint().width():
        return True
    if isinstance(widget, QLabel) and not isinstance(widget, TableItem):
        if widget.wordWrap():
            return widget.heightForWidth(widget.width()) > widget.height()
        hint = widget.sizeHint()
        return hint.height() > widget.height() or (
            bool(widget.text()) and hint.width() > widget.width()
        )
    return not widget.isWindow() and not parent.rect().contains(widget.geometry())
