"""Tests of the first hand in the window, and of What beats what."""

import re

import pytest
from PySide6.QtWidgets import QApplication, QLabel

from acey_qt import DrawRules, HoldemRules, Player
from acey_qt.games import GAMES
from acey_qt.model.card_names import card_name
from acey_qt.model.cards import ALL_CARDS

OFFER = "New to this game? Play a first hand"


def follow_the_guide(app):
    """Do only what the screen says, until the hand is finished."""
    for _ in range(12):
        app.wait_until(lambda: not app.shows("^Watch the table$"))
        if app.shows("^That was your first hand$"):
            return
        if app.shows("^Next$"):
            app.press("Return")
            continue
        app.pause()
        text = app.page.findChild(QLabel, "instruction").text().replace("\N{NO-BREAK SPACE}", " ")
        if typed := re.match(r"Type (\d+)", text):
            app.type(typed[1])
        app.click(*(card_name(card) for card in ALL_CARDS if str(card) in text))
        app.click(*re.findall("“(.*)”", text))
    raise AssertionError(app.names())


def stored(app):
    store = app.window.store
    return [each.row.step for each in store.archive.history()], store.settings.get("game", str, "")


@pytest.mark.parametrize("key", GAMES)
def test_the_instructions_lead_to_the_end_and_on_to_a_real_game(app, key):
    title = GAMES[key].game.title
    app.menu("Help", "Play a first hand", title)
    assert not app.shows("Turn 1 of 2")  # The learner bets more often than that.
    follow_the_guide(app)
    assert app.shows("WHAT YOU HAVE LEARNED") and stored(app) == ([], "")
    app.press("Return")
    assert app.find(title).isChecked() and app.find("Start game").hasFocus()


def test_a_poor_move_is_explained_and_can_be_changed_or_played_in_any_language(app):
    app.click("Texas hold’em", OFFER)
    app.press("Return", "Return", "F")
    assert app.shows("^Folding gives up") and app.find("Choose again").hasFocus()
    app.press("Return")
    app.pause()
    app.type("17")
    app.window.set_preference("language", "de")
    app.window.set_preference("language", "en")
    app.settle()
    app.click("Raise to $17")
    assert app.shows("^That is far more than the pot of \\$3")
    app.click("Choose again", "Fold", "Play it anyway")
    app.wait_until(lambda: app.shows("^You folded"))
    app.click("Repeat this hand")
    assert app.shows("^The idea$")


def test_a_first_hand_leaves_the_game_in_play_as_it_is(animated):
    app = animated
    app.start(HoldemRules())
    page, before = app.page, stored(app)
    app.press("F1")
    app.click("Play a first hand", "Next", "Next", "Fold", "Play it anyway")
    app.wait_until(lambda: app.shows("^Back to your game$"))
    app.click("Back to your game")
    assert app.page is page and stored(app) == before


def marked(app):
    app.press("F5")
    assert app.shows("1. Royal flush") and app.shows("The ranks, from low to high")
    names = [name for name in app.names() if name.startswith("Your hand")]
    app.press("F5")
    assert not QApplication.activeModalWidget()
    return names


def test_what_beats_what_opens_from_the_bet_box_and_makes_no_move(app):
    app.start(HoldemRules(), ["Ann", Player("Bo", "casual")], deck="9s 9h 2c 7d")
    app.type("12")
    assert app.find("Bet amount").hasFocus()
    assert marked(app) == ["Your hand: 9. Pair"]
    assert app.console.last_step.number == 0 and app.shows("^Raise to \\$12$")


def test_what_beats_what_marks_no_covered_hand_and_none_on_a_phone(app):
    app.start(HoldemRules(), deck="9s 9h 2c 7d")
    assert marked(app) == []
    app.press("V")
    assert marked(app) == ["Your hand: 9. Pair"]
    app.start(DrawRules(), deck="9s 9h 2c 7d 4s")
    app.press("S", "R")
    assert marked(app) == ["Your hand: 9. Pair"]
    app.page.view.seats = frozenset([2])  # Seat 1, whose hand is open, is now on a phone.
    assert marked(app) == []


def test_what_beats_what_skips_nothing_and_follows_the_table(animated):
    app = animated
    app.start(
        DrawRules(), ["Ann", Player("Bo", "casual")], deck="9s 9h 2c 7d 4s  3c 5d 8h Js Kd  9d"
    )
    app.press("S")
    app.wait_until(lambda: not app.animating)
    app.press("R")
    app.wait_until(lambda: not app.animating)
    app.press("3", "F5")
    assert app.animating and app.shows("^Your hand: 9. Pair")
    app.wait_until(lambda: not app.animating)
    assert app.shows("^Your hand: 7. Three of a kind")
    app.press("Esc")
    app.click("What beats what (F5)")
    assert app.shows("^Your hand: 7")
