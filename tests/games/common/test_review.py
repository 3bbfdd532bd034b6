"""How the review charts and tells the unusual hands of a poker game."""

import pytest

from acey_qt import Call, Check, Fold, HoldemRules, Keep, NextHand, PokerRules, RaiseTo, Swap
from acey_qt.games import definition_of
from acey_qt.games.common.cash.records import SitOut
from acey_qt.games.common.review.own_review import own_review
from acey_qt.model.setup import setup_of
from tests.games.common.test_figures import THREE, steps_of
from tests.games.draw_poker.test_model import with_stacks
from tests.helpers import game, review_of

SECOND_SEAT_WINS = "7c 2d Ah Ad Ks 9d 4c Js 3h"
FIRST_SEAT_WINS = "Ah Ad 7c 2d Ks 9d 4c Js 3h"


def grader_of(console):
    return definition_of(console.game.rules).grader(setup_of(console.game), "")


def story_of(console, steps, seat):
    """Tell the last hand of these steps."""
    definition, names = definition_of(console.game.rules), setup_of(console.game).names
    teller = definition.storyteller()(grader_of(console), definition.review_text(), names, seat)
    number = steps[-1].view.round
    return teller.tell(number, steps, teller.net(number, reversed(steps)))


@pytest.mark.parametrize(
    ("rules", "moves", "line"),
    [
        (HoldemRules(balance=10, big_blind=6, ante=3), (Fold(), NextHand()), [0, -6, -2]),
        (HoldemRules(balance=1, rebuys=1, hands=1), (), [0, -1]),
    ],
)
def test_a_hand_that_ends_in_its_deal_has_its_own_point_on_the_chart(rules, moves, line):
    console = game(rules, deck=f"{SECOND_SEAT_WINS} / {FIRST_SEAT_WINS}")
    assert review_of(console, *moves).line(1) == line


def test_a_loss_in_the_next_deal_does_not_make_a_hand_the_costliest():
    rules = HoldemRules(balance=16, ante=4, double_every=1)
    console = game(rules, deck=f"{FIRST_SEAT_WINS} / {SECOND_SEAT_WINS}")
    steps = steps_of(console, RaiseTo(6), Fold(), NextHand())
    assert [step.view.balances for step in steps[-2:]] == [(22, 10), (12, 20)]
    assert own_review(grader_of(console), steps, 1).costliest is None


def test_a_side_pot_that_nobody_else_could_win_is_no_won_showdown():
    console = with_stacks(HoldemRules(), 10, 200, 200, deck="Ah Ad 7c 2d Kh Qh As 9d 4c Js 3h")
    steps = steps_of(console, RaiseTo(10), RaiseTo(20), Call(), RaiseTo(2), Fold())
    assert console.view().won == (30, 20, 0)
    assert [tally.showdowns_won for tally in console.view().tallies] == [1, 0, 0]
    assert story_of(console, steps, 2).summary.startswith("Lost")


def test_a_draw_that_empties_the_deck_is_told_as_a_draw():
    console = game(PokerRules(), list("ABCDEF"))
    steps = steps_of(console, *[Call()] * 5, Check(), *[Swap((1, 2, 3, 4, 5))] * 5, Keep())
    assert story_of(console, steps, 6).decisions[-1].before.endswith("D draws 5. E draws 5.")


def test_a_hand_that_is_folded_in_its_deal_still_has_its_cards():
    console = game(HoldemRules(level_hands=8), THREE, "2h / Ah Ad")
    steps = steps_of(console, SitOut(1), Fold(), Fold(), NextHand(), Fold())
    assert [card.code for card in story_of(console, steps, 1).cards] == ["Ah", "Ad"]
