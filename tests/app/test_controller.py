from acey_qt import Bet, EndGame, Player
from tests.helpers import STANDARD


def test_a_move_is_sent_with_the_step_that_was_on_screen(app):
    app.start(players=["Ann"], deck="8h Qs 2d 4c Kc")
    app.console.take(Bet(5), 1, 0)  # The game has moved on, and the screen has not heard yet.
    app.click("Bet $1")
    assert app.console.last_step.number == 1 and app.shows("already been played")


def test_a_computers_move_is_dropped_once_its_step_has_passed(app):
    app.start(STANDARD, [Player("Mira", "steady"), "Bo"])
    app.waits_for_worker = False
    app.page.controls.buttons["main"].click()
    assert app.window.services.worker.busy
    app.page.controller.submit(EndGame())
    app.waits_for_worker = True
    app.settle()
    assert app.console.last_step.number == 2
    assert app.find("Everyone finishes level.")


def test_a_hidden_coach_starts_no_worker(app):
    app.press("F2")
    app.start(STANDARD)
    app.press("S", "R")
    assert app.window.services.worker.process is None
    app.press("F2")
    assert app.shows("to win by")
