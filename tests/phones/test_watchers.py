"""Tests of guests who have no seat in the game."""

from acey_qt import HoldemRules, Player
from tests.app.test_evening import hosted
from tests.helpers import NIGHT, POKER, STANDARD
from tests.phones.test_evening import next_game


def start_with_eve_watching(app, rules, players=("Ann", "Bo")):
    app.start(rules, players)
    hosted(app).welcome(Player("Eve", colour=7))


def menu(table):
    return [move["name"] for move in table["menu"]]


def test_a_guest_watches_a_game_without_their_seat_and_plays_the_next(app, phone):
    app.start(POKER, ["Ann", "Bo", "Cy"])
    cy = phone("Cy")
    app.start(STANDARD)
    table = cy.in_step()
    assert (table["me"]["tag"], len(table["others"]), menu(table)) == ("watching", 2, ["release"])
    cy.say("move", game=table["game"], step=table["step"], name="deal")
    assert cy.until(lambda: cy.latest("refusal")) and app.console.last_step.number == 0
    app.press("Ctrl+W")
    app.click("End game")
    app.wait(3000)
    assert len(cy.in_step()["results"]["places"]) == 2
    app.start(POKER, ["Cy", "Ann"])
    assert cy.in_step()["me"]["seat"] == 1
    assert app.shows("^at the computer") and not app.shows("^watching")


def test_a_duels_hidden_cards_change_no_byte_for_a_watcher(app, phone):
    def watch(deck):
        app.window.phones.stop()
        app.start(STANDARD, deck=deck)
        ann, bo, cy = phone("Ann"), phone("Bo"), phone("Cy", new=True)
        ann.move("keep")
        bo.until(lambda: bo.latest("table")["offer"])
        cy.in_step()
        return [each for each in cy.received if '"type":"table"' in each]

    seen = watch("As Ah 9c 5d 2c Ks Kh Kd 7c 3d")
    assert len(seen) > 3 and seen == watch("Qs Jh 7d 6c 4d Tc 3s 8s 8d 2h")


def test_a_newcomer_watches_a_full_game_and_asks_for_a_seat_in_another(app, phone):
    start_with_eve_watching(app, STANDARD)
    cy = phone()
    assert cy.latest("lobby")["may_join"]
    cy.say("ask", name="eve", new=True)
    assert "already called" in cy.until(lambda: cy.latest("refusal"))["text"]
    cy.say("ask", name="Cy", new=True)
    cy.until(lambda: app.shows("Cy asks to watch"))
    app.click("Admit Cy")
    assert [each.name for each in hosted(app).evening.people] == ["Ann", "Bo", "Eve", "Cy"]
    next_game(app, NIGHT, ["Ann", "Bo"])
    for answer in ("Refuse", "Admit Cy"):
        assert menu(cy.in_step()) == ["sit", "home", "release"]
        cy.say("sit").until(lambda: app.shows("Cy asks for a seat"))
        assert menu(cy.in_step()) == ["home", "release"]
        app.click(answer)
    me = cy.in_step()["me"]
    assert (me["seat"], me["colour"]) == (3, hosted(app).evening.attendee("Cy").player.colour)


def test_a_watcher_is_picked_in_the_lobby_and_told_in_their_language(app, phone):
    start_with_eve_watching(app, HoldemRules(), [Player("Ann", colour=5), "Bo"])
    eve = phone("Eve", language="de")
    seats = [(each["name"], each["colour"]) for each in eve.latest("lobby")["seats"]]
    assert seats == [("Ann", 5), ("Bo", 2), ("Eve", 7)]
    table = eve.latest("table")
    assert [each["colour"] for each in (table["me"], *table["others"])] == [7, 5, 2]
    assert "Spiel" in table["note"] and table["own"] is None
    app.click("Take back the seat of Eve")
    assert eve.until(lambda: eve.latest("token")["token"] == "")


def test_a_browser_watches_and_asks_for_a_seat(app, tab):
    start_with_eve_watching(app, HoldemRules())
    eve = tab("Eve")
    eve.sees("watching")
    colour = eve.page.locator("#head .badge").evaluate("(e) => e.style.getPropertyValue('--seat')")
    assert eve.fits() and colour == "#6fdcd6"
    eve.tap("Menu", "Ask for a seat")
    eve.sees("You have asked the host")
    app.click("Admit Eve")
    eve.until(lambda: eve.page.inner_text("#head .badge") == "3")


def test_no_watcher_is_promised_the_seat_that_the_chooser_may_take(app, phone):
    app.start(STANDARD)
    cy, dee = phone("Cy", new=True), phone("Dee", new=True)
    next_game(app, POKER, ["Ann", "Bo"])
    assert cy.in_step()["note"] == "You play in the next game."
    assert dee.in_step()["note"].endswith(": In-Between, Texas hold’em and Draw poker.")
