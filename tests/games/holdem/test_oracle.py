"""Tests that play random hands of hold'em in both Acey and pokerkit."""

from collections import Counter

import pytest

from acey_qt import HoldemRules
from tests.games.common.oracle import BLIND, STRUCTURES, play_both, pokerkit_street
from tests.helpers import EFFORT

ANTES = (0, 1, 5)


@pytest.mark.parametrize("betting", STRUCTURES)
def test_random_hands_agree(betting):
    limit = betting == "limit"
    big_bet, raises = (2 * BLIND, 4) if limit else (BLIND, None)
    streets = (
        pokerkit_street(hand_cards=2, raises=3 if limit else None),  # The blind is the first bet.
        pokerkit_street(board_cards=3, raises=raises),
        pokerkit_street(board_cards=1, bet=big_bet, raises=raises),
        pokerkit_street(board_cards=1, bet=big_bet, raises=raises),
    )
    endings = Counter()
    for seed in range(30 * EFFORT):
        ante = ANTES[seed % len(ANTES)]
        rules = HoldemRules(big_blind=BLIND, betting=betting, ante=ante, hands=0)
        endings[play_both(rules, streets, 10, seed)] += 1
    assert endings.keys() == {"side pots", "showdown", "fold"}
