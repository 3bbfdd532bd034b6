"""No move is made that the player did not mean. Each test states its own timing."""

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent
from PySide6.QtTest import QTest

from acey_qt import InBetweenRules, Player
from acey_qt.app.common.shortcuts import shortcuts
from acey_qt.widgets.intent.keys import read_key
from tests.app.driver import LEFT, PLAIN
from tests.helpers import DRAW, HOLDEM, PARTY

RICH = InBetweenRules(balance=5000, pot=9000)
LOSING = "8h Qs 2d 3d 4d 5d 2c 9c 3c 4c"
MIRA = Player("Mira", "steady")
THREE = ["Ann", "Bo", "Cy"]


@pytest.fixture
def table(launch):
    def start(players, speed="normal", rules=RICH, deck=LOSING):
        (app := launch(speed=speed)).start(rules, players, deck)
        app.patient = False
        return app

    return start


def moves(app):
    return app.console.last_step.number


def type_slowly(app, text, gap=150):
    for character in text:
        app.wait(gap)
        app.key(character)


def click_at(app, spot):
    QTest.mouseClick(app.window.windowHandle(), LEFT, PLAIN, spot)
    app.wait(0)


@pytest.mark.parametrize("players", [["Ann"], ["Ann", MIRA]])
@pytest.mark.parametrize("gap", [10, 150, 1200])
@pytest.mark.parametrize(
    ("typed", "button"),
    [("1,500", "Bet $1,500"), ("25", "Bet $25"), ("10.50", "Bet"), ("-5", "Bet"), ("2k", "Bet")],
)
def test_an_amount_begun_during_an_animation_goes_whole_to_the_same_person(
    table, players, gap, typed, button
):
    app = table(players)
    app.key("\r")
    type_slowly(app, typed, gap)
    app.wait_until(lambda: app.page.controls.view)
    assert app.find("Bet amount").text() == typed and app.find(button)
    assert app.view.balances[0] == 4999


@pytest.mark.parametrize("players", [THREE, ["Ann", MIRA, "Bo"]])
@pytest.mark.parametrize("typed", ["1,500\r", "25\r", "5\r\r"])
def test_an_amount_begun_before_another_persons_turn_is_dropped_whole(table, players, typed):
    app = table(players)
    app.key("\r")
    type_slowly(app, typed, 400)
    app.wait(9000)
    assert (app.find("Bet amount").text(), app.view.balances[players.index("Bo")]) == ("1", 5000)
    app.type("7\r")
    assert app.view.balances[players.index("Bo")] == 4993


def test_an_amount_is_dropped_if_the_next_decision_has_no_box(table):
    app = table(["Ann"], rules=PARTY, deck="8h Qs 2d Ah 9c")
    app.key("\r")
    type_slowly(app, "25\r", 600)
    assert app.view.gap is None and moves(app) == 1


@pytest.mark.parametrize("speed", ["instant", "fast", "normal"])
@pytest.mark.parametrize("gap", [30, 250, 500])
@pytest.mark.parametrize("by", ["key", "mouse"])
def test_a_run_of_presses_never_bets_for_the_next_person(table, speed, gap, by):
    app = table(THREE, speed)
    spot = app.centre(app.find("Bet $1"))
    for drift in range(14):
        app.key("\r") if by == "key" else click_at(app, spot + QPoint(drift, 0))
        app.wait(gap)
    assert moves(app) == 1
    app.wait(600)
    app.key("\r") if by == "key" else click_at(app, spot)
    assert moves(app) == 2


@pytest.mark.parametrize("players", [["Ann"], ["Ann", MIRA]])
def test_alone_and_unanimated_the_same_bet_repeats_at_any_speed(table, players):
    app = table(players, "instant", deck="")
    bets = []
    app.page.controls.chosen.connect(lambda bet: bets.append(bet.amount))
    for typed in ("\r", "\r", "\r", "5\r", "5\r", "7\r"):
        app.type(typed)
        app.wait(5)
    assert bets == [1, 1, 1, 5, 5, 7]
    app.type("\r")  # This would be $1, which is not the same bet.
    assert bets == [1, 1, 1, 5, 5, 7]


def test_a_tap_that_comes_just_too_late_to_skip_makes_no_move(table):
    app = table(["Ann"])
    app.key("\r")
    app.wait_until(lambda: not app.animating)
    app.wait(300)
    app.key("\r")
    assert moves(app) == 1


@pytest.mark.parametrize("speed", ["instant", "normal"])
def test_a_button_that_has_just_taken_anothers_place_takes_no_press(table, speed):
    app = table(["Ann", "Bo"], speed, DRAW)
    app.key("s")
    app.wait(3000)
    app.click("Reveal")
    app.wait(450)
    app.click("Keep hand")
    app.key("s")
    assert app.view.stage == "change"
    app.wait(600)
    app.click("Keep hand")
    assert app.view.stage == "ready"


def test_a_press_counts_only_for_the_decision_that_it_began_on(table):
    app = table(THREE, "instant")
    handle, spot = app.window.windowHandle(), app.centre(app.find("Bet $1"))
    QTest.mousePress(handle, LEFT, PLAIN, spot)
    app.key("\r")
    app.wait(2000)
    QTest.mouseMove(handle, spot + QPoint(1, 0))
    QTest.mouseRelease(handle, LEFT, PLAIN, spot)
    assert moves(app) == 1


def test_clicks_that_skip_the_last_move_do_not_leave_the_results(table):
    app = table(["Ann"], rules=InBetweenRules(orbits=1))
    finished, spot = app.console, app.centre(app.find("Bet $1"))
    for _ in range(9):
        click_at(app, spot)
        app.wait(300)
    assert app.console is finished and app.shows("^Place 1")


def test_the_enter_that_starts_a_game_or_closes_a_dialog_does_not_also_bet(app):
    app.patient = False
    type_slowly(app, "\r" * 6)
    assert moves(app) == 0
    app.wait(2000)
    app.press("Ctrl+W", "Return", "Return")
    assert app.front is app.window and moves(app) == 0


def test_the_wheel_changes_no_choice_in_a_form(app):
    def scroll(widget):
        for turn in (-120, -120):
            QTest.wheelEvent(app.front.windowHandle(), app.centre(widget), QPoint(0, turn))

    level = app.find("Who plays seat 1")
    level.setFocus()
    scroll(level)
    assert level.currentText() == "Person"
    app.click("House rules…")
    for name in ("Aces are", "The pot starts with"):
        scroll(next(w for w in app.visible() if w.accessibleName() == name))
    app.click("Use these rules")
    assert app.page.rules == InBetweenRules(orbits=10, last_standing=True)


def test_letters_and_digits_go_by_their_place_where_the_layout_has_none(app):
    app.start(DRAW)
    for text, x11_code in (("ы", 39), ("к", 27), ("&", 10), ("é", 11)):
        app.pause()
        app.key(text, x11_code)
    assert app.view.swaps_left == 3
    app.start()
    app.key("é", 11)
    app.key("(", 14)
    assert app.find("Bet $25")
    app.key("щ", 32, Qt.KeyboardModifier.ControlModifier)
    assert app.shows("Past games")


@pytest.mark.parametrize(
    ("platform", "text", "scan_code", "virtual_key", "shift", "name"),
    [
        ("win32", "ы", 0x1F, 0, False, "S"),
        ("darwin", "ы", 0, 1, False, "S"),
        ("darwin", "(", 0, 23, False, "5"),
        ("darwin", "ь", 0, 46, False, "M"),
        ("linux", "o", 39, 0, False, "O"),  # Dvorak has an S of its own.
        ("linux", "$", 13, 0, True, "$"),
    ],
)
def test_keys_on_each_system(platform, text, scan_code, virtual_key, shift, name):
    modifiers = Qt.KeyboardModifier.ShiftModifier if shift else PLAIN
    event = QKeyEvent(QEvent.Type.KeyPress, 0, modifiers, scan_code, virtual_key, 0, text)
    assert read_key(event, platform).name == name


def test_macos_keeps_its_own_keys_and_tab_reaches_buttons():
    keys = [shortcuts(command, "darwin")[0].toString() for command in ("sound", "full screen")]
    assert keys == ["Ctrl+Shift+M", "Meta+Ctrl+F"]
    behaviour = QGuiApplication.styleHints().tabFocusBehavior()
    assert behaviour == Qt.TabFocusBehavior.TabFocusAllControls


def test_two_amounts_typed_ahead_are_never_joined(table):
    app = table(["Ann", MIRA, Player("Otto", "steady")], "slow")
    app.key("\r")
    type_slowly(app, "5\r2\r")
    app.wait_until(lambda: app.page.controls.view)
    assert app.find("Bet $2")
    app.type("3")
    assert app.find("Bet $3")


@pytest.mark.parametrize("key", " a")
def test_the_rest_of_a_run_that_skipped_types_nothing(table, key):
    app = table(["Ann"])
    app.key("\r")
    type_slowly(app, key * 3 + "4")
    assert app.find("Bet amount").text() == "4"


def test_an_amount_and_its_enter_do_not_call_an_ace(table):
    app = table(["Ann"], rules=PARTY, deck="Ah 9s")
    type_slowly(app, "5\r")
    assert moves(app) == 0


@pytest.mark.parametrize(("rules", "name"), [(RICH, "Bet $1"), (HOLDEM, "Call $1")])
def test_a_button_that_was_clicked_twice_is_not_lit_once_the_pointer_leaves(app, rules, name):
    app.start(rules, ["Ann", MIRA], deck="2c Kd 7h")
    app.window.set_preference("speed", "normal")
    button, handle = app.find(name), app.window.windowHandle()
    QTest.mouseMove(handle, app.centre(button))
    assert button.underMouse()
    app.click(button, double=True)
    app.wait_until(lambda: not app.animating)
    QTest.mouseMove(handle, app.centre(app.table))
    assert not button.underMouse()
