"""Tests of the pages between games, of settling up, and of past evenings."""

import pytest
from msgspec import structs
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from acey_qt import Player
from acey_qt.app.pages.evening.page import EveningPage
from acey_qt.play.evening import EveningSession
from acey_qt.storage.groups import GROUPS_KEY, stored_group
from tests.app.test_saves import choose_file
from tests.helpers import HOLDEM
from tests.storage.test_evenings import friday, loses_a_dollar, start, totals

ONE_HAND = structs.replace(HOLDEM, hands=1)


def hosted(app):
    return app.window.services.evening.session


def play_a_hand(app, players=("Ann", "Bo")):
    app.start(ONE_HAND, players)
    app.press("F")
    app.wait_until(lambda: app.shows("^Play again$"))


def between_games(app, *pairs, group=""):
    """Open an evening in which the first of each pair has lost a dollar to the second."""
    evening = friday(app.window.store, group)
    for loser, winner in pairs or [("Ann", "Bo")]:
        loses_a_dollar(app.window.store, evening, loser, winner)
    app.window.router.show_evening(evening)
    app.settle()
    return evening


def said_of(app, name):
    return app.find(name, QAbstractButton).accessibleDescription()


def test_next_game_leads_through_the_ledger_to_the_chosen_game(app):
    play_a_hand(app)
    app.pause()
    assert QApplication.focusWidget().text() == "Review"
    app.click("Next game")
    assert said_of(app, "Bo") == "Total: +$1.00; Texas hold’em: +$1.00"
    assert {"Ann chooses the next game", "Ann pays Bo $1.00."} <= set(app.names())
    app.click("Draw poker")
    app.press("Return")
    assert app.console.game.title == "Draw poker"
    assert len(app.window.store.evenings.all()[0].games) == 2


def test_a_double_click_on_next_game_starts_no_game(app):
    play_a_hand(app)
    spot = app.centre(app.find("Next game"))
    app.click("Next game")
    assert app.find("Next game").rect().contains(app.find("Next game").mapFrom(app.window, spot))
    QTest.mouseClick(app.window.windowHandle(), Qt.MouseButton.LeftButton, pos=spot)
    app.settle()
    assert isinstance(app.page, EveningPage)


def test_one_person_sees_nothing_of_evenings(app):
    app.start(ONE_HAND, ["Ann", Player("Cy", "steady")])
    app.press("Ctrl+W")
    app.click("End game")
    assert "Next game" not in app.names()
    app.click("Play again")
    assert not app.window.store.evenings.all()


def test_play_again_adds_to_the_ledger_and_the_results_ask_for_no_payment(app):
    play_a_hand(app)
    assert "Ann pays Bo $1." in app.names()
    app.click("Play again")
    app.press("F")
    app.wait_until(lambda: app.shows("^Play again$"))
    assert len(hosted(app).ledger().counted) == 2
    assert not app.shows(" pays ")


def test_play_again_does_not_seat_somebody_who_has_gone_home(app):
    evening = between_games(app, ("Cy", "Bo"), ("Ann", "Bo"))
    evening.send_home("Ann")
    app.window.router.show_results(app.window.router.reader_of(evening.evening.games[-1]))
    app.click("Play again")
    assert [each.name for each in app.console.game.players] == ["Cy", "Bo"]


def test_next_game_is_offered_again_after_a_crash_on_the_results(launch):
    play_a_hand(launch())
    app = launch()
    app.press("Ctrl+O")
    app.click("Results", "Next game")
    assert totals(hosted(app).ledger()) == {"Bo": 100, "Ann": -100}


def test_the_chart_ends_at_the_totals_and_the_page_follows_from_under_another(app):
    evening = between_games(app, ("Ann", "Bo"), ("Cy", "Bo"))
    ends = {line.name: line.values[-1] for line in app.page.course.chart.shown.series}
    assert ends == {"Bo": 200, "Ann": -100, "Cy": -100}
    page = app.page
    app.window.router.show_review(evening.evening.games[0])
    evening.choose_game(next(key for key in page._chooser._tiles if key != evening.coming_game()))
    assert page._next_title.text() == "Next: In-Between"


def test_a_person_watches_goes_home_and_comes_back(app):
    between_games(app, ("Ann", "Bo"), ("Cy", "Bo"))
    app.click("Cy")
    app.pick("Watches the next game")
    assert app.shows("Watching: Cy")
    app.click("Ann")
    app.pick("Goes home…")
    assert {"Ann: −$1.00", "Ann pays Bo $1.00."} <= set(app.names())
    app.click("Goes home")
    assert said_of(app, "Ann").endswith("gone home")
    assert not app.find("Next game").isEnabled()
    app.click("Ann")
    app.pick("Comes back")
    app.click("Next game")
    assert [each.name for each in app.console.game.players] == ["Ann", "Bo"]


def test_settling_up_asks_about_an_unfinished_game_and_copies_the_payments(app):
    evening = between_games(app)
    start(app.window.store, evening, HOLDEM, ["Ann", "Bo"]).close()
    app.click("Settle up")
    assert not evening.evening.is_settled
    app.click("End it as it stands")
    assert evening.evening.is_settled
    assert all(game.is_finished for game in evening.ledger().games)
    assert app.shows("moves no money")
    app.click("Copy")
    assert "Ann pays Bo" in QGuiApplication.clipboard().text()


def test_saving_the_guests_as_a_group_starts_a_season(app):
    evening = between_games(app)
    app.click("Save group…")
    app.type("Club\r")
    assert evening.evening.group == "Club"
    assert "Club" in app.window.store.settings.get_items(GROUPS_KEY, stored_group())
    app.click("Rename the evening")
    app.type("Cup\r")
    assert app.page.banner.accessibleName() == app.window.store.evenings.all()[0].name == "Cup"


def test_merging_asks_first_when_the_other_person_only_joined_a_game_in_the_terminal(app):
    evening = between_games(app, ("Ann", "Bo"), ("Anne", "Bo"), group="Club").evening
    listed = tuple(each for each in evening.attendees if each.key != "ann")
    app.window.store.evenings.put(structs.replace(evening, attendees=listed))
    app.menu("History", "Past evenings")
    app.click("Anne")
    app.type("Ann\r")
    assert "Merge" in app.names()


def test_merging_two_spellings_asks_first_and_reaches_the_pages_underneath(app):
    evening = between_games(app, ("Ann", "Bo"), ("Anne", "Bo"), group="Club")
    app.menu("History", "Past evenings")
    app.click("Anne")
    app.type("Ann\r")
    assert "anne" in evening.ledger().totals
    app.click("Merge")
    assert said_of(app, "Ann").startswith("Total: −$2.00")
    app.click("Back")
    assert not app.shows("Anne")
    assert sorted(each.name for each in evening.evening.guests) == ["Ann", "Bo"]


def test_deleting_says_what_it_does_to_the_ledger_and_an_evening_leaves_its_games(app):
    between_games(app, ("Ann", "Bo"), ("Ann", "Bo"))
    app.press("Ctrl+O")
    app.click("Delete…")
    assert app.shows("leaves the ledger of .*Friday")
    app.click("Delete", "Back")
    assert said_of(app, "Bo").startswith("Total: +$1.00")
    app.menu("History", "Past evenings")
    app.click("Delete…", "Delete")
    assert app.shows("^No evenings yet")
    app.click("Back")
    assert not app.window.store.evenings.all()
    assert len(app.window.store.archive.history()) == 1


@pytest.mark.parametrize("game_is_later", [False, True])
def test_resume_takes_the_later_of_an_open_evening_and_an_unfinished_game(app, game_is_later):
    store = app.window.store
    steps = [
        lambda: start(store, EveningSession(store), HOLDEM, ["Cy", "Dee"]).close(),
        lambda: loses_a_dollar(store, friday(store)),
    ]
    for step in reversed(steps) if game_is_later else steps:
        step()
    assert (app.window.router.evening_to_resume() is None) == game_is_later


def test_columns_that_do_not_fit_can_be_reached_and_open_their_game(app):
    evening = between_games(app, *[("Ann", "Bo")] * 8)
    table = app.page.table
    assert 0 not in table.places
    app.click("Earlier columns", "Earlier columns")
    app.click(table._buttons[0])
    assert app.page.game_id == evening.evening.games[0]


def test_a_season_and_a_ledger_are_exported(app, tmp_path):
    between_games(app, group="Club")
    app.menu("History", "Past evenings")
    app.click("Export the season…")
    choose_file(app, tmp_path / "season")
    assert "Best night" in (tmp_path / "season.csv").read_text("utf-8")
    app.click("Ledger", "Export CSV…")
    choose_file(app, tmp_path / "ledger")
    assert "Game 1: Texas" in (tmp_path / "ledger.csv").read_text("utf-8")


def test_a_change_of_language_keeps_the_choice_of_game(app):
    between_games(app)
    app.click("Draw poker")
    app.window.set_preference("language", "de")
    app.settle()
    assert app.find("Draw Poker", QAbstractButton).isChecked()
    assert "1,00" in said_of(app, "Bo")


def test_whoever_chooses_a_duel_plays_in_it_unless_the_host_says_otherwise(app):
    between_games(app, ("Ann", "Bo"), ("Cy", "Ann"), ("Cy", "Bo"))  # Cy has watched no game.
    app.click("Five-card duel")
    assert app.shows("^Cy chooses the next game") and app.shows("Watching: Bo")
    app.click("Cy")
    app.pick("Watches the next game")
    assert app.shows("Watching: Cy")


def test_the_first_page_and_the_evening_share_who_plays_next(app):
    between_games(app).welcome(Player("Cy"), Player("Dee"))
    app.click("Five-card duel", "Dee")
    app.pick("Plays the next game")
    app.click("Guests…", "Let Dee watch", "Let Cy play", "Continue the evening Friday", "Next game")
    assert [each.name for each in app.console.players] == ["Ann", "Cy"]
