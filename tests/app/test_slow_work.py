"""Work for a page stops when the page is left, and starts again on its return."""

from PySide6.QtCore import QProcess

from tests.helpers import DRAW


def running(app):
    app.settle()
    return len(app.window.findChildren(QProcess))


def test_a_review_that_is_out_of_sight_stops_and_then_starts_again(app):
    app.press("F2")
    app.start(DRAW)
    app.press("S", "R", "S", "Ctrl+W")
    app.click("End game")
    app.waits_for_worker = False
    app.window.router.show_review(app.game_id)
    app.window.router.show_history()
    assert running(app) == 0
    app.waits_for_worker = True
    app.press("Esc")
    assert app.shows("Good moves: ")
