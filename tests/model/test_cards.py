from collections import Counter

import pytest

from acey_qt import Card, Deck, SetupError
from acey_qt.model.cards import ALL_CARDS, parse_cards
from acey_qt.model.deck import parse_arrangement


def shuffled(seed, times=1):
    deck = Deck(seed)
    for _ in range(times):
        deck.shuffle()
    return deck.cards


@pytest.mark.parametrize("text", ["Td", "td", "TD", "10d", "10♦", "t♦", " 10♦\ufe0f "])
def test_a_card_can_be_written_many_ways(text):
    assert Card.parse(text) == Card(10, "d")


@pytest.mark.parametrize("text", ["1s", "11h", "Ax", "A", "♠"])
def test_a_wrong_card_is_named(text):
    with pytest.raises(SetupError, match=f"“{text}” is not a card"):
        parse_cards(f"As, {text}")


def test_a_card_cannot_be_named_twice():
    with pytest.raises(SetupError, match="As is named twice"):
        parse_cards("As 2c a♠")


@pytest.mark.parametrize(
    ("seed", "times", "top"),
    [
        (1, 1, "8s Th Kc Kh Jd 4c Kd Ad 4d Ks"),
        (1, 2, "4h 9c 4s 5s 5c 6h 3s 8d Td Qh"),
        (987654321012, 1, "Ad 7c 8d Ac 3c 5s Jh 8h 2d Ah"),
    ],
)
def test_a_game_number_gives_these_deals_in_every_release(seed, times, top):
    assert " ".join(card.code for card in shuffled(seed, times)[:10]) == top


def test_every_card_is_equally_likely_in_every_position():
    games = 5200
    counts = Counter(pair for seed in range(games) for pair in enumerate(shuffled(seed)))
    expected = games / 52
    cells = [(position, card) for position in range(52) for card in ALL_CARDS]
    chi_squared = sum((counts[cell] - expected) ** 2 / expected for cell in cells)
    assert chi_squared == pytest.approx(52 * 51, abs=4 * 73)  # The deviation is about 73.


def test_arranged_cards_lie_on_top_unless_they_are_on_the_table():
    deck = Deck(1, parse_arrangement("8h Qs / 2c 3c"))
    deck.shuffle()
    assert (deck.draw(), deck.draw()) == parse_cards("8h Qs")
    deck.shuffle(without=parse_cards("2c Kd"))
    assert (len(set(deck.cards)), deck.draw()) == (50, Card.parse("3c"))
