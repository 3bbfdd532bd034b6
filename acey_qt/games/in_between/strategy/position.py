"""The table just after one player's turn, as the numbers that the neural network takes.

The script that trains the network compiles these functions with numba, so they use only ifs, loops
and arithmetic. `balances` are those of the seated players, in seat order, and `me` is an index into
them. `rounds` is the number of rounds after this one. The followers are the players who may bet on
the same cards after this player loses or passes. To open a round is to have its first turn, and in
one orbit every player opens one round. `lead` is how far this player is ahead of the best rival,
and is negative when behind.
"""

from collections.abc import Sequence
from math import log, sqrt
from typing import NamedTuple

_MOST_ORBITS = 30  # The network is trained on no more orbits, so longer games count as this long.


class Conditions(NamedTuple):
    """The rules and the rivals, which no bet changes. The last five fields run from 0 to 1."""

    refill: float
    forced_bet: float  # This is the smallest bet, or 0 if a player may pass.
    own_cards: bool  # Two new cards are dealt for every turn.
    cards_stay: bool  # The two cards stay until someone wins.
    double_post: float  # This is 1 if matching either card costs double.
    pair_call: float  # This is 1 if a player bets on higher or lower on a pair.
    bets_on_no_gap: float  # This is 1 if cards that cannot win are bet on, and not dealt again.
    # These are the fractions of the rivals that play like the Expert and the Casual computer.
    experts: float
    casuals: float


def followers_of(me: int, seated: int, rounds: int, conditions: Conditions) -> int:
    """Return how many players may bet on the same cards after this one loses or passes."""
    if conditions.own_cards:
        return 0
    opener = seated - 1 - rounds % seated  # The last seat opens the last round.
    return seated - 1 if conditions.cards_stay else (opener - me - 1) % seated


def settled_chance(balances: Sequence[int], me: int, rounds: int, followers: int) -> float:
    """Return the chance of first place if the result is already certain, and otherwise -1.

    Players who tie for first place divide the chance equally.
    """
    if not balances[me]:
        return 0.0
    seated = len(balances)
    rivals = tied = ahead = turns_left = 0
    for seat in range(seated):
        if not balances[seat]:
            continue
        turns_left += (rounds + seat) // seated  # The seat will open this many more rounds.
        if seat == me:
            continue
        rivals += 1
        if (seat - me) % seated <= followers:  # The seat is a follower.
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
    # `best` and `second` are the two largest balances of the rivals, and `total` is the sum of all
    # theirs. `leader` is the index of the richest rival. `to_play` counts the rivals with a turn to
    # come, and `threat` is the largest balance among those.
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
                threat = max(threat, theirs)
    openings = (rounds + me) // seated  # This player will open this many more rounds.
    orbits = rounds / seated
    forced = conditions.forced_bet * (1 + orbits)  # This estimates the forced bets still to pay.
    inherited = chance if followers else 0.0
    return [
        # These compare the player's balance with the rivals' balances.
        (mine - best) / (mine + best),
        (mine - second) / (mine + second),
        (mine * rivals - total) / (mine * rivals + total),
        (mine - threat) / (mine + threat),
        _lead(mine, best, pot),
        _lead(mine, best, (mine + best) / 20),
        _lead(mine, best, 1e-6),  # This is in effect the sign of the lead.
        _lead(mine, best, min(pot, mine, best) * sqrt(1 + orbits)),
        _lead(mine, threat, min(pot, threat) + 1),
        1.0 if mine - threat > min(pot, threat) else 0.0,
        1.0 if best - mine < min(pot, mine) else 0.0,
        # These compare the pot, the refill and the forced bets with the balances.
        pot / (pot + mine),
        pot / (pot + best),
        conditions.refill / (conditions.refill + mine),
        forced / (forced + mine),
        forced / (forced + abs(mine - best) + 1),
        # These describe the number of rivals and the turns that are left.
        1 / rivals,
        log(rivals) / 2,
        1 / (1 + rounds),
        log(1 + orbits) / 2,
        1 / (1 + openings),
        1.0 * ((rounds + leader) // seated - openings),
        (rounds + me) % seated / seated,
        to_play / rivals,
        # These are the followers' chances: of each, of at least one, and of the leader.
        inherited,
        1 - (1 - inherited) ** followers,
        inherited if (leader - me) % seated <= followers else 0.0,
        # These are the rules and the rivals' levels.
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

    It is too soon while at least two orbits remain, unless the player trails by a third of their
    balance or more.
    """
    return chance < 0.35 and rounds >= 2 * seated and 3 * lead > -balance


def bets_to_weigh(least: int, most: int, pot: int, balance: int, lead: int, post: int) -> list[int]:
    """Return the bets worth comparing, given the `least` and the `most` that are legal.

    They are several fractions of the largest useful bet, the bet that leaves a dollar in the pot or
    the balance, and the bets that just take the lead on a win or just keep it on a loss. `post` is
    the multiple of the bet that is lost by matching one of the two cards.
    """
    top = min(most, pot)
    wanted = [least, top // 7, top * 3 // 10, top // 2, top * 3 // 4, top, min(pot, balance) - 1]
    wanted += [lead - 1, (lead - 1) // post] if lead > 0 else [1 - lead, 1 + least - lead]
    return [max(least, min(bet, top)) for bet in wanted]
