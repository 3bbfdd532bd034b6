"""Tests of ending a game and going on to the next with nobody at the computer."""

import pytest
from PySide6.QtWidgets import QAbstractButton

from acey_qt import EndGame
from acey_qt.app.pages.evening.page import EveningPage
from acey_qt.app.pages.results.page import ResultsPage
from acey_qt.widgets.kit.dialogs import inform
from tests.helpers import CLASSIC, HOLDEM, STANDARD
from tests.phones.test_waits import THREE, buttons, lose, seat_guests

TWO = THREE[:2]


def notices(guest):
    return guest.in_step()["waits"]["notices"]


def menu(guest):
    return [move["name"] for move in guest.in_step()["menu"]]


def end_game(app):
    app.page.session.submit(EndGame())
    app.settle()


def test_the_next_game_waits_for_every_guest_in_reach_and_for_the_host(app, phone):
    ann, bo = seat_guests(app, phone, STANDARD, TWO)
    watcher, lost = phone("Cy", new=True), phone("Di", new=True)
    end_game(app)
    assert (buttons(watcher), notices(ann)) == (["Next game"], [])
    ann.tap("next game")
    assert (buttons(ann), notices(bo)) == ([], ["Waiting for Cy and Di."])
    app.window.router.page_stack.reword()
    bo.tap("next game")
    watcher.tap("next game")
    assert app.shows("^Waiting for Di.$")
    app.window.router.show_history()
    lost.socket.close()
    ann.until(lambda: "computer is free" in str(notices(ann)))
    app.wait(2000)
    app.window.router.back()
    inform(app.page, app.window.appearance, "A dialog", "It is open.")
    app.wait(2000)
    assert isinstance(app.page, ResultsPage)
    app.press("Esc")
    app.wait(500)
    assert isinstance(app.page, EveningPage) and ann.until(lambda: ann.latest("evening"))


def test_neither_is_offered_while_somebody_plays_at_the_computer(app, phone):
    app.start(CLASSIC, TWO)
    ann = phone("Ann")
    assert "ask to end" not in menu(ann)
    ann.tap("ask to end")
    assert not app.view.over
    end_game(app)
    assert buttons(ann) == []
    ann.tap("next game")
    assert isinstance(app.page, ResultsPage)


def test_the_game_ends_after_the_hand_once_everyone_in_reach_has_asked(app, phone):
    ann, bo, cy = seat_guests(app, phone, HOLDEM)
    ann.tap("ask to end")
    assert notices(bo) == ["Asking to end the game: Ann"]
    bo.tap("ask to end")
    cy.move("fold")
    lose(app, cy, ann)
    app.wait(60_000)
    assert "The game ends after this hand." in notices(bo) and not app.view.over
    ann.move("fold")
    app.wait(3000)
    assert app.shows("The game ends after this hand.") and buttons(bo) == []
    app.wait(3100)
    assert app.view.over and app.view.round == 1 and app.view.balances[0] < app.view.balances[1]


def test_a_withdrawn_request_lets_the_next_hand_be_dealt(app, phone):
    ann, bo = seat_guests(app, phone, HOLDEM, TWO)
    ann.move("fold")
    ann.tap("ask to end")
    bo.tap("ask to end")
    ann.tap("play on")
    assert notices(ann) == ["Asking to end the game: Bo"] and "ask to end" in menu(ann)
    app.wait(6100)
    assert app.view.round == 2 and not app.view.over


@pytest.mark.parametrize("rules", [STANDARD, CLASSIC], ids=["duel", "in-between"])
def test_phones_end_a_game_that_has_no_set_end(app, phone, rules):
    guests = seat_guests(app, phone, rules, TWO)
    app.wait(3000)
    for guest in guests:
        guest.tap("ask to end")
    for guest in guests if rules is STANDARD else ():
        assert not app.view.over
        guest.move("keep")
        app.wait(3000)
    app.wait(6000)
    assert isinstance(app.page, ResultsPage) and app.view.round == 1


def test_a_page_ends_the_game_and_goes_on_to_the_evening(app, tab, phone):
    app.start(CLASSIC, TWO)
    bo, ann = phone("Bo"), tab("Ann")
    app.click("Done")
    bo.tap("ask to end")
    ann.sees("Asking to end the game: Bo")
    ann.tap("Menu", "Ask to end the game", "Ask to end the game", "Next game")
    ann.sees("Waiting for Bo.")
    assert ann.fits()
    bo.tap("next game")
    ann.until(ann.page.locator("#evening").is_visible)


def test_a_seat_taken_to_the_computer_stops_no_deals_and_leaves_no_old_buttons(app, phone):
    ann, _, cy = seat_guests(app, phone, HOLDEM)
    lose(app, cy, ann)
    app.click(app.table.seats[3])
    app.pick("Play Cy at this computer")
    app.pause()
    bar = app.page.controls
    height = bar.height()
    app.press("F")
    assert app.view.actor == 1 and bar.height() == height
    assert not [each.text() for each in bar.findChildren(QAbstractButton) if each.isVisible()]
    ann.move("fold")
    app.wait(6100)
    assert app.view.round == 2
    ann.move("call")
    assert app.view.actor == 2
