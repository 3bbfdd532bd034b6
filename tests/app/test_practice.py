"""Tests of practising past mistakes."""

import pytest
from msgspec import structs
from PySide6.QtWidgets import QComboBox

from acey_qt import Bet, Call, Check, EndGame, Fold, RaiseTo
from acey_qt.app.pages.practice import search
from acey_qt.games.common.cash.records import Join
from acey_qt.model.setup import set_up
from acey_qt.model.steps import TakeBack
from acey_qt.play.evening import EveningSession
from acey_qt.play.practice import decisions_of
from acey_qt.play.session import Session
from tests.helpers import CLASSIC, HOLDEM, answer, begin, reader_of
from tests.storage.tampering import run_sql

NARROW = "8h Ts 2d 8c Td 3c 8d Th 4c"  # Only a nine wins in any of the first three turns.


def finish(store, *moves, rules=CLASSIC, players=("Ann",), deck=NARROW):
    session = begin(store, rules, players, deck)
    answer(session, *moves, EndGame())
    session.close()
    return session.id


def practise(app):
    app.menu("History", "Practise my mistakes")


def bet(app, amount):
    app.pause()
    app.type(str(amount))
    app.press("Return")


def test_mistakes_come_one_after_another_with_their_answers_and_no_game_changes(app, path):
    practise(app)
    assert app.shows("^Finish a game, and any mistakes")
    finish(app.window.store, Bet(40), Bet(1), Bet(30))
    rows = [run_sql(path, f"SELECT * FROM {table}") for table in ("games", "steps")]
    practise(app)
    assert app.find("1 of 2") and not app.shows("Last time|suggested|2 of diamonds")
    assert not app.page.table.view.table.strip.isVisible()
    bet(app, 35)
    assert app.shows(
        r"^Your answer: Bet \$35, Blunder, costs \$.* The coach: Bet \$1\. Last time: Bet \$40, Bl"
    )
    assert app.shows("“Bet \\$1” was better")
    app.press("N")
    assert app.find("2 of 2") and app.find("8 of diamonds") and "$40" in " ".join(app.log)
    app.press("N")
    assert app.shows("^Answered well: 0 of 2") and app.find("Skipped")
    assert rows == [run_sql(path, f"SELECT * FROM {table}") for table in ("games", "steps")]


def test_two_good_first_answers_in_a_row_retire_a_mistake_for_good(launch, monkeypatch):
    app = launch()
    game_id = finish(app.window.store, Bet(40))
    practise(app)
    for first, standing in ((1, "once more"), (30, "first answer counts"), (1, "once more")):
        bet(app, first)
        bet(app, 1)
        assert app.shows(standing)
        app.press("N")
        app.click("Practise again")
    monkeypatch.setattr(search, "decisions_of", lambda *_: pytest.fail("searched again"))
    app = launch()
    practise(app)
    bet(app, 1)
    app.press("N")
    assert app.shows("Retired: 1. To come back: 0") and app.find("Done")
    practise(app)
    assert app.shows("^Every mistake is retired")
    app.click("Practise again")
    assert app.find("1 of 1")
    app.window.router.show_retry(game_id, "", [0])
    app.settle()
    assert app.find("1 of 1")


def test_a_hurried_key_skips_one_mistake_and_answers_none(app):
    finish(app.window.store, Bet(30), Bet(20), Bet(20))
    practise(app)
    app.pause()
    app.patient = False
    app.press("N", "N", "Return")
    assert app.find("2 of 3") and not app.shows("Your answer")


def test_a_mistake_whose_step_is_damaged_is_passed_over(app, path):
    game_id = finish(app.window.store, Bet(30), Bet(20), Bet(20))
    app.window.store.grades.keep_mistakes(game_id, 1, [0, 2])
    run_sql(path, "UPDATE steps SET record = 'x' WHERE number = 0")
    practise(app)
    assert app.find("1 of 1") and app.find("8 of diamonds")


def test_a_change_of_language_does_not_count_an_answer_again(app):
    game_id = finish(app.window.store, Bet(40))
    practise(app)
    bet(app, 1)
    app.window.router.page_stack.reword()
    app.settle()
    assert app.shows("^Your answer: Bet \\$1, Best")
    assert app.window.store.practice.all() == {game_id: {0: 1}}


def test_each_game_has_its_own_amounts_and_only_the_players_own_cards(app):
    store, pair = app.window.store, ("Ann", "Bo")
    finish(store, Bet(40), players=pair)
    rules = structs.replace(HOLDEM, buy_in=20)
    finish(store, RaiseTo(200), Fold(), Join("Cy"), rules=rules, players=pair, deck="7d 2c As Ah")
    practise(app)
    assert app.shows("^Whose mistakes")
    app.find("Player", QComboBox).setFocus()
    app.press("Down")
    app.click("Practise")
    assert app.find("1 of 1") and app.find("Ace of spades") and app.find("Call 198")
    assert not app.shows("7 of|2 of|Cy")
    app.window.router.show_practice("ann")
    app.settle()
    assert app.find("7 of diamonds") and not app.shows("Ace of|\\$")
    app.press("N")
    assert app.find("Bet $1")


def test_the_first_mistake_is_dealt_before_the_search_ends_and_a_round_has_ten(app):
    for _ in range(5):
        finish(app.window.store, Bet(30), Bet(20), Bet(20))
    app.window.router.show_practice()
    assert app.shows("^Going through the games")
    searched, at_first_deal = app.window.store.grades.mistakes, []
    app.page.bought_chips_changed.connect(lambda: at_first_deal.append(len(searched())))
    app.settle()
    assert at_first_deal == [1] and app.find("1 of 10") and len(searched()) == 4


def test_statistics_lead_to_the_mistakes_of_the_chosen_player(app):
    finish(app.window.store, Bet(40), Bet(40), players=("Ann", "Bo"), deck="")
    app.press("Ctrl+T")
    name = app.page.players.currentText()
    app.click("Practise my mistakes")
    assert app.find("1 of 1") and app.shows(f"{name}, how much")


def test_counts_follow_a_renaming_are_backed_up_and_go_with_their_game(app, path, tmp_path):
    store, router = app.window.store, app.window.router
    evening = EveningSession(store)
    for _ in range(2):
        session = Session.begin(store, *evening.add_game(set_up(CLASSIC, ("Ann", "Bo"), 1, NARROW)))
        answer(session, Bet(40), EndGame())
        session.close()
    router.show_practice("Ann")
    app.settle()
    bet(app, 1)
    router.rename_person(evening.evening.group, "Ann", "Anna")
    app.settle()
    assert app.shows("^Anna") and app.shows("once more") and app.find("1 of 2")
    store.backups.back_up(backup := tmp_path / "backup.sqlite3")
    own_rows = f"SELECT key FROM settings WHERE key LIKE '%/{session.id}' AND key NOT LIKE 'ev%'"
    assert len(run_sql(backup, own_rows)) == 2
    app.press("Ctrl+O")
    router.delete_game(session.id)
    app.press("Esc")
    assert app.find("1 of 1") and not app.shows("Your answer") and not run_sql(path, own_rows)


def test_moves_that_nobody_chose_or_that_were_taken_back_are_not_practised(open_store):
    store = open_store()
    session = begin(store, HOLDEM, ("Ann", "Bo"))
    answer(session, RaiseTo(50))
    session.submit(TakeBack(), None, session.step.number)
    answer(session, Call())
    session.submit(Check(), session.step.view.actor, session.step.number, is_automatic=True)
    answer(session, EndGame())
    reader = reader_of(store, session.id)
    chosen = [[each.action for each in decisions_of(reader, seat) if each] for seat in (1, 2)]
    assert chosen == [[Call()], []]
