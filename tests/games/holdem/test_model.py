"""Worked hands of Texas hold'em, and the names of its hands."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import json

from acey_qt import Call, Check, Fold, HoldemRules, IllegalActionError, NextHand, RaiseTo
from acey_qt.games import GAMES
from acey_qt.games.common.betting.model import events
from acey_qt.games.common.betting.model.actions import ShowHand
from acey_qt.games.holdem.words import HoldemWords
from acey_qt.model.cards import ALL_CARDS, parse_cards
from acey_qt.model.hands import rank_hand
from tests.games.draw_poker.test_model import THREE, with_stacks
from tests.helpers import HOLDEM, game, play, said, words_of

HEADS_UP_CHECKS = (Call(), *[Check()] * 7)
THREE_WAY_CHECKS = (Call(), Call(), *[Check()] * 10)


def codes(console):
    return GAMES["holdem"].terminal_format().state(console.view())["hands"]


def test_the_presets_are_as_documented():
    presets = {key: each.rules for key, each in GAMES["holdem"].game.presets.items()}
    assert presets == {
        "classic": HoldemRules(balance=200, big_blind=2, betting="no-limit", showdown="muck"),
        "tournament": HoldemRules(
            balance=1000, big_blind=20, level_hands=8, hands=0, buy_in=10, prizes="top-3"
        ),
        "night": HoldemRules(rebuys=3, top_up=True, hands=0),
    }


def test_heads_up_the_button_acts_first_before_the_flop_and_last_after_it():
    console = game(HOLDEM, deck="As Kd Qh Qc Ah 7d 2c 9s 3h")
    assert (console.view().button, console.view().turn, console.view().raise_to) == (1, 1, (4, 200))
    flop = play(console, RaiseTo(6), Call())
    assert (flop.stage, flop.turn, flop.pot, flop.raise_to) == ("flop", 2, 12, (2, 194))
    assert said(console)[-1] == "The flop: A♥ 7♦ 2♣."
    play(console, Check(), RaiseTo(8), Call())
    assert said(console)[-1] == "The turn: 9♠."
    result = play(console, Check(), Check(), Check(), RaiseTo(20), Call())
    assert (result.balances, result.board) == ((234, 166), parse_cards("Ah 7d 2c 9s 3h"))
    assert said(console)[1:] == [
        "Ann shows A♠ K♦: a pair of aces.",
        "Bo mucks.",
        "Ann wins $68: a pair of aces.",
    ]
    assert codes(console) == [["As", "Kd"], [None, None]] and all(console.view(2).hands[1])


def test_a_hand_that_is_still_in_and_face_down_may_be_shown_once():
    console = game(HOLDEM, THREE, "Ac Kc Qd Qh 7s 2d")
    assert "result" in console.game.refusal(ShowHand(3))
    result = play(console, RaiseTo(50), Fold(), Fold())
    assert (result.board, result.won, codes(console)) == ((), (0, 0, 5), [[], [], [None, None]])
    assert console.game.refusal(ShowHand(1))
    play(console, ShowHand(3))
    assert (codes(console)[2], said(console)) == (["7s", "2d"], ["Cy shows 7♠ 2♦."])
    assert console.game.refusal(ShowHand(3)) and not console.view().shown_down
    assert not play(console, NextHand(), Fold(), Fold()).shown_seats


def test_when_the_board_plays_the_odd_dollar_goes_left_of_the_button():
    console = game(HOLDEM, THREE, "2c 3d 4h 2s 7c 8d As Ks Qd Jc Th")
    assert play(console, Call(), Fold(), *[Check()] * 7).won == (0, 3, 2)
    assert said(console)[-1] == "Bo and Cy split $5: the board plays, with a straight to the ace."


@pytest.mark.parametrize(
    ("deck", "why"),
    [
        (
            "Ac Qd Ad Qh Ah 2c As Kd 9h 7c 5s",
            "a pair of aces, and their queen beats a rival’s nine",
        ),
        ("Ac 3d Ad 2h Ah 4c 8s 8d 9h 9c 5s", "two pair, nines and eights, with an equal kicker"),
        ("Ac 3d Ad 2h Ah 4c Ks Qd Jh Tc 5s", "a straight to the ace"),
    ],
)
def test_a_split_pot_says_what_the_kickers_did(deck, why):
    console = game(HoldemRules(showdown="all"), THREE, deck)
    play(console, *THREE_WAY_CHECKS)
    assert said(console)[-1].endswith(f" split $6: each has {why}.")


def test_the_fifth_card_counts_and_the_sixth_does_not():
    deck = "Ac 3d Ad 2h Ah Qc As Kd 9h 7c 5s / Ac 3d 4c 4d Ad 2h As Kd 9h 7c 5s"
    console = game(HoldemRules(showdown="all"), THREE, deck)
    assert play(console, *THREE_WAY_CHECKS).won == (0, 0, 6)
    assert said(console)[-1].endswith("both have a pair of aces, but the queen beats the nine.")
    assert play(console, NextHand(), Call(), Fold(), *[Check()] * 7).won == (2, 0, 3)


@pytest.mark.parametrize(
    ("river", "order", "mucked"),
    [
        ((Check(), Check(), Check()), (1, 2, 3), (3,)),
        ((Check(), RaiseTo(2), Call(), Call()), (2, 3, 1), (3, 1)),
        ((RaiseTo(2), Call(), RaiseTo(4), Call(), Call()), (3, 1, 2), ()),
    ],
)
def test_the_last_bettor_shows_first_and_a_hand_that_is_beaten_by_then_mucks(river, order, mucked):
    console = game(HOLDEM, THREE, "Ks Kh As Ah Qs Qh 2c 7d 9h Js 3c")
    # A bet on an earlier street does not decide the order.
    play(console, Call(), Call(), *[Check()] * 6, RaiseTo(2), Call(), Call(), *river)
    [shown] = [each for each in console.last_step.events if isinstance(each, events.Shown)]
    assert (shown.order, console.view().mucked) == (order, mucked)


def test_all_in_the_hands_turn_up_before_the_board_and_nobody_mucks():
    console = with_stacks(HOLDEM, 38, 39, 43, deck="Qs Qh As Ah Ks Kh 2c 7d 9h Js 3c")
    result = play(console, RaiseTo(38), RaiseTo(39), Call())
    assert (result.won, result.active, result.shown_seats) == (
        (0, 116, 0),
        (False, True, True),
        {1, 2, 3},
    )
    kinds = [type(each) for each in console.last_step.events if type(each) is not events.StageBegan]
    assert kinds[1:7] == [events.Shown, *[events.BoardDealt] * 3, events.PotWon, events.PotWon]


def test_limit_bets_double_after_the_flop_and_stop_at_four():
    console = game(HoldemRules(betting="limit"))
    assert play(console, RaiseTo(4), RaiseTo(6), RaiseTo(8)).raise_to is None
    sizes = [play(console, *moves).raise_to for moves in ([Call()], [Check()] * 2, [Check()] * 2)]
    assert sizes == [(2, 2), (4, 4), (4, 4)]
    with pytest.raises(IllegalActionError, match=r"must be \$4"):
        console.submit(RaiseTo(2))


@settings(max_examples=40)
@given(st.integers(0, 2**32))
def test_a_mucked_hand_changes_nothing_that_another_seat_is_given(seed):
    def given_to_others(cards):
        console = game(HOLDEM, THREE, " ".join(card.code for card in cards))
        steps = []
        for action in THREE_WAY_CHECKS:
            console.submit(action)
            step = console.last_step.seen_by(frozenset([1, 2]))
            steps.append((json.encode(step), words_of(console).sentences_for(step.events)))
        return console.view().mucked, steps

    cards = Random(seed).sample(ALL_CARDS, 13)
    one, other = given_to_others(cards), given_to_others([*cards[:4], *cards[11:], *cards[6:11]])
    assert (one == other) == (3 in one[0] and 3 in other[0])


@pytest.mark.parametrize(
    ("hand", "board", "name"),
    [
        ("Js Jd", "", "Pair of jacks"),
        ("Ts As", "", "A–10 suited"),
        ("7s 2d", "", "7–2 offsuit"),
        ("Ah Jh", "Jc 8h 3h Ks", "Pair of jacks, and a flush draw"),
        ("Ah Jh", "Jc 8h 3h Ks 2d", "Pair of jacks"),
        ("9h 8h", "7h 6h Kc", "King high, with flush and straight draws"),
        ("9s 8d", "7h 6c Kc", "King high, and a straight draw"),
        ("As 2d", "3h 4c Kc", "Ace high, and an inside straight draw"),
        ("As Ad", "5h 6h 7h 8h", "Pair of aces"),
        ("9h 8h", "7h 6h 5c", "Straight, nine high, and a flush draw"),
        ("9h 8h", "7h 6h 2h", "Flush, nine high"),
        ("", "7h 6h 2h", ""),
    ],
)
def test_a_hand_is_named_with_the_draws_that_use_its_own_cards(hand, board, name):
    assert HoldemWords.hand_name(parse_cards(hand), parse_cards(board)) == name


@pytest.mark.parametrize("cards", ["Th Jh Qh Kh Ah 2c 3d", "Th Jh Qh Kh", ""])
def test_only_five_cards_can_be_ranked_as_a_hand(cards):
    with pytest.raises(ValueError, match="has 5 cards"):
        rank_hand(parse_cards(cards))


@pytest.mark.parametrize(
    "damage",
    [
        lambda state: setattr(state, "board", state.board[:2]),
        lambda state: setattr(state, "big_blind_seat", 10**400),
        lambda state: state.deck.cards.clear(),
        lambda state: setattr(state, "moves", (state.moves[0]._replace(kind="fold"),)),
    ],
    ids=["short board", "no such blind", "empty deck", "a player who folded is still in"],
)
def test_a_state_that_could_not_be_played_on_fails_its_check(damage):
    console = game(HOLDEM)
    play(console, Call(), Check())
    console.game.check()
    damage(console.game)
    with pytest.raises(ValueError, match="do not fit together"):
        console.game.check()
