"""What holds after any moves, legal or not, under any combination of options."""

import re
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from acey_qt import DrawRules, IllegalActionError, InBetweenRules
from acey_qt.narration import tell_all
from acey_qt.storage import records
from tests.helpers import any_action, any_rules, game, said

seeds = st.integers(0, 2**32)


def random_steps(console, seed, tries=250):
    """Yields after each legal move, having checked that the refused ones changed nothing."""
    chance = Random(seed)
    while console.good() and (tries := tries - 1):
        action, before = any_action(console.view(), chance), records.encode(console.game)
        if console.view().allows(action):
            console.submit(action)
            yield console.view()
        else:
            with pytest.raises(IllegalActionError):
                console.submit(action)
            assert records.encode(console.game) == before


@given(any_rules(InBetweenRules), st.integers(1, 10), seeds)
def test_in_between_keeps_its_money_and_its_cards(rules, count, seed):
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
def test_draw_keeps_each_card_in_one_place(rules, seed):
    console = game(rules, seed=seed)
    for view in random_steps(console, seed):
        piles = [*console.game.hands.values(), *console.game.discards.values(), console.deck.cards]
        cards = [card for pile in piles for card in pile]
        assert len(cards) == len(set(cards)) == 52
        assert sum(view.wins) <= view.round and max(view.swapped) <= 5


@given(st.sampled_from(["together", "one-by-one"]), seeds)
def test_a_hidden_hand_is_in_no_sentence_no_other_view_and_no_masked_step(swaps, seed):
    console = game(DrawRules(hands="hidden", swaps=swaps), seed=seed)
    for view in random_steps(console, seed):
        if view.result:
            continue
        assert not re.search("[♠♥♦♣]|pair|high|straight|flush", " ".join(said(console)))
        assert console.view(1).hands[1] is None and console.view(2).hands[0] is None
        assert not set(console.view(1).discards) & set(console.game.discards[2])
        masked = console.last_step.masked()
        assert not re.search(r'\[\d+,"[shdc]"\]|"places":\[\d', records.encode(masked))
        assert [line.text for line in tell_all(masked.events, console.game.names)] == said(console)


@given(any_rules(InBetweenRules) | any_rules(DrawRules), seeds)
def test_every_snapshot_and_step_survives_being_saved(rules, seed):
    console = game(rules, seed=seed)
    for _ in random_steps(console, seed, tries=80):
        assert records.decode_game(records.encode(console.game)) == console.game
        assert records.decode_step(records.encode(console.last_step)) == console.last_step
