"""Tests of the moves that guests set ahead from their phones."""

import pytest

from acey_qt import Call, HoldemRules
from acey_qt.model.steps import TakeBack
from tests.helpers import answer


@pytest.fixture
def guests(app, phone):
    """Return the phones of Ann, who is to move, Bo in the small blind and Cy in the big one."""
    app.start(HoldemRules(), ["Bo", "Cy", "Ann"])
    return phone("Ann"), phone("Bo"), phone("Cy")


def set_ahead(guest, index):
    table = guest.in_step()
    guest.say("ahead", game=table["game"], meaning=table["ahead"][index]["meaning"])
    guest.until(lambda: guest.latest("table")["ahead"][index]["is_set"])


def test_a_move_is_made_while_its_phone_sleeps_and_nobody_else_is_told(app, guests):
    ann, bo, cy = guests
    before = ann.in_step(), cy.in_step(), app.names()
    set_ahead(bo, 1)
    assert (ann.in_step(), cy.in_step(), app.names()) == before
    bo.socket.close()
    ann.move("call")
    assert app.view.actor == 2 and app.view.stakes == (2, 2, 2)


def test_a_raise_clears_a_call_and_turns_a_check_into_a_fold(app, guests):
    ann, bo, cy = guests
    set_ahead(bo, 1)
    set_ahead(cy, 0)
    stale = bo.in_step()
    ann.move("raise", 10)
    assert app.view.actor == 1 and bo.in_step()["offer"]
    bo.say("ahead", game=stale["game"], meaning=stale["ahead"][1]["meaning"])
    assert bo.until(lambda: bo.latest("refusal"))
    bo.move("call")
    assert not app.view.in_hand[1]
    assert '"offer":{' not in "".join(cy.received)


def test_a_check_is_made_once_and_can_be_cleared(app, guests):
    ann, bo, cy = guests
    set_ahead(bo, 0)
    bo.say("ahead", game=bo.in_step()["game"], meaning="")
    bo.until(lambda: not bo.latest("table")["ahead"][0]["is_set"])
    ann.move("call"), bo.move("call"), cy.move("check")
    set_ahead(cy, 0)
    bo.move("check")
    ann.move("bet", 4)
    bo.move("call")
    assert app.view.actor == 2 and cy.in_step()["offer"]


def test_a_take_back_clears_the_move(app, phone):
    app.start(HoldemRules(), ["Bo", "Cy", "Ann"])
    cy = phone("Cy")
    app.click("Done")
    answer(app.page.session, Call())
    set_ahead(cy, 0)
    app.page.session.submit(TakeBack())
    app.settle()
    assert app.console.last_step.takes_back and not cy.in_step()["ahead"][0]["is_set"]


def test_a_move_waits_for_the_end_of_a_pause(app, guests):
    ann, bo, _ = guests
    set_ahead(bo, 0)
    app.click("Done")
    app.window.set_preference("speed", "normal")
    ann.move("call")
    app.press("Ctrl+P")
    app.wait(5000)
    assert app.view.in_hand[0]
    app.click("Resume")
    app.wait(5000)
    assert not app.view.in_hand[0]
