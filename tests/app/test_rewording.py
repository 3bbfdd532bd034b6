"""Changing the language or the money, or looking at another page, loses nothing."""

import pytest
from PySide6.QtWidgets import QLineEdit, QRadioButton

from acey_qt import InBetweenRules
from tests.helpers import DRAW, POKER, STANDARD


def change_language(app):
    app.window.set_preference("language", "de")
    app.window.set_preference("language", "en")
    app.settle()


def change_money(app):
    app.window.set_preference("money_sign", "€")
    app.settle()


def change_money_under_help(app):
    app.press("F1")
    change_money(app)
    assert app.shows("^How to play")
    app.press("Esc")


def new_game_from_help(app):
    app.press("F1", "Ctrl+N")


def new_game_from_a_table(app):
    app.start(DRAW)
    app.press("Ctrl+N")


rewording = pytest.mark.parametrize("change", [change_language, change_money])


def names_and_choices(app):
    names = [each.text() for each in app.visible() if isinstance(each, QLineEdit)]
    tiles = [each for each in app.visible() if isinstance(each, QRadioButton)]
    return names, [each.accessibleName() for each in tiles if each.isChecked()]


@pytest.mark.parametrize(
    "change",
    [
        change_language,
        change_money,
        change_money_under_help,
        new_game_from_help,
        new_game_from_a_table,
    ],
)
def test_the_first_page_keeps_every_games_setup(app, change):
    app.type("Ann", into="Name of player 1")
    app.click("Party", "Draw poker", "Add player")
    app.type("Ann")  # The name is taken, and stays so that it can be corrected.
    app.click("Long")
    change(app)
    assert names_and_choices(app) == (
        ["Ann", "Ann"],
        ["Draw poker", "Classic", "Long"],
    )
    app.click("In-Between")
    assert names_and_choices(app) == (["Ann", "Ann"], ["In-Between", "Party", "Medium"])


@pytest.mark.parametrize("change", [change_language, change_money, change_money_under_help])
def test_a_typed_amount_stays(app, change):
    app.start()
    app.type("37")
    change(app)
    assert app.shows(r"^Bet .37$")


def test_an_amount_keeps_its_value_where_its_separator_changes(app):
    app.start(InBetweenRules(balance=5000))
    app.type("1,200")
    app.window.set_preference("language", "de")
    assert app.page.controls.box.amount == 1200


@rewording
@pytest.mark.parametrize(("rules", "keys"), [(STANDARD, "SR"), (POKER, "CCV")])
def test_marked_cards_stay(app, change, rules, keys):
    app.start(rules)
    app.press(*keys, "2", "5")
    marked = app.page.controls.marked
    change(app)
    assert app.page.controls.marked == marked and app.find("Swap 2 cards")


@pytest.fixture
def past_game(app):
    app.start(deck="8h 10s 2d 3d 4d 5d")
    app.type("30")
    app.press("Return", "Return", "Ctrl+W")
    app.click("End game")


@rewording
def test_a_replay_stays_at_its_move_with_the_way_back(app, past_game, change):
    app.press("Ctrl+O")
    app.type("bo", into="Search by name")
    app.click("Replay", "Next", "Next")
    change(app)
    assert app.find("Replay: move 2 of 3")
    app.press("Esc")
    assert app.find("Search by name").text() == "bo"
    app.press("Esc")
    assert app.find("Play again")


@rewording
def test_a_review_and_a_second_try_stay_as_they_were(app, past_game, change):
    app.click("Review", "Grow money", "Try again")
    app.type("7")
    change(app)
    assert app.shows(r"^Bet .7$") and app.shows("^What will you do now")
    app.press("Esc")
    app.page.players.setFocus()
    app.press("Down")
    change(app)
    assert app.find("Grow money").isChecked() and app.page.players.currentText() == "Bo"


@rewording
def test_the_statistics_keep_their_filters(app, change):
    app.start()
    app.press("Return", "Ctrl+W")
    app.click("End game")
    app.press("Ctrl+T")
    app.page.periods.setCurrentIndex(2)
    app.page.players.setCurrentIndex(1)
    chosen = app.page.players.currentText()
    change(app)
    assert (app.page.periods.currentIndex(), app.page.players.currentText()) == (2, chosen)
