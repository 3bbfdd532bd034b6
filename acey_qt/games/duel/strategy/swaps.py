"""What each legal move is worth when cards are swapped one by one, with best play after it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from acey_qt.games.common.five_card.counting import Draws
from acey_qt.games.common.five_card.holds import Hold, unseen_cards
from acey_qt.games.duel.model.actions import action_for
from acey_qt.games.duel.model.rules import DrawRules
from acey_qt.games.duel.model.view import DuelView
from acey_qt.games.duel.strategy.lookahead import Lookahead
from acey_qt.games.duel.strategy.odds import cards_seen, finished_rival, holds_in
from acey_qt.games.duel.strategy.payoffs import estimated_scores, exact_scores, leading_scores
from acey_qt.model.cards import Card
from acey_qt.model.hands import HAND_SIZE, PLACES
from acey_qt.model.steps import Action


class RatedSwap(NamedTuple):
    """One move and its `share`, which is its chance of a win plus half its chance of a tie."""

    swap: tuple[int, ...]  # These are the places (1 to 5) of the cards to swap: none, one or all.
    share: float

    @property
    def action(self) -> Action:
        return action_for(self.swap, together=False)


# A `Hold` rates one choice of cards to keep, under rules that swap all the others at once.
Choices = Sequence[Hold | RatedSwap]


def rank_moves(
    rules: DrawRules,
    hand: Sequence[Card],
    swaps_left: int,
    *,
    seen: Iterable[Card] = (),
    against: Sequence[Card] | None = None,
) -> list[RatedSwap]:
    """Return the legal moves, the best first. Among equals, keeping the hand comes first.

    `seen` are cards that cannot be drawn. `against` is the rival's final hand, if it is known.
    """
    if against:
        scores = exact_scores(rules, against)
    else:
        scores = leading_scores(rules) if rules.hands == "open" else estimated_scores(rules)
    unseen = unseen_cards(*hand, *seen, *(against or ()))
    lookahead = Lookahead(hand, unseen, scores, swaps_left)
    draws = Draws(unseen)
    moves = [RatedSwap((), Hold.of(hand, (), draws, scores).share)]
    moves += [RatedSwap((place,), lookahead.after_swapping(place)) for place in PLACES]
    if swaps_left == HAND_SIZE:
        moves.append(RatedSwap(tuple(PLACES), Hold.of(hand, tuple(PLACES), draws, scores).share))
    # Rounding stops floating-point error from deciding between equal moves.
    return sorted(moves, key=lambda move: -round(move.share, 9))


def moves_in(rules: DrawRules, view: DuelView) -> list[RatedSwap]:
    """Return `rank_moves` for the player whose turn it is."""
    assert view.hand
    seen, rival = cards_seen(view), finished_rival(view)
    return rank_moves(rules, view.hand, view.swaps_left, seen=seen, against=rival)


def choices_in(rules: DrawRules, view: DuelView) -> Choices:
    """Return the player's choices under either way of swapping, the best first."""
    return holds_in(rules, view) if view.together else moves_in(rules, view)
