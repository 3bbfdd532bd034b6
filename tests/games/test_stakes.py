"""Tests of buy-ins, prizes and cash results."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import structs

from acey_qt import Bet, Call, EndGame, Fold, HoldemRules, NextHand, PokerRules, RaiseTo, SetupError
from acey_qt.games import GAMES
from acey_qt.games.common.actions import Leave
from acey_qt.games.common.api.help import rules_name
from acey_qt.games.common.betting.model.actions import TopUp
from acey_qt.games.common.cash.records import Depart, Join, Rebuy
from acey_qt.games.common.cash.stakes import cents_for_chips, prize_list, prizes_won
from acey_qt.model.game import game_for
from tests.helpers import CLASSIC, DRAW, HOLDEM, NIGHT, game, legal_action, play

THREE = ["Ann", "Bo", "Cy"]
TOP_3 = HoldemRules(buy_in=10, prizes="top-3", hands=0)
ANN_WINS = "As Ah 2c 7d 3c 8d Ks Qh 9d 4s Jc"


def cash(console):
    return [console.game.cash_result(seat) for seat in console.game.seat_numbers]


def test_spare_cents_go_to_the_largest_remainders_and_then_in_seat_order():
    assert cents_for_chips([1, 1, -2], 1, 3) == [34, 33, -67]  # Each leaves a third of a cent.
    assert cents_for_chips([1, 2, -3], 1, 7) == [14, 29, -43]  # 14 2/7, 28 4/7 and -43 + 1/7


def test_a_prize_without_a_player_goes_to_first_place():
    assert prize_list("top-3", 20, 2) == (1400, 600)
    assert prize_list("top-2", 7, 7) == (455, 245)


def test_equal_places_share_their_prizes_with_odd_cents_in_seat_order():
    assert prizes_won((2500, 1500, 1000), [3, 1, 3, 2, 3]) == [334, 2500, 333, 1500, 333]


@pytest.mark.parametrize(
    ("rules", "settings", "names"),
    [
        (CLASSIC, ["buy_in=5"], ["buy_in", "pot_from"]),
        (HOLDEM, ["prizes=winner"], ["prizes", "buy_in"]),
        (TOP_3, ["top_up=true"], ["prizes", "top_up"]),
    ],
)
def test_a_refusal_names_both_options(rules, settings, names):
    with pytest.raises(SetupError) as refusal:
        rules.with_settings(settings)
    assert all(name in str(refusal.value) for name in names)


def test_house_pots_the_duel_and_rising_blinds_without_a_buy_in_are_for_fun():
    for_fun = [CLASSIC, DRAW, PokerRules(double_every=8), HoldemRules(level_minutes=5)]
    for_money = [NIGHT, HOLDEM, GAMES["holdem"].game.presets["tournament"].rules]
    assert not any(game_for(rules).is_for_money(rules) for rules in for_fun)
    assert all(game_for(rules).is_for_money(rules) for rules in for_money)


def test_a_buy_in_carries_over_with_the_changes_that_it_needs():
    rules = GAMES["in-between"].with_buy_in(CLASSIC, 20, 500)
    assert rules == structs.replace(CLASSIC, buy_in=20, balance=500, pot_from="players")
    assert GAMES["holdem"].with_buy_in(TOP_3, 0) == HoldemRules(hands=0)
    assert GAMES["draw"].buy_in(DRAW) is None
    with pytest.raises(SetupError):
        GAMES["in-between"].with_buy_in(CLASSIC, 20, 5)


def test_a_preset_keeps_its_name_with_a_buy_in():
    assert rules_name(structs.replace(NIGHT, buy_in=20)) == "Game night"


def test_before_the_end_a_stake_is_lost_and_a_share_of_the_pot_is_kept():
    assert cash(game(HoldemRules(buy_in=20), THREE)) == [-10, -20, 0]
    console = game(structs.replace(NIGHT, buy_in=5), deck="8h Qs 2d")
    play(console, Bet(10))  # Ann has 80, Bo has 90, and each owns 15 of the pot.
    assert cash(console) == [-25, 25]
    assert console.game.cash_in(console.game.rules, console.game.view()) == (-25, 25)


def test_with_prizes_a_buy_back_adds_to_the_pool_and_does_not_cost_a_place():
    console = game(structs.replace(TOP_3, rebuys=1), THREE, ANN_WINS)
    play(console, Call(), RaiseTo(200), Call(), Fold(), Rebuy())
    assert console.game.view().balances == (402, 200, 198)
    assert console.game.view().prizes == (2000, 1200, 800) and cash(console) == [None] * 3
    play(console, EndGame())
    assert cash(console) == [1000, -800, -200]


def test_a_player_who_may_still_buy_back_is_placed_by_when_the_chips_went():
    console = game(structs.replace(TOP_3, rebuys=1), THREE, ANN_WINS)
    play(console, RaiseTo(200), Call(), Call(), Leave(), EndGame())
    assert cash(console) == [500, -250, -250]


@given(
    rules=st.sampled_from(
        [
            structs.replace(NIGHT, buy_in=1),
            HoldemRules(rebuys=2, top_up=True, buy_in=1),
            PokerRules(rebuys=1, buy_in=1, prizes="top-2"),
            structs.replace(TOP_3, rebuys=2, level_hands=2),
        ]
    ),
    buy_in=st.integers(1, 10_000),
    balance=st.integers(11, 97),
    seats=st.integers(2, 5),
    seed=st.integers(0, 10**6),
)
def test_cash_results_sum_to_nothing_and_the_payments_settle_them(
    rules, buy_in, balance, seats, seed
):
    rules, rng = structs.replace(rules, buy_in=buy_in, balance=balance), Random(seed)
    console = game(rules, list("ABCDE"[:seats]), seed=seed)
    state = console.game
    for move in range(rng.randrange(60)):
        seat = rng.choice(state.seat_numbers)
        others = [Join(f"Late {move}"), TopUp(seat), Depart(seat), Rebuy(), NextHand()]
        if not state.over:
            action = rng.choice(others) if rng.random() < 0.2 else legal_action(state.view(), rng)
            if not state.refusal(action):
                state.apply(action)
    if not state.over:
        state.apply(EndGame())
    owed = cash(console)
    assert sum(owed) == 0
    for each in () if rules.has_prizes else state.standings():
        assert abs(each.cash * balance - 100 * each.net * buy_in) < balance
    for payer, payee, amount in state.settlement().payments:
        owed[payer - 1] += amount
        owed[payee - 1] -= amount
    assert not any(owed)
