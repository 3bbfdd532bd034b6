"""Fixtures for phones on the loopback address, as bare sockets or as real browsers."""

import json
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from acey_qt.phones.addresses import Endpoint
from tests.phones.browsers import installed, launch_chromium

LOOPBACK = Endpoint("127.0.0.1", 0)


@pytest.fixture(autouse=True)
def _no_real_network(monkeypatch):
    monkeypatch.setattr("acey_qt.phones.addresses.home_addresses", list)
    monkeypatch.setattr("acey_qt.app.invitation.link.home_addresses", list)


def dial(link, **options):
    host = link.split("/")[2]
    options = {"origin": f"http://{host}", "proxy": None, "close_timeout": 0.1} | options
    return connect(f"ws://{host}/socket", **options)


def random_move(table, rng):
    """Return the request for a random move that this table message offers, if any."""
    if not (offer := table["offer"]):
        asks = any(each["name"] == "next hand" for each in table["waits"]["buttons"])
        return request(table, "next hand") if asks else None
    move = rng.choice(offer["moves"])
    argument = [rng.randint(1, 5)] if move["cards"] else move["amount"] and move["amount"]["least"]
    return request(table, move["name"], argument)


def request(table, name, argument=None):
    answered = {key: table[key] for key in ("game", "step", "round")}
    return {"type": "move", **answered, "name": name, "argument": argument}


class Phone:
    """A socket that sends what the page would, and keeps every message that it receives."""

    def __init__(self, app, qtbot, socket):
        self.app, self.qtbot, self.socket = app, qtbot, socket
        self.received, self.closed = [], None

    def say(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))
        return self

    def poll(self):
        try:
            while True:
                self.received.append(self.socket.recv(timeout=0))
        except TimeoutError:
            pass
        except ConnectionClosed as end:
            self.closed = end.rcvd.code if end.rcvd else 1006

    def latest(self, kind):
        self.poll()
        messages = (json.loads(each) for each in reversed(self.received) if each != "ping")
        return next((each for each in messages if each["type"] == kind), None)

    def until(self, condition):
        self.qtbot.waitUntil(lambda: (self.app.wait(0), self.poll(), bool(condition()))[-1])
        return condition()

    def in_step(self):
        """Wait for everything that was sent before now, and return the latest table message."""
        pings = self.received.count("ping")
        self.socket.send("ping")
        self.until(lambda: self.received.count("ping") > pings)
        return self.latest("table")

    def move(self, name, argument=None, **changes):
        table = self.until(lambda: (seen := self.latest("table")) and seen["offer"] and seen)
        count = len(self.received)
        self.socket.send(json.dumps(request(table, name, argument) | changes))
        self.until(lambda: len(self.received) > count)
        self.app.settle()
        return self.in_step()

    def tap(self, name):
        """Press a button that needs no turn, and return the table after that."""
        self.socket.send(json.dumps(request(self.in_step(), name)))
        self.in_step()
        self.app.settle()
        return self.in_step()

    @property
    def token(self):
        return self.until(lambda: self.latest("token"))["token"]


@pytest.fixture
def phone(app, qtbot):
    """Return a function that connects a phone and, given a name, takes that seat."""
    with ExitStack() as sockets:

        def make(name=None, token="", *, greet=True, new=False, language="en"):
            if not app.window.phones.hub:
                app.window.phones.invite(LOOPBACK)
            link = app.window.phones.hub.link
            made = Phone(app, qtbot, sockets.enter_context(dial(link)))
            if greet:
                made.say("hello", secret=link.partition("#")[2], token=token, language=language)
                made.until(lambda: made.received)
            if name:
                assert made.say("ask", name=name, new=new).token
                app.click(f"Admit {name}")
                made.in_step()
            return made

        yield make


@pytest.fixture(scope="module")
def browser():
    program = installed("chromium", "chromium-browser")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield launch_chromium(playwright, program)


class Tab:
    """A browser page. It never waits in the browser, as that would block the window's loop."""

    def __init__(self, app, qtbot, page):
        self.app, self.qtbot, self.page, self.errors = app, qtbot, page, []
        page.on("pageerror", self.errors.append)
        page.on(
            "console", lambda line: "Content Security" in line.text and self.errors.append(line)
        )

    def until(self, condition):
        self.qtbot.waitUntil(lambda: (self.app.wait(0), bool(condition()))[-1], timeout=15_000)

    def sees(self, text):
        self.until(lambda: text in self.page.inner_text("body"))

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=isinstance(name, str)).last

    def tap(self, *names):
        """Tap each button, advancing the page's clock so that no tap counts as a repeat."""
        for name in names:
            button = self.button(name)
            self.until(button.count)
            self.page.clock.run_for(1200)
            self.until(button.is_enabled)
            button.tap(force=True)

    def fits(self):
        """Return whether nothing is cut off. The page may scroll down, but not sideways."""
        return self.page.evaluate(
            """() => [...document.querySelectorAll("body, #felt, #bar, #bar button, #head")].every(
                (each) => each.scrollHeight <= each.clientHeight + 1
                    && each.scrollWidth <= each.clientWidth + 1)"""
        )


@pytest.fixture
def tab(app, qtbot, browser):
    """Return a function that opens the link in a browser and, given a name, takes that seat."""
    tabs = []

    def make(name=None, size=(320, 568), locale="en-US"):
        if not app.window.phones.hub:
            app.window.phones.invite(LOOPBACK, "acey.test")
        viewport = {"width": size[0], "height": size[1]}
        context = browser.new_context(
            locale=locale, viewport=viewport, has_touch=True, is_mobile=True
        )
        context.clock.install()
        tabs.append(made := Tab(app, qtbot, context.new_page()))
        made.page.goto(app.window.phones.hub.link)
        if name:
            made.tap(f"Play as {name}")
            made.sees("Waiting for the host")
            app.click(f"Admit {name}")
        return made

    yield make
    for each in tabs:
        each.page.context.close()
    assert [error for each in tabs for error in each.errors] == []
