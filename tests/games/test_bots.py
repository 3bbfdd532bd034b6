from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from acey_qt import InBetweenRules, Player, SetupError, computer_player
from acey_qt.games import GAMES
from acey_qt.games.in_between.strategy.odds import suggest
from acey_qt.model.player import LEVELS
from acey_qt.model.setup import Setup
from acey_qt.play.computer import ComputerTurn
from acey_qt.play.simulation import simulate
from tests.helpers import CLASSIC, PARTY, STANDARD, any_rules_of, game


def computer_move(state, rng):
    return ComputerTurn.in_game(state).action(rng)


def bots(*levels):
    return tuple(Player(f"Bot {n}", level) for n, level in enumerate(levels))


@pytest.mark.parametrize("key", GAMES)
@pytest.mark.parametrize("level", LEVELS)
@settings(max_examples=3)
@given(data=st.data(), seed=st.integers(0, 999))
def test_the_offered_computer_player_makes_legal_moves_that_its_seed_repeats(
    key, level, data, seed
):
    rules = data.draw(any_rules_of(key))
    console, players = game(rules, seed=seed), [computer_player(rules, level, seed) for _ in "ab"]
    for _ in range(14):
        if console.good():
            one, other = (choose(console.view(console.game.actor)) for choose in players)
            assert one == other
            console.submit(one)


def test_a_computer_player_plays_rounds_and_needs_a_real_level():
    console = game(PARTY)
    while console.good():
        console.play_one_round(computer_player(PARTY, "expert"))
    assert console.view().round == 20
    with pytest.raises(SetupError, match="level must be one of casual, steady, expert"):
        computer_player(PARTY, "genius")


def test_steady_makes_the_bet_that_grows_its_money():
    console = game(PARTY, bots("steady", "steady"))
    while console.good():
        move = computer_move(console.game, Random(0))
        assert move == suggest(PARTY, console.view())
        console.submit(move)


def test_casual_varies_but_is_never_absurd():
    def bets(deck):
        state = game(players=bots("casual"), deck=deck).game
        return {computer_move(state, Random(n)).amount for n in range(60)}

    assert bets("8h Ts") == {1}
    assert len(bets("2h Ks")) > 3 and max(bets("2h Ks")) <= 50


@pytest.mark.parametrize(
    ("mine", "theirs", "expected"), [(110, 90, range(1, 20)), (85, 115, range(31, 51))]
)
def test_expert_guards_a_lead_and_chases_one_in_the_last_round(mine, theirs, expected):
    state = game(
        InBetweenRules(orbits=1, round_ends="turn"), bots("steady", "expert"), deck="4h Qs"
    ).game
    state.opener = state.turn = 2
    state.players[1].balance, state.players[0].balance = mine, theirs
    assert computer_move(state, Random(0)).amount in expected


@pytest.mark.parametrize(
    ("rules", "levels"),
    [
        (CLASSIC, ("expert", "steady")),
        (CLASSIC, ("steady", "casual")),
        (PARTY, ("expert", "steady")),
    ],
)
def test_the_stronger_level_finishes_first_more_often(rules, levels):
    tally = simulate(Setup(rules, bots(*levels), seed=1), 200)
    assert tally.share(0) - tally.margin(0) > 0.5


def test_a_simulation_is_repeatable_and_shares_out_every_game():
    setup = Setup(STANDARD, bots("casual", "casual"), seed=5)
    one, again = simulate(setup, 160), simulate(setup, 160)
    assert vars(one) == vars(again)
    assert one.share(0) + one.share(1) == pytest.approx(1)
    assert one.margin(0) == pytest.approx(1.96 * 0.5 / 160**0.5, rel=0.05)
