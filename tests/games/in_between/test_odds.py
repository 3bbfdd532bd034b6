from collections import Counter
from copy import deepcopy
from math import prod
from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from msgspec import structs

from acey_qt import Bet, CallAce, InBetweenRules, Pass
from acey_qt.games.in_between.strategy.odds import BetOdds, ace_odds, suggest
from tests.helpers import PARTY, any_rules, game, play, play_at_random


def with_on_top(state, *cards):
    trial = deepcopy(state)
    trial.deck.cards.sort(key=lambda card: cards.index(card) if card in cards else len(cards))
    return trial


@settings(max_examples=40)
@given(any_rules(InBetweenRules), st.integers(0, 999))
def test_the_suggestion_is_the_best_of_really_playing_every_bet_on_every_card(rules, seed):
    rules = structs.replace(rules, rebuys=0, buy_in=0, pot_from="house")
    console = game(rules, seed=seed)
    play_at_random(console, Random(seed), seed % 5)
    view = console.view()
    assume(not view.over and view.gap and view.max_bet <= 40)
    examples = {card.rank: card for card in console.deck.cards}

    def growth(action):
        def balance_after(card):
            trial = with_on_top(console.game, card)
            trial.apply(action)
            return trial.players[view.turn - 1].balance

        return prod(balance_after(card) ** view.unseen[rank - 1] for rank, card in examples.items())

    call = BetOdds.at(rules, view).call
    actions = [Pass(), *(Bet(amount, call) for amount in range(view.max_bet + 1))]
    assert suggest(rules, view) == max(filter(view.allows, actions), key=growth)


@pytest.mark.parametrize(
    ("rules", "deck", "expected"),
    [
        (InBetweenRules(), "8h Qs", Bet(1)),
        (InBetweenRules(), "4h Qs", Bet(12)),
        (InBetweenRules(balance=10**6, pot=10**6), "Ah Ks", Bet(760_000)),
        (InBetweenRules(balance=5, pot=3), "Ah Ks", Bet(2)),  # Taking the pot would put them out.
        (PARTY, "8h Qs", Pass()),
        (PARTY, "Qh Qs", Bet(24, "lower")),
    ],
)
def test_known_suggestions(rules, deck, expected):
    assert suggest(rules, game(rules, deck=deck).view()) == expected


@pytest.mark.parametrize("high", [False, True])
def test_the_odds_of_an_ace_call_are_those_of_dealing_every_two_cards(high):
    console = game(PARTY, deck="4h 9s Ah")
    view = play(console, Pass())
    examples, found = {card.rank: card for card in console.deck.cards}, Counter()
    for rank, second in examples.items():
        trial = with_on_top(console.game, second)
        if not trial.apply(CallAce(high))[1].put_aside:
            call = BetOdds.at(PARTY, trial.view()).call
            for third in trial.deck.cards:
                found[trial.gap.outcome(third.rank, call)] += view.unseen[rank - 1]
    assert ace_odds(PARTY, view, high=high)._asdict() == found
