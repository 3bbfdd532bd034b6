import re

import pytest
from PySide6.QtTest import QTest

from acey_qt import Player
from acey_qt.widgets.table import timing
from tests.app.driver import LEFT, PLAIN
from tests.helpers import DRAW, STANDARD

DECK = "Ah Kh Th 6h 8c  Jc Jd 9s 4h 2c  3h 4d 5c 6c 7d 8d"
ANNS_SECRETS = "Ace of|King of|(10|6|3) of hearts|8 of clubs|[AK36]♥|8♣|[Aa]ce high|[Ff]lush,"


def everything_said(app):
    details = [text for w in app.visible() for text in (w.toolTip(), w.accessibleDescription())]
    return "\n".join([*app.names(), *app.log, *details])


@pytest.mark.parametrize(
    ("rules", "keys", "clicks"),
    [
        (
            DRAW,
            "S R 5 S S R 5 S",
            [
                "Deal",
                "Reveal",
                "8 of clubs",
                "Keep hand",
                "Ready",
                "Reveal",
                "2 of clubs",
                "Keep hand",
            ],
        ),
        (
            STANDARD,
            "S R 1 5 1 S Space S R 5 S",
            [
                "Deal",
                "Reveal",
                "8 of clubs",
                "Swap 1 card",
                "3 of hearts",
                "Ready",
                "Reveal",
                "2 of clubs",
                "Swap 1 card",
            ],
        ),
    ],
)
@pytest.mark.parametrize("by", ["keys", "mouse"])
def test_a_whole_hand(app, rules, keys, clicks, by):
    app.start(rules, deck=DECK)
    app.press(*keys.split()) if by == "keys" else app.click(*clicks)
    assert {"Flush, ace high", "Two pair, jacks and fours"} <= set(app.names())
    assert app.shows("^Ann wins: a flush to the ace beats two pair") and app.shows("^Ann, 1 win")
    lifted = [
        app.table.spot(card) != card.home for hand in app.table.hands.values() for card in hand
    ]
    assert lifted == [True] * 5 + [False] * 5
    app.press("Return") if by == "keys" else app.click("Play again")
    assert (app.view.round, app.names().count("Face-down card")) == (2, 10)


def test_a_key_that_means_nothing_does_nothing(app):
    app.start(DRAW)
    for good, useless in [
        ("S", "R C 1 Return Space"),
        ("R", "S C 1 Return"),
        ("1", "R 6 Return"),
        ("S", "C"),
    ]:
        step = app.console.last_step
        app.press(*useless.split())
        assert app.console.last_step is step
        app.press(good)
    assert app.view.stage == "ready"


@pytest.mark.parametrize("speed", ["instant", "slow"])
def test_a_double_click_never_swaps_twice_or_skips_a_stage(launch, speed):
    app = launch(speed=speed)
    app.start(DRAW, deck=DECK)
    for target, stage in (
        ("Deal", "reveal"),
        ("Reveal", "change"),
        ("8 of clubs", "change"),
        ("Keep hand", "ready"),
    ):
        app.click(target, double=True)
        app.page.view.animator.skip()
        assert app.view.stage == stage
    assert app.view.swapped == (1, 0)


def test_a_key_that_skips_swaps_nothing(animated):
    animated.start(DRAW)
    animated.press("S", "X", "R", "1")
    assert animated.view.swaps_left == 5 and not animated.animating
    animated.press("1", "2", "3")
    assert animated.view.swaps_left == 3


def test_places_typed_before_the_hand_is_seen_mark_nothing(animated):
    animated.start(STANDARD)
    animated.press("S", "X", "R")
    animated.type("134")
    assert animated.page.controls.marked == ()
    animated.press("1", "Return")
    assert animated.view.swapped == (1, 0)


@pytest.mark.parametrize("rules", [DRAW, STANDARD])
@pytest.mark.parametrize(
    "seats", [["Ann", Player("Mira", "casual")], [Player("Mira", "casual"), "Ann"]]
)
def test_one_enter_takes_a_lone_person_from_a_result_to_their_hand(app, rules, seats):
    app.start(rules, seats)
    while app.view.stage != "result":
        assert not app.shows("look away")
        app.press("R" if app.view.stage == "reveal" else "S")
    for hand in (2, 3):
        app.press("Return")
        assert (app.view.round, app.view.stage, app.view.turn) == (
            hand,
            "change",
            seats.index("Ann") + 1,
        )
        app.press("Return", "Return")
        assert app.view.stage == "change"
        app.press("S")


def test_enter_never_keeps_a_hand_whatever_has_the_focus(app):
    app.start(DRAW, deck="Th Jh Qh Kh Ah")
    app.press("S", "R")
    for name in ("Keep hand", "Keep, as suggested"):
        app.pause()
        app.find(name).setFocus()
        app.press("Return")
        assert app.view.stage == "change"
    app.press("Space")
    assert app.view.stage == "ready"


def test_a_card_swapped_from_the_keyboard_keeps_the_focus(app):
    app.start(DRAW, deck=DECK)
    app.press("S", "R")
    app.pause()
    app.find("8 of clubs").setFocus()
    app.press("Space", "Space")
    assert app.find("4 of diamonds") and app.view.swaps_left == 3


def test_a_click_to_hurry_the_reveal_swaps_nothing(animated):
    animated.start(DRAW)
    animated.press("S", "X", "R")
    animated.click(animated.table.hands[1][2])
    assert animated.view.swaps_left == 5 and not animated.page.view.animator.busy


def test_a_hidden_hand_stays_hidden_from_the_other_person(app):
    app.start(STANDARD, deck=DECK)
    app.press("S", "R", "5", "S")
    assert "3 of hearts" in app.names()  # The new card is shown even with no animation.
    assert app.page.view.animator._length == timing.LAST_LOOK == 2000
    for key in "XSR":
        app.press(key)
        assert not re.search(ANNS_SECRETS, everything_said(app))
    assert "Pair of jacks" in app.names() and "Ann swaps 1 card." in app.log


def test_a_hidden_hand_looks_the_same_whatever_it_is(app):
    def picture(hand):
        app.start(STANDARD, deck=f"{hand} Jc Jd 9s 4h 2c")
        app.press("S", "R", "1", "S", "X", "S", "R")
        return app.window.grab().toImage()

    assert picture("Ah Kh Th 6h 8c") == picture("3s 3d 3c Qs Qd")


def test_a_computers_hidden_hand_is_never_shown(app, qtbot):
    app.start(STANDARD, [Player("Ann", "expert"), "Bo"], deck=DECK)
    seen = []
    app.page.view.rested.connect(lambda: seen.append(everything_said(app)))
    app.press("S")
    app.wait_until(lambda: app.view.stage == "ready")
    app.press("S", "R")
    assert len(seen) == 5 and not re.search(ANNS_SECRETS, "\n".join(seen))


def test_the_coach_follows_the_pointer_and_says_how_sure_it_is(app):
    app.start(DRAW, deck="Jc Jd 9s 4d 2c  Ah Kh Th 6h 8c")
    app.press("S", "R")
    assert app.shows("then playing best$") and app.shows("An estimate")
    app.press("S", "S", "R")
    QTest.mouseMove(app.window.windowHandle(), app.centre(app.find("8 of clubs")))
    app.settle()
    assert {"84%", "to win by swapping 8♣, then playing best"} <= set(app.names())
    assert not app.shows("estimate")
    assert app.shows("Close, not exact") and app.shows("^Swap 8♣: 84%, .*Keep hand: 0%$")
    app.click("Swap 8♣, as suggested")
    assert app.view.swaps_left == 4


def test_a_card_being_swapped_notices_the_pointer_leave_and_lets_a_click_skip(app):
    app.start(DRAW, deck="Jc Jd 9s 4d 2c  Ah Kh Th 6h 8c")
    app.press("S", "R")
    app.window.set_preference("speed", "normal")
    first, second = app.find("9 of spades"), app.find("2 of clubs")
    QTest.mouseMove(app.window.windowHandle(), app.centre(first))
    app.click(first, double=True)
    app.wait_until(lambda: not app.animating)
    QTest.mouseMove(app.window.windowHandle(), app.centre(second))
    assert app.page.controls.pointed_at == (5,)

    spot = app.centre(second)
    app.click(second)
    app.wait(600)
    assert app.animating
    QTest.mouseClick(app.window.windowHandle(), LEFT, PLAIN, spot)
    assert not app.animating and app.view.swaps_left == 3


def test_the_coach_marks_its_suggestion(app):
    app.start(STANDARD, deck="Jc Jd 9s 4d 2c")
    app.press("S", "R")
    app.click("Mark the suggested cards")
    assert app.page.controls.marked == (3, 4, 5) and app.find("Swap 3 cards")


def test_the_coach_says_nothing_of_cards_that_are_gone(app):
    app.start(STANDARD, deck="Jc Jd 9s 4d 2c")
    app.press("S", "R", "3", "S")
    assert app.page.view.animator.busy and not app.shows("swapping")
