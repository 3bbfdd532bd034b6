import csv
from collections import Counter
from itertools import combinations
from pathlib import Path

import pytest

from acey_qt import Deal, DrawRules, Keep, Ready, Reveal, Swap
from acey_qt.games.duel.reasons import reason_for
from acey_qt.games.duel.strategy.odds import holds_in, rank_holds
from acey_qt.games.duel.strategy.swaps import choices_in
from acey_qt.model.cards import ALL_CARDS, parse_cards
from acey_qt.model.hands import Category, rank_hand
from tests.helpers import DRAW, STANDARD, game, play, review_of

CASES = list(csv.DictReader((Path(__file__).parent / "draw-odds.csv").read_text().splitlines()))


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['hand']} keep {case['hold']}")
def test_known_counts(case):
    keep = set(parse_cards(case["hold"]))
    [hold] = [
        hold for hold in rank_holds(DRAW, parse_cards(case["hand"])) if set(hold.keep) == keep
    ]
    assert hold.draws == int(case["draws"])
    assert hold.categories == [int(case[category.key]) for category in Category]


@pytest.mark.parametrize("rules", [DRAW, STANDARD])
@pytest.mark.parametrize("rival", ["9c 9d Ks 7d 3c", "Ad Qc 8d 6s 4c", "2d 4d 6d 8d Td"])
def test_every_hold_against_a_hand_agrees_with_listing_the_draws(rules, rival):
    hand, rival = parse_cards("9h Th Jh 9s Ah"), parse_cards(rival)
    left = parse_cards("Qh Kh 8h 7h 2h Ts Js Qs Ks As 7c 8c Tc Jc Ac 3d")
    left = [card for card in left if card not in rival]
    seen = set(ALL_CARDS) - {*hand, *rival, *left}
    to_beat = rules.merit(rank_hand(rival))
    holds = rank_holds(rules, hand, seen=seen, against=rival)
    assert len(holds) == 32
    for hold in holds:
        ends = [rank_hand([*hold.keep, *drawn]) for drawn in combinations(left, len(hold.swap))]
        categories = Counter(end.category for end in ends)
        assert hold.categories == [categories[category] for category in Category]
        assert hold.wins == sum(rules.merit(end) > to_beat for end in ends)
        assert hold.ties == sum(rules.merit(end) == to_beat for end in ends)


@pytest.mark.parametrize(
    ("hand", "keep"),
    [
        ("9h 9c Ks 7d 3c", "9h 9c"),
        ("Js Jd 4c 4h As", "Js Jd 4c 4h"),
        ("4s 5h 6c 7d 8s", "4s 5h 6c 7d 8s"),
    ],
)
def test_the_estimate_plays_as_the_textbook_does(hand, keep):
    assert rank_holds(STANDARD, parse_cards(hand))[0].keep == parse_cards(keep)


def test_advice_counts_the_discards_and_fits_the_swaps_left():
    view = play(game(DRAW), Deal(), Reveal(), *[Swap((1,))] * 4)
    assert sorted((len(hold.swap), hold.draws) for hold in holds_in(DRAW, view)) == [
        (0, 1),
        *[(1, 43)] * 5,
    ]


@pytest.mark.parametrize(
    ("rules", "least", "most"),
    # Eight hearts of 42 cards were left. Card by card there are five tries at them.
    [(DrawRules(swaps="together"), 8 / 42, 8 / 42), (DRAW, 0.67, 0.7), (STANDARD, 0.1, 0.4)],
)
def test_a_review_grades_every_choice_as_the_coach_would(rules, least, most):
    console = game(rules, deck="4s 5h 6c 7d 8s 2h 6h 9h Kh 4c")
    review = review_of(console, Deal(), Reveal(), Keep(), Ready(), Reveal(), Keep())
    [(habit, flush_draw)] = review.player_grades[2].habits.items()
    assert least <= flush_draw.cost <= most and habit == "stands"
    assert review.player_grades[1].grades["best"] == review.player_grades[1].graded == 1


@pytest.mark.parametrize(
    ("hand", "reason"),
    [
        ("7s 7h Kd 4c 2s", "Keep a pair of sevens"),
        ("2h 6h 9h Kh 4c", "chance of a flush"),
        ("6s 7h 8d 9c 2s", "chance of a straight"),
        ("As Ah Ad 4c 2s", "You already beat two pair"),
    ],
)
def test_the_coach_says_why(hand, reason):
    rules = DrawRules(swaps="together")
    view = play(
        game(rules, deck=f"Js Jd 3c 3d Tc {hand}"), Deal(), Reveal(), Keep(), Ready(), Reveal()
    )
    best = choices_in(rules, view)[0]
    assert reason in reason_for(rules, view, best.swap, best.share)
