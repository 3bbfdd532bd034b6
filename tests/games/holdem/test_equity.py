from collections import Counter
from itertools import combinations
from math import comb
from random import Random

import pytest

from acey_qt.games.common.five_card.counting import DIGIT, ladder
from acey_qt.games.holdem.model.streets import HOLDEM
from acey_qt.games.holdem.strategy.equity import exact_equity
from acey_qt.games.holdem.strategy.evaluator import evaluator, flush_value
from acey_qt.model.cards import ALL_CARDS
from acey_qt.model.hands import HIGH_RANKS, Category

TWO_SUITS = [card for card in ALL_CARDS if card.suit in "sh"]
LOW_CARDS = [card for card in ALL_CARDS if card.rank <= 6]


@pytest.mark.parametrize("deck", [ALL_CARDS, TWO_SUITS, LOW_CARDS])
def test_the_evaluator_agrees_with_the_rules(deck):
    rng = Random(1)
    for size in [5, 6, 7] * 100:
        first, second, *board = rng.sample(deck, size)
        strength = ladder().strengths[evaluator(board)(first, second)]
        assert strength == HOLDEM.strength((first, second), board)


def test_the_seven_card_flushes_number_as_published():
    kinds = Counter()
    for size in (5, 6, 7):
        for suited in combinations(HIGH_RANKS, size):
            strength = ladder().strengths[flush_value(sum(DIGIT[rank] for rank in suited))]
            kinds[strength.category] += 4 * comb(39, 7 - size)
    assert kinds[Category.FLUSH] == 4_047_644
    assert kinds[Category.STRAIGHT_FLUSH] + kinds[Category.ROYAL_FLUSH] == 41_584


@pytest.mark.parametrize("board_size", [0, 3, 4, 5])
@pytest.mark.parametrize("players", [2, 3, 7])
@pytest.mark.parametrize("deck", [ALL_CARDS, TWO_SUITS])
def test_counting_by_ranks_equals_listing_every_board(deck, players, board_size):
    cards = Random(players + board_size).sample(deck, 2 * players + board_size + 7)
    hands = [(cards.pop(), cards.pop()) for _ in range(players)]
    board = [cards.pop() for _ in range(board_size)]
    seen = set(ALL_CARDS).difference(cards, board, *hands)

    wins, ties, parts = [0] * players, [0] * players, [0] * players
    boards = [[*board, *drawn] for drawn in combinations(cards, 5 - board_size)]
    for full in boards:
        strengths = [HOLDEM.strength(hand, full) for hand in hands]
        winners = [i for i, strength in enumerate(strengths) if strength == max(strengths)]
        for winner in winners:
            (ties if winners[1:] else wins)[winner] += 1
            parts[winner] += 1 / len(winners) / len(boards)
    assert exact_equity(hands, board, seen) == (len(boards), wins, ties, pytest.approx(parts))
