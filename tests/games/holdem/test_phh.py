"""Tests of the export of hand histories, with pokerkit as the reader."""

from random import Random

import pytest
from pokerkit import HandHistory

from acey_qt import HoldemRules
from acey_qt.games import GAMES
from acey_qt.games.common.betting.model.actions import NextLevel, ShowHand, TopUp
from acey_qt.games.common.cash.records import Depart, SitOut
from acey_qt.model.setup import setup_of
from tests.helpers import any_cash_move, game, legal_action

pytestmark = pytest.mark.filterwarnings("ignore:There is no reason for this player to fold")


def steps_after(console, *actions):
    steps = [console.last_step]
    for action in actions:
        console.submit(action)
        steps.append(console.last_step)
    return steps


def exported(console, steps, with_secrets=False):
    export = GAMES["holdem"].export()
    return export.write(setup_of(console.game), steps, with_secrets=with_secrets)


def replayed(content):
    """Return the file's hands, once pokerkit has played each to its finishing stacks."""
    hands = list(HandHistory.loads_all(content.decode()))
    for hand in hands:
        states = list(hand.state_actions)
        state = states[-1][0]
        # pokerkit silently adds any check, fold or show that it finds missing.
        assert [action for _, action in states[1:]] == hand.actions, hand.dumps()
        assert not state.status and sum(state.stacks) == sum(hand.starting_stacks), hand.dumps()
        # pokerkit gives a pot's odd chips all to one winner, and joins pots with the same winners.
        pushes = [each.amounts for each in state.operations if hasattr(each, "pot_index")]
        is_split = any(sum(map(bool, amounts)) > 1 for amounts in pushes)
        odd_chips = len(hand.players) if is_split else 0
        assert state.stacks == pytest.approx(hand.finishing_stacks, abs=odd_chips), hand.dumps()
    return hands


def random_game(seed, comings_and_goings):
    """Return a finished game and its steps. The stacks are short, so that many are all in."""
    rng = Random(seed)
    rules = HoldemRules(
        balance=rng.choice([9, 25, 60]),
        big_blind=rng.choice([2, 4, 5]),
        betting=rng.choice(["limit", "pot-limit", "no-limit"]),
        ante=rng.choice([0, 0, 1, 3]),
        showdown=rng.choice(["muck", "muck", "all"]),
        rebuys=rng.choice([0, 2]),
        hands=12,
        **rng.choice([{}, {"top_up": True}, {"level_hands": 3}, {"level_minutes": 5}]),
    )
    console = game(rules, [f"P{n}" for n in range(rng.randint(2, 10))], seed=seed)
    steps = [console.last_step]
    while console.good():
        view = console.view()
        seat = rng.randint(1, len(view.balances))
        action = legal_action(view, rng)
        if rng.random() < 0.15:
            action = rng.choice([ShowHand(seat), ShowHand(seat), TopUp(seat), SitOut(seat)])
        if rng.random() < comings_and_goings:
            action = rng.choice([any_cash_move(view, rng), Depart(seat), NextLevel()])
        if not console.game.refusal(action):
            console.submit(action)
            steps.append(console.last_step)
    return console, steps
