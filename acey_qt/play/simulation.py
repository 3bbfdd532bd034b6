"""Many games between computer players, by the real rules, on all cores."""

from collections.abc import Callable, Iterator
from functools import partial
from math import sqrt
from random import Random

from acey_qt.games import definition_of
from acey_qt.model.options import Rules
from acey_qt.model.player import seat_players
from acey_qt.model.setup import Setup
from acey_qt.play.computer import ComputerTurn, computer_rng
from acey_qt.worker.pool import on_all_cores

_GAMES_PER_BATCH = 50
# A win counts as this many points, which tied winners split. Every number up to ten divides it, so
# the points stay whole numbers and add up the same in any order.
_ONE_WIN = 2520
_Z_95 = 1.96  # A normal value lies within this many standard deviations 95% of the time.


class Tally:
    """The running totals of a simulation. Players are indexed in the order of the setup."""

    def __init__(self, players: int) -> None:
        self.games = self.turns = 0
        # `wins` sums each player's points, and `squares` sums their squares, for the variance.
        self.wins, self.squares = [0] * players, [0] * players

    def add(self, other: "Tally") -> None:
        self.games += other.games
        self.turns += other.turns
        self.wins = [a + b for a, b in zip(self.wins, other.wins, strict=True)]
        self.squares = [a + b for a, b in zip(self.squares, other.squares, strict=True)]

    def share(self, index: int) -> float:
        """Return the fraction of the games that a player won."""
        return self.wins[index] / _ONE_WIN / self.games

    def margin(self, index: int) -> float:
        """Return half the width of the 95% confidence interval of `share`."""
        variance = self.squares[index] / _ONE_WIN**2 / self.games - self.share(index) ** 2
        if variance < 1e-12:
            # Every game went the same way, so the statistical "rule of three" applies: an outcome
            # not seen in n trials has a chance below 3/n, with 95% confidence.
            return min(1.0, 3 / self.games)
        return _Z_95 * sqrt(variance / self.games)


def simulate(
    setup: Setup[Rules], games: int, progress: Callable[[int], None] = lambda _: None
) -> Tally:
    total = Tally(len(setup.players))
    for tally in _batches(setup, games):
        total.add(tally)
        progress(total.games)
    return total


def _batches(setup: Setup[Rules], games: int) -> Iterator[Tally]:
    batches = (
        range(first, min(first + _GAMES_PER_BATCH, games))
        for first in range(0, games, _GAMES_PER_BATCH)
    )
    tasks = (partial(_play, setup, numbers) for numbers in batches)
    return (task() for task in tasks) if games <= 2 * _GAMES_PER_BATCH else on_all_cores(tasks)


def _play(setup: Setup[Rules], numbers: range) -> Tally:
    """Play the games with these numbers. The players move round one seat for each game."""
    definition = definition_of(setup.rules)
    count = len(setup.players)
    rules = definition.simulation_rules(setup.rules)
    tally = Tally(count)
    for number in numbers:
        # This has the index in the setup of the player in each seat.
        seating = [(number + seat) % count for seat in range(count)]
        players = tuple(seat_players(setup.players[index] for index in seating))
        seed = int(Random(f"game {setup.seed}/{number}").random() * 2**53)
        game = Setup(rules, players, seed, setup.arrangement).new_game()
        game.begin()
        rng = computer_rng(seed, 0)
        while game.round <= definition.simulation_rounds and (turn := ComputerTurn.in_game(game)):
            game.apply(turn.action(rng))
            tally.turns += 1
        winners = [standing.seat for standing in game.standings() if standing.place == 1]
        for seat in winners:
            points = _ONE_WIN // len(winners)
            tally.wins[seating[seat - 1]] += points
            tally.squares[seating[seat - 1]] += points**2
        tally.games += 1
    return tally
