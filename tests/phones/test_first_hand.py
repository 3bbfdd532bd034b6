"""Seated phones play on while the computer shows a first hand."""

from tests.helpers import HOLDEM


def test_a_phone_keeps_its_seat_and_its_move_during_a_first_hand(app, phone):
    app.start(HOLDEM, ("Bo", "Cy", "Ann"))
    ann = phone("Ann")
    app.menu("Help", "Play a first hand", "Draw poker")
    assert ann.in_step()["offer"]
    ann.move("call")
    assert app.console.last_step.number == 1 and app.shows("^The idea$")
    app.click("Close")
    assert app.log[-1] == "Ann calls $2."
