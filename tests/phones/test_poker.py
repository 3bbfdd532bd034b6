"""Tests of what phones are sent at a poker table, and of showing a hand from one."""

import json

from acey_qt import Call, Check, Fold, HoldemRules, Keep, NextHand, RaiseTo
from tests.helpers import HOLDEM, POKER, answer
from tests.phones.conftest import request

THREE = ["Ann", "Bo", "Cy"]


def cards(row, look=None):
    return " ".join(card["code"] for card in row if look in (None, card["look"]))


def move(app, *actions):
    answer(app.page.session, *actions)
    app.settle()


def test_the_table_has_the_board_the_draws_the_blinds_and_the_button(app, phone):
    app.start(HoldemRules(ante=1, level_hands=8), THREE, deck="As Qs 2c 3d 7h 8h Ks Js 4d")
    ann = phone("Ann")
    assert cards(ann.latest("table")["upper"]["cards"]) == "slot slot slot slot slot"
    move(app, Fold(), Call(), Check())
    table = ann.in_step()
    assert cards(table["upper"]["cards"]) == "Ks Js 4d slot slot"
    assert table["own"]["caption"] == "Ace high, with flush and straight draws"
    assert table["terms"][1:4] == ["Blinds $1 / $2", "Ante $1", "Level 1"]
    players = [table["me"], *table["others"]]
    assert [each["markers"][0]["label"] for each in players] == [
        "small blind",
        "big blind",
        "button",
    ]
    assert [each["is_idle"] for each in players] == [False, False, True]


def test_every_pot_has_its_sentence_and_its_winning_cards(app, phone):
    app.start(HOLDEM, THREE, deck="2c / 4c 4d Kh Jd As Qs Kd Qc 4s 7s 2d")
    cy = phone("Cy")
    move(app, Fold(), Fold(), NextHand(), RaiseTo(199), Call(), Call(), Check(), RaiseTo(1), Call())
    table = cy.in_step()
    main, side = table["showdown"]["payouts"]
    assert main["text"].startswith("Ann wins the main pot of $597: three fours beat")
    assert side["text"].startswith("Bo wins a side pot of $2: a pair of kings beats")
    assert [cards(hand["cards"], "lit") for hand in main["hands"] + side["hands"]] == [
        "4c 4d",
        "Kh Jd",
    ]
    assert cards(table["upper"]["cards"], "lit") == "Kd Qc 4s"
    assert cards(table["own"]["cards"], "plain") == "As Qs" and not table["showdown"]["beaten"]


def test_a_showdown_of_draw_poker_shows_every_hand(app, phone):
    app.start(POKER, THREE, deck="As Ah 9c 5d 2c  Ks Kh 7c 6d 2h  Qs Qh 8c 4d 3c")
    cy = phone("Cy")
    move(app, Call(), Call(), Check(), *[Keep()] * 3, *[Check()] * 3)
    showdown = cy.in_step()["showdown"]
    assert cards(showdown["payouts"][0]["hands"][0]["cards"], "lit") == "Ah As 9c 5d 2c"
    assert [(each["player"], each["title"]) for each in showdown["beaten"]] == [
        ("Bo", "Pair of kings")
    ]


def test_a_late_or_repeated_request_never_shows_a_later_hand(app, phone):
    app.start(HOLDEM, deck="2c 3d As Ah / 4c 5d Ks Kh")
    ann, bo = phone("Ann"), phone("Bo")
    move(app, Fold())
    first = bo.in_step()
    assert [each["label"] for each in first["buttons"]] == ["Show my hand"]
    assert not ann.in_step()["buttons"] and "show" not in [each["name"] for each in first["menu"]]
    show = json.dumps(request(first, "show"))
    bo.socket.send(show)
    assert (
        cards(ann.until(lambda: ann.latest("table")["showdown"])["payouts"][0]["hands"][0]["cards"])
        == "Ah As"
    )
    move(app, NextHand(), RaiseTo(6), Fold())
    assert bo.in_step()["buttons"]
    bo.socket.send(show)
    assert bo.until(lambda: bo.latest("refusal"))["text"] == "That hand is over."
    assert not ann.in_step()["showdown"] and '"Ks"' not in "".join(ann.received)


def test_a_request_to_show_is_refused_while_the_next_hand_is_being_dealt(app, phone):
    app.start(HOLDEM)
    bo = phone("Bo")
    move(app, Fold())
    offered = bo.in_step()
    app.window.set_preference("speed", "slow")
    move(app, NextHand())
    table = bo.in_step()
    assert table["round"] == 1 and not table["buttons"]
    bo.socket.send(json.dumps(request(offered, "show")))
    assert bo.until(lambda: bo.latest("refusal")) and app.console.last_step.action == NextHand()


def test_a_phone_learns_each_street_of_an_all_in_only_when_the_table_has_shown_it(app, phone):
    app.start(HoldemRules(rebuys=1), deck="As Ah Ks Kh 2c 7d 9c 3h Kd")
    ann = phone("Ann")
    move(app, RaiseTo(200))
    app.window.set_preference("speed", "slow")
    move(app, Call())
    ann.in_step()
    assert '"Ks"' not in "".join(ann.received)
    app.wait_until(lambda: app.shows("^3 of hearts") and "3♥" in "".join(app.log))
    table = ann.in_step()
    assert cards(table["upper"]["cards"]) == "2c 7d 9c 3h slot"
    assert {each["player"]: cards(each["cards"]) for each in table["showdown"]["beaten"]} == {
        "You": "Ah As",
        "Bo": "Kh Ks",
    }
    assert app.animating and not any(text in "".join(ann.received) for text in ('"Kd"', " wins "))
    app.wait_until(lambda: not app.animating)
    assert "Bo wins $400" in ann.in_step()["news"]


def test_a_phones_coach_names_the_outs(app, phone):
    app.start(HOLDEM, deck="2s 5d  As Kd  Qc Jh 2d")
    bo = phone("Bo")
    app.click("Phones get the coach")
    move(app, Call(), Check())
    straight, pair = "4 make a straight (10♠ 10♥ 10♦ 10♣).", "6 make top pair (A♥ A♦ A♣ K♠ K♥ K♣)."
    assert bo.in_step()["coach"].endswith(f"Your outs: {straight} {pair}")
