"""Tests of pausing, hurrying and automatic deals while guests play on phones."""

import json

import pytest

from acey_qt import Fold, HoldemRules
from tests.app.test_pace import HEADS_UP, MIRA, TIMED, call_all_in, wait_until
from tests.helpers import HOLDEM
from tests.phones.conftest import request


def test_a_phone_is_told_of_a_pause_and_cannot_move_in_it(app, phone):
    app.start(HOLDEM)
    ann = phone("Ann")
    before = ann.latest("table")
    app.click("Done")
    app.press("Ctrl+P")
    table = ann.in_step()
    assert (table["question"], table["offer"]) == ("The game is paused.", None)
    assert [move["name"] for move in table["menu"]] == ["release"]
    ann.socket.send(json.dumps(request(before, "call")))
    assert "paused" in str(ann.until(lambda: ann.latest("refusal")))
    app.click("Resume")
    ann.move("call")
    assert app.console.last_step.number == 1


def test_a_new_level_never_takes_a_phones_buttons_away(app, phone):
    app.start(TIMED)
    ann = phone("Ann")
    app.window.set_preference("speed", "normal")
    step, count = ann.in_step()["step"], len(ann.received)
    app.wait(60_000)
    assert "Time is up" in ann.in_step()["log"][-1]
    tables = [json.loads(each) for each in ann.received[count:] if each != "ping"]
    assert all(table["offer"] and table["step"] == step for table in tables)


def test_a_top_up_from_a_phone_neither_cuts_a_showdown_short_nor_gives_it_away(app, phone):
    app.start(HoldemRules(top_up=True, rebuys=1), deck=HEADS_UP)
    ann, bo = phone("Ann"), phone("Bo")
    ann.move("raise", 200)
    app.window.set_preference("speed", "normal")
    bo.move("call")
    ann.socket.send(json.dumps(request(ann.in_step(), "top up")))
    ann.until(lambda: app.console.last_step.number == 3)
    assert app.animating and "win" not in str(bo.in_step()["log"])
    wait_until(app, lambda: not app.animating)
    assert "Ann wins $400" in str(bo.in_step()["log"])


@pytest.mark.parametrize("name", ["Bo", "Cy"], ids=["a player", "a newcomer"])
def test_a_phone_that_is_admitted_waits_for_the_showdown(app, phone, name):
    app.start(HoldemRules(rebuys=1), deck=HEADS_UP)
    guest = phone()
    assert guest.say("ask", name=name, new=name == "Cy").token
    app.pause()
    app.window.set_preference("speed", "normal")
    call_all_in(app)
    app.click(f"Admit {name}")
    assert app.animating and "win" not in str(guest.in_step())
    app.page.view.animator.skip()
    assert guest.in_step()["me"]["name"] == name and "Ann wins $400" in str(guest.in_step()["log"])
    assert app.page.view.seats == ({1} if name == "Bo" else {1, 2})


def test_a_hand_that_a_phone_is_in_is_not_hurried_nor_can_the_host_show_it(app, phone, script):
    app.start(HOLDEM, ["Bo", MIRA, "Ann"])
    bo = phone("Bo")
    app.click("Done")
    app.window.set_preference("speed", "normal")
    app.press("F", "X")
    assert app.page.view.animator.deadline is None and not app.shows("rest of the hand")
    app.window.set_preference("speed", "instant")
    script.append(Fold())
    bo.move("raise", 10)
    assert app.view.may_show(1)
    menus = app.page.host_menus.seat_menus()
    assert not any("shows" in action.text() for menu in menus for action in menu.actions())


def test_with_everyone_on_a_phone_the_host_can_turn_automatic_deals_off(app, phone, script):
    app.start(HOLDEM, ["Ann", MIRA])
    ann = phone("Ann")
    ann.move("fold")
    app.wait(6100)
    assert app.view.round == 2
    app.menu("Table", "Deal the next hand automatically")
    ann.move("check")
    while not app.view.awards:
        ann.move("check")
    app.wait(30_000)
    assert app.view.round == 2 and not app.window.appearance.preferences.auto_deal
