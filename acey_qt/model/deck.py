"""The deck. Its seed, the game number, gives the same shuffles in every release."""

import random
from collections.abc import Collection

from msgspec import Struct, field

from acey_qt.i18n.translation import tr
from acey_qt.model.cards import ALL_CARDS, Card, parse_cards
from acey_qt.model.errors import EmptyDeckError, SetupError, require_type
from acey_qt.model.validation import Count

LARGEST_SEED = 2**64 - 1


def new_seed() -> int:
    """Return an unpredictable game number that is short enough to read out."""
    return random.SystemRandom().randrange(10**11, 10**12)


def parse_arrangement(text: str) -> tuple[tuple[Card, ...], ...]:
    """Read text such as `8h Qs / 2c 3c`, which lists the cards to put on top of each shuffle."""
    require_type("deck", text, str, tr("text"))
    return tuple(parse_cards(group) for group in text.split("/")) if text.strip() else ()


class Deck(Struct):
    """The cards left to draw, top first. A deck is empty until its first `shuffle`."""

    seed: int = field(default_factory=new_seed)
    # For each of the first shuffles, these are the cards to put on top of the deck.
    arrangement: tuple[tuple[Card, ...], ...] = ()
    shuffles: Count = 0
    cards: list[Card] = field(default_factory=list)

    def __post_init__(self) -> None:
        if type(self.seed) is not int or not 0 <= self.seed <= LARGEST_SEED:
            problem = tr("seed, the game number, is a whole number from 0 to {largest}.")
            raise SetupError(problem.format(largest=LARGEST_SEED))

    def __len__(self) -> int:
        return len(self.cards)

    def shuffle(self, without: Collection[Card] = ()) -> None:
        """Replace the deck with the game's next shuffle, less the cards on the table."""
        # Python promises to keep only random() the same across versions, not shuffle().
        rng = random.Random(f"{self.seed}/{self.shuffles}").random
        cards = list(ALL_CARDS)
        for last in range(len(cards) - 1, 0, -1):
            pick = int(rng() * (last + 1))
            cards[last], cards[pick] = cards[pick], cards[last]
        if self.shuffles < len(self.arrangement):
            top = self.arrangement[self.shuffles]
            cards = [*top, *(card for card in cards if card not in top)]
        self.cards = [card for card in cards if card not in without]
        self.shuffles += 1

    def draw(self) -> Card:
        if not self.cards:
            raise EmptyDeckError(
                tr("The deck has no cards left. Shuffle it again.")
                if self.shuffles
                else tr("The deck has no cards until it is shuffled.")
            )
        return self.cards.pop(0)
