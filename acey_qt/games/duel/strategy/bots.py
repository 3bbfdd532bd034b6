"""The computer players of the five-card duel.

Casual follows rules of thumb. Steady keeps the cards that would be best if it swapped all the
others at once. So does Expert, but when cards are swapped one by one it plans for its later swaps.

In a close choice, a bold style swaps more cards and a timid one fewer. A loose Casual goes for more
flushes. Nobody bets in this game, so trapping has no effect.
"""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import TypeVar

from acey_qt.games.common.actions import Keep, Swap
from acey_qt.games.common.five_card.holds import Hold
from acey_qt.games.duel.model.rules import DrawRules
from acey_qt.games.duel.model.view import STAGE_ACTIONS, DuelView
from acey_qt.games.duel.strategy.odds import finished_rival, holds_in
from acey_qt.games.duel.strategy.swaps import RatedSwap, moves_in
from acey_qt.model.cards import JACK, Card
from acey_qt.model.hands import Category, making_cards, rank_hand
from acey_qt.model.player import Level
from acey_qt.model.steps import Action
from acey_qt.model.style import Style

_BOLD_BONUS = 0.03  # At a boldness of 1, each card swapped makes a choice seem this much better.
_NEARLY_WON = 0.9  # From this share of wins, a style changes nothing.

_ChoiceT = TypeVar("_ChoiceT", Hold, RatedSwap)


def choose(rules: DrawRules, view: DuelView, level: Level, style: Style, rng: Random) -> Action:
    if view.stage != "change":
        return STAGE_ACTIONS[view.stage][0]()  # Every other stage has only one action.
    if level == "expert" and not view.together:
        return _favourite(moves_in(rules, view), style).action
    if level == "casual":
        swap = _casual_swap(rules, view, style, rng)
    else:
        swap = _favourite(holds_in(rules, view), style).swap
    if not swap:
        return Keep()
    return Swap(swap if view.together else swap[:1])


def _favourite(choices: Sequence[_ChoiceT], style: Style) -> _ChoiceT:
    """Return the choice that this style likes most. The best choice must come first."""
    if not style.boldness or choices[0].share >= _NEARLY_WON:
        return choices[0]
    bonus = _BOLD_BONUS * style.boldness
    return max(choices, key=lambda choice: choice.share * (1 + bonus * len(choice.swap)))


def _casual_swap(rules: DrawRules, view: DuelView, style: Style, rng: Random) -> tuple[int, ...]:
    """Return the places of the cards that Casual swaps, the lowest rank first."""
    assert view.hand
    rival = finished_rival(view)
    if rival and rules.merit(rank_hand(view.hand)) > rules.merit(rank_hand(rival)):
        return ()
    keep = _casual_keep(view.hand, style, rng)
    by_rank = sorted(enumerate(view.hand, 1), key=lambda entry: entry[1].high_rank)
    return tuple(place for place, card in by_rank if card not in keep)


def _casual_keep(hand: Sequence[Card], style: Style, rng: Random) -> Sequence[Card]:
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
    fewer = round(style.boldness)
    if category == Category.PAIR:
        kickers = rng.choice((0, 1, 1, 1, 2))  # It usually keeps one more card.
        return [*made, *spare[: max(0, min(kickers - fewer, 2))]]

    in_order = [*made, *spare]
    for run in (in_order[:4], in_order[1:]):
        if run[0].high_rank - run[-1].high_rank <= 4:  # One more card could make a straight.
            return run
    if count == 3 and rng.random() < 0.7 + 0.3 * style.looseness:
        return one_suit
    return in_order[: min(rng.choice((2, 3, 3, 4)) - fewer, 4)]
