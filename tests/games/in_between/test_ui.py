import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from acey_qt import InBetweenRules, Player
from acey_qt.widgets.table.card import CardWidget
from tests.helpers import PARTY

LOSING = "8h Qs 2d 3d 4d 5d"


def test_the_table_names_what_is_on_it(app):
    app.start(deck="8h Qs")
    assert {"8 of hearts", "Queen of spades", "Pot: $50", "9 to J wins"} <= set(app.names())
    assert app.shows(r"^Ann, \$100, seat 1, your turn$") and app.shows("Ann, how much will you bet")
    box = app.find("Bet amount")
    assert (box.minimum(), box.value(), box.maximum()) == (1, 1, 100)


@pytest.mark.parametrize(
    ("button", "amount"), [("Min", 5), ("½ pot", 25), ("Pot", 50), ("All in", 100)]
)
def test_the_quick_buttons_set_the_amount(app, button, amount):
    app.start(InBetweenRules(min_bet=5))
    app.type("7")
    app.click(button)
    assert app.find(f"Bet ${amount}").isEnabled() and app.find("Bet slider").value() == amount


def test_the_slider_the_wheel_and_the_arrows_move_the_amount(app):
    app.start()
    box = app.find("Bet amount")
    app.click(app.find("Bet slider"))
    middle = box.value()
    assert 45 <= middle <= 55
    QTest.wheelEvent(app.window.windowHandle(), app.centre(box), QPoint(0, 120))
    app.press("Up")
    assert app.find(f"Bet ${middle + 2}")


@pytest.mark.parametrize("typed", ["5000", "5", "0", "-50", "45.5", "ten", "4,5"])
def test_a_wrong_amount_stays_as_typed_and_cannot_be_bet(app, typed):
    app.start(InBetweenRules(balance=1000, min_bet=40))
    app.type(typed)
    app.press("Return", "Tab", "Shift+Tab")
    assert app.find("Bet amount").text() == typed
    assert not app.find("Bet").isEnabled() and app.shows(r"from \$40 to \$1,000")
    assert app.console.last_step.number == 0
    app.click("Min")
    assert app.find("Bet amount").text() == "40" and app.find("Bet $40").isEnabled()


def test_an_amount_may_be_typed_as_it_is_written(app):
    app.start(InBetweenRules(balance=5000), deck=LOSING)
    app.type("$1,200")
    app.press("Return")
    assert app.view.balances == (3800, 5000)


def test_a_bet_above_the_pot_says_that_only_the_pot_can_be_won(app):
    app.start()
    app.type("60")
    assert app.shows(r"Only the pot of \$50 can be won. You can lose \$60")


def test_all_in_asks_first_and_a_second_enter_says_no(app):
    app.start(deck=LOSING)
    app.click("All in")
    app.press("Return", "Return")
    assert app.view.balances == (100, 100)
    app.click("Bet $100", "Go all in")
    assert app.log[-1] == "Ann has no money left and is out." and app.shows(
        r"^Ann, \$0, seat 1, out$"
    )


def test_leaving_asks_first_and_keeps_a_name_as_text(app):
    app.start(players=["<h1>A&b", "Bo"])
    app.click("Leave table")
    question = next(w for w in app.visible() if "<h1>A&b, you keep" in getattr(w, "text", str)())
    assert question.textFormat() == Qt.TextFormat.PlainText
    app.click("Cancel")
    assert app.view.active == (True, True)


@pytest.mark.parametrize("speed", ["instant", "slow"])
def test_a_double_click_or_a_held_enter_never_bets_for_the_next_player(launch, speed):
    app = launch(speed=speed)
    app.start(players=["Ann", "Bo", "Cy"], deck=LOSING)
    app.click("Bet $1", double=True)
    assert app.page.view.animator.busy == (speed == "slow")  # The animation is not skipped.
    app.page.view.animator.skip()
    app.press("Return")
    app.hold(Qt.Key.Key_Return, "\r")
    app.page.view.animator.skip()
    app.hold(Qt.Key.Key_Return, "\r")
    assert app.view.balances == (99, 99, 100)


def test_each_turn_starts_at_the_minimum(app):
    app.start(deck=LOSING)
    app.type("30")
    app.press("Return")
    assert app.find("Bet amount").text() == "1" and app.find("Bet amount").hasFocus()


@pytest.mark.parametrize(
    "skip",
    [
        lambda app: app.press("X"),
        lambda app: app.click(app.table),
        lambda app: app.click("Bet $10"),
    ],
)
def test_no_result_shows_before_the_card_turns_and_any_click_or_key_skips(animated, skip):
    animated.start(deck="8h Qs Jd 2c 9c")
    animated.type("10")
    animated.press("Return")
    assert (
        "Pot: $50" in animated.names() and not animated.shows("Jack|110") and len(animated.log) == 1
    )
    skip(animated)
    assert {"Pot: $40", "2 of clubs"} <= set(animated.names()) and animated.view.balances == (
        110,
        100,
    )


def test_the_drawn_card_is_shown_with_its_sentence(launch, qtbot):
    app = launch(speed="fast")
    app.start(deck="8h Qs Jd")
    app.click("Bet $1")
    app.wait_until(lambda: len(app.log) > 1)
    assert app.find("Jack of diamonds", CardWidget) and app.find(
        "Ann bets $1, draws J♦ and wins $1."
    )


def test_the_party_rules_add_controls_for_passing_and_calling(app):
    app.start(PARTY, deck="Ah 9s 5h 5s 5d")
    assert not app.shows("^(Pass|Bet amount)$")
    app.click("Low")
    assert not app.find("All in").isEnabled()
    app.click("Pass")
    app.type("10")
    assert not app.find("Bet $10").isEnabled()
    app.click("Higher")
    assert app.shows(r"A matching card loses \$30")
    app.press("Return")
    assert app.view.balances == (100, 70)


def test_the_coach_counts_the_cards_and_its_bet_is_one_click_away(app):
    app.start(deck="4h Qs")
    assert {"56%", "Between: 56% (28), Matches 4 or Q: 12% (6), Outside: 32% (16)"} <= set(
        app.names()
    )
    app.click("Use suggested bet: $12")
    assert app.find("Bet $12") and app.shows(r"^\+\$1.44 on average") and app.shows("left by rank")
    app.press("F2")
    assert not app.shows("56%|left by rank")


def test_in_a_game_with_an_end_the_coach_plays_for_first_place_until_switched(app):
    app.start(InBetweenRules(orbits=1), deck="8h Qs Jd 4h Qc")
    app.type("20")
    app.press("Return")
    assert app.find("Finish first").isChecked() and app.shows(
        "You trail by \\$20 in the last round"
    )
    assert app.shows(r"Estimate to finish first: \d+%")
    app.click("Grow money")
    assert app.shows("grows it fastest") and not app.shows("to finish first")


def test_computer_players_move_by_themselves_but_wait_while_out_of_sight(app, qtbot):
    app.start(players=["Ann", Player("Mira", "expert")], deck=LOSING)
    play = app.page
    app.find("Bet $1").click()
    app.window.router.show_help()
    app.settle()
    assert play.session.console.last_step.number == 1
    app.press("Esc")
    app.wait_until(lambda: app.view.turn == 1)
    assert app.log[2].startswith("Mira bets")


def test_each_event_plays_its_sound(app, sounds):
    app.start(InBetweenRules(balance=60), deck="8h Qs 2d Jd")
    app.click("Bet $1", "Pot", "Bet $51")
    assert sounds[-2:] == ["lose", "win"] and "The pot is empty" in " ".join(app.log)


def test_a_digit_typed_outside_the_box_is_part_of_the_bet(app):
    app.start(deck=LOSING)
    app.find("Use suggested bet: $1").setFocus()
    app.press("2", "5")
    assert app.find("Bet $25")


def test_enter_places_the_bet_after_a_call_is_clicked(app):
    app.start(PARTY, deck="5h 5s 9d")
    app.find("Pass").setFocus()
    app.click("Higher")
    app.press("Return")
    assert app.view.balances == (101, 100)


def test_the_rank_strip_follows_the_call_on_a_pair(app):
    app.start(PARTY, deck="Jh Js")
    assert app.table.strip.winners == []
    app.click("Higher")
    assert set(app.table.strip.winners) == {12, 13, 1}


def test_old_chances_go_when_new_cards_are_dealt(launch, qtbot):
    app = launch(speed="fast")
    app.start(PARTY, deck="4h Qs 2c 9c")
    app.click("Pass")
    assert app.shows("56%")
    app.wait_until(lambda: len(app.log) == 3 or not app.shows("56%"))
    assert len(app.log) == 2 and app.table.strip.winners == []


def test_with_no_animation_the_drawn_card_stays_in_sight_until_the_next_move(app):
    app.start(PARTY, deck="8h Qs Jd 2c 9c")
    assert not app.shows("Last drawn")
    app.press("Return")
    assert app.find("Last drawn: J♦")
    app.click("Pass")
    assert not app.shows("Last drawn")


def test_a_game_with_a_limit_counts_down_its_rounds(app):
    app.start(InBetweenRules(orbits=1), deck="8h Qs Jd")
    assert app.shows("Turn 1 of 1$")
    app.press("Return")
    assert app.shows("Turn 1 of 1, the last round$")


def test_pass_and_the_calls_have_keys(app):
    app.start(PARTY, deck="Ah 9s 5h 5s 9d")
    app.press("H", "P", "H", "Return")
    assert app.log[1] == "Ann calls the ace high." and app.view.balances == (100, 101)


def test_the_standings_take_the_focus_and_an_extra_enter_starts_no_game(app):
    app.start(InBetweenRules(orbits=1), ["Ann"], deck=LOSING)
    app.press("Return")
    app.pause()
    assert app.find("Review").hasFocus()
    app.press("Return", "Esc", "Tab", "Return", "End")
    assert app.shows("Replay: move 1 of 1")
