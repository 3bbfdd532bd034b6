"""Phones are told of a take-back, and cannot undo it by sending their move again."""

import json

from tests.helpers import HOLDEM
from tests.phones.conftest import request


def test_every_phone_is_told_and_a_move_sent_again_is_refused(app, phone):
    app.start(HOLDEM, ("Bo", "Cy", "Ann"))
    ann, bo = phone("Ann"), phone("Bo")
    sent = request(ann.in_step(), "call")
    ann.move("call")
    app.press("Ctrl+Z")
    app.click("Take back")
    assert ann.in_step()["news"] == "Your last move is taken back."
    assert bo.in_step()["news"] == "The host takes back Ann’s last move."
    assert ann.in_step()["offer"] and not bo.in_step()["offer"]
    ann.socket.send(json.dumps(sent))
    ann.in_step()
    assert app.console.last_step.takes_back
    ann.move("fold")
    assert app.console.last_step.number == 3
