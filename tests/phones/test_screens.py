"""Every screen of the page at each size of phone and of text, in German and Russian.

Each screen is reached once. One page for each language is then resized, and faults.js measures it.
"""

import json
from contextlib import ExitStack
from pathlib import Path

import pytest
from msgspec import structs

from acey_qt import Call, Check, DrawRules, Fold, HoldemRules, Keep, PokerRules, RaiseTo
from acey_qt.model.characters import as_player
from tests.app.test_evening import between_games
from tests.helpers import NIGHT, answer
from tests.phones.browsers import Chromium, Guest
from tests.phones.conftest import LOOPBACK

SIZES = [(320, 454), (390, 664), (664, 390)]
TEXT_SCALES = [1, 2]
FAULTS = Path(__file__).with_name("faults.js").read_text(encoding="utf-8")
TEN = ["Ann", "Bo", "Maximiliane von Habsburg", "Dee", "Eli", "Flo", "Gus", "Hal", "Ivy", "Jo"]

SHOWN = (
    'async () => { const { page } = await import("/state.js"); return page.table ?? page.evening; }'
)
HAS = "(selector) => Boolean(document.querySelector(selector)?.getClientRects().length)"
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
        self.app, self.faults = app, []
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
            for size in SIZES:
                guest.resize(*size)
                for scale in TEXT_SCALES:
                    self._measure(guest, f"{name}, {language}, {size[0]}x{size[1]}", scale)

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

    def check_results(self, name):
        guest = next(iter(self.guests.values()))
        guest.until(lambda: self.app.wait(1000) or guest.browser.run(HAS, "#results li"))
        self.check(name, "#results li")


@pytest.fixture
def screens(app, qtbot, pages):
    yield Screens(app, qtbot, pages)
    for page in pages.values():
        page.open("about:blank")  # The page would go on calling a port that is no longer ours.


def seat_with_coach(app, phone, screens):
    ann = phone("Ann")
    app.click("Phones get the coach", "Done")
    screens.open(ann.token)
    return ann


def others_stay_in(app):
    """Let the others call, check or keep their hands, until it is Ann's turn or the hand ends."""
    while (view := app.view).actor not in (1, None) and view.turn:
        move = Keep() if view.phase == "draw" else Call() if view.to_call else Check()
        answer(app.page.session, move)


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
    app.start(HoldemRules(balance=25_000, big_blind=200, ante=25, hands=1), TEN)
    ann, session = seat_with_coach(app, phone, screens), app.page.session
    screens.check("hold'em, waiting", "#own .card")
    answer(session, *[Fold()] * 4, RaiseTo(1200))
    others_stay_in(app)
    ann.move("call")
    others_stay_in(app)
    screens.check("hold'em, turn", ".keys button")
    screens.press(".quick button:last-child")
    screens.press(".keys button:last-child")
    screens.check("hold'em, question", "dialog button")
    screens.close_dialog()
    screens.press("#head button")
    screens.check("menu", "dialog button")
    screens.close_dialog()
    ann.move("raise", app.view.balances[0])
    others_stay_in(app)
    screens.check("hold'em, showdown", "#showdown .card")
    screens.check_results("hold'em, results")
    assert screens.faults == []


def test_draw_poker(app, phone, screens):
    app.start(PokerRules(betting="no-limit", hands=2), TEN[:4])
    ann = seat_with_coach(app, phone, screens)
    screens.check("draw poker, waiting", "#own .card")
    others_stay_in(app)
    screens.check("draw poker, turn", ".keys button")
    ann.move("call" if app.view.to_call else "check")
    others_stay_in(app)
    screens.press("button.card")
    screens.check("draw poker, swap", ".card[aria-pressed=true]")
    ann.move("keep")
    others_stay_in(app)
    ann.move("check")
    others_stay_in(app)
    screens.check("draw poker, showdown", "#showdown .card")
    assert screens.faults == []


def test_in_between(app, phone, screens):
    rules = structs.replace(NIGHT, balance=5000, refill=1000)
    app.start(rules, TEN[:3], deck="3h Qs 9d 5h 5s 9c 2c Kd 7d")
    ann = seat_with_coach(app, phone, screens)
    screens.check("In-Between, turn", ".keys button")
    ann.move("bet", 100)
    screens.check("In-Between, waiting", "#felt .card")
    app.press("Ctrl+W")
    app.click("End game")
    screens.check_results("In-Between, results")
    assert screens.faults == []


def test_a_five_card_duel(app, phone, screens):
    app.start(DrawRules(match=2), ["Ann", as_player("nell")])
    ann = seat_with_coach(app, phone, screens)
    screens.check("duel, before the deal", ".keys button")
    ann.move("deal")
    ann.move("reveal")
    screens.check("duel, turn", "button.card")
    ann.move("keep")
    app.wait_until(lambda: app.view.actor == 1)
    screens.check("duel, showdown", "#felt .card")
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
