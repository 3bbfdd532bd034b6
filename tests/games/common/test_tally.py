"""What a poker view counts about each player."""

from acey_qt import Call, Check, Fold, NextHand, RaiseTo
from acey_qt.games.common.betting.model.actions import ShowHand
from acey_qt.games.common.betting.model.tally import Tally
from acey_qt.model.hands import Category
from tests.helpers import HOLDEM, game, play

DECK = "Ah Ad Kh Qh 7c 2d As 9d 4c Js 3h"


def test_a_hand_is_counted_once_it_is_over():
    console = game(HOLDEM, ["Ann", "Bo", "Cy"], DECK)
    play(console, RaiseTo(6), RaiseTo(18), Fold(), Call(), RaiseTo(10))
    assert console.view().tally(1) == Tally()
    play(console, Fold())
    assert console.view().tallies == (
        Tally(1, played=1, raised=1, faced_raises=1, reraises=1, could_bet=1, bets=1),
        Tally(1, faced_raises=1, folds_to_raises=1),
        Tally(1, 1, 1, could_open=1, opens=1, faced_raises=1, faced_bets=1, folds_to_bets=1),
    )


def test_a_mucked_hand_is_not_counted_as_shown_until_its_player_shows_it():
    console = game(HOLDEM, deck="Kh Qh Ah Ad 7c 2d 9s 4c Js")
    play(console, Call(), *[Check()] * 7)
    loser, winner = console.view().tallies
    assert (loser.showdowns, loser.showdowns_won, loser.shown) == (1, 0, ())
    assert (winner.showdowns, winner.showdowns_won, winner.shown) == (1, 1, (Category.PAIR,))
    play(console, ShowHand(1), NextHand())
    assert console.view().tally(1).shown == (Category.HIGH_CARD,)


def test_only_a_raise_far_above_the_bet_is_huge():
    console = game(HOLDEM)
    play(console, RaiseTo(40), RaiseTo(120), Fold())
    assert [tally.huge_raises for tally in console.view().tallies] == [1, 0]
