"""Tests of the phones' part in an evening's restart, renaming and end."""

from tests.app.test_evening import ONE_HAND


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
