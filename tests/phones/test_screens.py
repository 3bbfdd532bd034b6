"""Every screen of the page at each size of phone and of text, in German and Russian.

Each screen is reached once. One page for each language is then resized, and faults.js measures it.
"""

import json
from contextlib import ExitStack
from pathlib import Path

import pytest
from msgspec import structs

from acey_qt import (
    Bet,
    Call,
    Check,
    DrawRules,
    EndGame,
    Fold,
    HoldemRules,
    Keep,
    PokerRules,
    RaiseTo,
)
from acey_qt.model.characters import as_player
from acey_qt.phones.files import load_files
from tests.app.test_evening import between_games
from tests.helpers import NIGHT, answer
from tests.phones.browsers import Chromium, Guest
from tests.phones.conftest import LOOPBACK

SIZES = [(320, 454), (390, 664), (664, 390)]
TEXT_SCALES = [1, 2]
FAULTS = Path(__file__).with_name("faults.js").read_text(encoding="utf-8")
TEN = ["Ann", "Bo", "Maximiliane von Habsburg", "Dee", "Eli", "Flo", "Gus", "Hal", "Ivy", "Jo"]
SHEETS = {"hands": "article", "standings": "li", "ranking": ".example", "help": "p"}

SHOWN = (
    'async () => { const { page } = await import("/state.js"); return page.table ?? page.evening; }'
)
HAS = "(selector) => Boolean(document.querySelector(selector)?.getClientRects().length)"
TOUCH_FELT = '() => document.getElementById("felt").dispatchEvent(new Event("pointerdown"))'
PRESS = """(selector, index) => {
    const button = document.querySelectorAll(selector)[index];
    return Boolean(button && !button.disabled && (button.click() ?? true));
}"""


@pytest.fixture(scope="module")
def pages(browser):
    with ExitStack() as stack:
        yield {language: Chromium(stack, browser, language) for language in ("de", "ru")}


class Screens:
    """The pages of one guest, and the faults that their screens have had."""

    def __init__(self, app, qtbot, pages):
        self.app, self.faults, self._sizes = app, [], list(SIZES)
        self.guests = {language: Guest(app, qtbot, page) for language, page in pages.items()}

    def open(self, token=""):
        if not self.app.window.phones.hub:
            self.app.window.phones.invite(LOOPBACK)
        link = self.app.window.phones.hub.link
        store = "(key, token) => localStorage.setItem(key, token)"
        for guest in self.guests.values():
            guest.browser.open(link.replace("/#", "/icon.svg#"))
            guest.browser.run(store, f"token {link.partition('#')[2]}", token)
            guest.browser.open(link)

    def press(self, selector, index=0):
        for guest in self.guests.values():
            guest.until(lambda guest=guest: guest.browser.run(PRESS, selector, index))

    def close_dialog(self):
        for guest in self.guests.values():
            guest.browser.run('() => document.querySelector("dialog[open]").close()')

    def check(self, name, selector):
        """Measure the screen, once it is up to date and shows something of this kind."""
        for language, guest in self.guests.items():
            self._catch_up(guest, language, selector)
        self._sizes.reverse()  # The pages already have the first size then.
        for size in self._sizes:
            for language, guest in self.guests.items():
                guest.resize(*size)
                for scale in TEXT_SCALES:
                    self._measure(guest, f"{name}, {language}, {size[0]}x{size[1]}", scale)

    def check_sheet(self, name, index, selector):
        self.press("#head button")
        self.press(".sheet-buttons button", index)
        self.check(name, f".sheet {selector}")
        self.close_dialog()

    def _measure(self, guest, where, scale):
        self.faults += [f"{where}, {scale}00%: {each}" for each in guest.browser.run(FAULTS, scale)]

    def _catch_up(self, guest, language, selector):
        def is_current():
            hub, shown = self.app.window.phones.hub, guest.browser.run(SHOWN)
            phones = (
                [each for each in hub._phones.values() if each.language == language] if hub else []
            )
            return not (shown and phones) or shown == json.loads(phones[-1].last_sent)

        guest.until(lambda: guest.browser.run(HAS, selector) and is_current())
        guest.browser.run(TOUCH_FELT)  # The last hand of a game then stays.


@pytest.fixture
def screens(app, qtbot, pages):
    yield Screens(app, qtbot, pages)
    for page in pages.values():
        page.open("about:blank")  # The page would go on calling a port that is no longer ours.


def seat_with_coach(app, phone, screens):
    token = phone("Ann").token
    app.click("Phones get the coach", "Done")
    screens.open(token)


def play(app, *moves):
    """Make these moves. The others then call, check or keep, until it is Ann's turn or a result."""
    view = answer(app.page.session, *moves)
    while view.turn not in (1, None):
        usual = Keep() if view.stage == "draw" else Call() if view.to_call else Check()
        view = answer(app.page.session, usual)
    app.wait_until(lambda: not app.animating)


def test_joining_and_watching(app, phone, screens):
    app.start(HoldemRules(), TEN)
    screens.open()
    screens.check("lobby", ".seat")
    screens.press(".choices > button:not(.seat)")
    screens.check("new name", "dialog input")
    screens.open(phone().say("ask", name="Konstantin", new=True).token)
    screens.check("waiting for the host", ".waiting + button")
    app.click("Admit Konstantin")
    screens.check("watcher", "#others li")
    assert screens.faults == []


def test_holdem_for_ten(app, phone, screens):
    app.start(HoldemRules(balance=25_000, big_blind=200, ante=25, level_minutes=10), TEN)
    seat_with_coach(app, phone, screens)
    screens.check("hold'em, waiting", "#own .card")
    play(app, *[Fold()] * 5, RaiseTo(1200))
    play(app, Call())
    screens.check("hold'em, turn", ".keys button")
    screens.press(".quick button:last-child")
    screens.press(".keys button:last-child")
    screens.check("question", "dialog button")
    screens.close_dialog()
    screens.press("#head button")
    screens.check("menu", "dialog button")
    screens.close_dialog()
    play(app, RaiseTo(app.view.balances[0]))
    screens.check("hold'em, showdown", "#showdown .card")
    for index, (name, selector) in enumerate(SHEETS.items()):
        screens.check_sheet(name, index, selector)
    app.page.session.submit(EndGame())
    screens.check("hold'em, results", "#results .review .card")
    assert screens.faults == []


def test_draw_poker(app, phone, screens):
    app.start(PokerRules(betting="no-limit", hands=1), TEN[:4])
    seat_with_coach(app, phone, screens)
    screens.check("draw poker, waiting", "#own .card")
    play(app)
    screens.check("draw poker, turn", ".keys button")
    play(app, Call())
    screens.press("button.card")
    screens.check("draw poker, swap", ".card[aria-pressed=true]")
    play(app, Keep())
    play(app, Check())
    screens.check("draw poker, last showdown", "#showdown .card")
    screens.press("#buttons .main")
    screens.check("draw poker, results", "#results li")
    assert screens.faults == []


def test_in_between(app, phone, screens):
    rules = structs.replace(NIGHT, balance=5000, refill=1000)
    app.start(rules, TEN[:3], deck="3h Qs 9d 5h 5s 9c 2c Kd 7d")
    seat_with_coach(app, phone, screens)
    screens.check("In-Between, turn", ".keys button")
    phone("Bo").socket.close()
    answer(app.page.session, Bet(100))
    screens.check("In-Between, waiting for a lost phone", "#wait-notices p")
    app.page.session.submit(EndGame())
    screens.check("In-Between, results", "#results li")
    assert screens.faults == []


def test_a_five_card_duel(app, phone, screens):
    app.start(DrawRules(match=2), ["Ann", as_player("nell")])
    seat_with_coach(app, phone, screens)
    app.wait_until(lambda: app.view.stage == "change")
    screens.check("duel, turn", "button.card")
    answer(app.page.session, Keep())
    app.wait_until(lambda: app.view.result)
    screens.check("duel, showdown", "#showdown .card")
    assert screens.faults == []


def test_an_evening(app, phone, screens):
    between_games(app, ("Ann", "Bo"), ("Ann", TEN[2]), ("Dee", "Bo"))
    ann, bo = phone("Ann"), phone("Bo")
    screens.open(ann.token)
    screens.check("choosing a game", "button.tile")
    screens.open(bo.token)
    screens.check("between games", "div.tile")
    app.click("Done", "Settle up")
    screens.check("final payments", "#evening-foot button")
    assert screens.faults == []


def test_a_browser_without_container_units_shows_the_cards(app, phone, screens, monkeypatch):
    """Safari 15 has none, so the style sheet is given a unit that no browser knows."""
    files = load_files()
    kind, style = files["/phone.css"]
    files["/phone.css"] = (kind, style.replace(b"cqw", b"xx").replace(b"cqh", b"xx"))
    monkeypatch.setattr("acey_qt.phones.files.load_files", lambda: files)
    app.start(HoldemRules(), TEN[:3])
    seat_with_coach(app, phone, screens)
    screens.check("hold'em in Safari 15", "#own .card")
    width = '() => document.querySelector("#own .card").offsetWidth'
    assert screens.faults == []
    guest = screens.guests["de"]
    guest.resize(390, 664)
    guest.browser.run(FAULTS, 1)
    assert guest.browser.run("() => getComputedStyle(own.firstChild).containerType") == "normal"
    assert guest.browser.run(width) > 60


def test_an_old_browser_gets_a_sentence_in_its_language(app, tab):
    app.start()
    guest = tab(locale="de-AT")
    guest.page.add_init_script("CSS.supports = () => false")
    guest.page.reload()
    guest.sees("Acey")
    guest.until(lambda: guest.page.get_attribute("html", "lang") == "de")
    words = json.loads(load_files()["/words.json"][1])["de"]
    assert guest.page.inner_text("body") == words["tooOld"]
