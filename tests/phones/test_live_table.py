"""Tests of the window while guests play on phones."""

import threading

import pytest

from acey_qt import Bet, Player
from acey_qt.play.reader import GameReader
from tests.helpers import CLASSIC, DRAW, NO_LIMIT, POKER, STANDARD

DECK = "Ah Kh Th 6h 8c  Jc Jd 9s 4h 2c"


@pytest.mark.parametrize(("rules", "show"), [(STANDARD, "R"), (POKER, "V")])
@pytest.mark.parametrize("how", ["taken back", "given up", "invitation ended"])
def test_a_hand_that_comes_back_from_a_phone_stays_covered(app, phone, rules, show, how):
    app.start(rules, deck=DECK)
    ann = phone("Ann")
    ann.until(lambda: ann.latest("table")["offer"])
    if how == "invitation ended":
        app.click("Stop inviting", "Stop inviting")
    elif how == "given up":
        ann.say("release").until(lambda: not app.shows("on a phone"))
        app.click("Done")
    else:
        app.click("Take back the seat of Ann", "Done")
    assert not app.shows("Ace of|[Aa]ce high|to win by")
    app.press(show)
    assert app.find("Ace of hearts")


def test_a_phone_that_is_given_up_closes_the_question_and_keeps_the_amount(app, phone):
    app.start()
    bo = phone("Bo")
    app.click("Done", "All in", "Bet $100")
    bo.say("release").until(lambda: app.front is app.window)
    app.settle()
    app.click("Bet $100", "Go all in")
    assert app.console.last_step.action == Bet(100)


class EndlessReview:
    def __call__(self, goal, progress, known):
        threading.Event().wait()


def test_a_review_holds_up_no_computer_player(app, phone, monkeypatch):
    app.start(DRAW)
    app.press("S", "R", "S")
    past_game = app.game_id
    app.start(STANDARD, ["Ann", Player("Mira", "steady")])
    ann = phone("Ann")
    app.click("Done")
    app.waits_for_worker = False
    monkeypatch.setattr(GameReader, "review", EndlessReview())
    app.window.router.show_review(past_game)
    ann.move("keep")
    ann.qtbot.waitUntil(lambda: (app.wait(0), app.view.stage == "result")[1], timeout=20_000)
    assert app.shows("Going through the moves")


@pytest.mark.parametrize("rules", [CLASSIC, NO_LIMIT], ids=["in-between", "poker"])
def test_a_phone_and_the_window_have_the_same_quick_sizes(app, phone, rules):
    app.start(rules)
    sizes = []
    for title in ("Min", "½ pot", "Pot", "All in"):
        app.click(title)
        sizes.append([title, app.page.controls.box.amount])
    assert phone("Ann").latest("table")["offer"]["moves"][-1]["amount"]["quick"] == sizes


def test_leaving_warns_of_the_hand_in_play_wherever_it_is_asked(app, phone):
    app.start(POKER)
    menu = {move["name"]: move for move in phone("Bo").latest("table")["menu"]}
    assert "You give up the hand in play." in menu["depart"]["question"]["text"]
    app.menu("Table", "Ann", "Ann leaves…")
    assert app.shows("You give up the hand in play")
