"""Tests that play random hands of draw poker in both Acey and pokerkit."""

from collections import Counter

import pytest

from acey_qt import PokerRules
from tests.games.common.oracle import BLIND, STRUCTURES, play_both, pokerkit_street
from tests.helpers import EFFORT


@pytest.mark.filterwarnings("ignore")  # pokerkit warns of each card that it did not shuffle.
@pytest.mark.parametrize("betting", STRUCTURES)
def test_random_hands_agree(betting):
    rules, limit = PokerRules(big_blind=BLIND, betting=betting, hands=0), betting == "limit"
    streets = (
        pokerkit_street(hand_cards=5, raises=3 if limit else None),
        pokerkit_street(draw=True, bet=BLIND * (1 + limit), raises=4 if limit else None),
    )
    endings = Counter(play_both(rules, streets, 6, seed) for seed in range(150 * EFFORT))
    assert min(endings[kind] for kind in ("side pots", "showdown", "fold")) > 10
