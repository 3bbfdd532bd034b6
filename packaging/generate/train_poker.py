"""Make resources/poker-tables.bin: Expert's mixed strategy, and the chances of each draw.

The method is Monte Carlo counterfactual regret minimisation with external sampling, over the
classes of hand and the situations that the program itself uses. Every player learns at once, at
tables of two to six. The same seed always writes the same file. It needs the `train` extra.
"""

import sys
import zlib
from concurrent.futures import ThreadPoolExecutor
from random import Random
from types import FunctionType
from typing import NamedTuple

import numpy as np
from msgspec import msgpack
from numba import njit
from numba.extending import register_jitable

from acey_qt.assets import resource
from acey_qt.games.common.five_card.counting import ladder
from acey_qt.games.draw_poker.strategy import book, classes
from acey_qt.games.draw_poker.strategy import situation as sit
from acey_qt.games.draw_poker.strategy.classes import CLASSES, MADE_CLASSES
from acey_qt.games.draw_poker.strategy.situation import (
    BET,
    BIG_RAISE,
    CALL,
    CHOICES,
    DRAW,
    DREW,
    FIRST_BETS,
    FIXED_LIMIT,
    FOLD,
    IN_HAND,
    LAST_BETS,
    MOVED,
    PLAYERS,
    POT,
    POT_RAISE,
    RAISES,
    SMALL_RAISE,
    STACK,
    STAGE,
    STAKE,
    STATE_SIZE,
)
from acey_qt.games.draw_poker.strategy.tables import FILE_NAME, Tables
from acey_qt.model.cards import ALL_CARDS
from acey_qt.model.hands import rank_hand

SEED = 2026
SAMPLED_HANDS = 300_000
ROUNDS = 300  # After each, the past is discounted, so that later play counts for more.
BLIND = 20
# Rivals now and then choose at random, so that lines which good play avoids are learnt too.
TREMBLE = 0.02
FEWEST_VISITS, WELL_KNOWN = 60, 2000
RAREST_CHOICE = 0.05  # Anything rarer is mostly noise.
SITUATIONS, MOST_ROWS, DEEPEST = 2**19, 14_000, 80
# The columns of a sampled hand: its class, its usual draw, then by cards drawn its class and rank.
DEALT, USUAL, MADE, RUNG = 0, 1, 2, 7
BY_THE_BOOK = 12  # One more column, for a dealt hand: whether its player follows the book.


class Course(NamedTuple):
    """A kind of table to train for. Courses share no situation, so each is trained apart."""

    limit: bool
    duel: bool  # A duel has two players, and any other table three to six.
    millions_of_deals: int
    # Rivals who play the book teach Expert to profit from it; the rest, to be hard to exploit.
    book_share: float


COURSES = (
    Course(limit=False, duel=False, millions_of_deals=30, book_share=0.5),
    Course(limit=True, duel=False, millions_of_deals=30, book_share=0.5),
    Course(limit=False, duel=True, millions_of_deals=40, book_share=0.2),
    Course(limit=True, duel=True, millions_of_deals=30, book_share=0.1),
)

# Nothing below allocates, and counting references to the arrays would take most of the time.
FAST = {"_nrt": False, "error_model": "numpy"}

for function in (*vars(sit).values(), *vars(book).values()):
    if isinstance(function, FunctionType):
        register_jitable(**FAST)(function)


def sample_hands() -> np.ndarray:
    """Return a pool of hands. Each player gets one independently of the cards that others hold."""
    rng, rungs = Random(SEED), {strength: n for n, strength in enumerate(ladder().strengths)}
    rows = []
    for _ in range(SAMPLED_HANDS):
        cards = rng.sample(ALL_CARDS, 9)
        hand, ends = cards[:5], []
        for count in range(CHOICES):
            swapped = classes.places_to_swap(hand, count)
            kept = [card for place, card in enumerate(hand, 1) if place not in swapped]
            ends.append(rank_hand(kept + cards[5 : 5 + count]))
        dealt = classes.dealt_class(hand)
        made = map(classes.made_class, ends)
        rows.append([dealt, classes.usual_draw(dealt), *made, *(rungs[end] for end in ends)])
    return np.array(rows, np.int16)


@njit(**FAST)
def next_to_move(state, last):
    """Move the hand on through its stages, and return who is to move, or -1 once it is over."""
    players = state[PLAYERS]
    while sum(sit.rivals(state, sit.NOBODY)) > 1:
        for step in range(1, players + 1):
            who = (last + step) % players
            if not state[IN_HAND + who]:
                continue
            if state[STAGE] == DRAW:
                if not state[MOVED + who]:
                    return who
            elif state[STACK + who] and (not state[MOVED + who] or sit.cost(state, who)):
                return who
        if state[STAGE] == LAST_BETS:
            break
        sit.next_stage(state)
        last = players - 1
    return -1


@njit(**FAST)
def raise_to(state, who, choice):
    if state[FIXED_LIMIT]:
        return state[BET] + BLIND * (1 if state[STAGE] == FIRST_BETS else 2)
    pot, most = state[POT] + sit.cost(state, who), state[STAKE + who] + state[STACK + who]
    # Sizes vary, so that every price is met with the hands that would really bet it.
    if choice == SMALL_RAISE:
        share = 0.5 if np.random.random() < 0.6 else np.random.uniform(0.05, 0.7)
    elif choice == POT_RAISE:
        share = 1.0
    else:
        share = 1.5 * 12 ** np.random.random() if np.random.random() < 0.6 else 1000.0
    return min(most, state[BET] + max(BLIND, sit.cost(state, who), int(share * pot)))


@njit(**FAST)
def choices(state, who, hand):
    """Return the first and the last legal choice."""
    if state[STAGE] == DRAW:
        return (0 if state[STACK + who] else hand[USUAL]), hand[USUAL]
    first = FOLD if sit.cost(state, who) else CALL
    capped = state[RAISES] >= 3 + (state[STAGE] == LAST_BETS)
    if capped or sit.depth(state, who) <= state[BET]:
        return first, CALL
    return first, (SMALL_RAISE if state[FIXED_LIMIT] else BIG_RAISE)


@njit(**FAST)
def play(state, who, choice):
    if state[STAGE] == DRAW:
        state[DREW + who], state[MOVED + who] = choice, 1
    elif choice == FOLD:
        state[IN_HAND + who] = 0
    else:
        sit.bet(state, who, state[BET] if choice == CALL else raise_to(state, who, choice))


@njit(**FAST)
def final_stack(state, hands, me):
    """Return a player's stack after the showdown. All began equal, so there are no side pots."""
    mine, sharing = hands[me, RUNG + min(4, state[DREW + me])], 1
    for who in range(state[PLAYERS]):
        if who != me and state[IN_HAND + who]:
            theirs = hands[who, RUNG + state[DREW + who]]
            if theirs > mine:
                return float(state[STACK + me])
            sharing += theirs == mine
    return state[STACK + me] + state[POT] / sharing


@njit(**FAST)
def learn(states, level, last, hands, me, rows, regrets, sums, visits, scratch):
    """Return the expected final stack of `me`, trying all its choices and one of each rival's."""
    state, weights, values = states[level], scratch[level, 0], scratch[level, 1]
    while state[IN_HAND + me]:
        who = last = next_to_move(state, last)
        if who < 0:
            return final_stack(state, hands, me)
        first, final = choices(state, who, hands[who])
        if first == final:
            play(state, who, first)
            continue
        kind = hands[who, MADE + state[DREW + who] if state[STAGE] == LAST_BETS else DEALT]
        if who != me and hands[who, BY_THE_BOOK]:
            play(state, who, max(first, min(final, book.book_choice(state, who, kind))))
            continue
        key = sit.situation(state, who)
        if not rows[key]:
            rows[SITUATIONS] += 1
            rows[key] = rows[SITUATIONS]
        row = rows[key]
        total = 0.0
        for choice in range(first, final + 1):
            weights[choice] = max(0.0, regrets[row, kind, choice]) + 1e-9
            total += weights[choice]
        if who != me:
            visits[row, kind] += 1
            luck, chosen = np.random.random() * total, final
            for choice in range(final, first - 1, -1):
                sums[row, kind, choice] += weights[choice] / total
                chosen, luck = (choice if luck > 0 else chosen), luck - weights[choice]
            trembles = np.random.random() < TREMBLE
            play(state, who, np.random.randint(first, final + 1) if trembles else chosen)
            continue
        mean, thorough = 0.0, np.random.random() < 0.15 or visits[row, kind] < WELL_KNOWN
        for choice in range(first, final + 1):
            # A choice that has long been the worse is seldom tried again.
            if not thorough and weights[choice] < 1e-6 * total:
                values[choice] = np.nan
                continue
            for index in range(STATE_SIZE):
                states[level + 1, index] = state[index]
            play(states[level + 1], me, choice)
            values[choice] = learn(
                states, level + 1, me, hands, me, rows, regrets, sums, visits, scratch
            )
            mean += values[choice] * weights[choice] / total
        for choice in range(first, final + 1):
            if not np.isnan(values[choice]):
                regrets[row, kind, choice] += values[choice] - mean
        return mean
    return float(state[STACK + me])


@njit(nogil=True, **FAST)
def train_round(seed, deals, course, pool, states, hands, rows, regrets, sums, visits, scratch):
    np.random.seed(seed)
    for _ in range(deals):
        players = 2 if course.duel else (3, 4, 5, 6, 6, 6, 6)[np.random.randint(7)]
        short = not course.limit and np.random.random() < 0.35
        stack = int(BLIND * (2.5 * 24 ** np.random.random() if short else 100))
        for index in range(STATE_SIZE):
            states[0, index] = stack if STACK <= index < STACK + players else 0
        for who in range(players):
            dealt = np.random.randint(len(pool))
            for column in range(pool.shape[1]):
                hands[who, column] = pool[dealt, column]
            hands[who, BY_THE_BOOK] = np.random.random() < course.book_share
        sit.deal(states[0], players, int(course.limit), BLIND)
        me, big_blind = np.random.randint(players), 0 if players == 2 else 1
        learn(states, 0, big_blind, hands, me, rows, regrets, sums, visits, scratch)


def train(course: Course, pool: np.ndarray, scale: float) -> dict[int, bytes]:
    rows = np.zeros(SITUATIONS + 1, np.int32)  # The last entry counts the rows in use.
    regrets, sums = (np.zeros((MOST_ROWS, CLASSES, CHOICES)) for _ in range(2))
    visits = np.zeros((MOST_ROWS, CLASSES), np.int64)
    states, scratch = np.zeros((DEEPEST, STATE_SIZE), np.int64), np.zeros((DEEPEST, 2, CHOICES))
    hands = np.zeros((6, BY_THE_BOOK + 1), np.int16)
    deals = int(course.millions_of_deals * 1e6 * scale / ROUNDS)
    for done in range(1, ROUNDS + 1):
        memory = (states, hands, rows, regrets, sums, visits, scratch)
        train_round(SEED + done, deals, course, pool, *memory)
        regrets *= done / (done + 1)
        sums *= (done / (done + 1)) ** 2
        if done % 30 == 0:
            print(f"{course}: {done / ROUNDS:.0%}, {rows[SITUATIONS]} situations", flush=True)

    shares = sums / np.maximum(sums.sum(2, keepdims=True), 1e-300)
    shares[(shares < RAREST_CHOICE) | (visits < FEWEST_VISITS)[:, :, None]] = 0
    weights = np.rint(shares * 40).astype(np.uint8)
    found = {int(key): weights[rows[key]] for key in np.flatnonzero(rows[:SITUATIONS])}
    return {key: row.tobytes() for key, row in found.items() if row.any()}


def chances(values: np.ndarray, count: int) -> list[float]:
    return (np.bincount(values, minlength=count) / max(1, len(values))).round(6).tolist()


def main(scale: float) -> None:
    pool = sample_hands()
    drawn = [
        [chances(pool[pool[:, DEALT] == dealt, MADE + n], MADE_CLASSES) for n in range(CHOICES)]
        for dealt in range(CLASSES)
    ]
    with ThreadPoolExecutor() as threads:
        parts = threads.map(lambda course: train(course, pool, scale), COURSES)
        expert = {key: row for part in parts for key, row in part.items()}
    tables = Tables(chances(pool[:, DEALT], CLASSES), drawn, expert)
    resource(FILE_NAME).write_bytes(zlib.compress(msgpack.encode(tables), 9))


if __name__ == "__main__":
    # A share of the deals, such as 0.05, makes a quick trial.
    main(float(sys.argv[1]) if sys.argv[1:] else 1)
