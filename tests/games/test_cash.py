"""Tests of joining, buying back in, sitting out and leaving, in the games for money."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import json, structs

from acey_qt import (
    Bet,
    Call,
    Check,
    EndGame,
    Fold,
    GameConsole,
    IllegalActionError,
    InBetweenRules,
    Keep,
    Leave,
    NextHand,
    Pass,
    Player,
    PokerRules,
    RaiseTo,
    Rebuy,
    SetupError,
    computer_player,
)
from acey_qt.games import GAMES
from acey_qt.games.common.betting.model.events import ToppedUp
from acey_qt.games.common.cash.records import ComeBack, Depart, Join, SitOut
from acey_qt.model.standings import Standing, payments_for, winners
from acey_qt.storage import codec
from tests.helpers import DRAW, EFFORT, any_cash_move, any_rules_of, game, legal_action, play, said

THREE = ("Ann", "Bo", "Cy")
LOSING = "8h Qs 2d 3d 4d 5d 6d 2c 3c 4c 5c 6c"
PASSING = InBetweenRules(may_pass=True)


def nets(console):
    return [each.net for each in sorted(console.game.standings(), key=lambda each: each.seat)]


def places(console):
    return {each.seat: each.place for each in console.game.standings()}


def turns(console, count):
    """Pass `count` times, and return the seats that passed."""
    return [(console.view().turn, console.submit(Pass()))[0] for _ in range(count)]


@pytest.mark.parametrize("key", ["in-between", "poker"])
@settings(max_examples=45 * EFFORT)
@given(data=st.data(), seed=st.integers(0, 2**32))
def test_random_seat_changes_lose_no_money_and_the_game_settles_and_resumes(key, data, seed):
    rng, rules = Random(seed), data.draw(any_rules_of(key))
    count = rng.choice(GAMES[key].game.seats)
    players = [Player(f"P{n}", rng.choice([None, None, "steady"])) for n in range(count)]
    console = game(rules, players, seed=seed)
    house = rules.pot if getattr(rules, "pot_from", "") == "house" else 0
    brought, computer = house + count * rules.balance, computer_player(rules, "expert")
    for _ in range(90):
        if not console.good():
            break
        state, view = console.game, console.game.view()
        assert view.active[view.actor - 1] and view.allows(computer(view))
        action = any_cash_move(view, rng) if rng.random() < 0.3 else legal_action(view, rng)
        before = json.encode(state)
        if state.refusal(action):
            with pytest.raises(IllegalActionError):
                console.submit(action)
            assert json.encode(state) == before
            continue
        resumed = GameConsole.running(codec.decode_game(before), console.last_step.number)
        view, step = play(console, action), console.last_step
        resumed.submit(action)
        assert (resumed.game, resumed.last_step) == (state, step) and said(console)
        assert codec.decode_step(state, step.number, json.encode(step)) == step
        if isinstance(action, Rebuy | Join):
            brought += rules.balance + getattr(step.events[0], "share", 0)
        brought += sum(event.amount for event in step.events if isinstance(event, ToppedUp))
        assert view.pot * (not view.over or key != "poker") + sum(view.balances) == brought
    if console.good():
        console.submit(EndGame())
    codec.decode_game(json.encode(console.game))
    results, settlement = nets(console), console.game.settlement()
    payments, gain = settlement.payments, settlement.house
    assert sum(results) == -(gain or 0) and (gain is not None) == bool(house)
    if rules.buy_in:
        results = [console.game.cash_result(seat) for seat in console.game.seat_numbers]
    for payer, payee, amount in payments:
        assert amount > 0
        results[payer - 1] += amount
        results[payee - 1] -= amount
    assert len(payments) < len(results) and (house or not any(results))


def test_opposite_results_settle_each_other():
    standings = [Standing(n, 1, 0, net, ()) for n, net in enumerate([-7, -5, -4, 5, 11], 1)]
    assert payments_for(standings) == [(1, 5, 7), (2, 4, 5), (3, 5, 4)]


def test_the_players_put_up_the_pot_and_share_what_is_left():
    console = game(InBetweenRules(pot_from="players"), THREE, LOSING)
    assert (console.view().pot, console.view().balances) == (30, (90, 90, 90))
    view = play(console, Bet(11), Join("Dee"))
    assert (view.pot, view.balances) == (41 + 13, (79, 90, 90, 100))
    play(console, Depart(3), EndGame())
    assert nets(console) == [-7, 4, 3, 0]  # $54 is $13 each, and an odd dollar for seats 1 and 2.
    assert places(console) == {2: 1, 3: 1, 4: 3, 1: 4}


def test_the_balance_must_cover_the_players_pot_whatever_the_order_of_settings():
    with pytest.raises(SetupError, match=r"balance \(\$10\) must be above the refill"):
        InBetweenRules(pot_from="players", balance=10)
    rules = InBetweenRules().with_settings(["pot_from=players", "balance=5", "refill=4"])
    assert (rules.balance, rules.refill) == (5, 4)


def test_buy_backs_come_after_the_refill_in_seat_order_and_before_the_end():
    rules = InBetweenRules(balance=10, pot=5, rebuys=1, last_standing=True)
    view = play(console := game(rules, THREE, "2h Ks 7d"), Bet(5))
    assert (view.rebuy, view.turn, view.balances, view.active) == (True, 2, (5, 0, 0), (True,) * 3)
    assert not view.allows(Bet(1))
    view = play(console, Leave())
    assert (view.turn, view.rebuy, view.over) == (3, True, False)
    view = play(console, Rebuy())
    assert (view.round, view.turn, view.balances, nets(console)) == (
        2,
        3,
        (5, 0, 10),
        [-5, -10, -10],
    )


def test_without_a_buy_back_left_the_last_one_standing_wins():
    console = game(InBetweenRules(rebuys=1, last_standing=True, round_ends="win"), deck=LOSING)
    view = play(console, Bet(100), Rebuy(), Bet(1), Bet(100))
    assert view.over and nets(console) == [-200, -1] and said(console)[-1] == "Bo wins the game."


def test_the_pot_wins_when_nobody_has_money_left():
    play(
        console := game(InBetweenRules(rebuys=1), deck=LOSING), Bet(100), Leave(), Bet(100), Leave()
    )
    assert said(console)[-1] == "The pot wins." and not winners(console.game.standings())
    assert console.game.settlement().house == 200


def test_joining_and_sitting_out_begin_with_the_next_round():
    play(console := game(PASSING, THREE), Join("Dee"), SitOut(2))
    assert turns(console, 6) == [1, 2, 3, 3, 4, 1]
    play(console, ComeBack(2))
    assert turns(console, 7) == [4, 1, 3, 1, 2, 3, 4]


@pytest.mark.parametrize(
    ("rules", "moves", "cause"),
    [
        (PASSING, [Join("ANN")], "already called"),
        (PASSING, [Depart(2), Join("bo")], "already called"),
        (PASSING, [Join(f"P{n}") for n in range(9)], "full"),
        (PASSING, [Join("")], "empty"),
        (PASSING, [SitOut(1), SitOut(2)], "one person must"),
        (PASSING, [Join("Mira", "steady"), SitOut(1), SitOut(2)], "one person must"),
        (PASSING, [SitOut(2), SitOut(2)], "already"),
        (PASSING, [ComeBack(2)], "not sitting out"),
        (PASSING, [Depart(2), Depart(2)], "no longer"),
        (PASSING, [Depart(3)], "no such seat"),
        (PASSING, [Rebuy()], "Nobody is being asked"),
        (PokerRules(), [SitOut(1)], "two players must"),
        (PokerRules(double_every=5), [Join("Cy")], "blinds double"),
        (DRAW, [Join("Cy")], "not possible in this game"),
    ],
)
def test_a_refusal_names_its_cause(rules, moves, cause):
    play(console := game(rules), *moves[:-1])
    with pytest.raises(IllegalActionError, match=cause):
        console.submit(moves[-1])


def test_those_away_come_back_when_no_person_would_be_playing():
    play(console := game(PASSING), SitOut(2), Pass(), Pass())
    view = play(console, Leave())
    assert (view.turn, view.away, view.round) == (2, (), 3)


def test_a_player_who_is_away_pays_refills_and_is_asked_on_coming_back():
    rules = InBetweenRules(balance=10, pot=5, rebuys=1, may_pass=True)
    console = game(rules, deck="8h Qs 2h Ks 7d")
    view = play(console, SitOut(2), Pass(), Pass(), Bet(5))
    assert (view.balances, view.rebuy, view.turn) == ((5, 0), False, 1)
    asked = play(console, ComeBack(2))
    assert (asked.rebuy, asked.turn) == (True, 2)
    assert (play(console, Rebuy()).turn, console.view().cards) == (1, view.cards)
    console = game(structs.replace(rules, last_standing=True), deck="8h Qs 2h Ks 7d")
    assert play(console, SitOut(2), Pass(), Pass(), Bet(5)).over


def test_under_a_limit_only_those_still_playing_can_win():
    console = game(InBetweenRules(orbits=5), THREE, LOSING)
    play(console, Bet(9), SitOut(2), Depart(3), Join("Dee"), EndGame())
    assert places(console) == {1: 1, 2: 2, 3: 2, 4: 2}


def test_a_move_out_of_turn_makes_a_decision_stale_only_if_it_changes_the_choices():
    console = game(InBetweenRules(pot_from="players", pot_limit=True), THREE, LOSING)
    before = play(console, SitOut(3), Depart(2))
    assert (before.turn, len(before.cards)) == (1, 2)
    console.submit(Bet(1), step=0)
    step = console.last_step.number
    play(console, Join("Dee"))  # The pot grows, and with it the largest bet.
    with pytest.raises(IllegalActionError, match="already been played"):
        console.submit(Bet(1), step=step)


def fold_round(console):
    """Fold until the next hand is dealt, and return the seats that were dealt in."""
    while (view := console.view()).stage != "result":
        console.submit(Fold() if view.to_call else Check())
    return [seat for seat, held in enumerate(play(console, NextHand()).in_hand, 1) if held]


def test_in_poker_a_player_whom_the_big_blind_passed_waits_for_it():
    play(console := game(PokerRules(), [*THREE, "Dee"]), SitOut(3))
    assert fold_round(console) == [1, 2, 4]
    play(console, ComeBack(3))
    assert [fold_round(console) for _ in range(3)] == [[1, 2, 4], [1, 2, 4], [1, 2, 3, 4]]
    assert console.view().stakes == (0, 1, 2, 0)


def test_in_poker_nobody_waits_for_the_big_blind_if_too_few_would_be_playing():
    play(console := game(PokerRules(), THREE), SitOut(3))
    fold_round(console)
    play(console, ComeBack(3), Depart(1))
    assert fold_round(console) == [2, 3]


def test_in_poker_leaving_out_of_turn_folds_and_the_bet_stands():
    console = game(PokerRules(betting="no-limit"), THREE)
    first = console.view().turn
    view = play(console, RaiseTo(20))
    after = play(console, Depart(first))
    assert (after.turn, after.to_call, after.pot) == (view.turn, view.to_call, view.pot)
    assert not after.in_hand[first - 1] and after.balances[first - 1] == 180


def test_in_poker_the_buy_back_is_at_the_result_and_places_go_by_result():
    rules = PokerRules(betting="no-limit", rebuys=1, hands=0)
    console = game(rules, deck="2c 3d 4h 5s 9c As Ah Ad Ac Kd")
    view = play(console, RaiseTo(200), Call(), Keep(), Keep())
    assert (view.stage, view.rebuy, view.turn, view.allows(NextHand())) == (
        "result",
        True,
        1,
        False,
    )
    play(console, Join("Cy"), Rebuy(), EndGame())
    assert (nets(console), places(console)) == ([-200, 200, 0], {2: 1, 3: 2, 1: 3})
    assert console.game.settlement().payments == [(1, 2, 200)]
