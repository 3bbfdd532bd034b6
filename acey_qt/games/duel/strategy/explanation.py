"""Finding the reason for the best swap, as a key that reasons.py words."""

from collections.abc import Collection

from acey_qt.games.duel.model.rules import DrawRules
from acey_qt.games.duel.model.view import DuelView
from acey_qt.games.duel.strategy.odds import finished_rival
from acey_qt.model.cards import HIGH_ACE, Card
from acey_qt.model.hands import HAND_SIZE, Category, making_cards, rank_hand


def reason_key(rules: DrawRules, view: DuelView, swap: Collection[int], share: float) -> str:
    assert view.hand
    own, rival = rank_hand(view.hand), finished_rival(view)
    kept = [card for place, card in enumerate(view.hand, 1) if place not in swap]
    if not share:
        return "hopeless"
    if not swap:
        return "ahead" if rival and rules.merit(own) > rules.merit(rank_hand(rival)) else "keep"
    if own.category > Category.HIGH_CARD and set(making_cards(view.hand)) <= set(kept):
        return "improve"
    if len(kept) > 2 and len({card.suit for card in kept}) == 1:
        return "flush"
    if _is_straight_draw(kept):
        return "straight"
    return "break" if own.category > Category.HIGH_CARD else "nothing"


def _is_straight_draw(cards: Collection[Card]) -> bool:
    """Return whether the cards have four ranks of one straight, in which an ace may be low."""
    ranks = sorted({card.high_rank for card in cards})
    return len(ranks) == HAND_SIZE - 1 and (
        # The second case is an ace with three of the ranks 2 to 5.
        ranks[-1] - ranks[0] < HAND_SIZE or (ranks[-1] == HIGH_ACE and ranks[-2] <= HAND_SIZE)
    )
