"""The outs of a hand: the unseen cards that would improve it in a way that is likely to win.

They are counted from the player's own cards and the board, on the flop and the turn.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from acey_qt.games.holdem.model.draws import straight_top
from acey_qt.games.holdem.model.streets import HOLDEM
from acey_qt.model.cards import ALL_CARDS, Card
from acey_qt.model.hands import HAND_SIZE, HIGH_RANKS, Category, Strength

_BOARD_SIZES = (3, 4)
_MOST_HIGHER_CARDS = 3  # A flush with only one own card counts if at most this many cards beat it.


class Outs(NamedTuple):
    # The key is what the cards make, strongest first. A straight flush is listed as a flush.
    groups: dict[Category, list[Card]]
    unseen: int
    is_strong: bool  # The hand needs no outs.

    @property
    def total(self) -> int:
        return sum(map(len, self.groups.values()))


def outs_of(hand: Sequence[Card], board: Sequence[Card]) -> Outs | None:
    """Return None before the flop, on the river, and for a hand that cannot be seen."""
    if len(board) not in _BOARD_SIZES or not hand:
        return None
    made = _strength(hand, board).category
    unseen = [card for card in ALL_CARDS if card not in (*hand, *board)]
    if _is_strong(made, hand, board):
        return Outs({}, len(unseen), is_strong=True)
    groups: dict[Category, list[Card]] = {}
    for card in sorted(unseen, key=lambda card: -card.high_rank):
        after = _strength(hand, (*board, card))
        if after.category > made and _is_out(card, after, hand, board):
            listed = Category.FLUSH if after.category >= Category.STRAIGHT_FLUSH else after.category
            groups.setdefault(listed, []).append(card)
    return Outs(dict(sorted(groups.items(), reverse=True)), len(unseen), is_strong=False)


def _strength(hand: Sequence[Card], board: Sequence[Card]) -> Strength:
    strength = HOLDEM.strength(hand, board)
    assert strength
    return strength


def _is_strong(made: Category, hand: Sequence[Card], board: Sequence[Card]) -> bool:
    """Three of a kind is strong unless the board makes a flush or a straight likely."""
    if made == Category.THREE_OF_A_KIND and _pairs_own_card(hand, board):
        return _most_of_a_suit(board) < 3 and not _ranks_making_straight(board)
    if made == Category.FOUR_OF_A_KIND:
        return _pairs_own_card(hand, board)
    return made >= Category.STRAIGHT


def _is_out(card: Card, after: Strength, hand: Sequence[Card], board: Sequence[Card]) -> bool:
    """Return whether a card that raises the hand's category is worth counting."""
    shared = (*board, card)
    if len(shared) == HAND_SIZE and HOLDEM.rank(shared) == after:
        return False  # Everybody has that hand.
    if after.category >= Category.STRAIGHT_FLUSH:
        return True
    if after.category == Category.FLUSH:
        return _is_good_flush(card, hand, board)
    if after.category < Category.FLUSH and _most_of_a_suit(shared) >= 4:
        return False  # Any card of that suit would win.
    if after.category == Category.STRAIGHT:
        return not _ranks_making_straight(shared, above=after.ranks[0])
    if after.category < Category.STRAIGHT and _ranks_making_straight(shared) > 1:
        return False  # The board would be open at both ends.
    return _is_good_match(card, hand, board)


def _is_good_flush(card: Card, hand: Sequence[Card], board: Sequence[Card]) -> bool:
    own = [each.high_rank for each in hand if each.suit == card.suit]
    if len(own) != 1:
        return bool(own)
    shared = {each.high_rank for each in (*board, card) if each.suit == card.suit}
    return sum(rank > own[0] and rank not in shared for rank in HIGH_RANKS) <= _MOST_HIGHER_CARDS


def _is_good_match(card: Card, hand: Sequence[Card], board: Sequence[Card]) -> bool:
    """Return whether a card of a rank that is already out helps this player more than others."""
    ranks = Counter(each.rank for each in (*hand, *board))
    if all(own.rank != card.rank for own in hand):
        # A pair on the board helps everybody, but it fills the player's own three of a kind.
        return any(ranks[own.rank] == 3 for own in hand)
    if _pairs_own_card(hand, board):
        return True
    # The player's first pair must be the top pair.
    return all(card.high_rank > each.high_rank for each in board if ranks[each.rank] == 1)


def _pairs_own_card(hand: Sequence[Card], board: Sequence[Card]) -> bool:
    ranks = [card.rank for card in (*hand, *board)]
    return any(ranks.count(card.rank) > 1 for card in hand)


def _most_of_a_suit(cards: Sequence[Card]) -> int:
    return max(Counter(card.suit for card in cards).values())


def _ranks_making_straight(board: Sequence[Card], above: int = 0) -> int:
    """Return how many ranks would alone make a straight with the board, with a top above this."""
    ranks = {card.high_rank for card in board}
    return sum(straight_top({*ranks, rank}) > above for rank in HIGH_RANKS)
