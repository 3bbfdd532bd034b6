import pytest

from acey_qt import Deal, DrawRules, Keep, NextHand, Player, Ready, Reveal, Swap
from acey_qt.model.cards import parse_cards
from tests.helpers import DRAW, STANDARD, game, play, said

STAND_PAT = (Deal(), Reveal(), Keep(), Ready(), Reveal(), Keep())


@pytest.mark.parametrize(
    ("rules", "hands", "verdict", "lifted"),
    [
        (
            DRAW,
            "Js Jd 4c 4h 9s  2c 2d 5h 7s Kd",
            "Ann wins: two pair, jacks and fours beats a pair of twos.",
            "Js Jd 4c 4h",
        ),
        (
            STANDARD,
            "2c 2d 5h 7s Kd  As Ad 9c 5s 3d",
            "Bo wins: a pair of aces beats a pair of twos.",
            "As Ad",
        ),
        (
            STANDARD,
            "9s 9h Ks 7d 3c  9c 9d Kh 6d 4c",
            "Ann wins on the next highest card: seven beats six.",
            "9s 9h 7d",
        ),
        (DRAW, "As Qd 9c 5h 3d  Ad 2d 8c 6h 4d", "It is a draw: both have ace high.", "As Ad"),
    ],
)
def test_the_result_says_who_won_and_which_cards_decided(rules, hands, verdict, lifted):
    console = game(rules, deck=hands)
    view = play(console, *STAND_PAT)
    assert (said(console)[-1], view.result.deciding_cards) == (verdict, parse_cards(lifted))


def test_a_classic_draw_between_pairs_explains_itself():
    console = game(DRAW, deck="As Ad 9c 5h 3d 2s 2d 8c 6h 4d")
    play(console, *STAND_PAT)
    assert "only the kind of hand" in said(console)[-1]
    assert "Standard" in said(console)[-1]


def test_seat_one_gets_the_top_five_even_when_seat_two_goes_first():
    console = game(DrawRules(alternate=True), deck="/ 2c 3c 4c 5c 7d 9h 9s 9d Kc Kd")
    view = play(console, *STAND_PAT, NextHand(), Deal(), Reveal())
    assert (view.turn, view.hands) == (2, (None, parse_cards("9h 9s 9d Kc Kd")))


def test_a_lone_person_keeps_seeing_their_own_hand_and_never_the_computers():
    console = game(STANDARD, ["Ann", Player("Mira", "steady")], deck="2c 3c 4c 5c 7d")
    view = play(console, Deal(), Reveal(), Keep(), Ready(), Reveal())
    assert view.hands == (parse_cards("2c 3c 4c 5c 7d"), None)
    assert console.screen.step(console.last_step).events[0].cards == ()
    assert console.view(2).hands[0] is None
    play(console, Swap((1, 2)))
    shown = console.screen.step(console.last_step)
    assert (shown.events[0].places, said(console)[0]) == ((), "Mira swaps 2 cards.")


def test_a_person_deals_and_starts_the_next_hand_whoever_goes_first():
    console = game(DRAW, [Player("Mira", "steady"), "Ann"])
    actors = [console.view().actor] + [play(console, action).actor for action in STAND_PAT]
    assert actors == [2, 1, 1, 2, 2, 2, 2]
