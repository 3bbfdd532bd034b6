"""Make resources/expert-figures.json: how Expert plays each position, at each table size.

Tables of Experts play seeded games under the Classic rules. Their hands are counted by the code
that counts a person's. It prints its sample and margins.
"""

from collections.abc import Iterator
from itertools import count
from typing import cast

from msgspec import json

from acey_qt.assets import resource
from acey_qt.games import GAMES
from acey_qt.games.common.api.figures import Sums
from acey_qt.games.common.betting.figures.hands import RATES, count_hands, rate_key
from acey_qt.games.common.betting.figures.report import EXPERT_FILE, added, wilson_interval
from acey_qt.games.common.betting.model.view import BettingView
from acey_qt.model.player import Player
from acey_qt.model.setup import set_up
from acey_qt.model.steps import Step, View
from acey_qt.play.computer import ComputerTurn, computer_rng

HANDS = {"holdem": 550, "poker": 1500}  # At least this many are played at each table size.


def play(key: str, size: int, seed: int) -> Iterator[Step[View]]:
    """Yield the steps of one game, until it ends or a player is out of money."""
    players = [Player(f"Expert {seat}", "expert") for seat in range(size)]
    game = set_up(GAMES[key].game.presets["classic"].rules, players, seed).new_game()
    yield Step(0, None, None, game.begin(), game.view())
    rng = computer_rng(seed, 0)
    for number in count(1):
        if not (turn := ComputerTurn.in_game(game)) or not all(p.active for p in game.players):
            return
        seat, action = game.actor, turn.action(rng)
        yield Step(number, seat, action, tuple(game.apply(action)), game.view())


def counts_at(key: str, size: int) -> Sums:
    total = added([])
    seeds = count(size * 1_000_000)
    while total[rate_key(size, "button", "dealt")] < HANDS[key]:
        steps = cast("Iterator[Step[BettingView]]", play(key, size, next(seeds)))
        total = added([total, *count_hands(steps, lambda _: None).values()])
    return {name: round(value) for name, value in total.items() if "/" in name}


def widest_margin(counts: Sums) -> float:
    intervals = (
        wilson_interval(counts.get(name.replace("dealt", rate), 0) / hands, hands)
        for name, hands in counts.items()
        if name.endswith("dealt")
        for rate in RATES
    )
    return max(high - low for low, high in intervals) / 2


def main() -> None:
    tables: dict[str, Sums] = {key: {} for key in HANDS}
    for key, table in tables.items():
        for size in GAMES[key].game.seats:
            table |= (counts := counts_at(key, size))
            hands, margin = counts[rate_key(size, "button", "dealt")], widest_margin(counts)
            print(f"{key}, {size} seats: {hands} hands, margins up to {margin:.1%}", flush=True)
    resource(EXPERT_FILE).write_bytes(json.encode(tables, order="sorted") + b"\n")


if __name__ == "__main__":
    main()
