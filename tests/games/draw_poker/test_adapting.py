"""How Expert and the coach answer a rival's habits, and how a style changes a level."""

from collections import Counter
from random import Random
from statistics import fmean

import pytest
from msgspec import structs

from acey_qt import Call, Check, Fold, Keep, RaiseTo, Swap, computer_player
from acey_qt.games.common.betting.model.tally import Tally
from acey_qt.games.draw_poker.reasons import reason_for
from acey_qt.games.draw_poker.strategy.advice import advise
from acey_qt.games.draw_poker.strategy.bots import choose
from acey_qt.games.draw_poker.strategy.habits import ORDINARY, habits_of
from acey_qt.model.style import PLAIN, Style
from tests.benchmarks.poker import answers_to_all_ins, rules_for, sitting, style_figures
from tests.helpers import NO_LIMIT, game, play

PEOPLE = {1: None, 2: None}
SHOVER = Tally(8, played=8, raised=8, huge_raises=8, could_open=8, opens=8)
RERAISER = Tally(8, played=8, raised=8, faced_raises=8, reraises=8)
BETTOR = Tally(20, played=10, could_bet=12, bets=12)
FOLDER = Tally(20, could_open=10, faced_raises=10, folds_to_raises=10)
CALLER = Tally(30, played=30, could_open=10, faced_raises=20, could_bet=20, faced_bets=20)
JUNK, SEVENS, ACES = "9s 7h 5d 3c 2c", "7s 7h 5d 3c 2c", "As Ah 5d 3c 2c"
QUEENS, OTHER = "Qs Qh 5d 3c 2c", "Kd Qd 8h 6s 4s"
# Seat 2 draws three cards, and seat 1, which has the button, stands pat.
TO_LAST_BETS = (Call(), Check(), Swap((1, 2, 3)), Keep())


def views(hand, seat, moves, tally):
    """Return the seat's view after these moves: with no history, and with the rival's tally."""
    console = game(NO_LIMIT, deck=f"{hand} {OTHER}" if seat == 1 else f"{OTHER} {hand}")
    play(console, *moves)
    view = console.view(seat)
    assert view.turn == seat
    tallies = (Tally(), tally) if seat == 1 else (tally, Tally())
    return view, structs.replace(view, tallies=tallies)


def kinds(view, level="expert", style=PLAIN):
    rng = Random(1)
    return Counter(type(choose(NO_LIMIT, view, level, style, rng)) for _ in range(40))


def test_expert_learns_to_call_someone_who_goes_all_in_every_hand():
    sittings = [answers_to_all_ins(seed, hands=16) for seed in range(40)]
    assert fmean(calls[0] for calls in sittings) <= 0.18
    assert 0.25 <= fmean(call for calls in sittings for call in calls[6:]) < 0.55


@pytest.mark.parametrize(
    ("hand", "seat", "moves", "tally", "before", "after", "words"),
    [
        (SEVENS, 2, [RaiseTo(200)], SHOVER, Fold, Call, "raises unusually often"),
        (ACES, 1, [RaiseTo(6), RaiseTo(18)], RERAISER, Call, RaiseTo, "well ahead"),
        ("As 9h 5d 3c 2c", 1, [], SHOVER, RaiseTo, Fold, "raises most of the time"),
        (JUNK, 1, [], FOLDER, Fold, RaiseTo, "folding almost every time"),
        ("As 9h 5d 3c 2c", 1, [], CALLER, RaiseTo, Call, "do not bluff"),
        (QUEENS, 1, [*TO_LAST_BETS, Check()], CALLER, Check, RaiseTo, "will pay you"),
        (SEVENS, 1, [*TO_LAST_BETS, RaiseTo(4)], BETTOR, Fold, Call, "unusually often"),
    ],
)
def test_a_habit_changes_experts_move_and_the_coach_names_it(
    hand, seat, moves, tally, before, after, words
):
    fresh, known = views(hand, seat, moves, tally)
    assert list(kinds(known)) == [after]
    assert kinds(known, "steady") == kinds(fresh, "steady")
    first, later = (advise(NO_LIMIT, view, PEOPLE) for view in (fresh, known))
    assert (type(first.action), type(later.action)) == (before, after)
    assert words in reason_for(known, later)


def test_a_habit_raises_the_chance_but_is_not_named_if_it_changes_no_move():
    fresh, known = views("Js Jh 3d 3c 2c", 2, [RaiseTo(200)], SHOVER)
    first, later = (advise(NO_LIMIT, view, PEOPLE) for view in (fresh, known))
    assert later.chance > first.chance + 0.02 and later.reason == first.reason == "priced"


def test_expert_does_not_bluff_after_the_draw_at_someone_who_never_folds():
    fresh, known = views(JUNK, 1, [*TO_LAST_BETS, Check()], CALLER)
    assert kinds(fresh)[RaiseTo] and list(kinds(known)) == [Check]


def test_a_habit_of_small_raises_is_no_reason_to_call_a_huge_one():
    _, known = views(SEVENS, 2, [RaiseTo(200)], SHOVER._replace(huge_raises=0))
    assert list(kinds(known)) == [Fold]


@pytest.mark.parametrize("betting", ["limit", "no-limit"])
def test_ordinary_play_is_no_habit(betting):
    rules = rules_for(betting)
    players = [computer_player(rules, "expert", seed) for seed in (1, 2)]
    for hand, seat in sitting(rules, players, 150, seed=1):
        assert habits_of(hand.view(), seat) == ORDINARY


@pytest.mark.parametrize("level", ["casual", "steady", "expert"])
def test_a_style_shows_in_each_levels_figures(level):
    def figures(**style):
        return style_figures(level, Style(**style), seats=2, deals=120)

    played, raised, _ = figures()
    assert figures(looseness=-1)[0] + 0.04 < played < figures(looseness=1)[0] - 0.04
    assert figures(boldness=-1)[1] + 0.02 < raised < figures(boldness=1)[1] - 0.02
    strong, _ = views("As Ah Ad 3c 2c", 1, [], Tally())
    assert kinds(strong, level, Style(trapping=1))[Call] > kinds(strong, level)[Call] + 8
    assert Fold not in kinds(strong, level, Style(-1, -1, 1))
