"""Tests of typing, the switches and the connection of the phones' page, in a real browser."""

import re
from http.client import HTTPConnection

import pytest

from acey_qt import Call, HoldemRules
from acey_qt.assets import resource
from acey_qt.i18n.amounts import ambiguity, read_local_amount
from acey_qt.i18n.catalogues import LANGUAGES, load_locale
from acey_qt.i18n.locale import using_locale
from tests.helpers import answer

TYPED = [
    *("", " ", "$", "7", " 007 ", "-5", "1e3", "12,5", "12.5", "1,25", "1,2345", "$$5", "$5€"),
    *("1,000", "1.000", "1 000", "1\u00a0000", "1\u202f000", "1'000", "1’000", "1,000.000"),
    *("$ 1,000,000", "1.000.000 €", "12₽", "¥12", "\uff11\uff12", "٤٢", "²", "9" * 15, "9" * 16),
]
READ = """async ([language, group, texts]) => {
    const { words } = await import("./words.js");
    const { readAmount, ambiguity } = await import("./amounts.js");
    Object.assign(words, (await (await fetch("words.json")).json())[language]);
    return texts.map((text) => [readAmount(text, group), ambiguity(text, group)]);
}"""


def test_the_page_reads_amounts_as_the_window_does(app, tab):
    app.start()
    guest = tab()
    guest.sees("Play as Ann")
    for language in LANGUAGES:
        with using_locale(locale := load_locale(language)):
            expected = [[read_local_amount(text), ambiguity(text)] for text in TYPED]
        assert guest.page.evaluate(READ, [language, locale.group, TYPED]) == expected


def test_typing_a_name_and_an_amount_in_german(app, tab):
    app.start(HoldemRules(balance=5000))
    ann = tab(locale="de")
    ann.tap(re.compile("Namen"))
    ann.page.get_by_role("textbox").fill("li")
    for key in ({"isComposing": True}, {"keyCode": 229}):
        for kind in ("keydown", "keyup"):
            ann.page.get_by_role("textbox").dispatch_event(kind, {"key": "Enter", **key})
    assert ann.page.locator("dialog[open]").count()
    ann.page.keyboard.press("Escape")
    ann.tap(re.compile("Ann"))
    ann.until(lambda: app.shows("^Admit Ann"))
    app.click("Admit Ann")
    box, bet = ann.page.get_by_role("textbox"), ann.page.locator(".keys button").last
    ann.until(box.count)
    for typed, shown in [("7", "7 $"), ("12,5", "12,5"), ("1.200", "1.200 $")]:
        ann.page.clock.run_for(1200)
        box.tap()
        ann.page.keyboard.type(typed)
        ann.page.keyboard.press("Enter")
        assert box.input_value().split() == shown.split()
        assert (typed in bet.inner_text()) == ("$" in shown)
    assert ann.page.evaluate("document.activeElement === document.body")
    assert app.console.last_step.number == 0

    box.tap()
    ann.page.evaluate("""() => {
        Object.defineProperty(visualViewport, "height", { value: 280 });
        visualViewport.dispatchEvent(new Event("resize"));
    }""")
    assert box.bounding_box()["y"] >= 0 and bet.bounding_box()["y"] + 44 <= 280


BLOCK_STORAGE = """
    Object.defineProperty(window, "localStorage", { get() { throw new Error("blocked"); } });
    Object.defineProperty(document, "cookie", { get: () => "", set() {} });
    window.alerts = [];
    navigator.vibrate = () => alerts.push("buzz");
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (at) { alerts.push("note"); start.call(this, at); };
"""


def test_the_switches_and_the_seat_outlast_a_reload_without_storage(app, tab):
    app.start(HoldemRules())
    bo = tab()
    bo.page.add_init_script(BLOCK_STORAGE)
    bo.page.reload()
    bo.tap("Play as Bo")
    bo.sees("Waiting for the host")
    app.click("Admit Bo")
    chime, screen, ahead = (
        bo.page.get_by_role("switch", name=name)
        for name in ("Chime", "Keep screen on", "Check or fold")
    )

    def flip(switch):
        bo.until(lambda: switch.count() and switch.is_enabled())
        was_on = switch.is_checked()
        switch.tap()
        bo.until(lambda: switch.is_checked() != was_on)

    flip(screen)
    film = bo.page.locator("video")
    bo.until(lambda: film.evaluate("(film) => film.currentTime > 0 && !film.muted"))
    flip(screen)
    assert film.evaluate("(film) => film.paused")
    flip(ahead)
    flip(ahead)
    answer(app.page.session, Call())
    bo.sees("your turn")
    assert bo.page.evaluate("alerts") == ["note", "note", "buzz"]
    bo.tap("Menu")
    flip(chime)
    bo.page.reload()
    bo.sees("your turn")
    bo.tap("Menu")
    assert not chime.is_checked()


def test_a_page_whose_sockets_alone_fail_suggests_another_browser(app, tab):
    app.start()
    guest = tab()
    guest.page.add_init_script("""
        window.WebSocket = class extends WebSocket {
            constructor(address) { super(address.replace("/socket", "/missing")); }
        };""")
    guest.page.reload()
    notice = guest.page.locator("#notice")
    guest.until(lambda: guest.page.clock.run_for(500) or "Private Relay" in notice.inner_text())
    app.window.phones.stop()
    guest.until(lambda: guest.page.clock.run_for(500) or "out of reach" in notice.inner_text())


@pytest.mark.parametrize(
    ("asked", "status", "part"),
    [
        ("0-1", 206, slice(2)),
        ("100-", 206, slice(100, None)),
        ("-5", 206, slice(-5, None)),
        ("999999-", 416, slice(0)),
        ("a-b", 200, slice(None)),
    ],
)
def test_the_film_is_served_in_parts(app, phone, asked, status, part):
    phone()
    connection = HTTPConnection(app.window.phones.hub.link.split("/")[2], timeout=10)
    connection.request("GET", "/awake.mp4", headers={"Range": f"bytes={asked}"})
    response, film = connection.getresponse(), resource("phone/awake.mp4").read_bytes()
    assert (response.status, response.read()) == (status, film[part])
    assert status == 200 or response.headers["Content-Range"].endswith(f"/{len(film)}")
    connection.close()
