"""Tests of the phone page in a real browser, against the real window."""

import re

import pytest
from msgspec import structs

from acey_qt import Call, DrawRules, Fold, HoldemRules, Player, PokerRules
from acey_qt.model.characters import as_player
from tests.helpers import NIGHT, answer

SIDEWAYS, LARGE = (568, 320), (430, 932)


def test_a_cash_game_of_in_between(app, tab):
    app.start(
        structs.replace(NIGHT, balance=30), ["Ann", "<i>Bo</i>"], deck="Ah 9s Kd 5h 5s 9d 2h Ks"
    )
    ann, bo = tab("Ann"), tab("<i>Bo</i>", SIDEWAYS)
    ann.tap("Low", "Pot")
    assert ann.fits() and ann.page.get_by_label("Ace of hearts").count() == 1
    ann.tap("Bet $20", "Go all in", "Buy back in for $30")
    bo.tap("More")
    bo.page.get_by_label("Bet amount").fill("500")
    bo.sees("from $1 to $20")
    bo.page.get_by_label("Bet amount").fill("7")
    assert bo.fits()
    bo.tap("Bet $7 on higher")
    ann.sees("<i>Bo</i> bets $7 on higher")
    assert ann.page.locator("i").count() == 0
    ann.tap("Pass", "Menu", "Leave table", "Leave")
    bo.sees("You win the game.")
    ann.sees("You pay <i>Bo</i> $")


def test_a_game_of_poker_through_a_reload_and_a_lost_connection(app, tab):
    app.start(PokerRules(betting="no-limit", hands=1), deck="As Ah 9c 5d 2c Ks Kh 7c 6d 2h")
    ann, bo = tab("Ann"), tab("Bo", LARGE)
    ann.tap("Hide cards")
    assert ann.page.get_by_label("Face-down card").count() == 5 and "aces" not in ann.page.content()
    ann.tap("Show cards", "Pot")
    assert ann.fits()
    ann.tap("Raise to $6")
    bo.page.reload()
    bo.sees("Call $4")

    hub, heard = app.window.phones.hub, []
    hub._server.heard.disconnect()  # The move is lost on the way, and then the connection.
    hub._server.heard.connect(lambda number, said: heard.append(number))
    bo.tap("Call $4")
    bo.until(lambda: heard)
    hub._server.heard.connect(hub._on_message)
    hub._server.drop(heard[0])
    bo.sees("out of reach")
    bo.tap("7 of clubs", "6 of diamonds", "Swap 2 cards")
    ann.tap("Keep hand")
    bo.tap("Check")
    ann.tap("Check")
    bo.until(lambda: app.view.over)
    app.wait(3000)
    ann.sees("Settle up")
    assert sorted(app.view.balances) == [194, 206]


def test_holdem_for_ten_with_a_top_up_a_shown_hand_and_an_all_in(app, tab):
    rules = HoldemRules(balance=10**6, big_blind=200_000, ante=1000, top_up=True)
    app.start(rules, ["Ann", *(f"{n} Wolfgang Amadeus Mozart"[:24] for n in range(9))], "As Qs")
    ann, session = tab("Ann", (360, 640)), app.page.session
    answer(session, *[Call()] * 8)
    ann.sees("A–Q suited")
    assert ann.fits() and ann.page.locator(".card.slot").count() == 5
    cut = "(all) => all.filter((each) => each.scrollWidth > each.clientWidth).length"
    assert ann.page.locator("#others li, #others .tag").evaluate_all(cut) == 0
    assert ann.page.get_by_label("Ace of spades").bounding_box()["width"] >= 44
    ann.tap("Menu", "Top up to $1,000,000", "All in", "Raise to $999,000")
    ann.sees("This puts in all of your $899,000.")
    ann.tap("Go all in")
    ann.until(lambda: app.view.turn == 2)
    answer(session, *[Fold()] * 9)
    ann.tap("Show my hand")
    ann.until(lambda: ann.page.locator(".payout").get_by_label("Ace of spades").count())
    assert ann.fits() and not ann.button("Show my hand").count() and app.view.topping_up == (1,)


def test_a_five_card_duel_and_the_end_of_the_invitation(app, tab):
    app.start(DrawRules(match=1), ["Ann", as_player("nell")], deck="As Ah Ad Ac 2c 3d 5h 8s Jc Kd")
    ann = tab("Ann")
    ann.tap("Ace of spades", "2 of clubs", "Swap 1 card")
    ann.sees("Swaps left: 4")
    assert "/portraits/nell.svg" in ann.page.locator("#others .badge").get_attribute("style")
    assert ann.fits()
    ann.tap("Keep hand")
    ann.until(lambda: app.wait(500) or app.view.over)
    app.wait(3000)
    ann.sees("You win the game.")
    app.window.phones.stop()
    ann.sees("The host is out of reach")


def test_ten_seats_fit(app, tab):
    names = ["Ann", *(Player(f"Wolfgang Amadeus Mozart{n}", "steady") for n in range(9))]
    app.start(structs.replace(NIGHT, balance=10**6, refill=10**5), names, deck="5h 5s")
    ann = tab("Ann")
    app.click("Phones get the coach")
    ann.sees("Suggested")
    ann.tap("Pot")
    assert ann.fits()
    ann.page.set_viewport_size({"width": 568, "height": 320})
    assert ann.fits()


def test_a_guest_joins_under_a_new_name_and_a_wrong_link_shows_nothing(app, tab):
    app.start()
    guest = tab()
    guest.tap("Join under another name…")
    for empty in ("", "  "):
        guest.page.get_by_role("textbox").fill(empty)
        guest.page.keyboard.press("Enter")
        assert guest.button("Join").is_disabled()
    guest.page.get_by_role("textbox").fill("ann")
    guest.tap("Join")
    guest.sees("already called")
    guest.tap("Join under another name…")
    guest.page.get_by_role("textbox").fill("Cy")
    guest.tap("Join")
    guest.sees("Waiting for the host")
    app.click("Refuse")
    guest.sees("has not let you in")
    guest.page.evaluate("location.hash = 'wrong'")
    guest.sees("not a current invitation")
    assert "Ann" not in guest.page.inner_text("body")


def test_the_page_uses_the_phones_language_and_still_fits(app, tab):
    app.start(structs.replace(NIGHT, balance=5000, refill=1000), deck="5h 5s")
    ann = tab(locale="de-AT")
    ann.tap(re.compile("Ann"))
    ann.until(lambda: app.shows("^Admit Ann"))
    app.click("Admit Ann")
    ann.sees("2.000")
    assert ann.page.get_attribute("html", "lang") == "de" and ann.fits()
    assert ann.button("Menü").count() == 1


CARD_PICTURE_WIDTH = """async () => {
    const card = document.querySelector(".card");
    const address = card && getComputedStyle(card).backgroundImage.match(/"(.*)"/);
    if (!address) return 0;
    const image = Object.assign(new Image(), { src: address[1] });
    return image.decode().then(() => image.naturalWidth, () => 0);
}"""


@pytest.mark.parametrize("name", ["cards.webp", "phone.css", "words.json", "table.js"])
def test_the_page_asks_again_for_a_file_that_failed(app, tab, name):
    app.start()
    guest, requests = tab(), []

    def fail_twice(route):
        requests.append(route)
        route.abort() if len(requests) <= 2 else route.continue_()

    guest.sees("Play as Ann")
    guest.until(lambda: guest.page.evaluate(CARD_PICTURE_WIDTH))
    guest.page.route(f"**/{name}", fail_twice)
    guest.page.reload()
    guest.until(lambda: guest.page.clock.run_for(500) or len(requests) > 2)
    guest.until(lambda: guest.page.evaluate(CARD_PICTURE_WIDTH))


def test_the_page_reloads_itself_if_a_module_cannot_be_imported(app, tab):
    app.start()
    guest, imports = tab(), []

    def fail_the_first_import(route):
        imports.extend([route] if route.request.resource_type == "script" else [])
        route.abort() if imports == [route] else route.continue_()

    guest.sees("Play as Ann")
    guest.page.route("**/table.js", fail_the_first_import)
    guest.page.reload()
    guest.until(lambda: guest.page.wait_for_timeout(1) or len(imports) > 1)
    guest.sees("Play as Ann")


def test_a_phones_question_follows_the_balance_and_closes_with_the_game(app, tab):
    app.start(players=["Ann", "Bo"], deck="4h Qs 9d 3c Jd")
    bo = tab("Bo")
    app.click("Done")
    bo.tap("Menu", "Leave table")
    bo.sees("You keep your $100")
    app.type("50")
    app.press("Return")  # Ann takes the whole pot, and everyone refills it.
    bo.sees("You keep your $90")
    app.press("Ctrl+W")
    app.click("End game")
    bo.until(lambda: "You keep" not in bo.page.inner_text("body"))


def test_a_phone_warns_of_a_bet_above_the_pot(app, tab):
    app.start(deck="4h Qs")
    ann = tab("Ann")
    ann.tap("All in")
    ann.sees("Only the pot of $50 can be won. You can lose $100.")
    assert ann.fits()
