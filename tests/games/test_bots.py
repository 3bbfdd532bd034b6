from copy import deepcopy
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from acey_qt import DrawRules, InBetweenRules, Player
from acey_qt.games.in_between.strategy.odds import suggest
from acey_qt.model.player import LEVELS
from acey_qt.play.simulation import Trial, simulate
from acey_qt.strategy.games import computer_move
from tests.helpers import CLASSIC, PARTY, STANDARD, any_rules, game


def bots(*levels):
    return tuple(Player(f"Bot {n}", level) for n, level in enumerate(levels))


def with_unseen_cards_reordered(state, chance):
    """The deck, and any hand that the actor cannot see, dealt differently."""
    other, hands = deepcopy(state), getattr(state.view(state.actor), "hands", ())
    piles = [other.deck.cards, *(other.hands[n] for n, hand in enumerate(hands, 1) if not hand)]
    cards = [card for pile in piles for card in pile]
    chance.shuffle(cards)
    for pile in piles:
        pile[:] = [cards.pop() for _ in pile]
    return other


@pytest.mark.parametrize("kind", [InBetweenRules, DrawRules])
@pytest.mark.parametrize("level", LEVELS)
@settings(max_examples=15)
@given(data=st.data(), seed=st.integers(0, 999))
def test_moves_are_legal_and_do_not_depend_on_unseen_cards(kind, level, data, seed):
    console = game(data.draw(any_rules(kind)), bots(level, "casual"), seed=seed)
    for step in range(14):
        if console.good():
            move = computer_move(console.game, Random(step))
            reordered = with_unseen_cards_reordered(console.game, Random(seed))
            assert computer_move(reordered, Random(step)) == move
            console.submit(move)


def test_steady_does_what_the_coach_suggests():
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
    tally = simulate(Trial(rules, bots(*levels), seed=1), 300)
    assert tally.share(0) - tally.margin(0) > 0.5


def test_a_simulation_is_repeatable_and_shares_out_every_game():
    trial = Trial(STANDARD, bots("casual", "casual"), seed=5)
    one, again = simulate(trial, 160), simulate(trial, 160)
    assert vars(one) == vars(again)
    assert one.share(0) + one.share(1) == pytest.approx(1)
    assert one.margin(0) == pytest.approx(1.96 * 0.5 / 160**0.5, rel=0.05)
