import pytest

from acey_qt import Deal, EndGame, Keep, NextHand, Ready, Reveal
from acey_qt.model.standings import Standing, winners
from tests.helpers import DRAW, game, play, said, words_of


@pytest.mark.parametrize(
    ("places", "nets", "expected"),
    [
        ((1, 1, 1), (5, 5, 5), []),
        ((1, 1, 3), (5, 5, 0), [1, 2]),
        ((2, 1), (-9, -1), [2]),
        ((1,), (1,), [1]),
        ((1,), (0,), []),
    ],
)
def test_a_winner_has_beaten_somebody(places, nets, expected):
    rows = enumerate(zip(places, nets, strict=True), 1)
    assert (
        winners([Standing(seat, place, 100 + net, net, ()) for seat, (place, net) in rows])
        == expected
    )


def test_a_level_game_has_no_winner():
    console = game()
    play(console, EndGame())
    assert said(console)[-1] == "Everyone finishes level."


def test_a_players_best_hand_is_the_best_of_all_their_hands():
    hands = [
        "2c 2d 5h 7s 9d  As Ad Ac 5s 3d",
        "Kc Kd 4h 4s 9d  2s 3h 8c Ts Jd",
        "Ac Ad 5h 7s 9d  3s 3h 3c Ts Jd",
    ]
    console = game(DRAW, deck=" / ".join(hands))
    play(console, *(Deal(), Reveal(), Keep(), Ready(), Reveal(), Keep(), NextHand()) * 3)
    best = {each.seat: words_of(console).best(each.best) for each in console.game.standings()}
    assert best == {1: "Two pair, kings and fours", 2: "Three aces"}
