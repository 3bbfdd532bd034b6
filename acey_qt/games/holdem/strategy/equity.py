"""Each hand's share of the pot at a showdown, counted over every board or estimated.

Apart from flushes, a board's result depends on its ranks alone. So the boards are counted by their
multisets of ranks, and only those that give somebody a flush are then counted again by suit.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cache
from itertools import combinations
from math import comb
from random import Random
from typing import NamedTuple

from acey_qt.games.holdem.model.streets import HOLDEM
from acey_qt.games.holdem.strategy.evaluator import (
    CARD_KEYS,
    OWN_CARDS,
    evaluator,
    flush_value,
    key_of,
    plain_value,
)
from acey_qt.model.cards import ALL_CARDS, SUITS, Card, Suit
from acey_qt.model.hands import HAND_SIZE

Progress = Callable[[float], None]  # It is given the fraction of the work that is done.
Values = tuple[int, ...]  # the value of each hand on one board

_DEALS = 160_000  # With this many, half a point is at least four standard errors.
_DEALS_PER_REPORT = 4000


class Equity(NamedTuple):
    """The results of every possible board. Each list has one entry for each hand."""

    boards: int
    wins: list[int]
    ties: list[int]
    shares: list[float]  # wins plus each tie's part, as a fraction of the boards


def exact_equity(
    hands: Sequence[Sequence[Card]],
    board: Sequence[Card],
    seen: Collection[Card] = (),
    progress: Progress = lambda _: None,
) -> Equity:
    """Count every way to complete the board. The `seen` cards are out of the deck."""
    deck = _cards_except(*hands, board, seen)
    to_come = HOLDEM.board_size - len(board)
    keys = [key_of([*hand, *board]) for hand in hands]

    @cache
    def plain_values(drawn: int) -> Values:
        return tuple([plain_value(key + drawn) for key in keys])

    boards: defaultdict[Values, int] = defaultdict(int)
    for drawn, ways in _rank_draws(deck, to_come)[to_come].items():
        boards[plain_values(drawn)] += ways
    for done, suit in enumerate(SUITS, 1):
        progress(done / (len(SUITS) + 1))
        other_draws = _rank_draws([card for card in deck if card.suit != suit], to_come)
        for suited, flushes in _flush_draws(hands, board, deck, suit):
            suited_key = key_of(suited)
            for others, ways in other_draws[to_come - len(suited)].items():
                values = plain_values(suited_key + others)
                boards[values] -= ways
                boards[tuple(map(max, values, flushes))] += ways
    return _tally(boards, len(hands))


def estimated_share(
    hand: Sequence[Card],
    board: Sequence[Card],
    rivals: int,
    seen: Collection[Card] = (),
    progress: Progress = lambda _: None,
) -> float:
    """Estimate a hand's share against random hands. The same question gets the same answer."""
    deck = _cards_except(hand, board, seen)
    to_come = HOLDEM.board_size - len(board)
    rng = Random(0)
    won = 0.0
    for deal in range(_DEALS):
        if deal % _DEALS_PER_REPORT == 0:
            progress(deal / _DEALS)
        cards = rng.sample(deck, to_come + OWN_CARDS * rivals)
        value_of = evaluator([*board, *cards[:to_come]])
        own, sharing = value_of(*hand), 1
        for theirs in map(value_of, cards[to_come::2], cards[to_come + 1 :: 2]):
            if theirs > own:
                break
            sharing += theirs == own
        else:
            won += 1 / sharing
    return won / _DEALS


def _cards_except(*groups: Collection[Card]) -> list[Card]:
    return [card for card in ALL_CARDS if not any(card in group for group in groups)]


def _rank_draws(deck: Sequence[Card], most: int) -> list[dict[int, int]]:
    """Return, for each number of cards, how many draws from the deck have each key."""
    draws: list[dict[int, int]] = [{0: 1}, *({} for _ in range(most))]
    for digit, left in Counter(CARD_KEYS[card] for card in deck).items():
        # The largest size comes first, so that each grows from draws that lack this rank.
        for size in range(most, 0, -1):
            for copies in range(1, min(left, size) + 1):
                picks, smaller = comb(left, copies), draws[size - copies]
                draws[size] |= {key + copies * digit: ways * picks for key, ways in smaller.items()}
    return draws


def _flush_draws(
    hands: Sequence[Sequence[Card]], board: Sequence[Card], deck: Sequence[Card], suit: Suit
) -> Iterator[tuple[Sequence[Card], Values]]:
    """Yield each draw of this suit that makes a flush, with every hand's flush or else 0."""
    held = [[card for card in (*hand, *board) if card.suit == suit] for hand in hands]
    needs = [(key_of(cards), HAND_SIZE - len(cards)) for cards in held]
    fewest = max(0, min(missing for _, missing in needs))
    for size in range(fewest, HOLDEM.board_size - len(board) + 1):
        for drawn in combinations([card for card in deck if card.suit == suit], size):
            added = key_of(drawn)
            flushes = (flush_value(key + added) if size >= missing else 0 for key, missing in needs)
            yield drawn, tuple(flushes)


def _tally(boards: dict[Values, int], hands: int) -> Equity:
    by_winners: Counter[tuple[bool, ...]] = Counter()
    for values, ways in boards.items():
        by_winners[tuple(map(max(values).__eq__, values))] += ways
    wins, ties, parts = [0] * hands, [0] * hands, [0.0] * hands
    for is_winner, ways in by_winners.items():
        winners = [hand for hand in range(hands) if is_winner[hand]]
        for hand in winners:
            (wins if len(winners) == 1 else ties)[hand] += ways
            parts[hand] += ways / len(winners)
    total = by_winners.total()
    return Equity(total, wins, ties, [part / total for part in parts])
