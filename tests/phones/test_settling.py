"""Tests of the phones' part in an evening's restart, renaming and end."""

from contextlib import suppress

import pytest

from acey_qt.phones.messages import NO_INVITATION
from tests.app.test_evening import ONE_HAND, between_games
from tests.phones.conftest import Phone, dial


def is_listening(link):
    with suppress(ConnectionRefusedError), dial(link):
        return True
    return False


def fall_asleep(app, phone):
    """Disconnect the phone, and return its token."""
    hub = app.window.phones.hub
    guest = hub.guests.with_token(token := phone.token)
    phone.socket.close()
    phone.qtbot.waitUntil(lambda: not hub.is_connected(guest))
    return token


def test_a_phone_that_sleeps_through_settling_up_gets_its_payments_on_waking(app, phone, qtbot):
    def hello(socket, token):
        return Phone(app, qtbot, socket).say("hello", secret=link.partition("#")[2], token=token)

    between_games(app)
    ann, token, visitor = phone("Ann"), fall_asleep(app, phone("Bo")), phone()
    link = app.window.phones.hub.link
    app.click("Settle up")
    assert app.shows("^Out of reach: Bo ") and not (app.window.folder / "invitation.json").exists()
    assert ann.say("release").until(lambda: ann.closed) == NO_INVITATION
    assert visitor.until(lambda: visitor.closed) == NO_INVITATION
    for ended in ("", ann.token):
        with dial(link) as socket:
            late = hello(socket, ended)
            assert late.until(lambda late=late: late.closed) == NO_INVITATION and not late.received
    with dial(link) as socket:
        bo = hello(socket, token)
        final = bo.until(lambda: bo.latest("evening"))
        assert (final["me"]["score"], final["own_payments"]) == ("+$1.00", ["Ann pays Bo $1.00."])
        assert final["final_text"] and not app.shows("Out of reach")
        bo.say("ask", name="Ann").in_step()
        assert not bo.latest("token")
        bo.say("release").until(lambda: bo.closed)
    assert not is_listening(link)


@pytest.mark.parametrize("closes", [False, True])
def test_leaving_the_final_ledger_stops_waiting_for_a_sleeping_phone(app, phone, closes):
    between_games(app)
    fall_asleep(app, phone("Bo"))
    link = app.window.phones.hub.link
    app.click("Settle up")
    assert is_listening(link) and not app.shows("Invite phones")
    if closes:
        app.window.close()
    else:
        app.click("New game")
    assert not is_listening(link)


def test_a_phone_follows_a_rename_and_a_restart_until_the_evening_is_settled(app, phone, launch):
    app.start(ONE_HAND)
    phone("Ann").move("fold")
    app.wait_until(lambda: app.shows("^Play again$"))
    app.click("Next game", "Ann")
    app.pick("Rename…")
    app.type("Anna\r")
    assert app.window.phones.invitation.guests.holder_of("Anna")

    app = launch()
    app.window.router.continue_evening(evening := app.window.store.evenings.all()[0])
    app.settle()
    assert app.shows("when Acey closed: Anna")
    app.click("Not now", "Settle up")
    assert app.window.store.evenings.current(evening).is_settled
    assert not app.window.phones.invitation


def test_a_rename_in_past_evenings_reaches_the_first_page_and_its_phones(app, phone):
    app.start(ONE_HAND)
    phone("Ann").move("fold")
    app.wait_until(lambda: app.shows("^Play again$"))
    app.click("Next game", "Guests…", "Past evenings…", "Ann")
    app.type("Anna\r")
    app.click("Back")
    assert [each.name for each in app.page.players.players] == ["Anna", "Bo"]
    assert app.window.phones.invitation.guests.holder_of("Anna")
    app.click("Start game")
    assert app.window.services.evening.session.ledger().names == {"anna": "Anna", "bo": "Bo"}
