"""Changing cards that a viewer may not know changes nothing that this viewer is given."""

from copy import deepcopy
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import json

from acey_qt import GameConsole, Player, Swap
from acey_qt.games import GAMES
from acey_qt.model.steps import ONLOOKER
from acey_qt.play.computer import ComputerTurn
from tests.helpers import EFFORT, any_rules_of, game, legal_action, words_of


def in_between_secrets(state, seats):
    return [state.deck.cards]


def duel_secrets(state, seats):
    hidden = state.rules.hands == "hidden"
    piles = [state.deck.cards]
    for seat, hand in state.hands.items():
        others = hidden and seat not in seats
        piles += [hand] * (seat not in state.revealed or (others and not state.result))
        piles += [state.discards[seat]] * others
    return piles


def poker_secrets(state, seats):
    compared = state.hands if state.stage == "result" and len(state.hands) > 1 else ()
    known = {*seats, *state.showed, *(seat for seat in compared if seat not in state.mucked)}
    others = [hand for seat, hand in state.hands.items() if seat not in known]
    return [state.deck.cards, *others]


# Each function returns the piles that a viewer with these seats may not know. They are written
# from the rules, so that they do not depend on `seen_by`.
SECRETS = {
    "in-between": in_between_secrets,
    "draw": duel_secrets,
    "poker": poker_secrets,
    "holdem": poker_secrets,
}


def dealt_differently(state, seats, rng):
    other = deepcopy(state)
    piles = SECRETS[state.key](other, seats)
    cards = [card for pile in piles for card in pile]
    rng.shuffle(cards)
    for pile in piles:
        pile[:] = [cards.pop() for _ in pile]
    return other


def known(state, seats):
    """Return every card that the viewer may know, and where it lies."""
    blanked = deepcopy(state)
    for pile in SECRETS[state.key](blanked, seats):
        pile[:] = [None] * len(pile)
    return json.encode(blanked)


def given_to(console, seats):
    step, words = console.last_step.seen_by(seats), words_of(console)
    terminal_format = GAMES[console.game.key].terminal_format()
    told = [words.sentences_for(step.events), terminal_format.state(step.view), json.encode(step)]
    if not step.view.over:
        told += [words.question(step.view), terminal_format.table(step.view, words.names)]
    return told


@pytest.mark.parametrize("key", GAMES)
@settings(max_examples=25 * EFFORT)
@given(data=st.data(), seed=st.integers(0, 2**32))
def test_unknown_cards_change_nothing_that_a_viewer_is_given(key, data, seed):
    rng, count = Random(seed), data.draw(st.sampled_from(GAMES[key].game.seats[:4]))
    players = [Player(f"P{n}", "steady") for n in range(count)]
    console = game(data.draw(any_rules_of(key)), players, seed=seed)
    for _ in range(25):
        if not console.good():
            break
        actor = console.game.actor
        seats = rng.choice([ONLOOKER, frozenset([rng.randint(1, count)])])
        twin = GameConsole.running(dealt_differently(console.game, seats, rng), 0)
        console.restore(console.game, 0)
        assert given_to(twin, seats) == given_to(console, seats)
        if actor in seats:
            assert ComputerTurn.in_game(twin.game) == ComputerTurn.in_game(console.game)

        action = twins_action = legal_action(console.game.view(), rng)
        if isinstance(action, Swap) and actor not in seats:
            twins_action = Swap(tuple(rng.sample(range(1, 6), len(action.places))))
        earlier = deepcopy((console.game, twin.game))
        console.submit(action)
        twin.submit(twins_action)
        # If the move turned up any of the cards that differ, the views may differ too.
        if known(twin.game, seats) == known(console.game, seats) and not shows_a_card(console):
            assert given_to(twin, seats) == given_to(console, seats)
        reversible = all(event.is_reversible for event in console.last_step.events)
        if reversible and len(console.deck) == len(earlier[0].deck):
            # A move that can be taken back has shown nothing, and neither does taking it back.
            assert given_to(twin, seats) == given_to(console, seats)
            if rng.random() < 0.3:
                console.go_back_to(earlier[0])
                twin.go_back_to(earlier[1])
                assert given_to(twin, seats) == given_to(console, seats)


def shows_a_card(console):
    """Return True for In-Between, whose drawn cards are shown but not kept in its state."""
    return console.game.key == "in-between"
