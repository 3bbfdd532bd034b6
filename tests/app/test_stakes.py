"""Tests of games with a buy-in in the window."""

from PySide6.QtGui import QGuiApplication

from acey_qt import Call, EndGame, Fold, HoldemRules, RaiseTo
from acey_qt.storage.statistics import player_histories
from tests.helpers import answer

THREE = ["Ann", "Bo", "Cy"]
ANN_WINS = "As Ah 2c 7d 3c 8d Ks Qh 9d 4s Jc"
CASH = HoldemRules(buy_in=20, rebuys=1, top_up=True, hands=0)
TOP_3 = HoldemRules(buy_in=10, prizes="top-3", hands=0)


def move(app, *actions):
    answer(app.page.session, *actions)
    app.settle()
    app.pause()


def signed(app):
    return [name for name in app.names() if "$" in name]


def test_chips_have_no_sign_at_the_table_and_other_pages_keep_theirs(app):
    router = app.window.router
    app.start(HoldemRules(hands=0), THREE)
    move(app, Fold(), Fold(), EndGame())
    app.start(CASH, THREE, seed=2)
    assert app.shows("Call 2") and not signed(app)
    router.show_statistics()
    app.window.set_preference("language", "en")
    assert signed(app)
    router.back()
    move(app, RaiseTo(10))
    assert app.shows("Call 9") and not signed(app)
    router.show_replay(app.game_id)
    assert not signed(app)
    router.show_setup()
    assert signed(app)


def test_a_top_up_and_a_buy_back_say_what_they_cost(app):
    app.start(CASH, THREE, ANN_WINS)
    move(app, Call(), RaiseTo(200), Call(), Fold())
    assert app.shows(r"Buy back in for \$20")
    app.menu("Table", "Cy", "Cy tops up to 200")
    assert app.shows(r".*would cost \$0\.20\.")


def test_the_table_shows_the_prizes_and_the_results_show_who_won_them(app):
    app.start(TOP_3, THREE, ANN_WINS)
    assert "Prizes $15 / $9 / $6  ·  3 players left" in app.page.view.heading.caption.text()
    move(app, Call(), RaiseTo(200), Call(), Fold())
    assert "2 players left" in app.page.view.heading.caption.text()
    move(app, EndGame())
    assert app.shows(r"Place 1: Ann, 402 \(\+\$5\.00\), prize: \$15\.00")
    app.click("Copy")
    copied = QGuiApplication.clipboard().text()
    assert "2. Cy: −$1.00" in copied and "Bo pays Ann $4.00." in copied


def test_statistics_add_up_what_the_chips_were_worth(app):
    for seed, rules in enumerate([HoldemRules(hands=0), CASH]):
        app.start(rules, seed=seed)
        move(app, Fold(), EndGame())
    history = app.window.store.archive.history()
    assert [each.net for each in player_histories(history, "holdem")] == [1.1, -1.1]
    app.window.router.show_statistics()
    assert app.shows(r".*\+\$1\.10.*")
