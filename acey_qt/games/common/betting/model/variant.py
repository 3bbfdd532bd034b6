"""What tells one poker game from another: its streets, its seats and how it ranks a hand."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import accumulate, combinations
from typing import Literal

from msgspec import Struct

from acey_qt.model.cards import Card
from acey_qt.model.hands import HAND_SIZE, Strength, rank_hand

RESULT = "result"  # the stage that follows the last street


@lru_cache(maxsize=64)  # The window and every phone ask about the same few hands.
def _best_of(
    cards: tuple[Card, ...], count: int, rank: Callable[[Sequence[Card]], Strength]
) -> tuple[Card, ...]:
    return max(combinations(cards, count), key=rank, default=())


class Street(Struct, frozen=True):
    """One stage of a hand: cards are dealt, and then the players bet or draw."""

    stage: str  # its name in views, saves and JSON
    announcement: str = ""  # an untranslated sentence for the log, which may name the {pot}
    hand_cards: int = 0  # dealt face down to each player
    board_cards: int = 0  # dealt face up for everyone
    is_draw: bool = False  # Each player has one move of the game's own, and nobody bets.
    limit_bet: int = 1  # the size of a bet under limit rules, in big blinds
    # The first to move sits after the dealer (the button) or after the big blind's payer.
    opens_after: Literal["button", "big blind"] = "button"
    title: str = ""  # an untranslated name for the empty places of its cards on the board

    def full_raise(self, betting: str, big_blind: int) -> int:
        """Return the smallest bet or raise at the start of this street."""
        return self.limit_bet * big_blind if betting == "limit" else big_blind


class Variant(Struct, frozen=True):
    """A poker game as data. The blinds, the two forced bets, are paid on its first street."""

    streets: tuple[Street, ...]
    seats: range
    rank: Callable[[Sequence[Card]], Strength] = rank_hand
    ranked_cards: int = HAND_SIZE  # how many cards `rank` takes

    @property
    def hand_sizes(self) -> list[int]:
        """The number of cards that a player holds on each street."""
        return list(accumulate(street.hand_cards for street in self.streets))

    @property
    def board_size(self) -> int:
        return sum(street.board_cards for street in self.streets)

    @property
    def board_sizes(self) -> dict[str, int]:
        """The number of cards on the board at each street's stage."""
        sizes = accumulate(street.board_cards for street in self.streets)
        return {street.stage: size for street, size in zip(self.streets, sizes, strict=True)}

    def street(self, stage: str) -> Street | None:
        return next((street for street in self.streets if street.stage == stage), None)

    def streets_after(self, stage: str) -> tuple[Street, ...]:
        stages = [street.stage for street in self.streets]
        return self.streets[stages.index(stage) + 1 :]

    def best_cards(self, hand: Sequence[Card], board: Sequence[Card]) -> tuple[Card, ...]:
        """Return the cards that count, or none while there are too few to rank.

        A card of the hand counts only if the board has none as good.
        """
        return _best_of((*board, *hand) if hand else (), self.ranked_cards, self.rank)

    def strength(self, hand: Sequence[Card], board: Sequence[Card]) -> Strength | None:
        best = self.best_cards(hand, board)
        return self.rank(best) if best else None
