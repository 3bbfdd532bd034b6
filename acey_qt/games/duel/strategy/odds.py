"""What each hold, or choice of cards to keep, is worth.

The figures are exact against a rival's finished hand, and otherwise are estimates.
"""

from collections.abc import Iterable, Sequence

from acey_qt.games.common.five_card.holds import Hold, every_hold
from acey_qt.games.duel.model.rules import DrawRules
from acey_qt.games.duel.model.view import DuelView, other_seat
from acey_qt.games.duel.strategy.payoffs import estimated_scores, exact_scores
from acey_qt.model.cards import Card
from acey_qt.model.hands import HAND_SIZE


def rank_holds(
    rules: DrawRules,
    hand: Sequence[Card],
    *,
    seen: Iterable[Card] = (),
    against: Sequence[Card] | None = None,
    most_swaps: int = HAND_SIZE,
) -> list[Hold]:
    """Return every hold, the best first.

    `seen` has cards that cannot be drawn, and `against` is the rival's finished hand, if known.
    """
    scores = exact_scores(rules, against) if against else estimated_scores(rules)
    return every_hold(hand, [*seen, *(against or ())], scores, most_swaps)


def finished_rival(view: DuelView) -> tuple[Card, ...] | None:
    """Return the rival's hand, if it is face up and will not change."""
    rival = other_seat(view.turn or 1)
    return view.hands[rival - 1] if view.finished[rival - 1] else None


def cards_seen(view: DuelView) -> list[Card]:
    return [card for cards in (*view.hands, *view.discards) for card in cards or ()]


def holds_in(rules: DrawRules, view: DuelView) -> list[Hold]:
    """Return the holds of the player who is changing cards, the best first."""
    assert view.hand
    seen = cards_seen(view)
    return rank_holds(
        rules, view.hand, seen=seen, against=finished_rival(view), most_swaps=view.swaps_left
    )
