def test_a_guest_on_a_phone_is_listed_renamed_and_removed(app, phone):
    app.click("Five-card duel")
    phone("Bo", new=True)
    phone("Cy", new=True)
    assert [each.name for each in app.page.players.players] == ["You", "Bo", "Cy"]
    assert app.names().count("on a phone") == 2 and app.find("Let Cy play")
    guests = app.window.phones.hub.guests
    bo, cy = guests.admitted
    app.type("Bob", into="Name of player 2")
    app.click("Remove player 3", "Start game")
    assert guests.holder_of("Bob") is bo and cy not in guests
    assert [each.name for each in app.console.players] == ["You", "Bob"]


def test_the_panel_of_the_table_gives_way_to_the_first_pages_column(app, phone):
    app.start()
    phone("Bo")
    app.press("Ctrl+N")
    assert app.names().count("QR code of the link") == 1 and app.shows("^on a phone$")
    app.click("Stop inviting", "Stop inviting")
    assert app.find("Invite phones…") and not app.shows("^on a phone$")


def test_a_request_that_still_waits_can_be_admitted_at_the_table(app, phone):
    app.click("Game night")
    assert phone().say("ask", name="Flo", new=True).token
    app.wait_until(lambda: app.shows("Flo is still waiting"))
    app.click("Start game", "Admit Flo")
    assert app.window.phones.hub.guests.holder_of("Flo")
