"""Make resources/in-between-network.bin, which estimates the chance of finishing first.

The method is TD(λ) with policy iteration: Experts bet as the network advises, among Steady and
Casual players, and the network learns what came of it. Tables have 2 to 10 seats, and the rules are
the presets or random house rules. The game is restated here in terms that numba can compile; the
`bots` benchmark checks the result under the real rules. It needs the `train` extra.
"""

import os
import sys
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from typing import NamedTuple

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # The cores are busy with games.

import numpy as np
from msgspec import msgpack
from numba import njit
from numba.extending import register_jitable

from acey_qt.assets import resource
from acey_qt.games.in_between.strategy import position
from acey_qt.games.in_between.strategy.network import FILE_NAME
from acey_qt.games.in_between.strategy.position import Conditions
from acey_qt.games.in_between.strategy.race import PERSON

SIZES = (34, 64, 32, 1)
GENERATIONS, SAMPLES = 700, 30_000  # Each of two threads plays that many a generation.
REMEMBERED = 4  # The network learns from this many of the latest generations.
BATCH = 1000  # One step of learning takes this many samples.
TRACE = 0.75  # This is the λ of TD(λ).
EXPLORING = 0.08  # One Expert makes this share of its bets at random.
CASUAL, STEADY, EXPERT = 0, 1, 2
LOW, HIGH, CALLED = 0, 1, 2  # These are the rules for aces.
LAP, WIN, TURN = 0, 1, 2  # These are the rules for what ends a round.

for shared in (
    *(position.followers_of, position.settled_chance, position.inputs),
    *(position._lead, position.is_too_soon, position.bets_to_weigh),
):
    register_jitable(shared)
compiled = njit(nogil=True, fastmath=True)
uniform, whole = np.random.random, np.random.randint


class Rules(NamedTuple):
    balance: int
    pot: int
    refill: int
    min_bet: int
    orbits: int
    round_ends: int
    aces: int
    no_gap: bool
    pair_call: bool
    double_post: bool
    may_pass: bool
    pot_limit: bool


class Turn(NamedTuple):
    me: int
    pot: int
    rounds: int
    win: float
    post: float
    factor: int
    least: int
    most: int


@compiled
def spread(low, high):
    """Return a random whole number whose logarithm is uniform."""
    return int(low * (high / low) ** uniform())


@compiled
def random_rules():
    orbits, kind = 10 if uniform() < 0.7 else spread(1, 31), uniform()
    balance, pot, refill, least = 100, 50, 10, 1
    if uniform() < 0.3:
        balance = spread(10, 3000)
        pot, refill = (spread(balance / 30, balance * 10) + 1, spread(balance / 200, balance) + 1)
        least = 1 if uniform() < 0.5 else spread(1, balance / 3)
    sums = (balance, pot, refill, least, orbits)
    if kind < 0.45:
        return Rules(*sums, LAP, LOW, False, False, False, False, False)
    if kind < 0.75:
        return Rules(*sums, TURN, CALLED, False, True, True, True, True)
    flags = uniform(5) < np.array([0.3, 0.5, 0.5, 0.5, 0.5])
    return Rules(*sums, whole(3), whole(3), flags[0], flags[1], flags[2], flags[3], flags[4])


@compiled
def estimate(inputs, network):
    first, first_bias, second, second_bias, last, last_bias = network
    one, two = first_bias.copy(), second_bias.copy()
    for row in range(SIZES[0]):
        value = np.float32(inputs[row])
        for unit in range(SIZES[1]):
            one[unit] += value * first[row, unit]
    for row in range(SIZES[1]):
        if one[row] > 0:
            for unit in range(SIZES[2]):
                two[unit] += one[row] * second[row, unit]
    total = last_bias[0]
    for row in range(SIZES[2]):
        total += max(two[row], 0) * last[row, 0]
    return 1 / (1 + np.exp(-total))


@compiled
def settle(balances, me, pot, change, refill):
    """Move `change` from the pot to a seat, refill an empty pot, and return the pot."""
    balances[me] += change
    pot -= change
    if not pot:
        for seat in range(len(balances)):
            paid = min(refill, balances[seat])
            balances[seat] -= paid
            pot += paid
    return pot


@compiled
def after(balances, turn, change, rules, conditions, network, noted):
    """Return the chance of finishing first after a change, and whether the network estimated it.

    If it did, the network's inputs are left in `noted`.
    """
    balances = balances.copy()
    pot = settle(balances, turn.me, turn.pot, change, rules.refill)
    followers = position.followers_of(turn.me, len(balances), turn.rounds, conditions)
    if change > 0:
        followers = 0
    certain = position.settled_chance(balances, turn.me, turn.rounds, followers)
    if certain >= 0:
        return certain, False
    inputs = position.inputs(balances, turn.me, pot, turn.rounds, followers, turn.win, conditions)
    for index in range(SIZES[0]):
        noted[index] = inputs[index]
    return estimate(noted, network), True


@compiled
def kelly(turn, balance, rules):
    """Return Steady's bet, which gives the greatest expected logarithm of the balance."""
    lose = 1 - turn.win - turn.post
    ideal, above = 0, (balance - 1) // turn.factor + 1
    while above - ideal > 1:  # Bisection, on the slope of the expected logarithm.
        bet = (ideal + above) // 2
        risk = turn.post * turn.factor / (balance - turn.factor * bet) + lose / (balance - bet)
        ideal, above = (bet, above) if turn.win / (balance + bet) > risk else (ideal, bet)
    best, most = 0, np.log(balance) if rules.may_pass else -np.inf
    for wanted in (turn.least, min(ideal, turn.pot - 1), turn.pot):
        bet = max(turn.least, min(wanted, turn.most))
        won = balance + min(bet, turn.pot) - rules.refill * (bet >= turn.pot)
        growth = (
            turn.win * np.log(max(1e-99, won))
            + turn.post * np.log(max(1e-99, balance - turn.factor * bet))
            + lose * np.log(max(1e-99, balance - bet))
        )
        if growth > most or not (best or rules.may_pass):
            best, most = bet, growth
    return best


@compiled
def by_feel(turn, balance, rules):
    """Return Casual's bet. The figures restate those of the real Casual player."""
    feeling = turn.win + uniform() * 0.24 - 0.08
    if turn.win < 0.2 or feeling < 0.33:
        return 0 if rules.may_pass else turn.least
    nerve = min(0.5, 1.15 * feeling * (0.2 + 0.4 * uniform()))
    return max(turn.least, min(int(balance * nerve), turn.pot, turn.most))


@compiled
def best_bet(balances, turn, rules, conditions, network, scratch):
    mine, richest = balances[turn.me], 0
    for seat in range(len(balances)):
        richest = max(richest, balances[seat] * (seat != turn.me))
    bets = [kelly(turn, mine, rules)]
    if not position.is_too_soon(turn.win, mine, mine - richest, turn.rounds, len(balances)):
        bets += position.bets_to_weigh(
            turn.least, turn.most, turn.pot, mine, mine - richest, turn.factor
        )
        if rules.may_pass:
            bets.append(0)
    best, most = 0, -1.0
    for bet in bets:
        rest = (rules, conditions, network, scratch)
        lost = posted = after(balances, turn, -bet, *rest)[0]
        if turn.factor > 1 and bet:
            posted = after(balances, turn, -min(mine, bet * turn.factor), *rest)[0]
        won = after(balances, turn, min(bet, turn.pot), *rest)[0]
        chance = turn.win * won + turn.post * posted + (1 - turn.win - turn.post) * lost
        if chance > most:
            best, most = bet, chance
    return best, most


@compiled
def draw(deck):
    """Draw a card and return its rank. `deck` counts the cards of each rank."""
    pick, rank = whole(deck.sum()), 1
    while pick >= deck[rank]:
        pick -= deck[rank]
        rank += 1
    deck[rank] -= 1
    if deck.sum() <= 3:
        deck[1:] = 4
    return rank


@compiled
def deal(deck, rules):
    """Deal two cards. Return each rank's outcome, and what a match multiplies the loss by.

    An outcome of 1 wins, -1 matches one of the two cards, and 0 loses.
    """
    ace = 1 if rules.aces == LOW else 14
    while True:
        one, other = draw(deck), draw(deck)
        one = one if one > 1 or rules.aces == CALLED else ace
        other = other if other > 1 else ace
        low, high, outcomes = min(one, other), max(one, other), np.zeros(14, np.int64)
        if rules.pair_call and low == high:
            low, high = (low, 15) if low < 8 else (0, high)
        if high - low > 1 or rules.no_gap:
            for rank in range(1, 14):
                value = rank if rank > 1 else ace
                matches = rank in (one, other) or value in (one, other)
                outcomes[rank] = -1 if matches else low < value < high
            return outcomes, (3 if rules.pair_call and one == other else 2)


@compiled
def conditions_for(rules, levels, seated, me, blend):
    rivals = levels[seated[seated != me]]
    return Conditions(
        float(rules.refill),
        0.0 if rules.may_pass else float(rules.min_bet),
        rules.round_ends == TURN,
        rules.round_ends == WIN,
        1.0 * rules.double_post,
        1.0 * rules.pair_call,
        1.0 * rules.no_gap,
        (rivals == EXPERT).mean() if blend[0] < 0 else blend[0],
        (rivals == CASUAL).mean() if blend[0] < 0 else blend[1],
    )


@compiled
def random_levels(count):
    """Return each seat's level, and the shares of Experts and Casuals that the players assume.

    The first share is negative if the players know the true levels.
    """
    blends = ((0.0, 0.0), (0.0, 0.0), (1.0, 0.0), (1.0, 0.0), (0.0, 1.0), (0.33, 0.33), (0.1, 0.4))
    known = uniform() < 0.8
    if known:
        experts, casuals = blends[whole(len(blends))]
    else:
        experts, casuals = PERSON
    levels = np.full(count, STEADY)
    for seat in range(count):
        pick = uniform()
        levels[seat] = EXPERT if pick < experts else CASUAL if pick > 1 - casuals else STEADY
    return levels, (-1.0 if known else experts, casuals)


@compiled
def play_game(network, inputs, targets, count):
    """Add a sample for each turn of an Expert, from index `count` on, and return the new count."""
    rules, seats = random_rules(), 2 if uniform() < 0.4 else whole(3, 11)
    (levels, blend), hero = random_levels(seats), whole(seats)
    levels[hero] = EXPERT
    balances, pot, deck = np.full(seats, rules.balance), rules.pot, np.full(14, 4)
    deck[0] = 0
    # Each entry has a seat, its sample or -1, the best bet's chance, and the chance afterwards.
    log = [(0, 0, 0.0, 0.0)][:0]  # The slice tells numba the type of an empty list.
    opener = orbits = 0
    while orbits < rules.orbits and count < len(targets) and (balances > 0).sum() > 1:
        (outcomes, factor), seat, idle, turns = deal(deck, rules), opener, 0, 0
        waiting = balances > 0
        while count < len(targets) and (balances > 0).sum() > 1:
            seated, mine = np.nonzero(balances)[0], balances[seat]
            most = min(mine, pot) if rules.pot_limit else mine
            turn = Turn(
                (seated < seat).sum(),
                pot,
                (rules.orbits - orbits - 1) * len(seated) + (seated > opener).sum(),
                deck[outcomes == 1].sum() / deck.sum(),
                deck[outcomes == -1].sum() / deck.sum(),
                factor if rules.double_post else 1,
                min(rules.min_bet, most),
                most,
            )
            conditions = conditions_for(rules, levels, seated, seat, blend)
            rest, best = (rules, conditions, network, inputs[count]), 0.0
            if levels[seat] == EXPERT:
                bet, best = best_bet(balances[seated], turn, *rest)
                if seat == hero and uniform() < EXPLORING:
                    bet = whole(turn.least, max(turn.least, min(most, pot)) + 1)
            elif levels[seat] == STEADY:
                bet = kelly(turn, mine, rules)
            else:
                bet = by_feel(turn, mine, rules)
            outcome = outcomes[draw(deck)] if bet else 0
            change = min(bet, pot) if outcome > 0 else -min(mine, bet * turn.factor**-outcome)
            if levels[seat] == EXPERT:
                chance, estimated = after(balances[seated], turn, change, *rest)
                log.append((seat, count if estimated else -1, best, chance))
                count += estimated
            pot = settle(balances, seat, pot, change, rules.refill)
            waiting[seat], idle, turns = False, 0 if bet else idle + 1, turns + 1
            if rules.round_ends == WIN and (outcomes == 1).any() and turns < 200:
                over = idle >= len(seated)
            else:
                over = rules.round_ends == TURN or not (waiting & (balances > 0)).any()
            if over or outcome > 0 or not balances.any():
                break
            seat = seat_after(balances, seat)
        if balances.any():
            coming = seat_after(balances, opener)
            orbits, opener = orbits + (coming <= opener), coming
    first = (balances == balances.max()) & (balances > 0)
    returns = first / max(1, first.sum())
    for seat, sample, best, chance in log[::-1]:
        if sample >= 0:
            targets[sample] = returns[seat] if count < len(targets) else chance
        # Taking the surprise from what was really drawn leaves the seat's own luck out.
        returns[seat] = best + TRACE * (returns[seat] - chance) * (sample >= 0)
    return count


@compiled
def seat_after(balances, seat):
    seat = (seat + 1) % len(balances)
    while not balances[seat]:
        seat = (seat + 1) % len(balances)
    return seat


@compiled
def play(network, seed):
    np.random.seed(seed)
    inputs, targets = np.zeros((SAMPLES, SIZES[0]), np.float32), np.zeros(SAMPLES, np.float32)
    count = 0
    while count < SAMPLES:
        count = play_game(network, inputs, targets, count)
    return inputs, targets


def gradients(network, inputs, targets):
    """Return the gradient of the cross-entropy for each array of the network."""
    layers = [inputs]
    for weights, bias in zip(network[:-2:2], network[1:-2:2], strict=True):
        layers.append(np.maximum(0, layers[-1] @ weights + bias))
    chances = (1 + np.tanh((layers[-1] @ network[-2] + network[-1]) / 2)) / 2
    error, found = (chances - targets[:, None]) / len(targets), []
    for weights, layer in zip(network[-2::-2], layers[::-1], strict=True):
        found += [error.sum(0), layer.T @ error]
        error = error @ weights.T * (layer > 0)
    return found[::-1]


def train():
    rng, network = np.random.default_rng(1), []
    for before, size in pairwise(SIZES):
        network += [rng.normal(0, before**-0.5, (before, size)), np.full(size, 0.05)]
    network = [each.astype(np.float32) for each in network]
    means, squares = ([np.zeros_like(each) for each in network] for _ in range(2))
    memory = deque(maxlen=2 * REMEMBERED)
    with ThreadPoolExecutor(2) as pool:
        for generation in range(GENERATIONS):
            seeds = (2 * generation, 2 * generation + 1)
            memory.extend(pool.map(play, [tuple(network)] * 2, seeds))
            inputs, targets = map(np.concatenate, zip(*memory, strict=True))
            rate = np.float32(0.003 * (1.01 - generation / GENERATIONS))
            for batch in rng.permutation(len(targets)).reshape(-1, BATCH):
                slopes = gradients(network, inputs[batch], targets[batch])
                for weights, mean, square, slope in zip(
                    network, means, squares, slopes, strict=True
                ):
                    mean += 0.1 * (slope - mean)  # This is Adam.
                    square += 0.005 * (slope**2 - square)
                    weights -= rate * mean / (np.sqrt(square) + 1e-7)
            print(f"{generation + 1} of {GENERATIONS}", end="\r", file=sys.stderr)
    return network


if __name__ == "__main__":
    trained = train()
    layers = [
        list(zip(weights.T.tolist(), bias.tolist(), strict=True))
        for weights, bias in zip(trained[::2], trained[1::2], strict=True)
    ]
    resource(FILE_NAME).write_bytes(msgpack.encode(layers))
