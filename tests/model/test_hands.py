from collections import Counter
from itertools import combinations

import treys

from acey_qt.model.cards import ALL_CARDS
from acey_qt.model.hands import Category, rank_hand


def test_all_2_598_960_hands_rank_as_treys_ranks_them():
    evaluate = treys.Evaluator()._five
    theirs = [treys.Card.new(card.code) for card in ALL_CARDS]
    ours = map(rank_hand, combinations(ALL_CARDS, 5))
    found = Counter(zip(ours, map(evaluate, combinations(theirs, 5)), strict=True))

    by_category = Counter()
    for (strength, _), hands in found.items():
        by_category[strength.category] += hands
    assert [by_category[category] for category in Category] == [
        *(1_302_540, 1_098_240, 123_552, 54_912, 10_200),
        *(5_108, 3_744, 624, 36, 4),
    ]
    assert len({strength for strength, _ in found}) == 7462
    assert [rank for _, rank in sorted(found)] == list(range(7462, 0, -1))
