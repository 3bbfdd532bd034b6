"""Tests of phones through an evening, and of going home early."""

from acey_qt import Fold, Player
from acey_qt.model.game import game_for
from acey_qt.model.setup import set_up
from acey_qt.phones.hub import PhoneHub
from acey_qt.play.evening import EveningSession
from acey_qt.play.going_home import LeavingTotals
from tests.app.test_evening import ONE_HAND, between_games, hosted
from tests.helpers import HOLDEM, STANDARD, answer
from tests.phones.conftest import LOOPBACK
from tests.phones.test_restart import host_process
from tests.storage.test_evenings import start

THREE = ["Ann", "Bo", "Cy"]


def evening_of(phone):
    phone.in_step()
    return phone.latest("evening")


def question(message, name):
    return next(move["question"]["text"] for move in message["menu"] if move["name"] == name)


def refusal_of(phone, kind, **fields):
    phone.in_step()
    phone.received.clear()
    return phone.say(kind, **fields).until(lambda: phone.latest("refusal"))["text"]


def next_game(app, rules, players):
    app.window.router.start_game(set_up(rules, players, seed=1), hosted(app))
    app.settle()


def test_only_the_chooser_chooses_and_a_repeat_starts_no_second_game(app, phone):
    evening = between_games(app)
    ann, bo = phone("Ann"), phone("Bo")
    bo.until(lambda: evening_of(bo)["own_payments"] == ["Ann pays Bo $1.00."])
    seen = evening_of(ann)
    game, key = seen["game"], seen["choice"]["tiles"][0]["key"]
    assert (seen["me"]["score"], len(seen["choice"]["tiles"])) == ("−$1.00", 4)
    assert refusal_of(bo, "choose", game=game, key=key, starts=True)
    assert refusal_of(ann, "choose", game=game - 1, key=key, starts=True)
    assert refusal_of(ann, "choose", game=game, key="chess", starts=True)
    ann.say("choose", game=game, key=key)
    bo.until(lambda: evening_of(bo)["choice"]["chosen"] == key)
    assert app.shows("Next: In-Between") and not evening_of(bo)["choice"]["play"]
    app.window.router.show_history()
    assert "busy" in refusal_of(ann, "choose", game=game, key=key, starts=True)
    app.window.router.back()
    ann.say("choose", game=game, key=key, starts=True)
    ann.say("choose", game=game, key=key, starts=True)
    bo.until(lambda: bo.latest("table"))
    assert refusal_of(ann, "choose", game=game, key=key, starts=True)
    assert len(evening.evening.games) == 2


def test_newcomers_join_the_evening_and_a_watcher_is_told_when_they_play(app, phone):
    evening = between_games(app)
    cy = phone("Cy", new=True)
    colour = evening_of(cy)["me"]["colour"]
    next_game(app, STANDARD, ["Ann", "Bo"])
    dee = phone("Dee", new=True)
    assert [each.name for each in evening.evening.people] == [*THREE, "Dee"]
    assert cy.in_step()["note"] == "You play in the next game."
    assert dee.in_step()["note"].startswith("You play next if the game is one of these")
    dee.say("home", game=dee.in_step()["game"]).until(lambda: dee.latest("evening"))
    assert evening.evening.attendee("Dee").has_gone
    next_game(app, HOLDEM, ["Ann", "Bo"])
    app.page.host_menus.ask_who_joins()
    app.type("Eve", "Name")
    app.click("Join")
    app.page.host_menus.ask_who_joins()
    app.click("Cy", "Join")
    assert cy.in_step()["me"]["colour"] == colour and cy.in_step()["me"]["seat"] == 4
    assert evening.evening.attendee("Eve").player.colour == app.page.session.setup.colours[3] == 5


def test_seating_a_computer_warns_that_the_game_will_not_count(app):
    app.start(HOLDEM)
    app.page.host_menus.ask_who_joins()
    assert not app.shows("will be for fun")
    app.find("Who plays").setCurrentIndex(1)
    assert app.shows("will be for fun")


def test_a_guest_goes_home_and_is_still_sent_the_final_payments(app, phone):
    between_games(app, ("Bo", "Ann"))
    bo = phone("Bo")
    next_game(app, HOLDEM, THREE)
    table, total = bo.in_step(), "Total for the evening: −$3.00, of which −$2.00 in this game."
    assert total in question(table, "depart") and total in question(table, "home")
    bo.say("home", game=table["game"]).until(lambda: total in evening_of(bo)["note"])
    assert evening_of(bo)["me"]["score"] == "−$3.00" and not evening_of(bo)["ledger"]
    assert [each.name for each in hosted(app).evening.people] == ["Ann", "Cy"]
    app.press("Ctrl+W")
    app.click("End game")
    app.wait_until(lambda: app.shows("^Next game$"))
    app.pause()
    app.click("Next game")
    app.pause()
    app.click("Settle up")
    final = evening_of(bo)
    # Ending the game has called off the hand, and returned Bo's blind.
    assert "Bo: −$1.00" in final["final_text"] and final["own_payments"][0].startswith("Bo pays")
    assert phone(token=bo.token).latest("token")["token"] == ""


def test_phones_keep_the_evening_while_the_host_changes_the_guests(app, phone):
    evening = between_games(app, ("Ann", "Bo"), ("Cy", "Bo"))
    cy = phone("Cy")
    cy.say("home", game=evening_of(cy)["game"]).until(lambda: evening_of(cy)["note"])
    app.click("Guests…")
    assert evening_of(cy)["me"]["score"] == "−$1.00" and not evening_of(cy)["choice"]
    assert [each.name for each in app.page.players.players] == ["Ann", "Bo"]
    app.window.router.show_evening()
    cy.say("return", game=evening_of(cy)["game"]).until(lambda: evening_of(cy)["choice"])
    assert len(evening.evening.people) == 3


def test_a_leavers_total_gives_away_no_step_that_is_not_shown(app):
    store = app.window.store
    evening = EveningSession(store)
    session = start(store, evening, ONE_HAND, ["Ann", "Bo"])
    totals = LeavingTotals(evening, session)
    before = totals.text("Bo")
    answer(session, Fold())
    assert totals.text("Bo") == before != totals.text("Bo", is_latest=True)
    totals.catch_up()
    assert totals.text("Bo").startswith("Total for the evening: +$1.00.")


def test_somebody_at_the_computer_is_shown_their_total(app):
    app.start(HOLDEM, [*THREE, "Dee"])
    app.page.host_menus.pop_up(2)
    app.pick("Bo goes home…")
    assert app.shows(r"Total for the evening: −\$2.00")
    app.click("Go home")
    app.settle()
    assert app.shows("Total of Bo") and hosted(app).evening.attendee("Bo").has_gone
    app.press("Escape")
    app.pause()
    app.click("Leave table")
    assert app.shows("Total for the evening")


def test_no_result_is_promised_while_prizes_are_pending_or_against_computers(app, phone):
    presets = game_for(HOLDEM).presets.values()
    rules = next(each.rules for each in presets if each.rules.has_prizes)
    app.start(rules, THREE)
    bo = phone("Bo")
    assert "prizes are still pending" in question(bo.in_step(), "depart")
    app.start(HOLDEM, ["Bo", Player("Kit", "casual")])
    table = bo.in_step()
    assert "Total" not in question(table, "depart")
    assert "home" not in [move["name"] for move in table["menu"]]


def test_a_browser_keeps_its_guest_from_the_first_game_to_settling_up(app, tab, launch):
    app.start(ONE_HAND)
    app.window.phones.invite(LOOPBACK)
    ann, link = tab("Ann", (320, 454)), app.window.phones.hub.link
    ann.tap("Fold")
    ann.until(lambda: app.wait(500) or app.shows("^Next game$"))
    app.pause()
    app.click("Next game")
    ann.sees("Ann pays Bo $1.00.")
    assert ann.fits()
    ann.app = app = launch()
    ann.sees("The host is out of reach")
    with host_process("--resume", "--invite") as printed:
        assert printed == link
        ann.until(lambda: "The host is out of reach" not in ann.page.inner_text("body"))
        ann.tap("Draw poker")
        ann.sees("Play Draw poker")
    ann.sees("The host is out of reach")
    app.window.phones.resume(LOOPBACK)
    app.window.router.continue_evening(app.window.router.evening_to_resume())
    ann.tap("Play Texas hold’em")
    ann.tap("Fold")
    ann.until(lambda: app.wait(500) or app.shows("^Next game$"))
    app.pause()
    app.click("Next game")
    app.pause()
    app.click("Settle up")
    ann.tap("Copy")
    ann.sees("Copied")
    ann.page.clock.run_for(20_000)
    ann.until(lambda: not app.window.phones.findChildren(PhoneHub))
    assert "Ann pays Bo $2.00." in (text := ann.page.inner_text("body")) and "reach" not in text


def test_a_phones_results_list_no_payments_for_a_game_in_the_ledger(app, phone):
    between_games(app)
    ann = phone("Ann")
    next_game(app, ONE_HAND, ["Ann", "Bo"])
    ann.move("fold")
    results = ann.until(lambda: ann.latest("table")["results"])
    assert results["payments"] == [
        "This game is in the evening’s ledger, and is not paid by itself."
    ]
