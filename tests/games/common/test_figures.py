"""The poker figures of the statistics, against hands worked out by hand and against treys."""

from itertools import combinations
from statistics import stdev

import pytest
import treys
from msgspec import structs

from acey_qt import Call, Check, EndGame, Fold, HoldemRules, Keep, NextHand, RaiseTo, Swap
from acey_qt.games import GAMES, definition_of
from acey_qt.games.common.betting.figures import report
from acey_qt.games.common.betting.figures.hands import positions
from acey_qt.games.common.cash.records import SitOut
from acey_qt.model.cards import ALL_CARDS
from acey_qt.model.steps import Step, TakeBack
from tests.helpers import HOLDEM, NO_LIMIT, game

THREE = ("Ann", "Bo", "Cy")
CLUBS_AND_MORE = "Ah Ad Kc Qc 7s 7d 2c 9c 7h Js 3h"
EVALUATOR = treys.Evaluator()


def steps_of(console, *actions):
    steps = [console.last_step]
    for action in actions:
        console.submit(action)
        steps.append(console.last_step)
    return steps


def count(steps, rules=HOLDEM):
    return definition_of(rules).figures().count(steps)


def rates(sums):
    return {key for key in sums if "/" in key}


def treys_value(codes):
    cards = [treys.Card.new(code) for code in codes]
    return -EVALUATOR.evaluate(cards[:2], cards[2:])


def test_hands_are_counted_by_position_and_one_called_off_is_not():
    # Cy raises on the button, Ann folds the small blind, and Bo calls and loses a showdown.
    first = (RaiseTo(6), Fold(), Call(), *[Check()] * 6)
    # Ann folds on the button, Bo completes the small blind, and bets Cy out on the flop.
    second = (NextHand(), Fold(), Call(), Check(), RaiseTo(4), Fold())
    third = (NextHand(), RaiseTo(50), EndGame())
    sums = count(steps_of(game(HOLDEM, THREE, CLUBS_AND_MORE), *first, *second, *third))
    assert [(s["hands"], s["won"], s["won_squares"], s["all_ins"]) for s in sums.values()] == [
        (2, -0.5, 0.25, 0),
        (2, -3 + 1, 9 + 1, 0),
        (2, 3.5 - 1, 12.25 + 1, 0),
    ]
    assert rates(sums[1]) == {"3/small/dealt", "3/button/dealt"}
    assert rates(sums[2]) == {
        *("3/big/dealt", "3/big/played", "3/big/showdown", "3/small/dealt", "3/small/played")
    }
    assert rates(sums[3]) == {
        *("3/button/dealt", "3/button/played", "3/button/raised", "3/button/showdown"),
        "3/big/dealt",
    }


def test_a_move_made_for_an_absent_player_counts_in_the_result_only():
    opening, fold = steps_of(game(HOLDEM), Fold())
    sums = count([opening, structs.replace(fold, is_automatic=True)])
    assert (sums[1]["won"], rates(sums[1]), rates(sums[2])) == (-0.5, set(), {"2/big/dealt"})


def test_a_player_who_sits_out_is_not_counted_as_dealt_in_for_want_of_a_move():
    console = game(HoldemRules(level_hands=8), THREE)
    sums = count(steps_of(console, SitOut(3), Fold(), Fold(), NextHand(), Fold(), Fold()))
    assert (sums[3]["hands"], rates(sums[3])) == (2, {"3/button/dealt"})


def test_a_move_that_was_taken_back_does_not_count():
    opening, raised = steps_of(game(HOLDEM), RaiseTo(8))
    _, fold = steps_of(game(HOLDEM), Fold())
    undone = structs.replace(raised, is_automatic=True)
    back = Step(2, None, TakeBack(), (), opening.view)
    sums = count([opening, undone, back, structs.replace(fold, number=3)])
    assert rates(sums[1]) == {"2/button/dealt"}


@pytest.mark.parametrize(
    "expected",
    [
        "button big",
        "small big cutoff button",
        "small big early middle cutoff button",
        "small big early early early middle middle cutoff button",
    ],
)
def test_positions(expected):
    names = expected.split()
    view = game(HOLDEM, list("ABCDEFGHI"[: len(names)])).view()
    assert positions(view) == dict(enumerate(names, 1))


def test_each_pot_of_an_all_in_is_shared_as_treys_counts_it():
    console = game(HoldemRules(balance=100), THREE, f"2h / {CLUBS_AND_MORE}")
    first = steps_of(console, RaiseTo(20), Call(), Fold(), Check(), RaiseTo(2), Fold())
    # The stacks are 80, 98 and 122, so the flop's all-in makes pots of 240 and 36.
    second = steps_of(console, NextHand(), Call(), Call(), Check(), RaiseTo(96), Call(), Call())
    known = CLUBS_AND_MORE.split()[:9]
    boards = list(combinations([c.code for c in ALL_CARDS if c.code not in known], 2))
    expected = [-20 - 80, -2 - 98, 22 - 98]
    for board in boards:
        values = [treys_value([*known[2 * i : 2 * i + 2], *known[6:], *board]) for i in range(3)]
        for pot, seats in ((240, (0, 1, 2)), (36, (1, 2))):
            winners = [i for i in seats if values[i] == max(values[j] for j in seats)]
            for index in winners:
                expected[index] += pot / len(winners) / len(boards)
    sums = count([*first, *second[1:]])
    assert [2 * sums[seat]["even"] for seat in (1, 2, 3)] == pytest.approx(expected)
    assert [(each["won"], each["all_ins"]) for each in sums.values()] == [
        (-50, 1),
        (-50, 1),
        (100, 1),
    ]


def test_an_all_in_on_the_river_has_no_luck_to_take_out():
    sums = count(
        steps_of(game(HOLDEM, deck=CLUBS_AND_MORE), Call(), *[Check()] * 5, RaiseTo(198), Call())
    )
    assert (abs(sums[1]["won"]), sums[1]["even"], sums[1]["all_ins"]) == (100, sums[1]["won"], 0)


def test_an_all_in_before_the_draw_goes_by_the_cards_that_were_kept():
    dealt = ["Ah", "Kh", "8h", "3h", "2c", "5c", "6d", "7s", "8c", "9d"]
    console = game(NO_LIMIT, deck=" ".join([*dealt, "Qh"]))
    sums = count(steps_of(console, RaiseTo(200), Call(), Keep(), Swap((5,))), NO_LIMIT)
    deck = [card.code for card in ALL_CARDS if card.code not in dealt]
    share = sum(treys_value([*dealt[:4], c]) > treys_value(dealt[5:]) for c in deck) / len(deck)
    assert sums[1]["won"] == 100
    assert (sums[1]["even"] + 100) / 200 == pytest.approx(share, abs=0.02)


def test_the_win_rate_has_its_margin_from_a_hundred_hands_on():
    results = [30, -10, -10, -2] * 25
    games = [{"hands": 1, "won": each, "won_squares": each**2} for each in results]
    figures = GAMES["holdem"].figures()
    assert figures.report(games[:99]).headlines[0][1:3] == (
        "–",
        ["Too few hands", "99 of 100 so far"],
    )
    margin = f"±{100 * 1.96 * stdev(results) / 10:.0f} (95% margin)"
    assert figures.report(games).headlines[0][1:3] == ("+200", [margin, "100 hands"])


@pytest.mark.parametrize(("mean", "verdict"), [(1, "Winning"), (-1, "Losing"), (0.1, "Too few")])
def test_the_verdict_needs_more_than_the_margin(mean, verdict):
    sums = {"hands": 400, "even": 400 * mean, "even_squares": 400 * 25}
    assert GAMES["poker"].figures().report([sums]).verdict.startswith(verdict)


def test_experts_rate_is_weighted_by_the_tables_that_were_played(monkeypatch):
    expert = {"2/big/dealt": 10, "2/big/played": 8, "6/big/dealt": 50, "6/big/played": 10}
    expert |= {"6/early/dealt": 10, "6/early/played": 1}
    monkeypatch.setattr(report, "expert_sums", lambda: {"holdem": expert})
    own = {"2/big/dealt": 30, "6/big/dealt": 10, "6/big/played": 10, "6/early/dealt": 10}
    early, big, everywhere = GAMES["holdem"].figures().report([own]).table.rows
    assert (early.rates[0].share, big.rates[0].share, everywhere.rates[0].share) == (
        None,
        0.25,
        0.2,
    )
    assert big.rates[0].interval == pytest.approx((0.142, 0.402), abs=0.001)
    assert big.rates[0].reference == pytest.approx((30 * 0.8 + 10 * 0.2) / 40)


@pytest.mark.parametrize("key", ["holdem", "poker"])
def test_experts_table_has_every_position_at_every_size(key):
    kind = GAMES[key].game
    for size in kind.seats:
        view = game(kind.presets["classic"].rules, list("ABCDEFGHIJ"[:size])).view()
        for position in positions(view).values():
            assert report.expert_sums()[key][f"{size}/{position}/dealt"] >= 550
