"""Tests of the level clock, pausing, automatic deals, moves set ahead and the last hand."""

import pytest
from msgspec import structs
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest

from acey_qt import Call, Check, Fold, HoldemRules, Player, PokerRules, RaiseTo
from acey_qt.games.common.betting.model.actions import TopUp
from acey_qt.games.common.cash.records import Join
from tests.app.driver import LEFT, PLAIN
from tests.helpers import CLASSIC, HOLDEM, NO_LIMIT

MIRA, OTTO = Player("Mira", "casual"), Player("Otto", "casual")
TIMED = HoldemRules(balance=1000, big_blind=20, ante=2, level_minutes=1)
TOP_UP = HoldemRules(top_up=True)
# Ann has aces, the second seat has kings, and the third has queens.
DECK = "As Ah  Ks Kh  Qs Qh  2c 7d 9h 3s Jc"
HEADS_UP = "As Ah  Ks Kh  2c 7d 9h 3s Jc"
pytestmark = pytest.mark.usefixtures("script")


@pytest.fixture
def app(app):
    app.window.set_preference("coach", False)
    return app


@pytest.fixture
def hasty(app):
    """Return a window with animations, whose driver does not wait before it presses."""
    app.window.set_preference("speed", "normal")
    app.patient = False
    return app


def wait_until(app, condition):
    """Wait in longer strides than the driver does, which paints fewer frames."""
    app.wait_until(lambda: condition() or app.wait(280))


def wait_for_turn(app):
    wait_until(app, lambda: app.page.controls.view)


def check_down(app):
    """Check and call for the people at the screen. The showdown's animation is left running."""
    while not app.view.awards:
        app.page.view.animator.skip()
        if app.page.controls.view:
            app.page.controller.answer(Call() if app.view.to_call else Check())
        else:
            app.wait(500)


def moves_of(app, seat):
    return [move.kind for move in app.view.moves if move.seat == seat]


# The level clock


def test_the_level_rises_when_the_time_is_up_and_counts_from_the_next_deal(hasty):
    hasty.start(TIMED)
    table = hasty.table.geometry()
    assert hasty.find("Level 1  ·  Next: $15 / $30, ante $3 in 1:00")
    hasty.wait(59_000)
    assert hasty.shows(r"Ante \$2") and hasty.shows("in 0:01") and hasty.view.clock_level == 1
    hasty.wait(1000)
    assert hasty.find("Level 1  ·  $15 / $30, ante $3 from the next hand  ·  1:00")
    assert hasty.view.big_blind == 20 and hasty.table.geometry() == table
    hasty.press("F", "X")
    hasty.wait(600)
    hasty.press("Return", "X")
    assert hasty.shows(r"^Level 2 .* \$40") and hasty.view.big_blind == 30


def test_the_clock_counts_only_while_the_game_is_in_front_and_survives_a_restart(app, launch):
    app.start(TIMED)
    app.patient = False
    app.wait(11_400)
    assert app.window.store.clocks.get(app.game_id).ms == 50_000  # This would survive a kill.
    app.press("F1")
    app.wait(90_000)
    app.press("Esc", "Ctrl+P")
    app.wait(90_000)
    assert app.shows("in 0:48")
    (app := launch()).click("Continue Texas hold’em: Hand 1 of 30")
    assert app.shows("in 0:48")
    app.wait(48_000)
    assert app.view.clock_level == 2


@pytest.mark.parametrize("deleted", [True, False])
def test_the_time_left_goes_when_the_game_is_deleted_or_over(app, deleted):
    app.start(PokerRules(level_minutes=1))
    app.wait(5000)
    assert app.window.store.clocks.get(app.game_id)
    if deleted:
        app.press("Ctrl+O")
        app.window.router.delete_game(app.game_id)
    else:
        app.press("Ctrl+W")
        app.click("End game")
    assert app.window.store.clocks.get(app.game_id) is None


def test_a_new_level_leaves_a_typed_amount_a_shown_hand_and_a_press_as_they_are(app):
    app.start(structs.replace(TIMED, betting="no-limit"))
    app.press("V")
    app.type("15")
    app.press("Left")
    app.wait(60_000)
    app.type("2")
    assert app.view.clock_level == 2 and app.find("Hide cards")
    window, spot = app.window.windowHandle(), app.centre(app.find("Raise to $125"))
    QTest.mousePress(window, LEFT, PLAIN, spot)
    app.wait(60_000)
    QTest.mouseRelease(window, LEFT, PLAIN, spot)
    assert app.view.clock_level == 3 and app.console.last_step.action == RaiseTo(125)


def test_a_new_level_leaves_the_marked_cards(app):
    app.start(PokerRules(level_minutes=1))
    app.press("C", "C", "V", "1", "3")
    app.wait(60_000)
    assert app.view.clock_level == 2 and app.find("Swap 2 cards")


def test_a_new_level_waits_for_the_showdown_and_does_not_put_off_the_deal(hasty):
    hasty.window.set_preference("auto_deal", True)
    hasty.start(TIMED, deck=HEADS_UP)
    hasty.wait(59_500)
    check_down(hasty)
    hasty.wait(700)
    assert hasty.animating and hasty.shows("in 0:00") and hasty.view.clock_level == 1
    hasty.wait_until(lambda: hasty.view.clock_level == 2)
    assert hasty.log[-2].startswith("Ann wins")
    hasty.wait(3900)
    assert hasty.view.round == 1
    hasty.wait(200)
    assert hasty.view.round == 2


# Moves out of turn


@pytest.mark.parametrize("move", [TopUp(2), Join("Cy")])
def test_a_move_out_of_turn_waits_for_the_showdown(hasty, move):
    hasty.start(TOP_UP, deck=HEADS_UP)
    check_down(hasty)
    log = hasty.log
    hasty.page.controller.submit(move)
    assert hasty.animating and hasty.log == log
    wait_for_turn(hasty)
    assert any("wins $4" in line for line in hasty.log[:-1])
    assert hasty.page.view.step.action == move


def test_ending_the_game_does_not_wait_and_loses_no_line_of_the_log(hasty):
    hasty.start(TOP_UP, deck=HEADS_UP)
    check_down(hasty)
    hasty.page.controller.submit(TopUp(2))
    hasty.press("Ctrl+W")
    hasty.click("End game")
    assert hasty.log[-3:-1] == ["Bo will top up before the next deal.", "The game has been ended."]


def test_a_lone_person_shows_a_hand_and_tops_up_with_buttons(app, script):
    script.append(Fold())
    app.start(TOP_UP, ["Ann", MIRA], HEADS_UP)
    app.press("R")
    assert not app.shows("^Top up$")
    app.click("Show my hand")
    assert app.view.showed == (1,) and not app.shows("^Show my hand")
    app.console.players[0].balance, app.console.players[1].balance = 150, 250
    app.press("Return", "C")
    script.append(RaiseTo(10))
    app.press("C", "F")
    app.click("Top up")
    assert app.view.topping_up == (1,) and not app.shows("^Top up$")


def test_the_host_can_show_no_hand_of_a_computer_player_nor_any_before_the_result_shows(hasty):
    def entries():
        return [a.text() for menu in hasty.page.host_menus.seat_menus() for a in menu.actions()]

    hasty.start(HOLDEM, [MIRA, "Ann", OTTO], "As Ah  Ks Kh  Qs Qh  2c 7d 9h 3s Jc")
    check_down(hasty)
    assert set(hasty.view.mucked) == {2, 3} and not any("shows" in each for each in entries())
    wait_for_turn(hasty)
    assert [each for each in entries() if "shows" in each] == ["Ann shows the hand"]


def call_all_in(app):
    """Ann goes all in with aces, and Bo calls with kings. The run-out is left running."""
    app.page.controller.answer(RaiseTo(200))
    app.page.view.animator.skip()
    app.page.controller.answer(Call())


@pytest.mark.parametrize("rebuys", [0, 1], ids=["the game ends", "a buy-back"])
def test_no_menu_and_no_preference_gives_an_all_in_away(hasty, rebuys):
    def seen():
        hasty.menu("Game")
        seats = [a.text() for menu in hasty.page.host_menus.seat_menus() for a in menu.actions()]
        enabled = {a.text() for a in hasty.window.findChildren(QAction) if a.isEnabled()}
        return seats, enabled, hasty.page.view.coach.isVisible()

    hasty.waits_for_worker = False
    hasty.start(HoldemRules(rebuys=rebuys), deck=HEADS_UP)
    hasty.window.set_preference("coach", True)
    before = seen()
    call_all_in(hasty)
    hasty.window.set_preference("sound", False)
    assert hasty.animating and seen() == before


def test_an_open_question_gives_no_result_away_and_is_not_confirmed_on_old_terms(hasty):
    hasty.start(HoldemRules(rebuys=1), deck=HEADS_UP)
    hasty.menu("Table", "Ann", "Ann leaves…")
    call_all_in(hasty)
    hasty.wait(600)
    assert hasty.animating and hasty.shows(r"you keep your \$0")
    hasty.click("Leave")
    assert hasty.shows(r"you keep your \$400") and all(hasty.view.active)


# Pausing


def test_a_pause_stops_the_computer_players_and_the_automatic_deal(hasty):
    hasty.window.set_preference("auto_deal", True)
    hasty.start(HOLDEM, [MIRA, "Ann"])
    hasty.press("Ctrl+P", "X")
    hasty.wait(9000)
    assert hasty.find("The game is paused.") and hasty.console.last_step.number == 0
    hasty.press("Space")
    check_down(hasty)
    hasty.page.view.animator.skip()
    hasty.menu("Table", "Pause")
    hasty.wait(20_000)
    assert hasty.view.round == 1
    hasty.click("Resume")
    hasty.wait(4100)
    assert hasty.view.round == 2 and not hasty.shows("paused")


@pytest.mark.parametrize("rules", [CLASSIC, NO_LIMIT], ids=["in-between", "poker"])
def test_no_move_is_made_in_a_pause_nor_by_the_press_that_ends_it(app, rules):
    app.start(rules, deck="4h Qs")
    app.type("12")
    app.press("Ctrl+P", "C", "F", "R")
    app.window.set_preference("money_sign", "€")  # This builds the screen again.
    button = app.page.controls.buttons["bet" if rules is CLASSIC else "raise"]
    app.click(button)
    app.patient = False
    app.press("Return", "Return")
    assert not app.page.is_paused and app.console.last_step.number == 0
    app.wait(600)
    app.click(button)
    assert app.console.last_step.action.amount == 12


def test_resume_keeps_the_focus_when_a_turn_comes_in_the_pause(hasty):
    hasty.start(HOLDEM)
    hasty.wait(600)
    hasty.press("C", "Ctrl+P")
    hasty.page.view.animator.skip()  # Some of the host's questions do this.
    wait_for_turn(hasty)
    hasty.wait(600)
    hasty.press("Return")
    assert not hasty.page.is_paused and hasty.console.last_step.number == 1


def test_a_pause_covers_the_hand_and_ends_with_the_game(app):
    app.start(NO_LIMIT, deck="As")
    app.press("V")
    assert app.shows("Ace of spades")
    app.press("Ctrl+P", "V")
    assert not app.shows("Ace of")
    app.press("Ctrl+W")
    app.click("End game")
    assert app.find("Review")


# Dealing and hurrying


def test_the_next_hand_waits_for_a_click_until_the_host_chooses_otherwise(app):
    app.start(HOLDEM)
    app.press("F")
    app.wait(30_000)
    assert app.view.round == 1
    app.menu("Table", "Deal the next hand automatically")
    assert app.window.store.settings.get("auto_deal", bool, False)
    app.press("X", "Ctrl+L")
    app.wait(30_000)
    assert app.view.round == 1
    app.press("Esc")
    app.wait(4000)
    assert app.view.round == 2


@pytest.mark.parametrize("watching", [False, True])
def test_after_a_fold_the_hand_takes_two_seconds_unless_you_watch(hasty, watching):
    if watching:
        hasty.menu("Table", "Watch the hand after folding")
    hasty.start(HOLDEM, [*(Player(f"P{n}", "casual") for n in range(8)), "Ann"])
    wait_for_turn(hasty)
    hasty.wait(600)
    hasty.press("F")
    hasty.wait(1500)
    assert not hasty.page.controls.view
    hasty.wait(600)
    assert bool(hasty.page.controls.view) != watching


# Moves set ahead


@pytest.fixture
def waiting(hasty):
    """Return a window in which three computer players move before Ann, who has $2 to call."""
    hasty.window.set_preference("speed", "slow")
    hasty.start(TOP_UP, [*(Player(f"P{n}", "casual") for n in range(5)), "Ann"])
    hasty.wait(600)
    return hasty


@pytest.mark.parametrize(("button", "made"), [("Call $2", "call"), ("Check or fold", "fold")])
def test_a_move_set_ahead_is_made_once_when_the_turn_comes(waiting, button, made):
    waiting.click(button)
    assert waiting.console.last_step.number == 0 and waiting.find(button).isChecked()
    waiting.page.controller.submit(TopUp(1))
    waiting.page.controller.submit(Join("Cy", "casual"))
    wait_for_turn(waiting)
    assert moves_of(waiting, 6) == [made]


def test_check_or_fold_checks_when_that_is_free_and_a_second_press_clears_it(waiting):
    waiting.press("F3", "F4")
    wait_until(waiting, lambda: waiting.view.stage == "flop" and not waiting.animating)
    waiting.wait(600)
    waiting.press("F3")
    wait_until(waiting, lambda: waiting.view.stage == "turn" and not waiting.animating)
    waiting.wait(600)
    waiting.press("F3", "F3")
    wait_for_turn(waiting)
    assert moves_of(waiting, 6) == ["call", "check"]


@pytest.mark.parametrize(("key", "made"), [("F3", ["fold"]), ("F4", [])])
def test_a_raise_clears_a_call_that_was_set_ahead_but_not_check_or_fold(waiting, script, key, made):
    script.append(RaiseTo(10))
    waiting.press(key)
    wait_until(waiting, lambda: waiting.shows(r"^Call \$10"))
    waiting.press("F4")  # This press was meant for the old amount.
    wait_for_turn(waiting)
    assert moves_of(waiting, 6) == made


def test_a_call_that_would_be_all_in_cannot_be_set_ahead(waiting, script):
    script.append(RaiseTo(200))
    wait_until(waiting, lambda: 200 in waiting.view.stakes and not waiting.animating)
    assert waiting.find("Check or fold") and not waiting.shows(r"^Call \$200")


def test_a_click_that_skips_or_that_comes_as_the_turn_arrives_makes_no_move(waiting):
    waiting.click(waiting.page.controls.buttons["main"])
    assert waiting.console.last_step.number == 1
    window, spot = waiting.window.windowHandle(), waiting.centre(waiting.find("Call $2"))
    QTest.mousePress(window, LEFT, PLAIN, spot)
    wait_for_turn(waiting)
    QTest.mouseRelease(window, LEFT, PLAIN, spot)
    waiting.wait(600)
    QTest.mouseClick(window, LEFT, PLAIN, spot)
    waiting.wait(2000)
    assert moves_of(waiting, 6) == []


def test_several_people_at_one_screen_set_no_moves_ahead(hasty):
    hasty.start(HOLDEM, ["Ann", "Bo", MIRA])
    assert hasty.view.actor == 3 and not hasty.shows("Check or fold")


def test_all_in_fills_in_everything_and_asks(app):
    app.start(HOLDEM)
    app.click("All in", "Raise to $200")
    assert app.shows(r"all of your \$199") and app.console.last_step.number == 0
    app.click("Go all in")
    assert app.view.balances[0] == 0


def test_nothing_moves_between_the_states_of_the_bar(hasty):
    def places():
        app.settle()
        buttons = app.page.controls.buttons
        return app.table.geometry(), [app.centre(buttons[each]) for each in ("fold", "main")]

    (app := hasty).window.set_preference("language", "ru")
    rules = structs.replace(TIMED, balance=10**6, big_blind=10**5, ante=10**4)
    app.start(rules, [MIRA, OTTO, "Ann"], DECK)
    first = places()
    wait_for_turn(app)
    app.wait(60_000)
    app.type("1")  # The hint then gives the whole range of amounts.
    assert places() == first
    check_down(app)
    wait_for_turn(app)
    assert places() == first


# The last hand


def test_the_last_hand_can_be_seen_again_after_a_restart(app, launch):
    app.start(HOLDEM, ["Ann", MIRA, OTTO], DECK)
    app.click("Last hand")
    assert app.shows("No hand has been finished")
    app.press("Esc", "F")
    app.wait(0)
    app.press("Return")
    (app := launch()).click("Continue Texas hold’em: Hand 2 of 30")
    app.press("Ctrl+L")
    assert app.find("Hand 1") and app.find("Mira wins $5: a pair of kings.")
    assert app.shows("^Ann: folded: Ace of spades") and app.shows("^Mira: Pair of kings: King of")
    assert app.shows("^2 of clubs, 7 of diamonds") and not app.shows("Queen")
    log = app.find("Log of the hand")
    lines = [log.item(row).text() for row in range(log.count())]
    assert lines[0].startswith("Hand 1:") and "Ann folds." in lines and "wins" in lines[-1]


def test_the_last_hand_shows_a_shared_screen_no_hidden_card_and_no_early_result(hasty):
    hasty.start(HOLDEM, deck="Ks Kh  As Ah  2c 7d 9h 3s Jc")
    check_down(hasty)
    hasty.press("Ctrl+L")
    assert hasty.shows("No hand has been finished")
    hasty.press("Esc")
    wait_for_turn(hasty)
    hasty.press("Ctrl+L")
    assert hasty.shows("^Bo: Pair of aces") and not hasty.shows("[Kk]ing")
