"""A question stays true for as long as it is open, or closes."""

import pytest
from PySide6.QtWidgets import QApplication, QMenu

from acey_qt import Bet, Call, EndGame, Fold, HoldemRules, InBetweenRules, NextHand, RaiseTo
from acey_qt.games.common.cash.records import Join, SitOut
from tests.helpers import NIGHT, POKER, answer

LOSING = "8h Qs 2d 3d 4d 5d"


def play_behind_it(app, *actions):
    """As a phone or a computer player does while a dialog is open."""
    for action in actions:
        answer(app.page.session, action)
        app.settle()


@pytest.mark.parametrize(
    "path",
    [("Table", "Ann", "Ann leaves…"), ("Table", "Add a player…"), ("Game", "End game")],
    ids=lambda path: path[-1],
)
def test_a_question_closes_when_its_game_ends(app, path):
    app.start()
    app.menu(*path)
    assert app.front is not app.window
    play_behind_it(app, EndGame())
    assert app.front is app.window and app.find("Play again")


@pytest.mark.parametrize("move", ["Ann sits out", "Ann tops up to $200"])
def test_no_refusal_tells_of_a_knock_out_before_the_cards_do(animated, move):
    app = animated
    app.start(HoldemRules(top_up=True), ["Ann", "Bo", "Cy"], "Ks Kh As Ah 5c 6c  2c 7d 9h 3s Jd")
    for action in (Fold(), RaiseTo(200), Call()):
        app.page.controller.answer(action)
    assert app.animating and not app.view.active[0]
    app.menu("Table", "Ann", move)
    assert app.front is app.window and app.animating
    app.page.view.animator.skip()
    app.settle()
    assert app.front is app.window


def test_a_seats_menu_goes_with_its_game(app):
    app.start()
    app.menu("Table", "Ann")
    play_behind_it(app, EndGame())
    assert "Ann" not in [menu.title() for menu in app.window.findChildren(QMenu)]
    app.menu("Table")


def test_the_question_of_leaving_follows_the_balance(app):
    app.start(deck=LOSING)
    app.menu("Table", "Ann", "Ann leaves…")
    assert app.shows(r"you keep your \$100")
    play_behind_it(app, Bet(40))
    assert app.shows(r"you keep your \$60") and not app.find("Leave").isEnabled()
    app.click("Leave")
    assert app.view.active == (False, True)


def test_it_closes_when_the_player_is_out(app):
    app.start(players=["Ann", "Bo", "Cy"], deck=LOSING)
    app.menu("Table", "Ann", "Ann leaves…")
    play_behind_it(app, Bet(100))
    assert app.front is app.window


def test_the_question_of_ending_gains_its_warning_when_a_hand_begins(app):
    app.start(POKER)
    app.click("Fold")
    app.press("Ctrl+W")
    assert not app.shows("called off")
    play_behind_it(app, NextHand())
    assert app.shows("called off") and not app.find("End game").isEnabled()
    app.click("End game")
    assert app.find("Play again")


def test_a_newcomers_share_follows_the_pot(app):
    app.start(NIGHT, deck=LOSING)
    app.press("Ctrl+J")
    assert app.shows(r"\$10 for the pot")
    play_behind_it(app, Bet(20))
    assert app.shows(r"\$20 for the pot")


def test_going_all_in_outlasts_a_move_that_changes_nothing_for_it(app):
    app.start(InBetweenRules(), ["Ann", "Bo", "Cy"], deck=LOSING)
    app.click("All in", "Bet $100")
    play_behind_it(app, SitOut(3))
    app.click("Go all in")
    assert app.view.balances[0] == 0


@pytest.mark.parametrize("action", [Bet(1), Join("Dee")], ids=["its turn", "its screen"])
def test_going_all_in_closes_with(app, action):
    app.start(deck=LOSING)
    app.click("All in", "Bet $100")
    play_behind_it(app, action)
    assert QApplication.activeModalWidget() is None
