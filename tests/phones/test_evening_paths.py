"""Tests of the less usual ways through an evening, where two features meet."""

from contextlib import closing

import pytest
from msgspec import structs
from PySide6.QtGui import QAction

from acey_qt import Call, Fold, Player, RaiseTo
from acey_qt.i18n.translation import join_with_and
from acey_qt.model.setup import set_up
from acey_qt.play.evening import EveningSession
from acey_qt.storage.store import Store
from tests.app.driver import Driver
from tests.app.test_evening import ONE_HAND, between_games, hosted, play_a_hand
from tests.app.test_saves import choose_file
from tests.helpers import HOLDEM, Listener, answer
from tests.storage.test_evenings import loses_a_dollar, totals

PRIZES = structs.replace(HOLDEM, buy_in=10, prizes="top-2")


def end_game(app):
    app.press("Ctrl+W")
    app.click("End game")
    app.wait_until(lambda: app.shows("^Play again$"))


def start_in_club(app):
    tonight = EveningSession(app.window.store)
    tonight.set_guests([], "Club")
    app.window.router.start_game(set_up(ONE_HAND, ["Ann", "Bo"], 1), tonight)


def rename_bo(app):
    app.menu("History", "Past evenings")
    app.click("Bo")
    app.type("Bob\r")


def test_an_older_game_that_ends_last_leads_back_to_the_evening(app):
    evening = between_games(app)
    app.click("Next game")
    older = app.game_id
    app.press("Ctrl+N")
    app.click("Start game")
    end_game(app)
    app.window.router.continue_game(older)
    end_game(app)
    app.click("Next game", "Settle up")
    ledger = evening.ledger()
    assert ledger.evening.is_settled and len(ledger.counted) == 3


def test_the_game_in_play_can_begin_an_evening_after_its_own_is_deleted(app):
    between_games(app)
    app.click("Next game")
    app.menu("History", "Past evenings")
    app.click("Delete…", "Delete", "Back")
    app.press("F")
    app.wait_until(lambda: app.shows("^Play again$"))
    app.click("Next game")
    assert totals(hosted(app).ledger()) == {"Bo": 100, "Ann": -100}


def test_renaming_reaches_a_first_game_that_is_not_an_evening_yet(app, phone):
    between_games(app, group="Club").settle()
    start_in_club(app)
    bo = phone("Bo")
    rename_bo(app)
    assert app.shows("Finish the game in play")
    app.press("Escape")
    app.click("Back")
    app.press("F")
    app.wait_until(lambda: app.shows("^Play again$"))
    rename_bo(app)
    app.click("Back", "Next game")
    assert totals(hosted(app).ledger()) == {"Bob": 100, "Ann": -100}
    assert [each.name for each in hosted(app).evening.people] == ["Ann", "Bob"]
    bo.until(lambda: (seen := bo.latest("evening")) and seen["me"]["score"] == "+$1.00")


def test_a_phone_in_another_groups_game_is_renamed_on_the_first_page(app, phone):
    between_games(app)
    app.click("Guests…")
    hosted(app).settle()
    start_in_club(app)
    bo = phone("Bo")
    rename_bo(app)
    app.click("Back")
    assert bo.in_step()["me"]["seat"] == 2
    app.press("Ctrl+N")
    assert [each.name for each in app.page.players.players] == ["Ann", "Bob"]
    assert [each.name for each in app.window.phones.hub.guests.admitted] == ["Bob"]


def test_play_again_after_a_restart_holds_the_seats_of_phones(app, launch, phone):
    app.start(ONE_HAND)
    phone("Bo")
    app.press("F")
    app.wait_until(lambda: app.shows("^Play again$"))
    app = launch()
    app.press("Ctrl+O")
    app.click("Results", "Play again")
    assert app.shows("^Play without phones$")
    assert app.window.phones.reach(app.page.session.setup) == {2: False}


def test_the_first_page_tells_a_phone_whether_it_will_watch(app, phone):
    assert app.find("Start game")
    ann, bo = phone("Ann", new=True), phone("Bo", new=True)
    app.click("Five-card duel")
    ann.in_step(), bo.in_step()
    assert "You are seated" in ann.latest("waiting")["text"]
    assert bo.latest("waiting")["text"].endswith("You watch the next game.")
    app.click("Draw poker")
    bo.in_step()
    assert "You are seated" in bo.latest("waiting")["text"]


@pytest.mark.parametrize("has_company", [False, True])
def test_only_those_with_company_find_evenings_in_the_menu_and_the_help(app, has_company):
    if has_company:
        play_a_hand(app)
        app.click("Next game")
    else:
        app.start(HOLDEM, ["Ann", Player("Cy", "steady")])
    app.menu("History", "Statistics")
    actions = [each.text() for each in app.window.findChildren(QAction) if each.isVisible()]
    assert ("Past &evenings" in actions) == has_company
    app.menu("Help", "How to play")
    assert app.shows("ledger") == has_company


def test_restoring_brings_back_an_open_evening_and_keeps_its_phones(app, phone, tmp_path):
    between_games(app)
    bo = phone("Bo")
    app.window.store.backups.back_up(backup := tmp_path / "backup.sqlite3")
    app.click("Next game")
    app.press("F")
    app.wait_until(lambda: app.shows("^Play again$"))
    app.menu("Game", "Restore…")
    choose_file(app, backup)
    app.click("Restore", "Continue the evening Friday")
    assert totals(hosted(app).ledger()) == {"Bo": 100, "Ann": -100}
    bo.in_step()
    assert bo.latest("evening")["me"]["score"] == "+$1.00"


def test_the_ledger_translates_the_name_of_a_host_who_has_given_none(app):
    between_games(app, ("You", "Bo"))
    app.window.set_preference("language", "de")
    app.settle()
    assert "You" not in app.names() and app.find(join_with_and(["You"]))


@pytest.mark.parametrize("steps", [(), ("Next game",), ("Next game", "Guests…")])
def test_a_kill_between_games_loses_no_result(app, data_dir, steps):
    play_a_hand(app)
    app.click(*steps)
    with closing(Driver(data_dir)) as other:  # The first window has had no chance to save more.
        if steps:
            other.press("Ctrl+N")
            other.click(next(name for name in other.names() if name.startswith("Continue the")))
        else:
            other.press("Ctrl+O")
            other.click("Results", "Next game")
        assert totals(hosted(other).ledger()) == {"Bo": 100, "Ann": -100}


def test_the_window_takes_in_a_game_that_the_terminal_adds(app):
    between_games(app)
    with closing(Store(app.window.folder, Listener(), 1)) as store:
        loses_a_dollar(store, EveningSession.named(store, "friday"), "Cy", "Bo")
    app.click("Settle up")
    assert {"Ann pays Bo $1.00.", "Cy pays Bo $1.00."} <= set(app.names())


def test_the_table_says_what_leaving_and_ending_do_to_prizes(app):
    app.start(PRIZES, ["Ann", "Bo", "Cy"])
    app.menu("Table", "Cy", "Cy leaves…")
    assert app.shows("chips are not cashed in") and not app.shows("chips are worth")
    app.press("Escape", "Ctrl+W")
    assert app.shows("placed by their chips, and the prizes are final")


def test_the_players_left_give_no_showdown_away(animated):
    app = animated
    app.start(PRIZES, ["Ann", "Bo", "Cy"])
    app.waits_for_worker = False
    session = app.page.session
    for action in (RaiseTo(200), Fold()):
        answer(session, action)
        app.page.view.animator.skip()
    answer(session, Call())
    app.wait(20)
    assert sum(app.view.active) == 2
    assert app.animating and app.shows("3 players left")
    app.page.view.animator.skip()
    assert app.shows("2 players left")


def test_cash_keeps_its_sign_over_a_table_of_chips_through_a_change_of_sign(app):
    between_games(app)
    app.window.router.start_game(set_up(PRIZES, ["Ann", "Bo"], 1), hosted(app))
    app.menu("History", "Past evenings")
    app.click("Ledger")
    app.window.set_preference("money_sign", "€")
    app.settle()
    assert "Ann pays Bo €1.00." in app.names()
    app.click("Back", "Back")
    assert app.shows("^Pot: 3$") and app.shows("Prizes €13 / €7")


def test_a_games_name_finds_its_tile_and_not_its_column_in_the_ledger(app):
    between_games(app)
    app.click("Draw poker", "Texas hold’em")
    assert app.shows("^Next: Texas hold’em$")
    app.click("Results: Texas hold’em")
    assert app.shows("^Play again$")
