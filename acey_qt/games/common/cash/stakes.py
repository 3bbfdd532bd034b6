"""What chips and places are worth in cents, in a game with a buy-in."""

from collections.abc import Sequence

# These are the percentages of the pool for first place, second place and so on.
PRIZE_SHARES = {"none": (), "winner": (100,), "top-2": (65, 35), "top-3": (50, 30, 20)}


def cents_for_chips(results: Sequence[int], buy_in: int, balance: int) -> list[int]:
    """Convert results that sum to nothing, so that the cents do too.

    Each is rounded down. The cents left over go to the largest remainders, the first seat first.
    """
    parts = [divmod(100 * buy_in * result, balance) for result in results]
    cents = [whole for whole, _ in parts]
    by_remainder = sorted(range(len(parts)), key=lambda index: -parts[index][1])
    for index in by_remainder[: -sum(cents)]:
        cents[index] += 1
    return cents


def prize_list(prizes: str, pool: int, players: int) -> tuple[int, ...]:
    """Return the cents for each place, from a pool of dollars. First place gets any spare prize."""
    lower = [pool * percentage for percentage in PRIZE_SHARES[prizes][1:players]]
    return 100 * pool - sum(lower), *lower


def prizes_won(prizes: Sequence[int], places: Sequence[int]) -> list[int]:
    """Return each seat's prize. Equal places share theirs, and the first seats get odd cents."""
    won = []
    for index, place in enumerate(places):
        equals = places.count(place)
        each, odd = divmod(sum(prizes[place - 1 : place - 1 + equals]), equals)
        won.append(each + (places[:index].count(place) < odd))
    return won
