"""Tests of the review, of trying a mistake again, and of the statistics."""

import pytest

from acey_qt import Bet, Deal, EndGame, InBetweenRules, Keep, Pass, Ready, Reveal
from acey_qt.games.common.review.grades import PlayerGrades
from acey_qt.play.reader import GameReader
from tests.app.test_saves import finish_a_game
from tests.helpers import POKER, STANDARD, answer, begin
from tests.storage.tampering import run_sql


def play_short_games(store, count, amount=30):
    sessions = [begin(store, seed=seed) for seed in range(count)]
    for session in sessions:
        answer(session, Bet(amount), Bet(1), EndGame())
        session.close()
    return [session.id for session in sessions]


def test_a_review_gives_its_verdict_and_leads_to_the_moment(app):
    finish_a_game(app)
    app.click("Review")
    assert app.shows("^Too few decisions to judge, Ann, but there is a mistake")
    assert app.find("Skill: −$21, Luck: +$61, The pot: $0, Result: +$40")
    assert app.shows(r"^Blunder, Bet \$40.*8 of hearts, Queen of spades.*Chance: 24%.*“Bet \$1”")
    assert app.find("Round 1: you won $40")
    app.press("P")
    assert app.shows("move 0 of 3")


def test_a_review_turns_to_each_player_and_to_the_other_goal(app):
    finish_a_game(app)
    app.click("Review", "Finish first")
    assert app.shows(r"Cost: [\d.]+ points")
    app.page.players.setFocus()
    app.press("Down")
    assert app.shows("Result: −\\$1$")


def test_a_mistake_can_be_tried_again_and_nothing_stored_changes(app, path):
    finish_a_game(app)
    app.click("Review")
    before = [run_sql(path, f"SELECT * FROM {table}") for table in ("games", "steps")]
    app.click("Try again")
    assert not app.shows("Last time") and app.find("8 of hearts")
    assert not app.shows("suggested|Leave table|Jack|draws")
    app.type("30")
    app.press("Return")
    assert app.find("Blunder") and app.find("Use suggested bet: $1")
    app.click("Min", "Bet $1")
    assert app.find("Best") and app.find("Pot: $50")
    app.press("Esc")
    assert app.find("Review")
    assert before == [run_sql(path, f"SELECT * FROM {t}") for t in ("games", "steps")]


def test_a_second_try_shows_only_what_its_player_knew(app):
    session = begin(app.window.store, STANDARD, deck="As Ah 7d 4c 2s Kd Kc 9h 5s 3d")
    answer(session, Deal(), Reveal(), Keep(), Ready(), Reveal(), Keep(), EndGame())
    app.window.router.show_review(session.id)
    app.settle()
    app.click("I am Ann", "Try again")
    assert app.find("Ace of spades") and app.names().count("Face-down card") == 5
    app.press("3", "4", "5", "S")
    assert app.find("Best")
    app.window.router.back()
    app.window.router.show_retry(session.id, "", [5])
    app.settle()
    assert app.find("King of clubs") and not app.shows("Ace of")


def test_hands_that_are_still_hidden_are_left_ungraded(app):
    app.start(POKER)
    app.press("C", "C")
    app.window.router.show_review(app.game_id)
    app.settle()
    assert app.shows("^Whose review")
    app.click("I am Ann")
    assert app.shows("^Nothing to review yet")


def test_statistics_grade_each_game_once_and_forget_a_deleted_one(app, path, monkeypatch):
    app.press("Ctrl+T")
    assert app.shows("Finish a game")
    ids = play_short_games(app.window.store, 3)
    app.press("Ctrl+T")
    assert app.shows("It takes 8 graded games") and len(app.page.chart.shown.dots) == 3
    app.page.players.setCurrentIndex(app.page.players.findText("Ann"))
    app.settle()
    assert app.find("Betting big on a narrow gap")
    app.click("Try again")
    app.press("Return")
    assert app.shows("Last time: Bet \\$30")
    monkeypatch.setattr(GameReader, "player_grades", lambda *_: pytest.fail("graded again"))
    app.press("Esc")
    assert len(app.page.chart.shown.dots) == 3
    app.window.router.delete_game(ids[0])
    assert set(app.window.store.grades.all()) == set(ids[1:])


def test_statistics_give_no_date_to_a_biggest_win_that_never_was(app):
    session = begin(app.window.store, InBetweenRules(may_pass=True))
    answer(session, Pass(), Pass(), EndGame())
    session.close()
    app.press("Ctrl+T")
    assert app.find("Biggest win: –").accessibleDescription() == ""


@pytest.mark.parametrize("readable", [0, 1])
def test_statistics_stop_waiting_when_the_remaining_games_are_unreadable(app, path, readable):
    for game_id in play_short_games(app.window.store, 2)[: 2 - readable]:
        run_sql(path, "UPDATE games SET snapshot = 'x' WHERE id = ?", (game_id,))
    app.press("Ctrl+T")
    assert app.shows("It takes 8 graded games") and not app.shows("still to grade")


@pytest.mark.parametrize(
    "damage", ["x", '{"method":0,"player_grades":{}}', '{"method":1,"player_grades":7}']
)
def test_damaged_or_outdated_grades_are_worked_out_again(app, path, damage):
    [game_id] = play_short_games(app.window.store, 1)
    run_sql(path, "INSERT INTO settings VALUES (?, ?)", (f"grades/{game_id}", damage))
    app.press("Ctrl+T")
    assert app.window.store.grades.all()[game_id][1].graded == 1


@pytest.mark.parametrize(
    ("good", "verdict"),
    [(range(8, 20), "You are getting better"), ([15, 12, 17] * 4, "No clear change")],
)
def test_statistics_say_getting_better_only_when_the_games_show_it(app, good, verdict):
    for game_id, count in zip(play_short_games(app.window.store, 12), good, strict=True):
        grades = PlayerGrades({"best": count, "mistake": 20 - count})
        app.window.store.grades.keep(game_id, {1: grades, 2: grades})
    app.press("Ctrl+T")
    assert app.shows(verdict)


def test_statistics_offer_no_list_of_players_until_somebody_has_figures(app):
    app.press("Ctrl+T")
    assert "Game" in app.names()
    assert "Player" not in app.names()
