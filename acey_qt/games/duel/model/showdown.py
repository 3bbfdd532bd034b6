"""Who wins a hand, and why."""

from collections.abc import Sequence

from acey_qt.games.duel.model.events import Showdown, ShowdownReason
from acey_qt.games.duel.model.rules import DrawRules
from acey_qt.model.cards import Card
from acey_qt.model.hands import Category, making_cards, rank_hand, telling_ranks


def show_down(rules: DrawRules, hands: Sequence[Sequence[Card]], wins: Sequence[int]) -> Showdown:
    """`wins` is the tally before this hand."""
    shown = tuple(tuple(hand) for hand in hands)
    one, two = (rules.merit(rank_hand(hand)) for hand in shown)
    reason: ShowdownReason
    if one == two:
        ranks_count = rules.ties == "kickers" or one.category == Category.HIGH_CARD
        reason = "equal" if ranks_count or one.category == Category.ROYAL_FLUSH else "same_category"
        cards = making_cards(shown[0]) + making_cards(shown[1])
        return Showdown(shown, 0, reason, (), cards, tuple(wins))

    winner = 1 if one > two else 2
    higher, lower = max(one, two), min(one, two)
    cards = making_cards(shown[winner - 1])
    tally = tuple(count + (seat == winner) for seat, count in enumerate(wins, 1))
    if higher.category != lower.category:
        return Showdown(shown, winner, "category", (), cards, tally)

    ranks = next((a, b) for a, b in zip(higher.ranks, lower.ranks, strict=True) if a != b)
    reason = "rank" if ranks[0] in telling_ranks(higher) else "kicker"
    kickers = tuple(c for c in shown[winner - 1] if c.high_rank == ranks[0] and c not in cards)
    return Showdown(shown, winner, reason, ranks, cards + kickers, tally)
