"""Tests that the shared betting code can play, describe and show a new poker game."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import json

from acey_qt import Call, Check, Fold, NextHand, RaiseTo
from acey_qt.cli.typed_moves import describe_turn, read_move
from acey_qt.games.common.betting.model import events
from acey_qt.games.common.betting.moves import BettingMoves
from acey_qt.games.common.betting.phone import BettingPhonePresenter
from acey_qt.games.common.betting.ui.controls import BettingControls
from acey_qt.games.common.betting.ui.table import BettingTable
from acey_qt.model.setup import setup_of
from acey_qt.model.steps import ONLOOKER
from acey_qt.widgets.style.appearance import Appearance
from acey_qt.widgets.style.preferences import Preferences
from acey_qt.widgets.table.card import CardWidget
from acey_qt.widgets.table.context import TableContext
from tests.app.clock import ManualClock
from tests.games.common.pineapple import (
    Pineapple,
    PineappleRules,
    PineappleTerminalFormat,
    PineappleWords,
)
from tests.helpers import game, legal_action, play

NAMES = {1: "Ann", 2: "Bo"}
DECK = "As Ah  {bo_cards}  Ad 7c 2s  9h 3d  Kc"
TO_THE_END = (Call(), *[Check()] * 7)


def heads_up(bo_cards="Qs Qh", **options):
    return game(PineappleRules(**options), deck=DECK.format(bo_cards=bo_cards))


def log_lines(console):
    return [line.text for line in PineappleWords(NAMES).sentences_for(console.last_step.events)]


def test_each_street_has_its_own_cards_bet_and_opener():
    console, streets = heads_up(), []
    for moves in ((), (Call(), Check()), (Check(), Check()), (Check(), Check())):
        play(console, *moves)
        view = console.game.view()
        streets.append((view.stage, len(view.hands[0]), len(view.board), view.raise_to, view.turn))
        if view.stage == "second":
            assert log_lines(console)[1:] == [
                "Three for all. The pot is $4.",
                "The board: A♦ 7♣ 2♠.",
            ]
    assert streets == [
        ("first", 2, 0, (4, 4), 1),
        ("second", 2, 3, (2, 2), 2),
        ("third", 3, 3, (4, 4), 2),
        ("fourth", 3, 4, (6, 6), 2),
    ]


def test_a_mucked_hand_changes_nothing_that_others_are_given():
    def given_to_ann(bo_cards):
        play(console := heads_up(bo_cards), *TO_THE_END[:-1], RaiseTo(6), Call())
        step = console.last_step.seen_by(frozenset([1]))
        phone = BettingPhonePresenter(setup_of(console.game), PineappleWords(NAMES), 1)
        printed = PineappleTerminalFormat().table(step.view, NAMES)
        assert all(console.view(2).hands[1])
        return json.encode(step), log_lines(console), phone.layout(step.view), printed

    assert given_to_ann("Qs Qh") == given_to_ann("Js 5h")
    assert given_to_ann("Qs Qh")[1][-3:] == [
        "Ann shows A♠ A♥ 9♥: three aces.",
        "Bo mucks.",
        "Ann wins $16: three aces.",
    ]


def test_hands_turn_up_early_only_when_nothing_but_the_board_is_to_come():
    play(console := heads_up(betting="no-limit"), RaiseTo(200), Call())
    dealing = (events.Dealt, events.BoardDealt, events.Shown)
    order = [type(event) for event in console.last_step.events if isinstance(event, dealing)]
    assert order == [events.BoardDealt, events.Dealt, events.Shown, events.BoardDealt]
    assert "Ann wins $400: three aces beat a pair of queens." in log_lines(console)


@given(
    seats=st.integers(2, 9),
    betting=st.sampled_from(["limit", "pot-limit", "no-limit"]),
    seed=st.integers(0, 2**32),
)
def test_no_money_is_lost_and_every_step_is_valid(seats, betting, seed):
    rng, rules = Random(seed), PineappleRules(balance=30, betting=betting, hands=3)
    console = game(rules, [f"P{number}" for number in range(seats)], seed=seed)
    while console.good():
        console.submit(legal_action(console.game.view(), rng))
        view = console.game.view()
        assert view.pot + sum(view.balances) == 30 * seats
        assert not view.seen_by(ONLOOKER).secrets
        console.last_step.check(console.game.seat_numbers)
        json.decode(json.encode(console.game), type=Pineapple).check()


def test_the_terminal_plays_a_new_game_with_no_code_of_its_own():
    console, moves = heads_up(), BettingMoves(PineappleRules(), NAMES)
    assert describe_turn(moves, console.view()) == (
        "You can type: fold, call (Call $1), raise N (Raise: $4), quit (Leave table)."
    )
    for line in ("Raise to $4", "call"):
        console.submit(read_move(line, moves, console.view()))
    assert PineappleTerminalFormat().state(console.view())["board"] == ["Ad", "7c", "2s"]


@pytest.mark.parametrize("seats", [2, 9])
def test_the_window_shows_a_new_game_with_no_code_of_its_own(qtbot, seats):
    console = game(PineappleRules(), [f"P{number}" for number in range(seats)])
    setup, me = setup_of(console.game), frozenset([1])
    context = TableContext(Appearance(Preferences()), ManualClock(), None, True, me, True)
    table = BettingTable(context, setup.players, PineappleWords(setup.names))
    controls = BettingControls(context, BettingMoves(setup.rules, setup.names), table)
    for widget in (table, controls):
        qtbot.addWidget(widget)
    controls.chosen.connect(console.submit)

    def cards():
        shown = [each for each in table.findChildren(CardWidget) if not each.isHidden()]
        return len(shown), {each.card for each in shown} - {None}

    table.show_view(console.view(1))
    while console.game.round == 1:
        controls.offer(console.view(console.game.actor))
        controls.buttons["main"].setEnabled(True)
        controls.buttons["main"].click()
        step = console.last_step.seen_by(me)
        for event in step.events:
            for animation_step in table.perform(event, lambda count=None: None):
                if animation_step.tick:
                    animation_step.tick(1)
        animated = cards()
        table.show_view(step.view)
        expected = [*step.view.board, *(card for hand in step.view.hands for card in hand)]
        assert animated == cards() == (len(expected), set(expected) - {None})
    assert console.last_step.action == NextHand()


def test_no_more_cards_are_dealt_after_a_fold_ends_the_hand():
    assert play(heads_up(), Fold()).board == ()
