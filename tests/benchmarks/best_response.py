"""A local best response to Expert's hold'em, after Lisý and Bowling (2017, arXiv:1612.07547).

It knows how Expert plays every hand, and so its exact range. It checks or calls before the flop.
After that it takes the best of fold, call, half the pot, the pot and all in, on the assumption that
the hand is then checked down.
"""

from operator import itemgetter, mul
from random import Random

from msgspec import structs

from acey_qt import Fold, RaiseTo, computer_player
from acey_qt.games.common.betting.model.events import PlayedMove
from acey_qt.games.holdem.strategy.bots import mix_of, plan_in
from acey_qt.games.holdem.strategy.evaluator import evaluator
from acey_qt.games.holdem.strategy.groups import HOLDINGS, weighted_sum
from acey_qt.games.holdem.strategy.profiles import EXPERT
from acey_qt.games.holdem.strategy.starts import starts
from acey_qt.model.cards import ALL_CARDS
from tests.benchmarks.holdem_styles import call
from tests.benchmarks.poker import BLIND, new_hand, own_view

LUCK_WORTH = 1.5  # in pots, for all of the share: a better hand also wins later bets


def shares_against(hand, board, groups, rng):
    """Return the hand's share of the pot against each holding, which is 0 if that is impossible.

    It is exact on the river. Before that, one holding stands for its group, on sampled boards.
    """
    known = {*hand, *board}
    possible = [known.isdisjoint(holding) for holding in HOLDINGS]
    examples = {groups.number_of(h): h for h, able in zip(HOLDINGS, possible, strict=True) if able}
    deck = [card for card in ALL_CARDS if card not in known]
    missing = 5 - len(board)
    if missing == 2:
        # Every card comes in two of these pairs, so that draws are counted fairly.
        rng.shuffle(deck)
        endings = list(zip(deck, [*deck[1:], deck[0]], strict=True))
    else:
        endings = [(card,) for card in deck] if missing else [()]
    won, met = [0] * len(groups.keys), [0] * len(groups.keys)
    for ending in endings:
        value_of = evaluator([*board, *ending])
        own = value_of(*hand)
        for group, (first, second) in examples.items():
            if first not in ending and second not in ending:
                value = value_of(first, second)
                won[group] += (own > value) + (own >= value)
                met[group] += 2
    return groups.by_holding([a / max(1, b) for a, b in zip(won, met, strict=True)])


def staying(view, amount):
    """Return how often Expert goes on with each holding, after a raise to this amount."""
    kind = "raise" if view.to_call else "bet"
    moves = (*view.moves, PlayedMove(view.turn, view.stage, kind, amount))
    plan = plan_in(structs.replace(view, moves=moves, turn=3 - view.turn), EXPERT)
    columns = zip(plan.calls, *plan.raises.values(), strict=True)
    return plan.spot.groups.by_holding([sum(column) for column in columns])


def respond(view, held, shares):
    """Return the best move, and how much more it is expected to win than a fold."""
    passive = call(view)
    chance = weighted_sum(shares, held) / sum(held)
    values = {passive: chance * (view.pot + view.to_call) - view.to_call}
    if view.to_call:
        values[Fold()] = 0
    for amount in {view.sized(0.5), view.sized(1), view.raise_to[1]} if view.raise_to else ():
        calling = list(map(mul, held, staying(view, amount)))
        called = sum(calling) / sum(held)
        chance = weighted_sum(shares, calling) / max(1e-12, sum(calling))
        cost = amount - view.stakes[view.turn - 1]
        when_called = chance * (view.pot + 2 * cost - view.to_call) - cost
        values[RaiseTo(amount)] = (1 - called) * view.pot + called * when_called
    return max(values.items(), key=itemgetter(1))


def play_against_expert(rules, seed, seat):
    """Return what the response wins in one hand, in big blinds, with most of the luck taken out.

    A showdown or an all-in counts as its mean over Expert's range. Luck is what a card or a move of
    Expert's adds to the response's share of the pot, which averages nothing.
    """
    game, rng = new_hand(rules, 2, seed), Random(seed)
    expert, hand = computer_player(rules, "expert", 2 * seed + seat), game.hands[seat]
    held = [float(set(hand).isdisjoint(holding)) for holding in HOLDINGS]
    board, shares = (), [1 - share for share in shares_before_flop(hand)]
    luck = 0

    def share():
        return weighted_sum(shares, held) / sum(held)

    while not game.over:
        view = own_view(game)
        plan, before = plan_in(view, EXPERT), share()
        groups = plan.spot.groups
        if view.board != board:
            board, shares = view.board, shares_against(hand, view.board, groups, rng)
            held = list(map(mul, held, groups.by_holding([1] * len(groups.keys))))
            luck += LUCK_WORTH * view.pot * (share() - before)
            before = share()
        if view.turn != seat:
            action = expert(view)
            often = [mix_of(plan, group)[action] for group in range(len(groups.keys))]
            held = list(map(mul, held, groups.by_holding(often)))
            luck += LUCK_WORTH * view.pot * (share() - before)
        elif board:
            action, value = respond(view, held, shares)
            if action == RaiseTo(view.all_in_at):  # No more bets follow, so the value is exact.
                return (value - view.paid[seat - 1] - luck) / BLIND
        else:
            action = call(view)
        game.apply(action)
    won = game.player(seat).balance - rules.balance
    if game.view().shown_down:
        won = (2 * share() - 1) * game.paid[seat - 1]
    return (won - luck) / BLIND


def shares_before_flop(hand):
    """Return each holding's share against this hand."""
    own = starts().number_of(hand)
    return starts().by_holding(starts().chances([n == own for n in range(len(starts().keys))]))


def winnings(rules, seeds):
    return [sum(play_against_expert(rules, seed, seat) for seat in (1, 2)) / 2 for seed in seeds]
