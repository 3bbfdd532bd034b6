"""Tests of who the table waits for: lost phones, the time limit, the next hand and hurrying."""

import json

import pytest

from acey_qt import Call, Check, EndGame, Fold, HoldemRules, Player
from acey_qt.games.common.cash.records import SitOut
from acey_qt.phones.invitation import FILE_NAME
from tests.app.test_pace import HEADS_UP, MIRA, call_all_in
from tests.helpers import CLASSIC, HOLDEM, POKER, STANDARD
from tests.phones.conftest import request

THREE = ["Ann", "Bo", "Cy"]  # In poker Cy moves first, and then Ann.


@pytest.fixture(autouse=True)
def _no_rate_limit(monkeypatch):
    """These guests play whole hands faster than the server lets a phone send."""
    monkeypatch.setattr("acey_qt.phones.server.MESSAGES_A_SECOND", 10_000)


def buttons(guest):
    return [each["label"] for each in guest.in_step()["waits"]["buttons"]]


def seat_guests(app, phone, rules, names=THREE, **options):
    app.start(rules, names, **options)
    guests = [phone(name) for name in names if isinstance(name, str)]
    app.click("Done")
    return guests


def lose(app, guest, other):
    token = guest.token
    guest.socket.close()
    other.until(lambda: "Out of reach: Cy" in other.latest("table")["waits"]["notices"])
    return token


@pytest.mark.parametrize("rules", [HOLDEM, POKER, CLASSIC], ids=["holdem", "draw", "in-between"])
def test_one_click_goes_on_without_a_lost_phone_which_then_comes_back(app, phone, rules):
    ann, bo, cy = seat_guests(app, phone, rules)
    if rules is CLASSIC:
        ann.move("bet", 1)
        bo.move("bet", 1)
    token = lose(app, cy, ann)
    assert app.view.actor == 3 and app.find("Cy is out of reach.")
    app.click("Go on without Cy")
    assert app.view.away == (3,) and app.view.actor != 3 and app.console.last_step.is_automatic
    assert not app.shows("Go on without") and not app.page.view.seats
    assert ann.in_step()["offer"] or bo.in_step()["offer"]
    assert app.page.session.recorded_steps(1)[0].is_automatic
    cy = phone(token=token)
    assert buttons(cy) == ["Come back"] and "You are sitting out." in str(cy.in_step()["waits"])
    assert cy.tap("back")["waits"]["notices"] == [] == bo.in_step()["waits"]["notices"]
    app.wait(1000)
    assert app.view.away == ()


def test_a_game_whose_blinds_double_is_played_out_without_her(app, phone):
    ann, bo, cy = seat_guests(app, phone, HoldemRules(double_every=1, hands=2))
    lose(app, cy, ann)
    app.click("Go on without Cy")
    while not app.view.over:
        assert app.view.away == () and app.clock.now() < 200_000
        for guest in (ann, bo):
            if offer := guest.in_step()["offer"]:
                guest.move(next(move["name"] for move in offer["moves"] if move["is_primary"]))
        app.wait(3000)


@pytest.mark.parametrize("rules", [STANDARD, HOLDEM], ids=["duel", "too few"])
def test_where_nobody_can_sit_out_the_move_is_made_until_she_is_back(app, phone, rules):
    cy, ann = seat_guests(app, phone, rules, ["Cy", "Ann"])
    token = lose(app, cy, ann)
    app.click("Go on without Cy")
    while app.view.round < 3:
        if offer := ann.in_step()["offer"]:
            names = [move["name"] for move in offer["moves"]]
            ann.move(next(name for name in ("keep", "check", "call") if name in names))
        app.wait(3000)
    cy = phone(token=token)
    assert "made for you" in str(cy.in_step()["waits"]["notices"])
    cy.tap("back")
    while not cy.in_step()["offer"]:
        if ann.in_step()["offer"]:
            ann.move("keep" if rules is STANDARD else "call")
        app.wait(3000)
    number = app.console.last_step.number
    app.wait(60_000)
    assert app.console.last_step.number == number


def test_an_absence_is_saved_and_lasts_into_the_next_game_only_while_out_of_reach(app, phone):
    ann, _, cy = seat_guests(app, phone, HOLDEM)
    token = lose(app, cy, ann)
    app.click("Go on without Cy")
    assert json.loads((app.window.folder / FILE_NAME).read_text())["absent"] == ["Cy"]
    app.window.phones.close()
    app.window.phones.blockSignals(False)
    app.window.phones.invitation = None
    app.window.phones.resume(app.window.phones.place)
    app.start(CLASSIC, ["Cy", "Ann"])
    assert app.view.away == (1,) and app.view.actor == 2
    cy = phone(token=token)
    app.start(HOLDEM, THREE)
    assert app.view.away == () and cy.in_step()["offer"]


def test_the_question_of_buying_back_in_is_put_off_or_left_to_the_host(app, phone):
    ann, cy = seat_guests(app, phone, HoldemRules(rebuys=1), ["Ann", "Cy"], deck=HEADS_UP)
    ann.move("raise", 200)
    cy.move("call")
    assert app.page.session.moves.safest(app.view) == SitOut(2)
    lose(app, cy, ann)
    app.click("Go on without Cy")
    app.wait(10_000)
    assert app.view.rebuy  # With two players, nobody can sit out.
    app.click("Decide for Cy…")
    app.pick("Cy buys back in")
    assert app.view.balances[1] == 200


def test_the_time_limit_counts_down_stops_for_a_pause_and_makes_the_move(app, phone):
    ann, _, cy = seat_guests(app, phone, HOLDEM)
    assert cy.in_step()["waits"]["ms_left"] is None
    app.menu("Table", "Time limit for a move", "15 seconds")
    assert (cy.in_step()["waits"]["ms_left"], cy.in_step()["waits"]["is_own"]) == (15_000, True)
    count = len(ann.in_step() and ann.received)
    app.wait(10_000)
    assert app.shows("^Cy, .* · 5$") and len(ann.in_step() and ann.received) == count + 1
    app.menu("Table", "Pause")
    app.wait(60_000)
    assert cy.in_step()["waits"]["ms_left"] is None and app.view.actor == 3
    app.menu("Table", "Pause")
    assert cy.in_step()["waits"]["ms_left"] == 5000
    app.wait(5000)
    assert app.console.last_step.action == Fold() and app.view.away == ()
    assert app.shows("^Ann, .* · 15$") and not app.shows("^Cy, .* · ")
    ann.move("call")
    app.wait(15_000)
    assert app.console.last_step.action == Check()
    app.menu("Table", "Time limit for a move", "No time limit")
    (session := app.page.session).submit(EndGame())
    grades = session.record().player_grades(lambda *_: None)
    assert [sum(grades[seat].grades.values()) for seat in (1, 2, 3)] == [1, 0, 0]


def test_running_out_of_time_in_a_duel_at_the_screen_keeps_the_hand_unseen(app):
    app.start(STANDARD, deck="As Ah 9c 5d 2c Ks Kh Kd 7c 3d")
    app.window.set_preference("move_seconds", 15)
    app.window.set_preference("speed", "normal")
    app.press("S")
    while not app.view.finished[0]:
        app.wait(100)
        assert not app.shows("Ace of")
    assert app.clock.now() < 30_000


def test_the_next_hand_comes_early_only_when_everyone_in_reach_has_asked(app, phone):
    ann, bo, cy = seat_guests(app, phone, HOLDEM)
    cy.move("fold")
    assert ann.move("fold")["waits"]["ms_left"] == 6000 and app.shows("Next hand in 6 s.$")
    assert cy.tap("next hand")["question"] == "Waiting for Ann and Bo." and buttons(cy) == []
    app.wait(2000)
    assert app.shows("Next hand in 4 s. Waiting for Ann and Bo.")
    late = request(ann.tap("next hand"), "next hand")
    assert app.view.round == 1
    bo.socket.close()
    ann.until(lambda: app.view.round == 2)
    ann.move("fold")
    app.click("Go on without Bo")
    ann.socket.send(json.dumps(late))
    assert app.view.awards and buttons(ann) == ["Next hand"]


@pytest.mark.parametrize("names", [["Ann", "Bo"], ["Bo", "Ann"]])
def test_the_computer_and_a_phone_wait_for_each_other(app, phone, names):
    app.start(HOLDEM, names)
    bo = phone("Bo")
    app.click("Done")
    bo.move("fold") if names[0] == "Bo" else app.press("F")
    app.wait(1000)
    assert bo.in_step()["question"] == "The next hand waits for a click at the computer."
    app.press("Return")
    assert app.view.round == 1 and 0 < bo.in_step()["waits"]["ms_left"] < 6000
    bo.tap("next hand")
    assert app.view.round == 2


def test_a_phone_hurries_the_computer_players_but_not_a_person(app, phone):
    bots = [Player(f"Bot {number}", "casual") for number in range(8)]
    ann, bo = seat_guests(app, phone, CLASSIC, ["Ann", *bots, "Bo"], seed=3)
    app.window.set_preference("speed", "normal")
    ann.move("bet", 1)
    assert ann.tap("hurry") and app.page.view.animator.deadline is None
    app.wait_until(lambda: not app.animating)
    assert buttons(ann) == ["Hurry the computer players"]
    began = app.clock.now()
    ann.tap("hurry")
    app.wait_until(lambda: app.view.actor == 10 and not app.animating)
    assert app.clock.now() - began < 3500
    bo.move("bet", 1)
    assert app.animating and app.page.view.animator.deadline is None


def test_hurrying_stops_short_of_a_showdown(app, phone, script):
    (ann,) = seat_guests(app, phone, HoldemRules(rebuys=1), ["Ann", MIRA], deck=HEADS_UP)
    script.append(Call())
    app.window.set_preference("speed", "normal")
    ann.move("raise", 200)
    app.wait_until(lambda: not app.animating)
    ann.tap("hurry")
    app.wait(3500)
    assert app.view.awards and app.animating


def test_a_pause_freezes_a_showdown(app):
    app.start(HoldemRules(rebuys=1), deck=HEADS_UP)
    app.window.set_preference("speed", "normal")
    call_all_in(app)
    app.wait(500)
    app.press("Ctrl+P")
    log = app.log
    app.wait(60_000)
    app.click(app.table.prompt.parent())
    assert app.animating and app.log == log
    app.click("Resume")
    app.wait_until(lambda: not app.animating)
    assert "Ann wins $400" in str(app.log)


def test_the_page_counts_down_and_puts_come_back_in_front(app, tab, phone):
    app.start(HOLDEM, THREE)
    _, _, cy = phone("Ann"), phone("Bo"), tab("Cy")
    app.click("Done")
    app.window.set_preference("move_seconds", 30)
    cy.sees("Time to move: 2")
    app.click(app.table.seats[3])
    app.pick("Go on without Cy")
    cy.sees("You are sitting out.")
    cy.tap("Come back")
    cy.until(lambda: app.view.away == ())
