"""The groups of hands on a board, and their chances against a range.

Two holdings are in one group if they differ only in suits that cannot make a flush by the next
card. A chance looks one card ahead, and ignores that the two players cannot share a card.
"""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import accumulate
from operator import add, itemgetter, mul

from acey_qt.games.holdem.model.streets import HOLDEM
from acey_qt.games.holdem.strategy.evaluator import OWN_CARDS, evaluator
from acey_qt.games.holdem.strategy.groups import HOLDINGS, ByGroup, Groups
from acey_qt.model.cards import ALL_CARDS, RANKS, SUITS, Card
from acey_qt.model.hands import HAND_SIZE

Board = tuple[Card, ...]
_Kind = tuple[int, str]  # a card's rank, and its suit or "" if that does not matter

_TWO_CARDS = 1.8  # Two more cards change a chance about this many times as much as one does.


class _Showdown:
    """The groups in order of their value on one board, for adding up the weights below each."""

    def __init__(self, values: Sequence[int]) -> None:
        ascending = sorted(values)
        self._in_order = itemgetter(*sorted(range(len(values)), key=values.__getitem__))
        self._below = itemgetter(*[bisect_left(ascending, value) for value in values])
        self._up_to = itemgetter(*[bisect_right(ascending, value) for value in values])

    def shares(self, rival: ByGroup) -> ByGroup:
        """Return the part of the rival's weights that each group beats, counting a tie as half."""
        running = list(accumulate(self._in_order(rival), initial=0))
        scale = 0.5 / running[-1]
        return [scale * twice for twice in map(add, self._below(running), self._up_to(running))]


class BoardGroups(Groups):
    def __init__(self, board: Board) -> None:
        self._board = board
        self._to_come = HOLDEM.board_size - len(board)
        suits = Counter(card.suit for card in board)
        # A flush by the next card needs this many of a player's own cards in each suit.
        self._needed = {suit: HAND_SIZE - suits[suit] - bool(self._to_come) for suit in SUITS}
        as_single, as_suited = self._kinds(own_cards=1), self._kinds(OWN_CARDS)

        def key(first: Card, second: Card) -> tuple[_Kind, _Kind] | None:
            kinds = as_suited if first.suit == second.suit else as_single
            if first not in kinds or second not in kinds:
                return None
            one, other = kinds[first], kinds[second]
            return (one, other) if one < other else (other, one)

        super().__init__([key(*holding) for holding in HOLDINGS])
        value_of = evaluator(board)
        self.values = [value_of(*hand) for hand in self.examples]
        self._now = _Showdown(self.values)

    def chances_now(self, rival: ByGroup) -> ByGroup:
        """Return each group's share of the pot if no more cards were dealt."""
        return self._now.shares(rival)

    def chances(self, rival: ByGroup) -> ByGroup:
        now = self.chances_now(rival)
        if not self._to_come:
            return now
        parts = [
            map(mul, copies, showdown.shares(list(map(mul, rival, copies))))
            for copies, showdown in self._next_cards
        ]
        unseen = len(ALL_CARDS) - len(self._board) - OWN_CARDS
        after_one = [sum(column) / unseen for column in zip(*parts, strict=True)]
        if self._to_come == 1:
            return after_one
        after_two = (a + _TWO_CARDS * (b - a) for a, b in zip(now, after_one, strict=True))
        return [min(1, max(0, chance)) for chance in after_two]

    def _kinds(self, own_cards: int) -> dict[Card, _Kind]:
        """Return the kind of each unseen card, for a player with this many cards of its suit."""
        return {
            card: (card.rank, card.suit if own_cards >= self._needed[card.suit] else "")
            for card in ALL_CARDS
            if card not in self._board
        }

    @cached_property
    def _next_cards(self) -> list[tuple[list[int], _Showdown]]:
        """For each kind of next card: how many copies each group leaves, and the showdown."""
        by_kind: dict[_Kind, list[Card]] = {}
        for card, kind in self._kinds(OWN_CARDS).items():
            by_kind.setdefault(kind, []).append(card)
        holders: dict[int, list[int]] = {rank: [] for rank in RANKS}
        for group, hand in enumerate(self.examples):
            for rank in {card.rank for card in hand}:
                holders[rank].append(group)
        found = []
        for (rank, _), cards in by_kind.items():
            copies = [len(cards)] * len(self.examples)
            for group in holders[rank]:
                copies[group] -= sum(card in cards for card in self.examples[group])
            value_of = evaluator([*self._board, cards[0]])
            pairs = zip(self.examples, copies, strict=True)
            found.append((copies, _Showdown([left and value_of(*hand) for hand, left in pairs])))
        return found


@lru_cache(maxsize=8)
def groups_on(board: Board) -> BoardGroups:
    return BoardGroups(board)
