"""The host takes back a move in the window."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from acey_qt import Call, Fold, Player
from tests.helpers import HOLDEM, answer

THREE = ("Bo", "Cy", "Ann")
TOLD = "The host takes back Ann’s last move."
ITEM = "Take back: Ann calls $2.\tCtrl+Z"


def called(app, players=THREE):
    app.start(HOLDEM, players)
    answer(app.page.session, Call())
    app.settle()


def test_ctrl_z_names_the_move_tells_everyone_and_covers_the_hand(app):
    called(app)
    app.page.view.set_uncovered(True)
    app.press("Ctrl+Z")
    assert app.shows(r"Ann calls \$2\.\n")
    app.click("Take back")
    assert app.log[-2:] == ["Ann calls $2.", TOLD] and app.shows(TOLD)
    assert app.page.controls.view.actor == 3 and not app.page.view.shown_view.secrets
    app.press("Ctrl+Z")
    assert app.shows("taken back already")


def test_ctrl_z_undoes_typing_first_and_does_not_repeat(app):
    called(app)
    app.type("17")
    app.press("Ctrl+Z")
    assert app.page.controls.draft().typed != "17" and app.front is app.window
    control = Qt.KeyboardModifier.ControlModifier
    for _ in range(5):
        held = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Z, control, "", True)
        QApplication.sendEvent(app.window.windowHandle(), held)
    assert app.front is app.window
    app.press("Ctrl+Z")
    assert app.shows("Everyone is told")


def test_a_move_under_the_open_menu_or_question_is_not_taken_back(app):
    called(app)
    app.page.host_menus.pop_up(1)
    answer(app.page.session, Fold())
    app.pick(ITEM)
    assert app.shows("gone on since that move")
    app.front.close()
    called(app)
    app.menu("Table", ITEM)
    answer(app.page.session, Fold())
    app.settle()
    assert app.shows("gone on since that move") and app.console.last_step.action == Fold()


def test_computer_players_wait_for_the_answer_and_a_move_set_ahead_is_cleared(animated, script):
    app = animated
    called(app, (Player("Bo", "steady"), Player("Cy", "steady"), "Ann"))
    assert app.animating
    app.press("Ctrl+Z")
    app.wait(20_000)
    assert app.console.last_step.number == 1
    opening = app.page.session.recorded_steps(2)[0].view
    app.page.controls.move_ahead = app.page.session.moves.ahead(opening, 3)[0].meaning
    app.click("Take back")
    app.wait(20_000)
    assert app.console.last_step.number == 2 and app.page.controls.view.actor == 3


def test_cancelling_lets_the_computer_players_go_on(animated, script):
    called(animated, (Player("Bo", "steady"), Player("Cy", "steady"), "Ann"))
    animated.press("Ctrl+Z")
    animated.click("Cancel")
    animated.wait_until(lambda: animated.console.last_step.number > 1)


def test_a_paused_game_takes_back_and_its_replay_shows_both_steps(app):
    called(app)
    app.press("Ctrl+P", "Ctrl+Z")
    app.click("Take back")
    assert app.page.is_paused
    app.window.router.show_replay(app.game_id)
    app.settle()
    app.click("Next", "Next")
    assert app.log[-2:] == ["Ann calls $2.", TOLD]
