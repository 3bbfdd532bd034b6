"""Tests that stray clicks and keys during an animation never make a move."""

from random import Random

import pytest
from msgspec import structs
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton

from acey_qt import Bet, Call, CallAce, Check, Fold, Keep, NextHand, Player, RaiseTo, Swap
from acey_qt.games import GAMES
from acey_qt.games.duel.model.view import STAGE_ACTIONS
from tests.app.driver import LEFT, PLAIN
from tests.helpers import EFFORT

SEEDS = range(3 * EFFORT)


def in_between_move(app, view, rng):
    if view.gap is None:
        return CallAce(True), "", app.find("High")
    amount = rng.randint(view.min_bet, max(view.min_bet, min(view.max_bet // 4, 15)))
    if view.gap.needs_call:
        app.click("Lower")
    call = "lower" if view.gap.needs_call else None
    return Bet(amount, call), str(amount), rng.choice(["\r", app.page.controls.buttons["bet"]])


def duel_move(app, view, rng):
    main = app.page.controls.buttons["main"]
    press = rng.choice([main, main.key.lower().replace("↵", "\r")])
    if view.stage != "change":
        return STAGE_ACTIONS[view.stage][0](), "", press
    for place in app.page.controls.marked:  # A run of clicks may have ended on a card.
        app.key(str(place))
    place = rng.randint(0, 5)
    if place and not view.together:
        return Swap((place,)), "", rng.choice([str(place), app.table.hands[view.turn][place - 1]])
    return (Swap((place,)), str(place), press) if place else (Keep(), "", press)


def poker_move(app, view, rng):
    controls = app.page.controls
    main = rng.choice(
        [controls.buttons["main"], controls.buttons["main"].key.lower().replace("↵", "\r")]
    )
    if view.stage == "result":
        return NextHand(), "", main
    if view.stage == "draw":
        return (Swap(controls.marked) if controls.marked else Keep()), "", main
    if view.raise_to and view.raise_to[0] < view.all_in_at // 4 and rng.random() < 0.5:
        amount = min(view.raise_to[1], view.raise_to[0] + rng.randrange(9))
        return RaiseTo(amount), str(amount), rng.choice(["r", "\r", controls.buttons["raise"]])
    if view.to_call and (view.to_call == view.balances[view.turn - 1] or rng.random() < 0.2):
        return Fold(), "", rng.choice(["f", controls.buttons["fold"]])
    return (Call() if view.to_call else Check()), "", main


# Each function returns an intended move, the text to type for it, and the key or button to press.
MOVES = {
    "in-between": in_between_move,
    "draw": duel_move,
    "poker": poker_move,
    "holdem": poker_move,
}


class ImpatientPlayer:
    def __init__(self, app, key, rng):
        self.app, self.key, self.rng = app, key, rng
        self.meant, self.made = [], []
        app.page.controls.chosen.connect(self.record_move)

    def record_move(self, action):
        self.made.append((self.app.console.last_step.seat, action))

    def press(self, source):
        if isinstance(source, str):
            self.app.key(source)
        else:
            drift = QPoint(self.rng.randint(-4, 4), self.rng.randint(-4, 4))
            QTest.mouseClick(self.app.window.windowHandle(), LEFT, PLAIN, source + drift)
        self.app.wait(0)

    def move(self):
        """Pause, make an intended move, and return the key or the point that was pressed."""
        app = self.app
        app.wait(1100)
        app.page.controls.take_focus()
        view = app.page.controls.view
        action, typed, press = MOVES[self.key](app, view, self.rng)
        app.type(typed)
        self.meant.append((view.actor, action))
        self.press(source := press if isinstance(press, str) else app.centre(press))
        return source

    def is_waiting(self):
        return not self.app.page.controls.view

    def press_at_random(self, source):
        """Start to click or type while there is nothing to decide, and maybe run into a turn."""
        app, rng = self.app, self.rng
        app.wait(rng.choice([0, 40, 200, 450, 900, 2000]))
        if not self.is_waiting():
            return
        if rng.random() < 0.35:
            self.type_ahead(rng.choice(["1,500", "10.50", "25", "7", "$12", "-3"]))
            return
        # A press on one of these is meant, and opens a dialog, pauses or sets a move ahead.
        buttons = [w for w in app.visible() if isinstance(w, QAbstractButton)]
        buttons = [w for w in buttons if w.property("kind") not in ("small", "ahead")]
        source = rng.choice([source, source, *"\r srcf", app.centre(rng.choice(buttons))])
        for _ in range(rng.randint(1, 9)):
            self.press(source)
            app.wait(rng.randint(20, 500))

    def type_ahead(self, amount):
        app, seat = self.app, self.meant[-1][0]
        for character in amount:
            app.key(character)
            app.wait(self.rng.randint(20, 400))
        app.wait_until(lambda: not self.is_waiting())
        controls = app.page.controls
        if controls.is_typed_in(box := app.window.focusWidget()):
            whole = amount if controls.view.actor == seat else f"{box.minimum():,}"
            assert box.text() in (whole, whole.removeprefix("$"))


@pytest.mark.parametrize("key", GAMES)
@pytest.mark.parametrize("seed", SEEDS)
def test_each_move_made_is_one_that_was_meant(launch, key, seed):
    rng, game = Random(seed), GAMES[key].game
    app = launch(speed=rng.choice(["fast", "normal", "slow"]))
    app.window.set_preference("coach", seed % 4 == 0)
    count = rng.choice(game.seats[:3])
    others = [Player(f"P{n}", rng.choice([None, None, "casual"])) for n in range(count - 1)]
    presets = [preset.rules for preset in game.presets.values()]
    app.start(presets[seed % len(presets)], ["Ann", *others], seed=seed)
    app.patient = False
    player = ImpatientPlayer(app, key, rng)
    for _ in range(12):
        app.wait_until(lambda: not player.is_waiting())
        if not app.console.good():
            break
        player.press_at_random(player.move())
        assert player.made == player.meant
    assert player.meant


@pytest.mark.parametrize("key", ["poker", "holdem"])
@pytest.mark.parametrize("seed", range(EFFORT))
def test_a_move_set_ahead_is_made_only_as_it_stood_when_it_was_set(launch, key, seed):
    rng, app = Random(seed), launch(speed="slow")
    app.window.set_preference("coach", False)
    rules = structs.replace(GAMES[key].game.presets["classic"].rules, level_minutes=1, balance=60)
    app.start(rules, ["Ann", *(Player(f"P{n}", "casual") for n in range(4))], seed=seed)
    app.patient, controls = False, app.page.controls
    steps, by_hand, meant, clicks = [], set(), set(), 0
    app.console.recorded.connect(steps.append)
    while clicks < 15 and app.console.good():
        app.wait(rng.randint(100, 900))
        if view := controls.view:
            app.page.controller.answer(
                next(filter(view.allows, (Check(), Call(), Keep(), NextHand())))
            )
            by_hand.add(steps[-1].number)
        elif toggles := [w for w in app.visible() if w.property("kind") == "ahead"]:
            # The player reads the button, and clicks a moment later, whatever has happened since.
            button, seen = rng.choice(toggles), app.page.view.step.view
            read, spot = (seen.round, seen.stage, button.text()), app.centre(button)
            app.wait(rng.randint(0, 450))
            QTest.mouseClick(app.window.windowHandle(), LEFT, PLAIN, spot)
            meant.add(read)
            clicks += 1
    made = set()
    for step in steps:
        if step.seat == 1 and step.number not in by_hand:
            move = step.events[0].move
            label = f"Call ${move.amount}" if move.kind == "call" else "Check or fold"
            assert move.kind in ("call", "check", "fold") and not move.all_in
            made.add((step.view.round, move.stage, label))
    assert made and made <= meant
