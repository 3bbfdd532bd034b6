"""Whole hands of each game in Chromium, WebKit and Firefox, by real taps and keys."""

import pytest

from acey_qt import Check, DrawRules, HoldemRules, Keep, PokerRules
from acey_qt.model.characters import as_player
from tests.helpers import answer
from tests.phones.browsers import Chromium, Firefox, Guest, WebKit, opened
from tests.phones.conftest import LOOPBACK

WATCH_ERRORS = """() => {
    window.errors = [];
    for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"]) {
        addEventListener(kind, (event) => errors.push(`${kind}: ${event.message ?? event.reason}`));
    }
}"""
CARDS = """async (selector) => {
    const cards = [...document.querySelectorAll(`${selector} .card[aria-label]`)];
    const address = cards[0] && getComputedStyle(cards[0]).backgroundImage.match(/blob:[^")]*/);
    if (!address) return [];
    await Object.assign(new Image(), { src: address[0] }).decode();
    const isWhole = (card) => card.offsetWidth >= 44 && card.offsetHeight >= 61;
    return cards.filter(isWhole).map((card) => card.getAttribute("aria-label"));
}"""


@pytest.fixture(scope="module", params=[Chromium, WebKit, Firefox])
def engine(request):
    arguments = [request.getfixturevalue("browser")] if request.param is Chromium else []
    with opened(request.param, *arguments) as made:
        yield made


class Ann(Guest):
    def sit_down(self):
        self.app.window.phones.invite(LOOPBACK)
        self.browser.open(self.app.window.phones.hub.link)
        self.resize(390, 664)
        self.browser.run(WATCH_ERRORS)
        self.tap("Play as Ann")
        self.sees("Waiting for the host")
        self.app.click("Admit Ann")

    def plays(self, name):
        step = self.app.console.last_step.number
        self.tap(name)
        self.until(lambda: self.app.console.last_step.number > step)

    def sees_card(self, name, selector="#felt"):
        self.until(lambda: name in self.browser.run(CARDS, selector))

    def sees_the_results(self, winning_card):
        self.until(lambda: self.app.wait(500) or self.app.view.over)
        self.app.wait(3000)
        self.sees_card(winning_card, "#showdown")
        self.tap("Results")
        self.sees("Last hand")


@pytest.fixture
def ann(app, qtbot, engine):
    yield Ann(app, qtbot, engine)
    errors = engine.run("() => window.errors")
    engine.open("about:blank")  # The page would go on calling a port that is no longer ours.
    assert errors == []


def test_in_between_with_a_typed_amount(app, ann):
    app.start(deck="2h Ks 9d")
    ann.sit_down()
    ann.sees_card("King of spades")
    ann.tap("Bet amount", "input")
    ann.browser.type("7")
    ann.plays("Bet $7")
    ann.sees("$107")
    assert app.view.balances == (107, 100)


def test_holdem_to_the_showdown(app, ann):
    app.start(HoldemRules(hands=1), deck="As Ah 7c 2d Ad Ks 9h 5c 3s")
    ann.sit_down()
    ann.sees_card("Ace of hearts")
    ann.plays("Call $1")
    answer(app.page.session, Check())
    for _ in ("flop", "turn", "river"):
        answer(app.page.session, Check())
        ann.sees_card("King of spades")
        ann.plays("Check")
    ann.sees_the_results("Ace of spades")
    assert app.view.balances == (202, 198)


def test_draw_poker_with_a_swap(app, ann):
    app.start(PokerRules(hands=1), deck="As Ah 9c 5d 2c Ks Kh 7c 6d 2h Ad")
    ann.sit_down()
    ann.plays("Call $1")
    answer(app.page.session, Check(), Keep())
    ann.tap("2 of clubs")
    ann.plays("Swap 1 card")
    ann.sees_card("Ace of diamonds")
    answer(app.page.session, Check())
    ann.plays("Check")
    ann.sees_the_results("Ace of spades")
    assert app.view.balances == (202, 198)


def test_a_five_card_duel(app, ann):
    app.start(DrawRules(match=1), ["Ann", as_player("nell")], deck="As Ah Ad Ac 2c 3d 5h 8s Jc Kd")
    ann.sit_down()
    ann.until(lambda: app.wait(500) or app.view.stage == "change")
    ann.sees_card("Ace of clubs")
    ann.plays("Keep hand")
    ann.sees_the_results("Ace of spades")
    ann.sees("You win the game.")
