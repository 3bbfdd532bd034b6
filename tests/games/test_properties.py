"""Properties that hold after any moves, legal or not, under any combination of options."""

import re
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import json, structs

from acey_qt import DrawRules, EndGame, IllegalActionError, InBetweenRules
from acey_qt.games import GAMES
from acey_qt.storage import codec
from tests.helpers import EFFORT, any_action, any_rules, any_rules_of, game, said

seeds = st.integers(0, 2**32)


def random_steps(console, seed, tries=250):
    """Try random moves. Yield after each legal one, and check that the others change nothing."""
    rng = Random(seed)
    while console.good() and (tries := tries - 1):
        action, before = any_action(console.view(), rng), json.encode(console.game)
        if console.view().allows(action):
            console.submit(action)
            yield console.view()
        else:
            with pytest.raises(IllegalActionError):
                console.submit(action)
            assert json.encode(console.game) == before


@given(any_rules(InBetweenRules), st.integers(1, 10), seeds)
def test_in_between_keeps_its_money_and_its_cards(rules, count, seed):
    rules = structs.replace(rules, rebuys=0, buy_in=0, pot_from="house")  # See test_cash.py.
    console = game(rules, [f"P{n}" for n in range(count)], seed=seed)
    for view in random_steps(console, seed):
        assert view.pot + sum(view.balances) == rules.pot + count * rules.balance
        assert min(view.balances) >= 0 and view.pot > 0
        assert all(
            balance > 0
            for balance, active in zip(view.balances, view.active, strict=True)
            if active
        )
        cards = [*view.cards, *console.deck.cards]
        assert len(set(cards)) == len(cards)
        assert said(console)
        if not view.over:
            assert view.active[view.turn - 1] and 1 <= view.min_bet <= view.max_bet <= view.balance
            assert view.gap is None or view.deck > rules.reshuffle_at


@given(any_rules(DrawRules), seeds)
def test_the_duel_keeps_each_card_in_one_place(rules, seed):
    console = game(rules, seed=seed)
    for view in random_steps(console, seed):
        piles = [*console.game.hands.values(), *console.game.discards.values(), console.deck.cards]
        cards = [card for pile in piles for card in pile]
        assert len(cards) == len(set(cards)) == 52
        assert sum(view.wins) <= view.round and max(view.swapped) <= 5


@given(st.sampled_from(["together", "one-by-one"]), seeds)
def test_a_hidden_hand_is_in_no_sentence_and_no_other_view(swaps, seed):
    console = game(DrawRules(hands="hidden", swaps=swaps), seed=seed)
    for view in random_steps(console, seed):
        if view.result:
            continue
        assert not re.search("[♠♥♦♣]|pair|high|straight|flush", " ".join(said(console)))
        assert console.view(1).hands[1] is None and console.view(2).hands[0] is None
        assert console.view(1).discards[1] == console.view(2).discards[0] == ()


@pytest.mark.parametrize("key", GAMES)
@settings(max_examples=30 * EFFORT)
@given(data=st.data(), seed=seeds)
def test_every_snapshot_and_step_is_valid_and_survives_being_saved(key, data, seed):
    count = data.draw(st.sampled_from(GAMES[key].game.seats))
    console = game(data.draw(any_rules_of(key)), [f"P{n}" for n in range(count)], seed=seed)

    def check():
        state, step = console.game, console.last_step
        assert codec.decode_game(json.encode(state)) == state
        assert codec.decode_summary(json.encode(codec.Summary.of(state, step, None)))
        assert codec.decode_step(state, step.number, json.encode(step)) == step

    check()
    for _ in random_steps(console, seed, tries=150):
        check()
    if console.good():
        console.submit(EndGame())
        check()
