"""Measure the poker players' strength and speed, and the accuracy of the coach's chances.

`python -m tests.benchmarks.poker search [MINUTES]` instead looks for a style that beats Expert,
and `python -m tests.benchmarks.poker habits` measures only how Expert adapts, and the styles.
"""

import pickle
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt
from random import Random
from statistics import fmean, stdev

from acey_qt import Call, Check, Player, PokerRules, computer_player
from acey_qt.games.common.betting.model.tally import Tally
from acey_qt.games.draw_poker.strategy import bots
from acey_qt.games.draw_poker.strategy.advice import advise
from acey_qt.games.draw_poker.strategy.classes import MADE_CLASSES
from acey_qt.games.draw_poker.strategy.estimate import Rivals
from acey_qt.model.player import LEVELS
from acey_qt.model.setup import Setup
from acey_qt.model.style import PLAIN, Style
from tests.benchmarks.measure import milliseconds, p99, report
from tests.benchmarks.poker_styles import ALL_IN, HABITS, STYLES

DEALS = 20_000
BLIND = 20
Z_95 = 1.96  # A 95% confidence interval reaches this many standard errors to seats_each side.
BETTING = ("limit", "no-limit")
CORES = 2
SITTING = 100  # Expert remembers this many hands against one rival.
CHARACTERS = {
    "plain": PLAIN,
    "loose": Style(looseness=1),
    "tight": Style(looseness=-1),
    "bold": Style(boldness=1),
    "timid": Style(boldness=-1),
    "trapping": Style(trapping=1),
}


def rules_for(betting, big_blinds=100):
    return PokerRules(balance=big_blinds * BLIND, big_blind=BLIND, betting=betting, hands=1)


def new_hand(rules, seats, seed):
    players = tuple(Player(f"P{n}", "steady", n) for n in range(1, seats + 1))
    game = Setup(rules, players, seed).new_game()
    game.begin()
    return game


def own_view(game):
    return game.view().seen_by(frozenset([game.actor]))


def as_player(rules, who, seed):
    return computer_player(rules, who, seed) if isinstance(who, str) else who


def play_hand(game, players):
    """Play the hand with a function for each seat, and return each seat's money after it."""
    while not game.over:
        game.apply(players[game.actor - 1](own_view(game)))
    return [player.balance for player in game.players]


def winnings(one, other, rules, seats_each, seeds, play=play_hand):
    """Play each deal from both sides, and return what a seat of `one` won in it, in big blinds."""
    results = []
    sides = [as_player(rules, who, seeds[0] + n) for n, who in enumerate((one, other))]
    for seed in seeds:
        won = 0
        for first, seated in ((1, sides[::-1]), (0, sides)):
            balances = play(new_hand(rules, 2 * seats_each, seed), seated * seats_each)
            won += sum(balance - rules.balance for balance in balances[first::2])
        results.append(won / BLIND / 2 / seats_each)
    return results


def pairing(pool, one, other, rules, seats_each=1, deals=DEALS, first=0, play=play_hand):
    """Return what `one` wins in big blinds per 100 hands, and the 95% margin."""
    shares = [range(first + core, first + deals, CORES) for core in range(CORES)]
    parts = pool.map(partial(winnings, one, other, rules, seats_each, play=play), shares)
    results = [result for part in parts for result in part]
    return 100 * fmean(results), 100 * Z_95 * stdev(results) / sqrt(deals)


def levels(pool):
    for seats_each in (1, 3):
        for betting in BETTING:
            for one, other in (("expert", "steady"), ("steady", "casual")):
                mean, margin = pairing(pool, one, other, rules_for(betting), seats_each)
                title = f"{one} against {other}, {seats_each} each, {betting}"
                report(title, f"{mean:+.1f} ±{margin:.1f}", "above the margin", mean > margin)


def styles(pool):
    for name, style in STYLES.items():
        for betting in BETTING:
            mean, margin = pairing(pool, "expert", style, rules_for(betting))
            figure = f"{mean:+.1f} ±{margin:.1f}"
            report(f"Expert against “{name}”, {betting}", figure, "not behind", mean > -margin)


def sitting(rules, players, hands, seed, remembers=True):
    """Yield each finished hand, and the first player's seat in it.

    Every hand has full stacks, and the players move round by one seat. The tallies go with them.
    """
    count = len(players)
    tallies = [Tally()] * count
    for number in range(hands):
        game = new_hand(rules, count, seed * hands + number)
        order = [(place - number - seed) % count for place in range(count)]
        game.tallies = tuple(tallies[each] for each in order) if remembers else ()
        play_hand(game, [players[each] for each in order])
        tallies = [game.tallies[order.index(each)] for each in range(count)]
        yield game, order.index(0) + 1


def answers_to_all_ins(seed, hands=30):
    """Return whether Expert called each all-in of a player who goes all in every hand."""
    rules = rules_for("no-limit", 200)
    players = [computer_player(rules, "expert", seed), HABITS["All-in every hand"]]
    return [
        game.paid[seat - 1] == rules.balance
        for game, seat in sitting(rules, players, hands, seed)
        if any(move.all_in and move.seat != seat for move in game.moves)
    ]


def all_in_calls(pool):
    first = [
        calls[0] for calls in pool.map(partial(answers_to_all_ins, hands=8), range(600)) if calls
    ]
    share, margin = percentage(first)
    title = "Expert's calls of an all-in every hand: the first"
    report(title, f"{share:.1f}% ±{margin:.1f}", "at most 18%", share <= 18)
    sittings = list(pool.map(answers_to_all_ins, range(300)))
    for title, part in (("the seventh", slice(6, 7)), ("from the seventh on", slice(6, None))):
        share, margin = percentage([call for calls in sittings for call in calls[part]])
        report(f"    {title}", f"{share:.1f}% ±{margin:.1f}", "at least 25%", share >= 25)


def percentage(values):
    return 100 * fmean(values), 100 * Z_95 * stdev(values) / sqrt(len(values))


def sitting_winnings(rules, rivals, seed, hands=SITTING):
    """Return Expert's big blinds a hand, with the tallies and on the same deals without them."""
    results = []
    for remembers in (True, False):
        everyone = enumerate(["expert", *rivals], seed * 10)
        players = [as_player(rules, who, number) for number, who in everyone]
        played = sitting(rules, players, hands, seed, remembers)
        won = (game.player(seat).balance - rules.balance for game, seat in played)
        results.append(fmean(won) / BLIND)
    return results


def adapting(pool, sittings=40):
    limit, no_limit = map(rules_for, BETTING)
    tables = [
        ("All-in every hand", rules_for("no-limit", 200), []),
        ("All-in every hand", no_limit, ["steady"] * 4),
        ("Always raise", no_limit, []),
        ("Always raise", limit, []),
        ("Always raise", limit, ["steady"] * 4),
        *((name, no_limit, []) for name in ("Always fold", "Wait for two pair", "Always call")),
        *(
            (name, no_limit, [])
            for name in ("Steal with the least bets", "casual", "steady", "expert")
        ),
    ]
    for name, rules, others in tables:
        rivals = [HABITS.get(name, name), *others]
        results = list(pool.map(partial(sitting_winnings, rules, rivals), range(sittings)))
        won, margin = percentage([adapted for adapted, _ in results])
        gain, gain_margin = percentage([adapted - plain for adapted, plain in results])
        title = f"Against “{name}”, {len(rivals) + 1} seats, {rules.betting}"
        figure = f"{won:+.0f} ±{margin:.0f}, by adapting {gain:+.0f} ±{gain_margin:.0f}"
        report(title, figure, "no loss by adapting", gain >= -gain_margin)


def style_figures(level, style, seats=6, deals=500):
    """Return the shares of hands played and raised, and of bets among the chances to bet later."""
    rules, rng = rules_for("no-limit"), Random(1)

    def player(view):
        return bots.choose(rules, view, level, style, rng)

    tallies = []
    for seed in range(deals):
        play_hand(game := new_hand(rules, seats, seed), [player] * seats)
        tallies += game.tallies
    total = Tally(*map(sum, list(zip(*tallies, strict=True))[:-1]))
    return total.played / total.hands, total.raised / total.hands, total.bets / total.could_bet


def characters():
    for level in LEVELS:
        for name, style in CHARACTERS.items():
            figures = " / ".join(f"{share:.0%}" for share in style_figures(level, style))
            report(f"{level}, {name}: played / raised / bets later", figures)


def habits(pool):
    all_in_calls(pool)
    adapting(pool)
    characters()


def share_at_showdown(game, seat, choose):
    """Return a seat's share of the main pot if nobody folds, and all draw as `choose` does."""
    game = pickle.loads(pickle.dumps(game))
    while not game.over:
        view = own_view(game)
        game.apply(choose(view) if view.stage == "draw" else Call() if view.to_call else Check())
    main_pot = game.awards[0].winners
    return (seat in main_pot) / len(main_pot)


def estimates(level, seeds):
    found = []
    for seed in seeds:
        rules = rules_for(BETTING[seed // 2 % 2])
        seats = (2, 2, 3, 4, 6)[seed % 5]
        game = new_hand(rules, seats, seed)
        choose = computer_player(rules, level, seed)
        book = computer_player(rules, "steady")
        while not game.over:
            view = own_view(game)
            if view.betting and (view.stage == "last_bets" or seed % 3 == 0):
                chance = Rivals(rules, view, dict.fromkeys(range(1, 7), level)).chance()
                found.append((chance, share_at_showdown(game, view.turn, book)))
            game.apply(choose(view))
    return found


def coach_accuracy(pool):
    for level in ("steady", "expert"):
        parts = pool.map(partial(estimates, level), [range(n, 16_000, CORES) for n in range(CORES)])
        tenths = [[] for _ in range(10)]
        for chance, won in (pair for part in parts for pair in part):
            tenths[min(9, int(10 * chance))].append(won - chance)
        worst = max((100 * fmean(errors) for errors in tenths), key=abs)
        figure = f"{worst:+.1f} (from {min(map(len, tenths)):,} or more)"
        report(f"The coach against {level}: worst tenth, in points", figure, "5", abs(worst) <= 5)


def speed():
    rules = rules_for("no-limit")
    decisions, advice = [], []
    choose = computer_player(rules, "expert", 1)
    for seed in range(300):
        game = new_hand(rules, 6, seed)
        while not game.over:
            view = own_view(game)
            decisions.append(milliseconds(partial(choose, view)))
            advice.append(milliseconds(partial(advise, rules, view, dict.fromkeys(range(1, 7)))))
            game.apply(choose(view))
    figure = f"{p99(decisions):.2f} ms (worst {max(decisions):.0f})"
    report("Expert's decision, 99th percentile", figure, "50 ms", p99(decisions) < 50)
    report("The coach's advice, 99th percentile", f"{p99(advice):.0f} ms")


def search(pool, minutes):
    """Hill-climb to the best style on one set of deals, and then measure it on fresh deals."""
    rng = Random(1)
    for betting in BETTING:
        score = partial(
            pairing, pool, other="expert", rules=rules_for(betting), deals=4000, first=10**6
        )
        end = time.monotonic() + minutes * 60 / len(BETTING)
        tried = 0
        best_score, best = max((score(style)[0], style) for style in STYLES.values())
        while time.monotonic() < end:
            fields = best._fields[:-2] if betting == "limit" else best._fields
            style = best._replace(**{f: varied(best, f, rng) for f in rng.sample(fields, 2)})
            best_score, best = max((best_score, best), (score(style)[0], style))
            tried += 1
        mean, margin = pairing(pool, "expert", best, rules_for(betting))
        title = f"Expert against the best of {tried} styles, {betting}"
        report(title, f"{mean:+.1f} ±{margin:.1f}", "not behind", mean > -margin)
        print(f"    {best}")


def varied(style, field, rng):
    if field.endswith("size"):
        return rng.choice([0, 0.3, 0.5, 0.75, 1, 1.5, 3, 8, ALL_IN])
    step = rng.choice([-16, -6, -3, -2, -1, 1, 2, 3, 6, 16])
    return max(0, min(MADE_CLASSES, getattr(style, field) + step))


if __name__ == "__main__":
    with ProcessPoolExecutor(CORES) as processes:
        if sys.argv[1:2] == ["search"]:
            search(processes, float(sys.argv[2]) if sys.argv[2:] else 30)
        elif sys.argv[1:2] == ["habits"]:
            habits(processes)
        else:
            speed()
            for part in (levels, styles, habits, coach_accuracy):
                part(processes)
