"""Tests of hosting a cash game in the window."""

import pytest
from msgspec import structs
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QScrollArea

from acey_qt import (
    Bet,
    Call,
    Check,
    Deal,
    DrawRules,
    EndGame,
    Fold,
    InBetweenRules,
    Keep,
    NextHand,
    Player,
    PokerRules,
    Ready,
    Reveal,
)
from acey_qt.games.common.cash.records import Depart, Join, SitOut
from tests.helpers import HOLDEM, NIGHT, NO_LIMIT, answer, begin

THREE = ["Ann", "Bo", "Cy"]
LOSING = "8h Qs 2d 3d 4d 5d"


def join(app, name):
    app.press("Ctrl+J")
    app.type(name)
    app.press("Return")


def test_a_newcomer_takes_a_seat_and_the_typed_amount_stays(app):
    app.start(deck=LOSING)
    app.type("2")
    join(app, "<b>Dee")
    app.type("5")
    assert app.shows(r"^<b>Dee, \$100, seat 3") and app.log[-1] == "<b>Dee joins with $100."
    app.press("Return")
    assert app.view.balances == (75, 100, 100)


def test_a_name_that_is_taken_is_explained_and_can_be_corrected(app):
    app.start()
    join(app, "ann")
    assert app.shows("already called")
    app.type("a")
    app.press("Return")
    assert app.console.players[2].name == "anna"


def test_a_seat_sits_out_and_comes_back_from_its_widget_and_leaves_from_the_menu(app):
    app.start(players=["Ann", "B&o", "Cy"], deck=LOSING)
    app.type("17")
    app.click(app.table.seats[2])
    app.pick("B&&o sits out")
    assert app.shows("^B&o, .*sitting out") and app.find("Bet $17")
    app.click(app.table.seats[2])
    app.pick("B&&o comes back")
    app.menu("Table", "Cy", "Cy leaves…")
    app.click("Leave")
    assert app.shows("^Cy, .*left the table") and app.view.away == ()
    app.press("Return")
    assert app.view.balances == (83, 100, 100)


def test_a_move_that_the_table_refuses_says_why(app):
    app.start(players=["Ann", Player("Mira", "steady")])
    app.menu("Table", "Ann", "Ann sits out")
    assert app.shows("At least one person must go on playing")


def test_a_question_is_not_answered_for_the_player_who_comes_next(app):
    app.start(players=THREE, deck=LOSING)
    app.click("All in", "Bet $100")
    app.page.controller.submit(Depart(1))
    app.settle()
    assert not app.shows("Go all in")
    assert app.view.balances == (100, 100, 100)


@pytest.mark.parametrize(
    ("answer", "balance"), [(["Buy back in for $100"], 100), (["Stay out"] * 2, 0)]
)
def test_a_player_with_no_money_is_asked_to_buy_back_in(app, answer, balance):
    app.start(InBetweenRules(rebuys=2), deck=LOSING)
    app.click("All in", "Bet $100")
    assert app.shows("you can buy back in")
    app.click("Go all in")
    assert app.shows("Ann, you have no money left. Buy back in") and not app.shows("^Bet")
    app.click(*answer)
    assert (app.view.balances[0], app.view.turn) == (balance, 2)


def test_poker_asks_at_the_result_and_keeps_marked_cards_through_a_join(app):
    app.start(structs.replace(NO_LIMIT, rebuys=1), deck="2c 3d 4h 5s 9c As Ah Ad Ac Kd")
    app.type("200")
    app.press("Return")
    app.click("Go all in", "Call $198", "Go all in")
    app.press("V", "1")
    join(app, "Cy")
    assert app.find("Swap 1 card") and app.shows("^Cy, .*waiting")
    app.press("1", "S", "S", "B")
    app.click("Next hand")
    assert app.view.in_hand == (True, True, True) and app.view.brought == (400, 200, 200)


@pytest.mark.parametrize("rules", [NIGHT, PokerRules()])
def test_more_come_and_go_than_the_table_has_seats(launch, rules):
    (app := launch()).start(rules, THREE)
    for seat in range(4, 14):
        for move in (Join(f"P{seat}"), *[Depart(seat)] * (seat < 12)):
            app.page.controller.submit(move)
    app.page.controller.submit(SitOut(13))
    app.settle()
    while app.shows("^Total of"):
        app.front.reject()
    seats = [widget for widget in app.table.seats.values() if widget.isVisible()]
    assert len(seats) == app.page.session.definition.game.seats[-1] and app.shows("^P13, ")
    (app := launch()).click(next(name for name in app.names() if name.startswith("Continue")))
    assert app.shows("^P13, .*sitting out")
    app.press("Ctrl+W")
    app.click("End game", "Replay")
    assert not app.shows("^P4")
    app.click(*["Next"] * 3)
    app.press("End", "Esc")
    assert len(app.page.chart.shown.series) == 13
    app.click("Review")
    assert app.page.players.count() == 13 or app.find("I am P13")


def test_the_results_say_who_pays_whom_and_can_be_copied(app):
    app.start(NIGHT, THREE, deck="2h Ks 7d")
    app.type("21")
    app.press("Return")
    app.menu("Table", "Cy", "Cy leaves…")
    app.click("Leave")
    assert app.shows(r"Total for the evening: −\$7.00")
    app.click("Close")
    app.press("Ctrl+W")
    app.click("End game", "Copy")
    assert app.find("Ann wins the game.") and app.shows(r"^Place 2: Cy, \$93 \(−\$7\)")
    assert app.shows("Biggest win: \\+\\$21") and app.find("Bo pays Ann $7.")
    assert QGuiApplication.clipboard().text().splitlines()[1:] == [
        *("1. Ann: +$14", "2. Bo: −$7", "2. Cy: −$7", ""),
        *("Bo pays Ann $7.", "Cy pays Ann $7."),
    ]


def test_without_the_coach_the_standings_are_beside_the_table(app):
    app.start(deck="8h Qs 2d")
    app.press("Return", "F2")
    assert app.find("Standings: Bo $0, Ann −$1")


def test_the_text_size_is_remembered_and_stops_at_double(launch):
    (app := launch(size=(1920, 1050))).start()
    usual = app.find("Bet $1").height()
    app.press(*["Ctrl++"] * 6)
    (app := launch(size=(1920, 1050))).start()
    assert app.find("Bet $1").height() == pytest.approx(2 * usual, abs=2)
    app.press("Ctrl+-")
    assert app.window.appearance.preferences.text_size == 175


@pytest.mark.parametrize(
    ("rules", "moves", "words"),
    [
        (InBetweenRules(), [Bet(1), Bet(1)], "1 round"),
        (InBetweenRules(), [Bet(1), Bet(1), Bet(1)], "2 rounds"),
        (PokerRules(), [Fold()], "1 hand"),
        (PokerRules(), [Fold(), NextHand(), Call()], "1 hand"),
        (DrawRules(), [Deal(), Reveal(), Keep(), Ready(), Reveal(), Keep(), NextHand()], "1 hand"),
    ],
)
def test_the_results_count_no_round_that_was_only_dealt(app, rules, moves, words):
    app.start(rules, deck=LOSING)
    for move in (*moves, EndGame()):
        app.page.controller.answer(move)
    app.wait_until(lambda: not hasattr(app.page, "session"))
    assert any(each.accessibleDescription().endswith(f"·  {words}") for each in app.visible())


def test_past_games_show_who_won_in_a_small_window_too(app):
    app.start(deck=LOSING)
    for move in (Bet(5), EndGame()):
        app.page.controller.answer(move)
    app.press("Ctrl+O")
    assert app.page.accessibleName() == "Past games" and app.shows("^Bo wins the game")


def test_the_results_of_a_full_table_scroll_only_in_their_lists(launch):
    app = launch(size=(1024, 700))
    app.start(HOLDEM, list("ABCDEFGHI"))
    answer(app.page.session, *[Call()] * 8, *[Check()] * 28, EndGame())
    app.wait_until(lambda: app.shows("^Biggest pot"))
    app.settle()
    assert app.find("Results", QScrollArea).verticalScrollBar().maximum() == 0


@pytest.mark.parametrize("rules", [HOLDEM, PokerRules()])
def test_a_replay_begins_before_the_only_person_has_joined(app, rules):
    session = begin(app.window.store, rules, [Player("Ann", "casual"), Player("Bo", "casual")])
    for move in (Join("Cy"), EndGame()):
        session.submit(move, None, session.step.number)
    session.close()
    app.window.router.show_replay(session.id)
    app.settle()
    assert app.find("Replay: move 0 of 2") and not app.shows("^Cy, ")
    app.click(next(name for name in app.names() if name.startswith("What beats what")))
    assert app.shows("Royal flush")
