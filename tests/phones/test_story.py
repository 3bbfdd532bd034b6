"""Tests that any one phone can tell what has happened, and how the game is played."""

import pytest

from acey_qt import Call, Check, EndGame, Fold, HoldemRules, Keep, NextHand, PokerRules
from acey_qt.phones.sheets import MOST_ROUNDS
from tests.helpers import HOLDEM, PARTY, POKER, STANDARD
from tests.phones.test_poker import THREE, cards, move

CHECKED_DOWN = (Call(), *[Check()] * 7)
SPLIT = "As Kd Ah Kc 2c 7d 9c 3h Qs"


def sheet(phone, name):
    phone.in_step()
    count = len(phone.received)
    phone.say("sheet", name=name)
    phone.until(lambda: any('"type":"sheet"' in each for each in phone.received[count:]))
    return phone.latest("sheet")


def test_a_split_pot_says_whose_each_hand_is(app, phone):
    app.start(HOLDEM, deck=SPLIT)
    ann = phone("Ann")
    move(app, *CHECKED_DOWN)
    (pot,) = ann.in_step()["showdown"]["payouts"]
    assert [(each["player"], cards(each["cards"], "lit")) for each in pot["hands"]] == [
        ("You", "As Kd"),
        ("Bo", "Ah Kc"),
    ]


def test_the_previous_hands_are_bounded_and_keep_only_ones_own_folded_cards(app, phone):
    app.start(HOLDEM, deck="2c 3d As Ah")
    ann = phone("Ann")
    assert sheet(ann, "history")["rounds"] == []
    move(app, Fold())
    assert ann.in_step()["result"] == ["net −$1", "bad"]
    (first,) = sheet(ann, "history")["rounds"]
    assert [cards(each["cards"]) for each in first["round"]["showdown"]["beaten"]] == ["3d 2c"]
    assert "You fold." in first["log"] and '"As"' not in "".join(ann.received)
    places = sheet(ann, "standings")["places"]
    assert [(each["tag"], each["name"], each["score"]) for each in places] == [
        ("1", "Bo", "$201 (+$1)"),
        ("2", "Ann", "$199 (−$1)"),
    ]
    move(app, *[NextHand(), Fold()] * MOST_ROUNDS)
    titles = [each["round"]["title"] for each in sheet(ann, "history")["rounds"]]
    assert titles == [f"Hand {number}" for number in range(MOST_ROUNDS + 1, 1, -1)]


def test_everyone_sees_a_drawn_card_beside_the_cards_that_are_now_in_play(app, phone):
    app.start(PARTY, THREE, deck="4h Qs 9d 3c Jd 5s Kc")
    ann, cy = phone("Ann"), phone("Cy")
    app.click("Done")
    for table, who in (ann.move("bet", 7), "You bet"), (cy.in_step(), "Ann bets"):
        assert cards(table["outcome"]["hands"][0]["cards"]) == "4h 9d Qs"
        assert table["outcome"]["text"].startswith(f"{who} $7")
        assert cards(table["own"]["cards"]) == "3c slot Jd"
    app.press("P")
    assert ann.in_step()["outcome"] is None
    (past,) = sheet(ann, "history")["rounds"]
    assert past["round"]["result"] == ["net +$7", "good"]


def test_the_duel_shows_both_hands_by_name(app, phone):
    app.start(STANDARD, deck="2c As 9c Ah 5d Ks Kh 7c 6d 2h")
    ann = phone("Ann")
    while not (view := app.page.session.step.view).result:
        offers = app.page.session.moves.in_turn(view)
        move(app, Keep() if view.stage == "change" else offers[0].action())
    showdown = ann.in_step()["showdown"]
    (winner,), (loser,) = showdown["payouts"][0]["hands"], showdown["beaten"]
    assert (winner["player"], cards(winner["cards"], "lit")) == ("You", "Ah As")
    assert (loser["player"], loser["title"]) == ("Bo", "Pair of kings")
    assert sheet(ann, "history")["rounds"][0]["round"]["showdown"] == showdown


@pytest.mark.parametrize("rules", [HoldemRules(hands=0), POKER, PARTY, STANDARD])
def test_the_help_has_nothing_about_the_computer(app, phone, rules):
    app.start(rules)
    ann = phone("Ann")
    names = [name for name, _ in ann.in_step()["sheets"]]
    assert ("ranking" in names) == (rules is not PARTY)
    topics = sheet(ann, "help")["topics"]
    assert topics[1]["paragraphs"]
    assert not any(word in str(topics) for word in ("menu", "Click", "Keys", "strongest first"))


def test_the_help_is_in_the_phones_language_and_has_the_house_rules(app, phone):
    app.start(HoldemRules(ante=3))
    assert "Ante von 3" in str(sheet(phone("Ann", language="de"), "help")).replace("$", "")


def test_a_game_that_is_ended_after_a_result_does_not_show_it_again(app, phone):
    app.start(HOLDEM)
    ann = phone("Ann")
    move(app, Fold())
    app.page.session.submit(EndGame())
    app.settle()
    assert not ann.in_step()["results"]["follows_hand"]


def test_the_level_counts_down_on_the_phone_and_stops_for_a_pause(app, tab):
    app.start(HoldemRules(level_minutes=10))
    ann = tab("Ann")
    ann.sees("Next: ")
    clock = ann.page.locator(".level-clock")
    ann.page.clock.fast_forward(61_000)
    ann.until(lambda: " in 8:" in clock.inner_text())
    app.page.toggle_pause()
    ann.sees("The game is paused.")
    paused = clock.inner_text()
    ann.page.clock.fast_forward(2000)
    assert clock.inner_text() == paused


def test_a_sorted_hand_swaps_the_tapped_cards_and_the_last_hand_precedes_the_results(app, tab):
    app.start(PokerRules(hands=1), deck="Ks Kh 7c 6d 3h 2c As 9c Ah 5d Ad 8s")
    bo = tab("Bo", (390, 664))
    move(app, Call(), Check())
    bo.tap("Menu", "What beats what")
    bo.until(lambda: "9. Pair" in "".join(bo.page.locator(".example.own").all_inner_texts()))
    bo.tap("Close")
    bo.until(lambda: not bo.page.locator(".example").count())
    assert bo.page.locator("#own .card").first.get_attribute("aria-label") == "Ace of hearts"
    bo.tap("2 of clubs", "5 of diamonds", "Swap 2 cards")
    bo.sees("Three aces")
    move(app, Keep(), Check(), Check())
    app.wait_until(lambda: not app.animating)
    bo.sees("three aces beat a pair of kings")
    assert not bo.page.locator("#results").is_visible()
    bo.tap("Results", "Last hand")
    bo.until(lambda: "three aces beat" in bo.page.inner_text("dialog"))


def test_the_guests_own_shown_hand_is_named_in_the_phones_language(app, phone):
    app.start(HOLDEM)
    ann = phone("Ann", language="de")
    move(app, Fold())
    (own,) = sheet(ann, "history")["rounds"][0]["round"]["showdown"]["beaten"]
    assert own["player"] == "Du"
