"""The table just after one player's turn, as the numbers that the neural network takes.

The script that trains the network compiles these functions with numba, so they use only ifs, loops
and arithmetic. `balances` are those of the seated players, in seat order, and `me` is an index into
them. `rounds` is the number of rounds after this one. The followers are the players who may bet on
the same cards after this player loses or passes.
"""

from collections.abc import Sequence
from math import log, sqrt
from typing import NamedTuple

_MOST_ORBITS = 30  # Training goes no further, and an end so far off changes little.


class Conditions(NamedTuple):
    """The rules and the rivals, which no bet changes. The last five fields run from 0 to 1."""

    refill: float
    forced_bet: float  # This is 0 if a player may pass.
    own_cards: bool
    cards_stay: bool
    double_post: float
    pair_call: float
    bets_on_no_gap: float
    experts: float  # This and `casuals` are shares of the rivals.
    casuals: float


def followers_of(me: int, seated: int, rounds: int, conditions: Conditions) -> int:
    """Return how many players may bet on the same cards after this one loses or passes."""
    if conditions.own_cards:
        return 0
    opener = seated - 1 - rounds % seated  # The last seat opens the last round.
    return seated - 1 if conditions.cards_stay else (opener - me - 1) % seated


def settled_chance(balances: Sequence[int], me: int, rounds: int, followers: int) -> float:
    """Return the player's share of first place if that is already certain, and otherwise -1."""
    if not balances[me]:
        return 0.0
    seated = len(balances)
    rivals = tied = ahead = turns_left = 0
    for seat in range(seated):
        if not balances[seat]:
            continue
        turns_left += (rounds + seat) // seated
        if seat == me:
            continue
        rivals += 1
        if (seat - me) % seated <= followers:
            turns_left += 1
        if balances[seat] == balances[me]:
            tied += 1
        elif balances[seat] > balances[me]:
            ahead += 1
    if not rivals:
        return 1.0
    if turns_left:
        return -1.0
    return 0.0 if ahead else 1 / (1 + tied)


def _lead(mine: float, theirs: float, scale: float) -> float:
    """Return a lead as a number from -1 to 1, which is a half where the lead is `scale`."""
    return (mine - theirs) / (abs(mine - theirs) + scale)


def inputs(
    balances: Sequence[int],
    me: int,
    pot: int,
    rounds: int,
    followers: int,
    chance: float,
    conditions: Conditions,
) -> list[float]:
    """Return the network's inputs. Any change to them needs new training.

    `chance` is the chance of winning on the cards that the followers inherit.
    """
    seated = len(balances)
    mine = balances[me]
    if rounds >= _MOST_ORBITS * seated:
        rounds = (_MOST_ORBITS - 1) * seated + rounds % seated
    best = second = threat = total = rivals = to_play = leader = 0
    for seat in range(seated):
        theirs = balances[seat]
        if theirs and seat != me:
            rivals += 1
            total += theirs
            second = max(second, min(best, theirs))
            if theirs > best:
                best, leader = theirs, seat
            shares_a_round = rounds > 0 and not conditions.own_cards
            if rounds + seat >= seated or shares_a_round or (seat - me) % seated <= followers:
                to_play += 1
                threat = max(threat, theirs)  # This is the richest rival with a turn to come.
    openings = (rounds + me) // seated
    orbits = rounds / seated
    forced = conditions.forced_bet * (1 + orbits)
    inherited = chance if followers else 0.0
    return [
        (mine - best) / (mine + best),
        (mine - second) / (mine + second),
        (mine * rivals - total) / (mine * rivals + total),
        (mine - threat) / (mine + threat),
        _lead(mine, best, pot),
        _lead(mine, best, (mine + best) / 20),
        _lead(mine, best, 1e-6),
        _lead(mine, best, min(pot, mine, best) * sqrt(1 + orbits)),
        _lead(mine, threat, min(pot, threat) + 1),
        1.0 if mine - threat > min(pot, threat) else 0.0,
        1.0 if best - mine < min(pot, mine) else 0.0,
        pot / (pot + mine),
        pot / (pot + best),
        conditions.refill / (conditions.refill + mine),
        forced / (forced + mine),
        forced / (forced + abs(mine - best) + 1),
        1 / rivals,
        log(rivals) / 2,
        1 / (1 + rounds),
        log(1 + orbits) / 2,
        1 / (1 + openings),
        1.0 * ((rounds + leader) // seated - openings),
        (rounds + me) % seated / seated,
        to_play / rivals,
        inherited,
        1 - (1 - inherited) ** followers,
        inherited if (leader - me) % seated <= followers else 0.0,
        1.0 if conditions.own_cards else 0.0,
        1.0 if conditions.cards_stay else 0.0,
        conditions.double_post,
        conditions.pair_call,
        conditions.bets_on_no_gap,
        conditions.experts,
        conditions.casuals,
    ]


def is_too_soon(chance: float, balance: int, lead: int, rounds: int, seated: int) -> bool:
    """Return whether it is too soon to gamble on a poor chance.

    It is while two orbits remain, unless the player trails by a third of their balance.
    """
    return chance < 0.35 and rounds >= 2 * seated and 3 * lead > -balance


def bets_to_weigh(least: int, most: int, pot: int, balance: int, lead: int, post: int) -> list[int]:
    """Return a spread of bets, and those that just take or just keep the lead or the pot.

    `post` is the multiple of the bet that is lost by matching one of the two cards.
    """
    top = min(most, pot)
    wanted = [least, top // 7, top * 3 // 10, top // 2, top * 3 // 4, top, min(pot, balance) - 1]
    wanted += [lead - 1, (lead - 1) // post] if lead > 0 else [1 - lead, 1 + least - lead]
    return [max(least, min(bet, top)) for bet in wanted]
