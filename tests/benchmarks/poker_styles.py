"""Simple ways to play poker that a person might try. Each is a function from a view to a move."""

from typing import NamedTuple

from acey_qt import Call, Check, Fold, Keep, RaiseTo, Swap
from acey_qt.games.draw_poker.strategy.classes import (
    ACE_HIGH,
    ACES_UP,
    MADE_CLASSES,
    PAIR,
    STRAIGHT,
    TRIPS,
    TWO_PAIR,
    dealt_class,
    made_class,
    places_to_swap,
    usual_draw,
)
from acey_qt.model.hands import rank_hand

ALWAYS, NEVER = 0, MADE_CLASSES
ALL_IN = 1000  # No stack is this many times the pot.


class Style(NamedTuple):
    """The weakest class of hand with which a player makes each move, and the sizes of its bets.

    "First" and "last" are the rounds of bets. A size is a share of the pot.
    """

    first_call: int = ALWAYS
    first_raise: int = NEVER
    first_reraise: int = NEVER
    last_call: int = ALWAYS
    last_bet: int = NEVER
    last_raise: int = NEVER
    bluff_below: int = ALWAYS  # It also bets hands below this, when checked to.
    pat_below: int = ALWAYS  # It stands pat on hands below this.
    first_size: float = 1
    last_size: float = 1

    def __call__(self, view):
        if view.stage == "last_bets":
            hand = made_class(rank_hand(view.hand))
            least = self.last_raise if view.to_call else self.last_bet
            raising = hand >= least or (hand < self.bluff_below and not view.to_call)
            return _bet(view, raising, hand >= self.last_call, self.last_size)
        dealt = dealt_class(view.hand)
        hand = PAIR[4] if dealt >= MADE_CLASSES else dealt  # A draw is worth about a low pair.
        if view.stage == "draw":
            count = 0 if hand < self.pat_below else usual_draw(dealt)
            return Swap(places_to_swap(view.hand, count)) if count else Keep()
        raised = max(view.stakes) > view.big_blind
        raising = hand >= (self.first_reraise if raised else self.first_raise)
        return _bet(view, raising, hand >= self.first_call, self.first_size)


def _bet(view, raising, calling, size):
    if raising and view.raise_to:
        return RaiseTo(view.sized(size))
    return Check() if not view.to_call else Call() if calling or raising else Fold()


STYLES = {
    "Always call": Style(),
    "Always raise": Style(
        first_raise=ALWAYS, first_reraise=ALWAYS, last_bet=ALWAYS, last_raise=ALWAYS
    ),
    "Wait for two pair": Style(TWO_PAIR, TWO_PAIR, TRIPS, TWO_PAIR, TWO_PAIR, STRAIGHT),
    "Bet whenever checked to": Style(last_call=PAIR[11], last_bet=ALWAYS, last_raise=TRIPS),
    "Stand pat and bluff": Style(
        ALWAYS, ALWAYS, TWO_PAIR, TRIPS, ALWAYS, STRAIGHT, pat_below=PAIR[11]
    ),
    "All-in with aces or fold": Style(
        *[PAIR[14]] * 3, ALWAYS, TWO_PAIR, TWO_PAIR, first_size=ALL_IN, last_size=ALL_IN
    ),
    "Call, then all-in with trips": Style(
        last_call=ACES_UP, last_bet=TRIPS, last_raise=TRIPS, last_size=ALL_IN
    ),
    "Steal with the least bets": Style(
        PAIR[9], ALWAYS, TWO_PAIR, TWO_PAIR, ALWAYS, TRIPS, first_size=0, last_size=0
    ),
    "Any pair, played straight": Style(PAIR[2], PAIR[10], TWO_PAIR, PAIR[11], PAIR[14], TRIPS),
    "Raise wide, bluff the misses": Style(
        PAIR[2], ACE_HIGH, ACES_UP, PAIR[13], TWO_PAIR, TRIPS, bluff_below=PAIR[2], last_size=0.7
    ),
}
# These are also played for many hands in a row, so that Expert can adapt to them.
HABITS = STYLES | {
    "All-in every hand": STYLES["Always raise"]._replace(first_size=ALL_IN, last_size=ALL_IN),
    "Always fold": Style(first_call=NEVER, last_call=NEVER),
}
