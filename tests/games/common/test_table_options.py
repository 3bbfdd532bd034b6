"""The options of both poker games: antes, levels, top-ups, and coming and going in a tournament."""

from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import json

from acey_qt import (
    Bet,
    Call,
    Check,
    EndGame,
    Fold,
    HoldemRules,
    Keep,
    NextHand,
    Player,
    PokerRules,
    RaiseTo,
    SetupError,
)
from acey_qt.games import GAMES
from acey_qt.games.common.betting.model.actions import NextLevel, ShowHand, TopUp
from acey_qt.games.common.cash.records import ComeBack, Join, SitOut
from acey_qt.storage import codec
from tests.games.draw_poker.test_model import THREE, with_stacks
from tests.helpers import any_cash_move, any_rules_of, game, legal_action, play, said, words_of

both_games = pytest.mark.parametrize("rules", [HoldemRules, PokerRules])


def next_hand(console):
    while not console.view().awards:
        console.submit(Fold() if console.view().to_call else Check())
    return play(console, NextHand())


@both_games
def test_antes_are_in_the_pot_but_are_no_stake_and_rise_with_the_level(rules):
    console = game(
        rules(balance=100, big_blind=4, ante=2, level_hands=1, betting="pot-limit"), THREE
    )
    view = console.view()
    assert (view.balances, view.pot, view.stakes) == ((96, 94, 98), 12, (2, 4, 0))
    assert (view.raise_to, said(console)[1]) == ((8, 20), "The antes, $2 each, make $6.")
    assert words_of(console).stakes(view)[2:] == [
        "Ante $2",
        "Level 1",
        "$3 / $6, ante $3 from the next hand",
    ]
    levels = [(view := next_hand(console)).big_blind, view.ante]
    assert (levels, said(console)[0]) == ([6, 3], "The blinds rise to $3 and $6.")


def test_the_log_names_no_ante_that_a_short_stack_did_not_pay():
    console = game(HoldemRules(balance=8, ante=5), THREE)
    next_hand(console)
    assert "The antes make $10." in said(console)


@pytest.mark.parametrize(
    ("stacks", "heading", "all_in"),
    [
        ((300, 5, 295), "Hand 2: P2 posts $2.", ["P1"]),
        ((300, 297, 3), "Hand 2: P1 posts $1.", ["P2"]),
        ((590, 5, 5), "Hand 2", ["P1", "P2"]),
    ],
)
def test_a_player_who_is_all_in_by_the_ante_posts_no_blind(stacks, heading, all_in):
    lines = said(with_stacks(HoldemRules(ante=5), *stacks))
    assert lines[0] == heading and "$0" not in " ".join(lines)
    assert [line[:2] for line in lines if "is all in for the ante" in line] == all_in


def test_the_log_lists_the_higher_of_two_hole_cards_first():
    console = game(HoldemRules(), deck="4h As  9d Kc")
    play(console, RaiseTo(200), Call())
    assert {"Ann shows A♠ 4♥.", "Bo shows K♣ 9♦."} <= set(said(console))


def test_a_player_who_is_short_of_the_ante_wins_only_that_much_from_each():
    console = with_stacks(HoldemRules(ante=5), 3, 300, 297, deck="As Ah Ks Kh Qs Qh 2c 7d 9h Js 3c")
    assert play(console, Call(), *[Check()] * 7).won == (9, 8, 0)


def test_levels_multiply_the_blind_by_one_and_a_half_and_two_in_turn():
    rules = HoldemRules(big_blind=5, ante=1, level_hands=3)
    assert [tuple(rules.blinds_at(level)) for level in range(1, 9)] == [
        *((5, 1), (7, 1), (10, 2), (15, 3), (20, 4), (30, 6), (40, 8), (60, 12))
    ]
    assert HoldemRules(ante=10**6, level_hands=1).blinds_at(10_000) == (10**9, 10**9)


@both_games
def test_a_level_by_the_clock_counts_from_the_next_deal(rules):
    console = game(rules(big_blind=10, level_minutes=15))
    asked = console.view().decision
    view = play(console, NextLevel())
    assert (view.big_blind, view.level, view.decision) == (10, 1, asked)
    assert said(console) == ["Time is up. Level 2 begins with the next deal: $7 / $15."]
    assert next_hand(console).stakes == (15, 7)
    assert next_hand(console).big_blind == 15 and "rise" not in said(console)[0]
    play(console, NextLevel(), NextLevel())
    assert (next_hand(console).big_blind, console.view().level) == (30, 4)


@pytest.mark.parametrize(
    ("console", "action", "reason"),
    [
        (lambda: game(HoldemRules(level_hands=2)), NextLevel(), "clock"),
        (lambda: game(HoldemRules()), TopUp(1), "do not allow"),
        (lambda: game(HoldemRules(top_up=True)), TopUp(3), "no such seat"),
        (lambda: game(HoldemRules(), ["Ann", Player("Bo", "steady")]), ShowHand(2), "computer"),
        (game, TopUp(1), "not possible in this game"),
    ],
)
def test_a_move_that_the_rules_lack_is_refused_with_its_reason(console, action, reason):
    assert reason in console().game.refusal(action)


@both_games
@pytest.mark.parametrize(
    "keys", list(combinations(["double_every", "level_hands", "level_minutes", "top_up"], 2))
)
def test_options_that_clash_are_refused_with_both_names(rules, keys):
    with pytest.raises(SetupError, match=f"{keys[0]}.*{keys[1]}"):
        rules(**{key: True if key == "top_up" else 1 for key in keys})


def test_a_top_up_comes_before_the_next_deal_and_counts_against_the_result():
    console = game(HoldemRules(top_up=True, hands=2))
    assert play(console, RaiseTo(50), RaiseTo(120), TopUp(1), TopUp(2)).balances == (150, 80)
    assert "already" in console.game.refusal(TopUp(1))
    assert play(console, Fold(), NextHand()).balances == (198, 249)
    assert said(console)[0] == "Ann tops up with $50." and not console.game.refusal(TopUp(1))
    assert play(console, Fold()).balances == (201, 249)
    assert [(each.seat, each.net) for each in console.game.standings()] == [(2, 49), (1, -49)]


def test_with_top_ups_places_go_by_result_and_not_by_money():
    console = game(HoldemRules(top_up=True, hands=0), THREE)
    play(console, Fold(), RaiseTo(50), RaiseTo(120), Fold(), TopUp(1), NextHand(), EndGame())
    assert [(each.seat, each.place) for each in console.game.standings()] == [
        (2, 1),
        (3, 2),
        (1, 3),
    ]


@pytest.mark.parametrize(("lost", "brought"), [(100, 200), (101, 301)])
def test_a_computer_player_tops_up_below_half(lost, brought):
    console = game(HoldemRules(top_up=True), [Player("Mira", "steady"), "Bo"])
    play(console, RaiseTo(lost), Call(), RaiseTo(2), Fold(), NextHand())
    assert console.game.brought(1) == brought


@both_games
def test_a_newcomer_may_join_during_the_first_four_levels(rules):
    console = game(rules(level_hands=1))
    for _ in range(3):
        next_hand(console)
    play(console, Join("Cy"))
    assert next_hand(console).began_with[2] == 200
    assert console.game.refusal(Join("Dee")) == "Nobody can join after level 4."


def test_whoever_sits_out_of_a_tournament_pays_and_checks_keeps_or_folds_at_once():
    console = game(PokerRules(level_hands=8, ante=1), THREE)
    assert play(console, SitOut(3)).turn == 3  # The hand in play is still theirs to play.
    assert next_hand(console).paid == (1, 2, 3)
    play(console, Call(), Call(), Keep(), Keep(), RaiseTo(4))
    moves = [(move.stage, move.kind) for move in console.view().moves if move.seat == 3]
    assert moves == [("first_bets", "check"), ("draw", "draw"), ("last_bets", "fold")]


def test_whoever_comes_back_to_a_tournament_plays_the_hand_that_they_were_dealt():
    play(console := game(HoldemRules(level_hands=8), THREE), SitOut(3))
    next_hand(console)
    assert play(console, ComeBack(3), Call(), Call()).turn == 3


@pytest.mark.parametrize("key", ["holdem", "poker"])
@settings(max_examples=25)
@given(data=st.data(), seed=st.integers(0, 2**32))
def test_money_is_kept_and_every_hand_ends_whatever_is_done_out_of_turn(key, data, seed):
    rules, rng = data.draw(any_rules_of(key)), Random(seed)
    count = rng.choice(GAMES[key].game.seats)
    players = [Player(f"P{n}", rng.choice([None, "casual"]) if n else None) for n in range(count)]
    console = game(rules, players, seed=seed)
    for _ in range(80):
        if not console.good():
            break
        state, view = console.game, console.game.view()
        seat = rng.choice(state.seat_numbers)
        out_of_turn = [any_cash_move(view, rng), NextLevel(), TopUp(seat), ShowHand(seat), Bet(1)]
        action = rng.choice(out_of_turn) if rng.random() < 0.3 else legal_action(view, rng)
        if state.refusal(action):
            continue
        console.submit(action)
        view, step = state.view(), console.last_step
        held = sum(view.balances) + (0 if view.over else view.pot)
        assert held == sum(map(state.brought, state.seat_numbers)) and said(console)
        # Each raise takes money, and between raises each seat moves at most once a street.
        raises = sum(move.kind in ("bet", "raise") for move in view.moves)
        assert len(view.moves) <= len(view.hands) * (len(view.variant.streets) + raises)
        assert codec.decode_game(json.encode(state)) == state
        assert codec.decode_step(state, step.number, json.encode(step)) == step
