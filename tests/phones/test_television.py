"""Tests of the table that fills the screen when everyone is on a phone, and of staying awake."""

from contextlib import contextmanager
from itertools import combinations

import pytest
from PySide6.QtCore import QPoint, QRect

from acey_qt import Bet, Call, Check, Fold, HoldemRules, RaiseTo
from acey_qt.games.common.betting.ui import pots
from acey_qt.games.common.betting.ui.felt import HandLabel
from acey_qt.widgets.table import television
from tests.helpers import CLASSIC, answer
from tests.phones.conftest import LOOPBACK

TWO = ["Ann", "Bo"]
TOURNAMENT = HoldemRules(betting="no-limit", level_minutes=15, buy_in=20, prizes="top-2", rebuys=1)
CODE = "QR code of the link"


@pytest.fixture
def seat_all(app, phone):
    def start(rules, **options):
        app.start(rules, TWO, **options)
        phones = [phone(name) for name in TWO]
        app.click("Done")
        return phones

    return start


@pytest.fixture
def awake(monkeypatch):
    """Return a list that has an item for each request to stay awake that is in force."""
    requests = []

    @contextmanager
    def presenting(**_):
        requests.append("awake")
        yield
        requests.pop()

    monkeypatch.setattr("wakepy.keep.presenting", presenting)
    return requests


def in_window(widget):
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())


@pytest.mark.parametrize("text_size", [100, 200])
@pytest.mark.parametrize("count", range(2, 11))
def test_every_seat_has_a_place_of_its_own(count, text_size):
    scale = television.seat_scale(text_size)
    centres = [each.centre for each in television.places(count, television.SMALLEST, scale)]
    assert len(centres) == count
    for gap in (one - other for one, other in combinations(centres, 2)):
        assert abs(gap.x()) > 200 * scale or abs(gap.y()) > 96 * scale


def test_the_felt_fills_the_page_until_a_seat_is_taken_back(app, seat_all):
    seat_all(TOURNAMENT)
    assert app.table.size() == app.page.size()
    assert app.shows(r"LEVEL 1 · BLINDS, 1 / 2, Next: 1 / 3, 14:5\d")
    assert app.shows(r"PRIZES: 1st place \$26, 2nd place \$14, 2 players left")
    assert app.shows("playing") and not app.shows("your turn")
    app.window.phones.take_back("Ann")
    app.settle()
    assert app.shows("Game log") and app.shows("your turn") and not app.shows("PRIZES")


def test_the_host_can_hide_the_code_and_open_the_log(app, seat_all):
    seat_all(CLASSIC)
    assert app.shows(CODE) and not app.shows("Game log")
    app.menu("View", "Code for latecomers")
    app.menu("View", "Game log")
    assert app.shows("Game log") and not app.shows(CODE)
    assert app.window.store.settings.get("television_code", bool, True) is False


def test_larger_text_enlarges_the_seats(app, seat_all):
    app.window.resize(1920, 1080)
    seat_all(CLASSIC)
    usual = app.table.seats[1].width()
    app.window.set_preference("text_size", 200)
    app.settle()
    assert app.table.seats[1].width() > usual * 1.05


def test_standings_are_the_seats_figures_and_the_drawn_card_goes(app, seat_all):
    seat_all(CLASSIC, deck="2c Kd Ah 3c Qd")
    app.menu("View", "Game log")
    answer(app.page.session, Bet(10))
    app.settle()
    assert app.shows(r"STANDINGS: .*Bo.* \$100, .*Ann.* \$90")
    assert app.shows(r"Standings: .*Bo.* \$100, .*Ann.* \$90") and not app.shows("Last drawn")


def test_the_prompt_makes_way_before_the_hands_come_to_the_middle(app, seat_all):
    seat_all(HoldemRules())
    answer(app.page.session, Call(), *[Check()] * 6)
    app.settle()
    app.window.set_preference("speed", "normal")
    answer(app.page.session, Check())
    cards = [card for hand in app.table.hands.own.values() for card in hand]
    at_seats, usual = [card.pos() for card in cards], app.table.prompt.geometry()
    app.wait_until(lambda: [card.pos() for card in cards] != at_seats)
    assert app.table.prompt.y() > usual.center().y()


def test_the_showdown_stays_while_a_guest_is_asked_to_buy_back_in(app, seat_all):
    seat_all(TOURNAMENT, deck="As Ad 2c 7d Kh Qs 9c 4d 3h")
    answer(app.page.session, RaiseTo(200), Call())
    app.settle()
    assert app.shows("Buy back in") and app.shows("wins 400")
    assert not any(seat.state.to_play for seat in app.table.seats.values())
    cards = [card for hand in app.table.hands.own.values() for card in hand]
    assert not any(in_window(card).intersects(in_window(app.table.prompt)) for card in cards)


@pytest.mark.parametrize(
    ("seed", "ending"),
    [
        (2, "wins $596: both have a pair of tens, but the ace beats the king."),
        (4, "wins the main pot of $594: three fours beat queens and fours."),
    ],
    ids=["one reason", "two reasons"],
)
def test_the_main_pot_keeps_its_reason_clear_of_the_question(app, phone, monkeypatch, seed, ending):
    drawn = []
    monkeypatch.setattr(pots, "draw_paragraph", lambda _, __, text, *a, **k: drawn.append(text))
    names = [*TWO, "Wilhelmina Wummel"]
    app.start(HoldemRules(betting="no-limit", rebuys=1), names, seed=seed)
    for name in names:
        phone(name)
    answer(app.page.session, RaiseTo(10), Fold(), Fold())
    answer(app.page.session, app.view.next_deal, RaiseTo(199), Call(), Call())
    app.settle()
    app.table.grab()
    assert len(app.view.awards) == 2 and any(text.endswith(ending) for text in drawn)
    labels = [each for each in app.table.findChildren(HandLabel) if each.isVisible()]
    assert max(each.geometry().bottom() for each in labels) + 4 < app.table.prompt.y()


def test_the_panel_lies_beside_the_page_and_closes_after_a_latecomer(app, seat_all, phone):
    seat_all(CLASSIC)
    assert phone().say("ask", name="Cy", new=True).token
    app.settle()
    assert not in_window(app.find("Invite phones")).intersects(in_window(app.page))
    app.click("Admit Cy")
    assert not app.shows("Invite phones") and len(app.table.seats) == 3
    assert app.table.size() == app.page.size()


def test_returning_phones_need_no_panel(app, seat_all):
    seat_all(CLASSIC)
    app.window.phones.resume(app.window.phones.invitation.place)
    app.settle()
    assert app.window.phones.hub and not app.shows("Invite phones")


def test_the_computer_is_awake_only_while_phones_are_admitted(app, phone, awake, qtbot):
    app.start(CLASSIC, TWO)
    app.window.phones.invite(LOOPBACK)
    assert not awake
    phone("Ann")
    qtbot.waitUntil(lambda: awake == ["awake"])
    app.window.phones.stop()
    qtbot.waitUntil(lambda: not awake)


def test_the_computer_is_awake_only_while_the_clock_runs(app, awake, qtbot):
    app.start(TOURNAMENT, TWO)
    qtbot.waitUntil(lambda: awake == ["awake"])
    app.click("Pause")
    qtbot.waitUntil(lambda: not awake)
    app.click("Resume")
    qtbot.waitUntil(lambda: awake == ["awake"])
    app.window.shut_down()
    qtbot.waitUntil(lambda: not awake)
