"""The computer players of the five-card duel.

Casual follows rules of thumb. Steady keeps the cards that would be best if it swapped all the
others at once. So does Expert, but when cards are swapped one by one it plans for its later swaps.
"""

from collections import Counter
from collections.abc import Sequence
from random import Random

from acey_qt.games.common.actions import Keep, Swap
from acey_qt.games.duel.model.rules import DrawRules
from acey_qt.games.duel.model.view import STAGE_ACTIONS, DuelView
from acey_qt.games.duel.strategy.odds import finished_rival, holds_in
from acey_qt.games.duel.strategy.swaps import moves_in
from acey_qt.model.cards import JACK, Card
from acey_qt.model.hands import Category, making_cards, rank_hand
from acey_qt.model.player import Level
from acey_qt.model.steps import Action


def choose(rules: DrawRules, view: DuelView, level: Level, rng: Random) -> Action:
    if view.stage != "change":
        return STAGE_ACTIONS[view.stage][0]()  # Every other stage has only one action.
    if level == "expert" and not view.together:
        return moves_in(rules, view)[0].action
    swap = _casual_swap(rules, view, rng) if level == "casual" else holds_in(rules, view)[0].swap
    if not swap:
        return Keep()
    return Swap(swap if view.together else swap[:1])


def _casual_swap(rules: DrawRules, view: DuelView, rng: Random) -> tuple[int, ...]:
    """Return the places of the cards that Casual swaps, the lowest rank first."""
    assert view.hand
    rival = finished_rival(view)
    if rival and rules.merit(rank_hand(view.hand)) > rules.merit(rank_hand(rival)):
        return ()
    keep = _casual_keep(view.hand, rng)
    by_rank = sorted(enumerate(view.hand, 1), key=lambda entry: entry[1].high_rank)
    return tuple(place for place, card in by_rank if card not in keep)


def _casual_keep(hand: Sequence[Card], rng: Random) -> Sequence[Card]:
    """Return the cards that Casual keeps.

    Casual never breaks two pair or better, but makes unlikely draws and keeps too many high cards.
    """
    category = rank_hand(hand).category
    made = making_cards(hand)
    spare = sorted(set(hand) - set(made), key=lambda card: (-card.high_rank, card.suit))
    if category > Category.PAIR:
        return made

    suit, count = Counter(card.suit for card in hand).most_common(1)[0]
    one_suit = [card for card in hand if card.suit == suit]
    if count == 4 and (category == Category.HIGH_CARD or made[0].high_rank < JACK):
        return one_suit
    if category == Category.PAIR:
        return [*made, *spare[: rng.choice((0, 1, 1, 1, 2))]]  # It usually keeps one more card.

    in_order = [*made, *spare]
    for run in (in_order[:4], in_order[1:]):
        if run[0].high_rank - run[-1].high_rank <= 4:  # One more card could make a straight.
            return run
    if count == 3 and rng.random() < 0.7:
        return one_suit
    return in_order[: rng.choice((2, 3, 3, 4))]
