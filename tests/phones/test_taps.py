"""Tests that a hurried thumb makes no move that the guest did not mean."""

import random
import re

import pytest
from msgspec import structs

from acey_qt import DrawRules, HoldemRules, PokerRules
from acey_qt.model.characters import as_player
from tests.helpers import NIGHT

# This notes each click that reaches a button, and each request that the page sends.
RECORD = """() => {
    Object.assign(window, { clicked: [], sent: [] });
    addEventListener("click", ({ target }) => {
        const button = target.closest("button");
        if (button) clicked.push(button);
    });
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (text) {
        if (text !== "ping") sent.push(JSON.parse(text));
        send.call(this, text);
    };
}"""
BUTTONS = """() => [...(document.querySelector("dialog[open]") ?? document)
    .querySelectorAll("button:enabled")].flatMap((button) => {
        const { x, y, width, height } = button.getBoundingClientRect();
        const spot = [x + width / 2, y + height / 2];
        const name = button.getAttribute("aria-label") ?? button.textContent;
        return button.contains(document.elementFromPoint(...spot)) ? [[name, spot]] : [];
    })"""
TEXT_SIZE = "(size) => document.documentElement.style.setProperty('font-size', size, 'important')"


class Thumb:
    """Taps spots on a page whose clock moves only in `wait`, in step with the window's."""

    def __init__(self, tab):
        self.tab, self.page = tab, tab.page
        tab.until(tab.page.locator("#head button").count)
        self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 1)
        self.page.evaluate(RECORD)
        self.wait(1200)

    def wait(self, ms):
        for part in (0, ms // 2, ms - ms // 2):
            self.tab.app.wait(part)
            self.page.clock.run_for(part)

    def spot(self, name):
        self.tab.until(lambda: self.tab.button(name).count() or self.wait(200))
        self.wait(1200)
        self.tab.button(name).evaluate("(button) => button.scrollIntoView({ block: 'nearest' })")
        return centre(self.tab.button(name).bounding_box())

    def tap(self, spot):
        self.page.touchscreen.tap(*spot)

    @property
    def moves(self):
        return self.page.evaluate("sent.map((each) => each.name ?? each.type)")


def centre(box):
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def overlap(one, other):
    return all(
        one[start] < other[start] + other[size] and other[start] < one[start] + one[size]
        for start, size in (("x", "width"), ("y", "height"))
    )


def test_a_second_tap_makes_no_second_bet_and_none_through_the_menu(app, tab):
    app.start(players=["Ann"], deck="8h Qs 2d 2h Ks 2c 3h Kd 2s")
    ann = tab("Ann")
    thumb = Thumb(ann)
    bet = thumb.spot("Bet $1")
    thumb.tap(bet)
    ann.until(lambda: app.view.balances == (99,) and ann.button("Bet $1").count())
    for _ in range(5):
        thumb.wait(200)
        assert ann.button("Bet $1").is_disabled()
        thumb.tap(bet)
    thumb.wait(200)
    assert thumb.moves == ["bet"] and ann.button("Bet $1").is_enabled()

    thumb.tap(thumb.spot("Menu"))
    thumb.wait(1200)
    place = "(button, [x, y]) => button.style.cssText = `position:fixed;left:${x}px;top:${y}px`"
    ann.button("Close").evaluate(place, [bet[0] - 10, bet[1] - 10])
    thumb.wait(1200)
    thumb.tap(bet)
    thumb.wait(700)
    thumb.tap(bet)
    assert thumb.moves == ["bet"] and not ann.page.locator("dialog[open]").count()


def test_a_second_tap_on_call_does_not_keep_the_hand_but_quick_taps_elsewhere_count(app, tab):
    app.start(PokerRules(betting="no-limit"), deck="As Ah 9c 5d 2c Ks Kh 7c 6d 2h")
    ann, bo = tab("Ann"), tab("Bo")
    thumb, other = Thumb(ann), Thumb(bo)
    more, bet = thumb.spot("More"), thumb.spot(re.compile("^Raise"))
    for spot in (more, more, bet):
        thumb.tap(spot)
    call = other.spot("Call $4")
    other.tap(call)
    bo.until(bo.button("Keep hand").count)
    other.wait(700)
    other.tap(call)
    assert other.moves == ["call"]
    for spot in [other.spot("7 of clubs"), other.spot("6 of diamonds")]:
        other.tap(spot)
    other.tap(centre(bo.button("Swap 2 cards").bounding_box()))
    assert len(other.moves) == 2


def test_a_press_that_began_before_its_button_took_taps_is_ignored_but_a_key_is_not(app, tab):
    app.start(players=["Ann"], deck="8h Qs 2d 2h Ks 2c 3h Kd 2s")
    ann = tab("Ann")
    thumb = Thumb(ann)
    ann.page.mouse.click(*thumb.spot("Bet $1"))
    ann.until(lambda: app.view.balances == (99,) and ann.button("Bet $1").count())
    ann.page.mouse.down()
    thumb.wait(1500)
    ann.page.mouse.up()
    assert thumb.moves == ["bet"]
    ann.button("Bet $1").press("Enter")
    assert thumb.moves == ["bet", "bet"]


def test_a_questions_yes_never_lies_where_its_button_was(app, tab):
    app.start(NIGHT, deck="4h Qs")
    ann = tab("Ann")
    thumb = Thumb(ann)
    for width, height in [(320, 454), (390, 664), (664, 320)]:
        ann.page.set_viewport_size({"width": width, "height": height})
        for size in ("14px", "21px", "30px"):
            ann.page.evaluate(TEXT_SIZE, size)
            for name in ("Leave table", "Stop using this phone"):
                ann.page.clock.run_for(1200)
                ann.button("Menu").press("Enter")
                ann.button(name).focus()
                opener = ann.button(name).bounding_box()
                ann.page.keyboard.press("Enter")
                yes = ann.page.locator("dialog button.main").bounding_box()
                assert not overlap(opener, yes), (width, size, name)
                assert 0 <= yes["y"] <= height - yes["height"]
                ann.page.keyboard.press("Escape")
    assert thumb.moves == []


GAMES = {
    "in-between": structs.replace(NIGHT, balance=500),
    "holdem": HoldemRules(top_up=True, rebuys=3),
    "draw poker": PokerRules(betting="no-limit", rebuys=3),
    "duel": DrawRules(match=5),
}


@pytest.mark.parametrize("speed", ["instant", "normal"])
@pytest.mark.parametrize("game", GAMES)
def test_a_second_tap_within_a_second_reaches_no_other_button(app, tab, game, speed):
    app.start(GAMES[game], ["Ann", as_player("nell")])
    ann, rng, tried = tab("Ann"), random.Random(f"{game} {speed}"), []
    thumb = Thumb(ann)
    app.window.set_preference("speed", speed)
    while len(tried) < 12 and (buttons := ann.page.evaluate(BUTTONS)):
        # Each kind of button has its turn. The "yes" that gives the seat up would end the game.
        kinds = {re.sub(r"\S+ of .*|[\d$]+", "", name): spot for name, spot in buttons}
        if "Cancel" in kinds:
            kinds.pop("Stop using this phone", None)
        kind = min(kinds, key=lambda each: (tried.count(each), rng.random()))
        tried.append(kind)
        thumb.tap(kinds[kind])
        moves = thumb.moves
        thumb.wait(rng.randint(0, 1000))
        thumb.tap(kinds[kind])
        assert ann.page.evaluate("new Set(clicked.splice(0)).size") <= 1, tried
        assert thumb.moves[len(moves) :] in ([], ["ahead"]), tried  # A switch can be switched back.
        thumb.wait(2500)
    assert len(set(tried)) > 3
