"""The comparison of the two hands at the end of a round."""

from collections.abc import Sequence

from acey_qt.games.duel.model.events import Showdown, ShowdownReason
from acey_qt.games.duel.model.rules import DrawRules
from acey_qt.model.cards import Card
from acey_qt.model.hands import Category, making_cards, rank_hand, significant_ranks


def show_down(rules: DrawRules, hands: Sequence[Sequence[Card]], wins: Sequence[int]) -> Showdown:
    """Return who wins and why. `wins` counts each seat's wins before this hand."""
    shown = tuple(tuple(hand) for hand in hands)
    first, second = (rules.merit(rank_hand(hand)) for hand in shown)
    reason: ShowdownReason
    if first == second:
        # If the rules ignore kickers, hands of one category can tie although their ranks differ.
        # Only in these two categories does a tie mean that the top cards are equal.
        same_ranks = first.category in (Category.HIGH_CARD, Category.ROYAL_FLUSH)
        reason = "equal" if rules.ties == "kickers" or same_ranks else "same_category"
        cards = making_cards(shown[0]) + making_cards(shown[1])
        return Showdown(shown, 0, reason, (), cards, tuple(wins))

    winner = 1 if first > second else 2
    higher, lower = max(first, second), min(first, second)
    cards = making_cards(shown[winner - 1])
    new_wins = tuple(count + 1 if seat == winner else count for seat, count in enumerate(wins, 1))
    if higher.category != lower.category:
        return Showdown(shown, winner, "category", (), cards, new_wins)

    # These are the first ranks that differ, the winner's and then the loser's.
    ranks = next((a, b) for a, b in zip(higher.ranks, lower.ranks, strict=True) if a != b)
    reason = "rank" if ranks[0] in significant_ranks(higher) else "kicker"
    kickers = tuple(c for c in shown[winner - 1] if c.high_rank == ranks[0] and c not in cards)
    return Showdown(shown, winner, reason, ranks, cards + kickers, new_wins)
