from collections import Counter
from statistics import fmean

import pytest

from acey_qt import Call, Check, Fold, Keep, Player, RaiseTo, Swap, computer_player
from acey_qt.games.draw_poker.strategy.advice import advise
from acey_qt.games.draw_poker.strategy.classes import dealt_class, places_to_swap, usual_draw
from acey_qt.model.cards import parse_cards
from acey_qt.model.hands import Category
from tests.benchmarks.poker import estimates, new_hand, own_view, rules_for, winnings
from tests.helpers import NO_LIMIT, POKER, game, play, review_of

STEADY = {1: None, 2: "steady"}


def choices(console, level, times=300):
    choose, view = computer_player(console.game.rules, level, 1), console.view(console.game.actor)
    return Counter(choose(view) for _ in range(times))


@pytest.mark.parametrize(
    ("hand", "places"),
    [
        ("9h Ks 9c 7d 3c", (2, 4, 5)),
        ("Js Jd As 4c 4h", (3,)),
        ("2h 9h As Jh 5h", (3,)),
        ("5s Kh 6c 7d 8s", (2,)),
        ("Js Qh Kc Ad 3s", (1, 2, 3, 5)),
        ("4s 5h 6c 7d 8s", ()),
    ],
)
def test_steady_swaps_the_usual_cards(hand, places):
    cards = parse_cards(hand)
    assert places_to_swap(cards, usual_draw(dealt_class(cards))) == places


@pytest.mark.parametrize(("stronger", "weaker"), [("expert", "steady"), ("steady", "casual")])
def test_each_level_beats_the_one_below(stronger, weaker):
    assert fmean(winnings(stronger, weaker, rules_for("limit"), 1, range(1200))) > 0.05


def test_casual_calls_loosely_but_not_for_everything_with_nothing():
    deck = "As Ah 9c 5d 2c  Js 9h 7c 4d 2h"
    small, huge = game(NO_LIMIT, deck=deck), game(NO_LIMIT, deck=deck)
    play(small, RaiseTo(4))
    play(huge, RaiseTo(200))
    assert choices(small, "casual")[Call()] > 100 and list(choices(small, "steady")) == [Fold()]
    assert list(choices(huge, "casual")) == list(choices(huge, "expert")) == [Fold()]


def test_expert_bluffs_and_varies_its_draws_and_steady_does_neither():
    bets, draws = Counter(), Counter()
    for level in ("expert", "steady"):
        for seed in range(500):
            console, choose = game(NO_LIMIT, seed=seed), computer_player(NO_LIMIT, level, seed)
            while (view := console.view(console.game.actor)).stage != "result":
                console.submit(action := choose(view))
                if view.stage == "draw":
                    usual = usual_draw(dealt_class(view.hand))
                    draws[level] += len(getattr(action, "places", ())) != usual
                elif view.opens and isinstance(action, RaiseTo):
                    weak = len({card.rank for card in view.hand}) >= 4
                    bets[
                        level, weak and advise(NO_LIMIT, view, {1: level, 2: level}).chance < 0.3
                    ] += 1
    bluffs = bets["expert", True] / (bets["expert", True] + bets["expert", False])
    assert 0.15 < bluffs < 0.45 and draws["expert"] > 10
    assert bets["steady", True] == draws["steady"] == 0


@pytest.mark.parametrize("level", ["steady", "expert"])
def test_the_coachs_estimate_matches_how_often_hands_win(level):
    found = estimates(level, range(600))
    for low in (0, 1 / 3, 2 / 3):
        errors = [won - chance for chance, won in found if low <= chance < low + 1 / 3]
        assert abs(fmean(errors)) < 0.06


def test_the_estimate_falls_when_a_rival_stands_pat_and_bets():
    def advice(draw, drawn):
        console = game(POKER, deck=f"Qs Qh 9c 5d 2c  Ks Kh 8c 5h 2d  {drawn} Qc 3d 7h")
        play(console, Call(), Check(), draw, Swap((3, 4, 5)), RaiseTo(4))
        return advise(POKER, console.game.view(), STEADY)

    drew, stood = advice(Swap((3, 4, 5)), "4s 6s 8s"), advice(Keep(), "")
    assert drew.chance > 0.6 and stood.chance < 0.3 and drew.price == 4 / 12
    assert (stood.action, stood.reason) == (Fold(), "too dear")


@pytest.mark.parametrize("level", ["casual", "steady"])
def test_the_coachs_reason_never_contradicts_its_figures(level):
    seen = set()
    for seed in range(250):
        hand, choose = (
            new_hand(NO_LIMIT, 2 + seed % 4, seed),
            computer_player(NO_LIMIT, level, seed),
        )
        while (view := own_view(hand)).stage == "first_bets":
            chance, price, _, reason, _ = advise(NO_LIMIT, view, dict.fromkeys(range(1, 7), level))
            assert {
                "strong": chance > 0.5,
                "good": chance > 1 / sum(view.in_hand),
                "position": level != "casual",
                "priced": chance >= price,
                "can improve": price - 0.12 < chance < price,
                "too dear": chance < price,
                "more to come": price <= chance <= price + 0.12,
            }.get(reason, True)
            seen.add(reason)
            hand.apply(choose(view))
    assert len(seen) >= 6


@pytest.mark.parametrize("level", ["casual", "steady", "expert"])
def test_nobody_folds_before_the_draw_to_a_tiny_raise_in_a_large_pot(level):
    console = game(NO_LIMIT, deck="2c 4d 7h 9s Jc")
    console.players[1].balance = 103
    play(console, RaiseTo(100), RaiseTo(105))
    assert set(choices(console, level)) == {Call()}


def test_a_short_stacks_price_counts_only_what_it_can_win():
    console = game(NO_LIMIT)
    console.players[1].balance = 8
    play(console, RaiseTo(150))
    assert advise(NO_LIMIT, console.game.view(), STEADY).price == 8 / 20


def test_the_best_draw_comes_with_exact_chances():
    console = game(POKER, deck="3c 4c 5c 6d 9d  2h 9h As Jh 5h")
    play(console, Call(), Check())
    advice = advise(POKER, console.game.view(), {1: "steady", 2: None})
    [flush_draw] = [hold for hold in advice.holds if hold.swap == (3,)]
    assert (flush_draw.categories[Category.FLUSH], flush_draw.draws) == (9, 47)
    assert advice.action == Swap(advice.holds[0].swap) and len(advice.holds) == 32


def test_a_review_lists_costly_choices_whatever_the_rival_really_held():
    def mistakes(rivals_hand):
        console = game(NO_LIMIT, ["Ann", Player("Mira", "steady")], f"As Ah Ad 7h 2c {rivals_hand}")
        moves = (Call(), Check(), Swap((1, 2, 3)), Swap((1, 4)), RaiseTo(4), Fold())
        review = review_of(console, *moves)
        assert review.player_grades[1].graded == review.player_grades[2].graded == 3
        return [
            (each.worst_step, key, each.cost)
            for key, each in review.player_grades[1].habits.items()
        ]

    drawn = "  3d 4d 8c  Ac 2s"
    found = mistakes("Ks Kh 7c 6d 2h" + drawn)
    assert {slip[:2] for slip in found} == {(5, "folds"), (3, "breaks")}
    assert found == mistakes("Js 8h 7c 6d 2h" + drawn)


@pytest.mark.parametrize(
    ("hand", "rival", "action", "habit"),
    [
        ("9s 7h 5d 3c 2c", "casual", RaiseTo(200), "bluffs"),
        ("Ks Kh 5d 3c 2c", "steady", RaiseTo(200), "oversized"),
        ("As Ah Ad 3c 2c", "steady", Fold(), "folds"),
    ],
)
def test_bets_and_raises_are_graded_too(hand, rival, action, habit):
    console = game(NO_LIMIT, ["Ann", Player("Mira", rival)], f"{hand} Qs Qh 8d 8c 4s")
    first = [Call()] if console.view().turn == 2 else []
    assert list(review_of(console, *first, action).player_grades[1].habits) == [habit]
