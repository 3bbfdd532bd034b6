"""Every page works with the least and the most that setup accepts, on a 1024x600 screen."""

import re
from itertools import product
from math import hypot
from random import Random

import pytest
from PySide6.QtGui import QPainter

from acey_qt import EndGame, Player
from acey_qt.games import GAMES
from acey_qt.model.options import Number, options_of
from acey_qt.model.setup import set_up
from acey_qt.play.session import Session
from acey_qt.widgets.table import timing
from tests.app.driver import name_of
from tests.app.tour import LONG_NAMES, cut_off
from tests.helpers import answer_at_random, legal_action, reader_of, reviewed, rules_with

SMALLEST_PX = 8.5


def numbers_of(rules):
    return {k: each for k, each in options_of(type(rules)).items() if isinstance(each, Number)}


def extremes(key):
    """Return the last preset with the lowest numbers, and the first with the highest."""
    found = []
    plainest, *_, richest = GAMES[key].game.presets.values()
    for preset, end in ((richest, "low"), (plainest, "high")):
        ends = {name: getattr(option, end) for name, option in numbers_of(preset.rules).items()}
        ends.pop("buy_in", None)  # Amounts are widest with their money sign.
        found.append(rules_with(preset.rules, **ends))
    return list(dict.fromkeys(found))


def both_ends(key):
    return sorted({GAMES[key].game.seats[0], GAMES[key].game.seats[-1]})


@pytest.fixture
def painted(monkeypatch):
    """Return a set that collects each painted text with its height in pixels."""
    texts, draw = set(), QPainter.drawText

    def record_and_draw(painter, *arguments):
        text = next(each for each in arguments if isinstance(each, str))
        scale = hypot(painter.transform().m21(), painter.transform().m22())
        texts.add((text, painter.font().pixelSize() * scale))
        draw(painter, *arguments)

    monkeypatch.setattr(QPainter, "drawText", record_and_draw)
    return texts


@pytest.mark.parametrize(
    ("rules", "seats"), [(r, n) for key in GAMES for r in extremes(key) for n in both_ends(key)]
)
def test_no_page_fails_or_squeezes_its_text(launch, painted, rules, seats):
    app, rng = launch(size=(1024, 570)), Random(seats)

    def check_page():
        app.window.repaint()
        assert [name_of(w) or w for w in app.visible() if cut_off(w)] == []

    app.start(rules, LONG_NAMES[:seats])
    for _ in range(14):
        if app.console.good() and app.page.controls.view:
            check_page()
            app.page.controller.answer(legal_action(app.console.game.view(), rng))
            app.settle()
    if app.console.good():
        app.page.controller.submit(EndGame())
    app.settle()
    for open_page in (
        lambda: app.wait(timing.LAST_LOOK + 600),
        lambda: app.click("Review"),
        lambda: app.press("Ctrl+O"),
    ):
        open_page()
        check_page()
    if app.page.grid.chosen:  # A game that is over at its first deal is not listed.
        app.click("Replay")
    for key in ("End", "Ctrl+T", "F1"):
        app.press(key)
        check_page()
    assert {each for each in painted if each[0] and each[1] < SMALLEST_PX} == set()
    assert {text for text, _ in painted if re.search(r"\$.*…\S", text)} == set()


@pytest.mark.parametrize("key", GAMES)
def test_mixes_of_least_and_most_can_be_played_and_reviewed(open_store, key):
    store, rng = open_store(), Random(1)
    rules = [*GAMES[key].game.presets.values()][-1].rules
    ends = {name: (each.low, each.high) for name, each in numbers_of(rules).items()}
    mixes = list(product(product(*ends.values()), both_ends(key)))
    for values, seats in rng.sample(mixes, min(len(mixes), 64)):
        mixed = rules_with(rules, **dict(zip(ends, values, strict=True)))
        players = [Player(f"P{n}", ("expert", "casual", "steady")[n % 3]) for n in range(seats)]
        session = Session.begin(store, set_up(mixed, players, rng.randrange(999)))
        for _ in range(4):
            answer_at_random(session, rng, 1)
            if move := session.computer_move():
                session.submit(move(), session.step.view.actor)
        assert len(reviewed(reader_of(store, session.id)).player_grades) == seats
        session.close()


def test_the_newest_of_ten_seats_is_in_sight(launch):
    app = launch(size=(1024, 570))
    app.click(*["Add player"] * 9)
    name = app.find("Name of player 10")
    assert name.visibleRegion().boundingRect() == name.rect()
