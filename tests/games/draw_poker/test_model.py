import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from acey_qt import (
    Call,
    Check,
    EndGame,
    Fold,
    Keep,
    Leave,
    NextHand,
    Player,
    PokerRules,
    RaiseTo,
    Swap,
)
from acey_qt.model.cards import parse_cards
from tests.games.test_properties import random_steps
from tests.helpers import EFFORT, NO_LIMIT, POKER, any_rules, game, play, said

THREE = ["Ann", "Bo", "Cy"]
CHECKED_DOWN = (Call(), Check(), Keep(), Keep(), Check(), Check())


def places(console):
    return {console.game.player(s.seat).name: s.place for s in console.game.standings()}


def with_stacks(rules, *stacks, deck="", seed=1):
    """Return a game in its second hand, so that the stacks can differ.

    Seat 3 has the big blind, or seat 1 if there are two players.
    """
    console = game(rules, [f"P{n}" for n in range(len(stacks))], "/" + deck, seed)
    while console.view().stage != "result":
        console.submit(Fold())
    for player, stack in zip(console.players, stacks, strict=True):
        player.balance = stack
    console.submit(NextHand())
    return console


@settings(max_examples=30 * EFFORT)
@given(any_rules(PokerRules), st.integers(2, 6), st.integers(0, 2**32))
def test_money_and_cards_are_kept_and_every_hand_ends(rules, count, seed):
    console = game(rules, [f"P{n}" for n in range(count)], seed=seed)
    for view in random_steps(console, seed, tries=400):
        assert view.pot + sum(view.balances) == count * rules.balance and min(view.balances) >= 0
        cards = [*console.deck.cards, *(c for hand in console.game.hands.values() for c in hand)]
        assert len(set(cards)) == len(cards) and said(console)
        # Each raise takes money, and between raises each seat moves at most once.
        raises = sum(move.kind in ("bet", "raise") for move in view.moves)
        assert len(view.moves) <= count * (3 + raises)
    if console.good():
        console.submit(EndGame())
    assert sum(console.view().balances) == count * rules.balance


def test_the_view_has_the_fields_of_the_json_and_only_its_own_cards():
    view = game(POKER, THREE, "As Ah 9c 5d 2c").view(1)
    assert view.hands == (parse_cards("As Ah 9c 5d 2c"), (None,) * 5, (None,) * 5)
    assert (view.pot, view.stakes, view.in_hand, view.won) == (3, (1, 2, 0), (True,) * 3, None)
    assert (view.button, view.turn, view.to_call, view.raise_to) == (3, 3, 2, (4, 4))


def test_a_winner_without_a_showdown_shows_nothing_on_a_shared_screen():
    console = game(POKER)
    assert play(console, RaiseTo(4), Fold()).hands == ((None,) * 5, ())
    assert said(console)[1:] == ["Ann takes back $2 that nobody matched.", "Ann wins $4."]


def test_several_short_all_ins_together_reopen_the_betting():
    console = with_stacks(NO_LIMIT, 38, 500, 500, 500, 29)
    view = play(console, RaiseTo(20), RaiseTo(29), RaiseTo(38), Fold(), Call())
    assert (view.turn, view.raise_to) == (4, (56, 500))


def test_a_limit_raise_that_would_pass_the_cap_is_to_the_cap():
    console = with_stacks(POKER, 99, 7, 99, 99)
    assert play(console, RaiseTo(4), RaiseTo(6), RaiseTo(7)).raise_to == (8, 8)
    assert play(console, RaiseTo(8)).raise_to is None


def test_each_side_pot_goes_to_the_best_hand_that_paid_for_it():
    deck = "As Ah Ad 5d 2c  Ks Kh 8c 5h 2d  Qs Qh 7c 4d 2h  Js Jh 7d 4h 3h"
    console = with_stacks(NO_LIMIT, 10, 30, 50, 90, deck=deck)
    view = play(console, RaiseTo(90), Call(), Call(), Call(), *[Keep()] * 4)
    assert (view.won, view.balances) == ((40, 60, 40, 0), (40, 60, 40, 40))


def test_a_leaver_gets_none_of_their_stake_back_and_the_last_pot_has_it():
    console = game(NO_LIMIT, THREE)
    view = play(console, RaiseTo(20), Call(), Call(), Leave(), Keep(), Keep(), RaiseTo(9), Fold())
    assert (view.balances, view.active, view.won) == (
        (180, 240, 180),
        (False, True, True),
        (0, 60, 0),
    )


def test_ending_in_mid_hand_gives_that_hands_money_back():
    view = play(game(NO_LIMIT, THREE), RaiseTo(50), Call(), EndGame())
    assert (view.balances, view.pot, view.stakes, view.to_call) == ((200,) * 3, 0, (0,) * 3, 0)


def test_computer_players_finish_the_hand_after_the_last_person_leaves():
    console = game(POKER, [Player("Mira", "casual"), Player("Otto", "casual"), "Ann"])
    assert not play(console, Leave()).over
    assert play(console, Fold()).over and "Only computer players" in said(console)[-2]


def test_those_who_go_later_or_began_the_hand_with_more_are_placed_higher():
    deck = "2c 3d 5h 7s 9d  2d 3h 5s 7c 9h  As Ah Ad 5d 2h  Ks Kh 8c 4h 2s"
    console = with_stacks(NO_LIMIT, 10, 30, 90, 500, deck=deck)
    play(console, Leave(), RaiseTo(10), RaiseTo(30), Call(), *[Keep()] * 3)
    assert places(console) == {"P2": 1, "P3": 2, "P1": 3, "P0": 4} and console.view().over


def test_a_drawer_never_gets_their_own_discards_back_from_a_reshuffle():
    for seed in range(20):
        console = game(POKER, [f"P{n}" for n in range(6)], seed=seed)
        play(console, *[Call()] * 5, Check(), *[Swap((1, 2, 3, 4, 5))] * 4)
        before = set(console.game.hands[5])
        play(console, Swap((1, 2, 3, 4, 5)))
        assert said(console)[0] == "The deck is reshuffled: 20 cards."
        assert not before & {*console.game.hands[5], *console.deck.cards}


@pytest.mark.parametrize(
    ("hands", "sentence"),
    [
        ("Ks Kh 4d 4c 9s  Kd Kc 2d 2h 7s", "Ann wins $4: kings and fours beat kings and twos."),
        (
            "Ks Kh 4d 4c 9s  2s 3s 5s 7s Js",
            "Bo wins $4: a flush to the jack beats kings and fours.",
        ),
        (
            "Ks Kh Ad 4c 9s  Kd Kc Qd 2h 7s",
            "Ann wins $4: both have a pair of kings, but the ace beats the queen.",
        ),
        (
            "As Kh 9c 5d 2c  Ad Ks 9d 5h 2d",
            "Ann and Bo split $4: each has ace high, with equal kickers.",
        ),
    ],
)
def test_a_showdown_explains_itself(hands, sentence):
    console = game(POKER, deck=hands)
    play(console, *CHECKED_DOWN)
    assert said(console)[-1] == sentence


def test_a_game_ends_at_the_result_of_its_last_hand():
    console = game(PokerRules(hands=2))
    assert not play(console, Fold(), NextHand()).over and play(console, Fold()).over


def test_doubling_blinds_stop_short_of_overflowing():
    assert PokerRules(big_blind=10**6, double_every=1).blinds_at(9999).big == 10**9
