"""Measure hold'em's odds, its computer players and the accuracy of its coach.

`python -m tests.benchmarks.holdem PART...` runs only those parts. `--scale` multiplies the deals.
"""

import argparse
import subprocess
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt
from random import Random
from statistics import fmean, median, stdev

from msgspec import structs

from acey_qt import Call, HoldemRules, NextHand, computer_player
from acey_qt.games.holdem.strategy.advice import Adviser, advise
from acey_qt.games.holdem.strategy.bots import choose, mix_of, plan_in
from acey_qt.games.holdem.strategy.evaluator import evaluator
from acey_qt.games.holdem.strategy.profiles import EXPERT, profile_of
from acey_qt.games.holdem.strategy.starts import starts
from acey_qt.model.cards import ALL_CARDS
from acey_qt.model.characters import CHARACTERS
from acey_qt.model.player import LEVELS
from tests.benchmarks import best_response
from tests.benchmarks.holdem_styles import STYLES, always_all_in
from tests.benchmarks.measure import ACEY, milliseconds, p99, report, typical
from tests.benchmarks.poker import BLIND, CORES, Z_95, new_hand, own_view, play_hand

RULES = HoldemRules(balance=100 * BLIND, big_blind=BLIND, hands=1)
OTHER_RULES = {
    "limit": structs.replace(RULES, betting="limit"),
    "pot-limit": structs.replace(RULES, betting="pot-limit"),
    "15 big blinds": structs.replace(RULES, balance=15 * BLIND),
}
PAIRS = (("expert", "steady"), ("steady", "casual"))


class Runner:
    """Shares seeded deals among the cores."""

    def __init__(self, pool, scale):
        self.pool, self.scale = pool, scale

    def collect(self, work, deals):
        """Join the lists that `work` returns for its shares of the seeds."""
        parts = [range(core, round(deals * self.scale), CORES) for core in range(CORES)]
        return [result for part in self.pool.map(work, parts) for result in part]

    def per_100_hands(self, work, deals):
        results = self.collect(work, deals)
        return 100 * fmean(results), 100 * Z_95 * stdev(results) / sqrt(len(results))


def shares(hands, board, boards, rng):
    """Return each hand's share of the pot over this many random boards. A folded hand has none."""
    deck = [card for card in ALL_CARDS if not any(card in cards for cards in (*hands, board))]
    parts = [0] * len(hands)
    for _ in range(boards):
        value_of = evaluator([*board, *rng.sample(deck, 5 - len(board))])
        values = [value_of(*hand) if hand else -1 for hand in hands]
        for seat, value in enumerate(values):
            parts[seat] += (value == max(values)) / values.count(value) / boards
    return parts


def play_without_luck(game, players):
    """Return each seat's money after the hand, less what each new board added to its share.

    That luck averages nothing, so taking it out narrows the margin and leaves the mean alone.
    """
    luck, rng, board = [0] * len(players), Random(str(game.view().hands)), ()
    while not game.over:
        game.apply(players[game.actor - 1](own_view(game)))
        view = game.view()
        if view.board != board:
            pot = sum(view.paid)
            boards = 3 * pot // BLIND  # A larger pot needs a closer estimate.
            before, after = (shares(view.hands, each, boards, rng) for each in (board, view.board))
            luck = [
                had + pot * (new - old) for had, old, new in zip(luck, before, after, strict=True)
            ]
            board = view.board
    return [player.balance - lucky for player, lucky in zip(game.players, luck, strict=True)]


def odds(_runner):
    command = [*ACEY, "odds", "--game", "holdem", "Ah", "Kh", "--against", "Qs Js"]
    elapsed = typical(lambda: subprocess.run(command, check=True, capture_output=True), 5) / 1000
    report("Exact odds before the flop, with start-up", f"{elapsed:.2f} s", "3 s", elapsed <= 3)


def speed(_runner):
    for seats in (2, 6, 10):
        decisions, advice = [], []
        player = computer_player(RULES, "expert", 1)
        for seed in range(300):
            game = new_hand(RULES, seats, seed)
            while not game.over:
                view, began = own_view(game), time.process_time()
                action = player(view)
                decisions.append(1000 * (time.process_time() - began))
                if seed < 20:
                    advice.append(milliseconds(partial(advise, view, dict.fromkeys(game.hands))))
                game.apply(action)
        mean, slow = fmean(decisions), p99(decisions)
        figure = f"{mean:.1f} ms (99%: {slow:.0f})"
        report(f"Expert's move, {seats} seats", figure, "5 ms (50)", mean < 5 and slow < 50)
        report("  the coach's advice, median", f"{median(advice):.0f} ms")


def winnings(seated, rules, seeds):
    """Play each deal with the players turned round the table, and return what the first kind won.

    A result is in big blinds for each of that kind's seats. Turns that repeat are left out.
    """
    turns = list(dict.fromkeys(seated[n:] + seated[:n] for n in range(len(seated))))
    results = []
    for seed in seeds:
        won = []
        for turn in turns:
            # The same seat draws the same numbers in each turn, which also cuts the luck.
            players = [
                computer_player(rules, who, 10 * seed + seat) if isinstance(who, str) else who
                for seat, who in enumerate(turn)
            ]
            balances = play_without_luck(new_hand(rules, len(turn), seed), players)
            won += [money for who, money in zip(turn, balances, strict=True) if who == seated[0]]
        results.append((fmean(won) - rules.balance) / BLIND)
    return results


def compare(runner, title, seated, rules, deals, *, must_win):
    mean, margin = runner.per_100_hands(partial(winnings, seated, rules), deals)
    target, met = (
        ("above the margin", mean > margin) if must_win else ("not behind", mean > -margin)
    )
    report(title, f"{mean:+.0f} ±{margin:.0f}", target, met)


def levels(runner):
    for pair, deals in zip(PAIRS, (8000, 1500), strict=True):
        for seats in (2, 6):
            title = f"{pair[0]} against {pair[1]}, {seats} seats"
            compare(runner, title, pair * (seats // 2), RULES, deals, must_win=True)


def other_tables(runner):
    for pair in PAIRS:
        title = " against ".join(pair)
        compare(runner, f"{title}, 9 seats", pair * 4 + pair[:1], RULES, 200, must_win=False)
        for name, rules in OTHER_RULES.items():
            for seats in (2, 6):
                seated = pair * (seats // 2)
                compare(
                    runner, f"{title}, {name}, {seats} seats", seated, rules, 800, must_win=False
                )


def styles(runner):
    for style in STYLES:
        for seats, deals in ((2, 1500), (6, 500)):
            seated = (style, *["expert"] * (seats - 1))
            mean, margin = runner.per_100_hands(partial(winnings, seated, RULES), deals)
            title = f"{style.__name__.replace('_', ' ')} among Experts, {seats} seats"
            report(title, f"{mean:+.0f} ±{margin:.0f}", "does not win", mean < margin)


def response(runner):
    mean, margin = runner.per_100_hands(partial(best_response.winnings, RULES), 3000)
    report("A local best response wins", f"{mean:+.0f} ±{margin:.0f}", "under 100", mean < 100)


def six_experts(seeds):
    player = computer_player(RULES, "expert", seeds[0])
    games = [new_hand(RULES, 6, seed) for seed in seeds]
    for game in games:
        play_hand(game, [player] * 6)
    return [tally for game in games for tally in game.tallies]


def added_up(tallies):
    total = Counter()
    for tally in tallies:
        total.update({name: n for name, n in tally._asdict().items() if name != "shown"})
    return total


def figures(runner):
    total = added_up(runner.collect(six_experts, 3000))
    later = total["could_bet"] + total["faced_bets"]
    for what, count, among, least, most in (
        ("hands played", total["played"], total["hands"], 0.2, 0.32),
        ("hands raised", total["raised"], total["hands"], 0.14, 0.23),
        ("later bets and raises", total["bets"] + total["raises"], later, 0.2, 0.36),
    ):
        share = count / among
        figure = f"{share:.1%} ±{100 * Z_95 * sqrt(share * (1 - share) / among):.1f}"
        report(f"Six Experts: {what}", figure, f"{least:.0%} to {most:.0%}", least <= share <= most)


def among_experts(key, seeds):
    """Return the tally of a character in each deal, from each seat in turn."""
    character, tallies = CHARACTERS[key], []
    profile = profile_of(character.level, character.style)
    for seed in seeds:
        game, seat = new_hand(RULES, 6, seed), seed % 6
        players = [computer_player(RULES, "expert", seed)] * 6
        players[seat] = partial(choose, profile=profile, rng=Random(seed))
        play_hand(game, players)
        tallies.append(game.tallies[seat])
    return tallies


def characters(runner):
    for key, character in CHARACTERS.items():
        total = added_up(runner.collect(partial(among_experts, key), 600))
        shares = (
            total["played"] / total["hands"],
            total["raised"] / total["hands"],
            total["bets"] / total["could_bet"],
        )
        figure = " / ".join(f"{share:.0%}" for share in shares)
        report(f"{character.name}: hands played, raised; chances to bet taken", figure)


def calls_of_all_ins(seeds):
    """Return each all-in's number in its game, and the share of hands that Expert calls it with."""
    rules, found = HoldemRules(balance=200 * BLIND, big_blind=BLIND, hands=0, rebuys=9), []
    for seed in seeds:
        game, player, number = new_hand(rules, 2, seed), computer_player(rules, "expert", seed), 0
        while number < 20 and not game.over:
            view = own_view(game)
            if view.awards and not view.rebuy:
                for each in game.players:  # Every hand is played at the same depth.
                    each.balance = rules.balance
                game.apply(NextHand())
                continue
            is_all_in = view.turn == 2 and not view.awards and not view.balances[0]
            if is_all_in:
                plan, number = plan_in(view, EXPERT), number + 1
                held = (
                    plan.spot.own if any(move.seat == 2 for move in view.moves) else starts().dealt
                )
                calls = (mix_of(plan, group)[Call()] * part for group, part in enumerate(held))
                found.append((number, sum(calls)))
            game.apply(always_all_in(view) if view.turn == 1 and not view.awards else player(view))
    return found


def adapting(runner):
    found = runner.collect(calls_of_all_ins, 100)
    first = fmean(share for number, share in found if number == 1)
    later = fmean(share for number, share in found if number >= 7)
    report(
        "Calls of the first all-in, at 200 big blinds", f"{first:.1%}", "18% or less", first <= 0.18
    )
    report("  from the seventh on", f"{later:.1%}", "25% or more", later >= 0.25)


def estimates(level, seeds):
    """Return pairs of the coach's chance and the share of the pot that the real hands give."""
    found = []
    for seed in seeds:
        game, rng = new_hand(RULES, (2, 2, 3, 6)[seed // CORES % 4], seed), Random(seed)
        player = computer_player(RULES, level, seed)
        while not game.over:
            view = own_view(game)
            if view.board or rng.random() < 0.3:  # Most moves are folds before the flop.
                adviser = Adviser(view, dict.fromkeys(game.hands, level), deals=600)
                real = shares(game.view().hands, view.board, 1 if len(view.board) == 5 else 40, rng)
                found.append((adviser.advice.chance, real[view.turn - 1]))
            game.apply(player(view))
    return found


def coach(runner):
    for level, deals in zip(LEVELS, (1500, 6000, 3000), strict=True):
        tenths = [[] for _ in range(10)]
        for chance, won in runner.collect(partial(estimates, level), deals):
            tenths[min(9, int(10 * chance))].append(100 * (won - chance))
        worst = max(tenths, key=lambda errors: abs(fmean(errors)))
        error, margin = fmean(worst), Z_95 * stdev(worst) / sqrt(len(worst))
        figure = f"{error:+.1f} ±{margin:.1f} of {len(worst):,}"
        report(f"The coach against {level}: worst tenth", figure, "3 points", abs(error) <= 3)


PARTS = (odds, speed, figures, characters, adapting, levels, other_tables, styles, response, coach)

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", help=", ".join(part.__name__ for part in PARTS))
    parser.add_argument("--scale", type=float, default=1)
    arguments = parser.parse_args()
    chosen = [{part.__name__: part for part in PARTS}[name] for name in arguments.parts]
    with ProcessPoolExecutor(CORES) as processes:
        for part in chosen or PARTS:
            part(Runner(processes, arguments.scale))
