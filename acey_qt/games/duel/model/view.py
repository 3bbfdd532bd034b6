"""The view of the five-card duel, which also decides which actions are allowed."""

from typing import Literal

from msgspec import structs

from acey_qt.games.common.actions import Keep, NextHand, Swap
from acey_qt.games.duel.model.actions import Deal, Ready, Reveal, SwapAll
from acey_qt.games.duel.model.events import Showdown
from acey_qt.i18n.translation import tr
from acey_qt.model.cards import Card
from acey_qt.model.hands import HAND_SIZE, is_hand
from acey_qt.model.steps import Action, Seats, View, only_for
from acey_qt.model.validation import Count, distinct, require

SEATS = (1, 2)

# The cards are dealt in "start". A player turns their hand up in "reveal", and swaps in "change".
# "ready" waits for the second player, who then does the same. "result" follows the showdown.
DuelStage = Literal["start", "reveal", "change", "ready", "result"]

STAGE_ACTIONS: dict[DuelStage, tuple[type[Action], ...]] = {
    "start": (Deal,),
    "reveal": (Reveal,),
    "change": (Keep, SwapAll, Swap),
    "ready": (Ready,),
    "result": (NextHand,),
}


class DuelView(View, frozen=True, kw_only=True, tag="DrawView"):
    """What a viewer can see of a five-card duel at one moment."""

    stage: DuelStage
    hands: tuple[tuple[Card, ...] | None, ...]  # A hand that is face down is None.
    discards: tuple[tuple[Card, ...], ...]  # A seat's discards are empty if they are not known.
    swapped: tuple[int, ...]  # Each seat has swapped this many cards.
    finished: tuple[bool, ...]  # This says for each seat whether its turn is over.
    swaps_left: int
    together: bool  # The rules swap all the chosen cards at once.
    hidden: bool  # The rules hide each hand from the other player.
    wins: tuple[Count, ...]
    result: Showdown | None
    last_round: Count = 0  # This is 0 if the match has no set length.

    @property
    def scores(self) -> tuple[int, ...]:
        return self.wins

    @property
    def next_deal(self) -> Action | None:
        return next((move for move in (NextHand(), Deal()) if self.allows(move)), None)

    @property
    def hand(self) -> tuple[Card, ...] | None:
        """Return the hand of the player whose turn it is, if the viewer can see it."""
        return self.hands[self.turn - 1] if self.turn else None

    @property
    def choosing(self) -> bool:
        """Return whether a player is choosing cards to swap from a hand that the viewer sees."""
        return self.stage == "change" and self.hand is not None

    @property
    def secrets(self) -> frozenset[Card]:
        hands = self.hands if self.hidden and not self.result else ()
        return frozenset(card for hand in hands for card in hand or ())

    @property
    def hand_is_hidden(self) -> bool:
        return self.stage == "change" and self.hand is None

    @property
    def adaptable(self) -> bool:
        """Return whether the player will have another choice after swapping one card."""
        return not self.together and self.swaps_left > 1

    def seen_by(self, seats: Seats) -> "DuelView":
        if not self.hidden:
            return self
        hands = self.hands if self.result else only_for(seats, self.hands, None)
        return structs.replace(self, hands=hands, discards=only_for(seats, self.discards, ()))

    def as_others_see(self, action: Action) -> Action:
        return Swap(()) if self.hidden and isinstance(action, Swap) else action

    def check(self, seats: range) -> None:
        super().check(seats)
        by_seat = (self.hands, self.discards, self.swapped, self.finished)
        require(
            all(len(each) == len(seats) for each in by_seat),
            all(hand is None or is_hand(hand) for hand in self.hands),
            distinct(card for cards in (*self.hands, *self.discards) for card in cards or ()),
            all(0 <= count <= HAND_SIZE for count in (*self.swapped, self.swaps_left)),
            all(len(cards) <= HAND_SIZE for cards in self.discards),
            (self.stage == "result") == (self.result is not None),
            (self.turn is None) == (self.over or self.stage == "result"),
        )
        if self.result:
            self.result.check(seats)

    def _refusal(self, action: Action) -> str | None:
        if not isinstance(action, STAGE_ACTIONS[self.stage]):
            return tr("That is not possible now.")
        if isinstance(action, SwapAll) and self.swaps_left < HAND_SIZE:
            return tr("All five can be swapped only before any single swap.")
        if isinstance(action, Swap):
            if refusal := action.refusal():
                return refusal
            if len(action.places) > 1 and not self.together:
                return tr("These rules swap one card at a time.")
        return None


def other_seat(seat: int) -> int:
    return 2 if seat == 1 else 1
