"""Tests of the characters' styles, and of how much a move has at stake."""

from random import Random

import pytest

from acey_qt import Call, Deal, HoldemRules, Player, RaiseTo, Reveal, SetupError
from acey_qt.games import definition_of
from acey_qt.games.common.cash.records import Join
from acey_qt.model.characters import CHARACTERS, as_player
from acey_qt.model.player import LEVELS, read_player
from acey_qt.model.style import PLAIN, Style
from acey_qt.play.computer import ComputerTurn
from tests.helpers import CLASSIC, PARTY, STANDARD, game, play

BOLD, TIMID = Style(boldness=1), Style(boldness=-1)
LOOSE, TIGHT = Style(looseness=1), Style(looseness=-1)


def moves(rules, view, level, *styles):
    choose = definition_of(rules).choose
    return [choose(rules, view, level, style, Random(1)) for style in styles]


def test_a_character_plays_their_style_and_a_namesake_plays_the_plain_level():
    def turn_of(player):
        return ComputerTurn.in_game(game(players=[player, "Ann"], deck="4h Qs").game)

    assert turn_of(as_player("mira")).style == CHARACTERS["mira"].style
    assert turn_of(read_player("bot:steady", [])).style == PLAIN
    players = (as_player("hugo"), Player("Mira", "steady"), as_player("mira"))
    timid, plain, bold = (turn_of(player).action(Random(1)).amount for player in players)
    assert timid < plain < bold


@pytest.mark.parametrize(
    ("player", "problem"),
    [
        (Player("Bo", "casual", character="otto"), "already in this game"),
        (Player("Bo", "casual", character="vera"), "no such character"),
        (Player("Bo", character="vera"), "no such character"),
        (Player("Bo", "casual", character=["x"]), "no such character"),
    ],
)
def test_a_character_is_seated_once_and_at_their_own_level(player, problem):
    seated = ["Ann", as_player("otto")]
    with pytest.raises(SetupError, match=f"Seat 3: .*{problem}"):
        game(players=[*seated, player])
    join = Join(player.name, player.level, player.character)
    assert problem in game(players=seated).game.refusal(join)


@pytest.mark.parametrize("level", LEVELS)
def test_in_in_between_boldness_sizes_the_bet(level):
    bets = moves(CLASSIC, game(deck="4h Qs").view(), level, TIMID, PLAIN, BOLD)
    assert bets[0].amount < bets[1].amount < bets[2].amount


@pytest.mark.parametrize(
    ("deck", "fewer", "more"), [("4h Js", PLAIN, LOOSE), ("4h Qs", TIGHT, PLAIN)]
)
def test_in_in_between_looseness_decides_a_close_gap(deck, fewer, more):
    least, larger = moves(CLASSIC, game(deck=deck).view(), "steady", fewer, more)
    assert least.amount == 1 < larger.amount


@pytest.mark.parametrize("rules", [CLASSIC, PARTY])
def test_every_character_makes_only_legal_moves_in_in_between(rules):
    for keys in (list(CHARACTERS)[:8], list(CHARACTERS)[8:]):
        console, rng = game(rules, [as_player(key) for key in keys]), Random(1)
        while console.good() and console.last_step.number < 100:
            console.submit(ComputerTurn.in_game(console.game).action(rng))
        assert console.last_step.number > len(keys)


@pytest.mark.parametrize("level", LEVELS)
def test_in_the_duel_boldness_decides_a_close_swap_but_breaks_no_good_hand(level):
    def swaps(hand):
        view = play(game(STANDARD, deck=hand), Deal(), Reveal())
        return [len(getattr(m, "places", ())) for m in moves(STANDARD, view, level, TIMID, BOLD)]

    timid, bold = swaps("7s 9d Kd 9c Ah")
    assert timid < bold and swaps("9h 8s 7d 6c 5h") == [0, 0]


def test_more_is_at_stake_the_more_a_hand_costs():
    rules = HoldemRules(balance=200, big_blind=2)

    def at_stake(*actions):
        return definition_of(rules).at_stake(play(game(rules), *actions))

    ordinary, reraised = at_stake(RaiseTo(6)), at_stake(RaiseTo(6), RaiseTo(30))
    assert ordinary < 0.05 < reraised < at_stake(RaiseTo(6), RaiseTo(200)) == 1
    assert at_stake(RaiseTo(200)) < 0.5 < at_stake(RaiseTo(60), Call())
