"""Tests of what phones are sent in a game with a buy-in."""

from acey_qt import EndGame, Fold, HoldemRules
from tests.helpers import answer


def test_chips_have_no_sign_while_the_window_shows_another_page(app, phone):
    app.start(HoldemRules(buy_in=10, prizes="winner", hands=0))
    ann = phone("Ann")
    app.window.router.show_history()
    table = ann.move("raise", 10)
    assert table["money"][0] == "7" and "You raise to 10." in table["log"]
    assert table["terms"][1:] == ["Blinds 1 / 2", "Prize $20", "2 players left"]
    app.window.router.back()
    assert "Ann raises to 10." in app.log
    answer(app.page.session, Fold(), EndGame())
    app.settle()
    payments = ann.in_step()["results"]["payments"]
    assert payments == ["You win a prize of $20.00.", "Bo pays you $10.00."]
